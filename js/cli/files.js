// Files as the reader's sources, the line that shows how far it has come, and the output.
import { closeSync, fstatSync, openSync, readSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { F1Error, show } from '../errors.js';

/** @import { Progress } from '../read/types.js' */

const CHUNK_BYTES = 2 ** 19;
const FIRST_PROGRESS_MS = 500;
const PROGRESS_MS = 100;

/** @type {Record<string, string>} */
const CAUSES = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder, so name a file in it',
  EACCES: 'permission is denied',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file is at its size limit',
};

/** @type {(path: string, error: any) => F1Error} */
function unreadable(path, error) {
  const message = `Cannot read ${show(path)}: ${CAUSES[error.code] ?? error.code}.`;
  return new F1Error('unreadable-file', message);
}

/**
 * The reader copies each chunk before it asks for the next, so one buffer serves them all.
 * @param {string} path
 * @returns {AsyncIterable<Uint8Array> & { size?: number, slice?: (start: number, end?: number) => Pick<Blob, 'arrayBuffer'> }}
 */
function openFile(path) {
  if (path === '-') return process.stdin;
  try {
    const file = openSync(path, 'r');
    const stats = fstatSync(file);
    return {
      size: stats.isFile() ? stats.size : undefined,
      // As a Blob's, for the formats that are not read from start to end.
      slice: (start, end = stats.size) => ({
        async arrayBuffer() {
          const bytes = new Uint8Array(Math.max(0, Math.min(end, stats.size) - start));
          readSync(file, bytes, 0, bytes.length, start);
          return bytes.buffer;
        },
      }),
      async *[Symbol.asyncIterator]() {
        const buffer = new Uint8Array(CHUNK_BYTES);
        try {
          for (let length = readSync(file, buffer); length > 0; length = readSync(file, buffer)) {
            yield buffer.subarray(0, length);
          }
        } catch (error) {
          throw unreadable(path, error);
        } finally {
          closeSync(file);
        }
      },
    };
  } catch (error) {
    throw unreadable(path, error);
  }
}

/**
 * A run is named by its file, or by its path where another has the same name.
 * @param {string[]} paths
 */
function namesOf(paths) {
  const names = paths.map((path) => (path === '-' ? 'standard input' : basename(path)));
  return paths.map((path, i) => {
    if (paths.indexOf(path) < i) return `${names[i]} (${i + 1})`;
    const name = names.some((other, j) => other === names[i] && paths[j] !== path)
      ? path
      : names[i];
    // An object puts keys that are whole numbers first, which would change the runs' order.
    return /^\d+$/.test(name) ? `./${name}` : name;
  });
}

/** @param {string[]} paths */
export function openFiles(paths) {
  const opened = paths.map(openFile);
  const bytes = opened.reduce((sum, { size = 0 }) => sum + size, 0);
  if (opened.length === 1) return { sources: opened[0], bytes };
  const files = Object.fromEntries(namesOf(paths).map((name, i) => [name, opened[i]]));
  return { sources: { files }, bytes };
}

/** @param {string} text */
export async function writeOutput(text) {
  try {
    // To a file, `process.stdout` writes what fits on the disk, and says nothing of the rest.
    if (fstatSync(process.stdout.fd).isFile()) return writeFileSync(process.stdout.fd, text);
    await new Promise((resolve, reject) => {
      process.stdout
        .on('error', reject)
        .write(text, (error) => (error ? reject(error) : resolve(0)));
    });
  } catch (error) {
    const { code } = /** @type {any} */ (error);
    // A pipe into `head` closes early, which is no fault.
    if (code === 'EPIPE') return;
    throw new F1Error('unwritable-output', `Cannot write the output: ${CAUSES[code] ?? code}.`);
  }
}

/**
 * @param {{ write: (text: string) => unknown }} terminal
 * @param {() => number} [now]
 */
export function progressLine(terminal, now = Date.now) {
  let next = now() + FIRST_PROGRESS_MS;
  let isShown = false;
  return {
    /** @param {Progress} progress */
    update({ bytes, totalBytes }) {
      if (now() < next) return;
      next = now() + PROGRESS_MS;
      isShown = true;
      const share = totalBytes ? ` (${Math.floor((100 * bytes) / totalBytes)}%)` : '';
      terminal.write(`\rRead ${Math.round(bytes / 1e6)} MB${share}\x1b[K`);
    },
    clear() {
      if (isShown) terminal.write('\r\x1b[K');
    },
  };
}

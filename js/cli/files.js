// Files as the reader's sources, and the line that shows how far it has come.
import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { F1Error, show } from '../errors.js';

/** @import { Progress } from '../read/types.js' */

const CHUNK_BYTES = 2 ** 19;
const FIRST_PROGRESS_MS = 500;
const PROGRESS_MS = 100;

/** @type {Record<string, string>} */
const CAUSES = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

/** @type {(path: string, error: any) => F1Error} */
function unreadable(path, error) {
  const message = `Cannot read ${show(path)}: ${CAUSES[error.code] ?? error.code}.`;
  return new F1Error('unreadable-file', message);
}

/**
 * The reader copies each chunk before it asks for the next, so one buffer serves them all.
 * @param {string} path
 * @returns {AsyncIterable<Uint8Array> & { size?: number }}
 */
export function openFile(path) {
  if (path === '-') return process.stdin;
  try {
    const file = openSync(path, 'r');
    const stats = fstatSync(file);
    return {
      size: stats.isFile() ? stats.size : undefined,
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

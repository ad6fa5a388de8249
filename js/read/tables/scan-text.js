// Runs a whole text through the scanner, with its last rows held back.

/** @import { Text } from '../bytes/text.js' */
/** @import { Batch } from '../stages.js' */
/** @import { Scanner } from './scanner.js' */

/**
 * Past the last byte that is neither space nor a separator.
 * @param {Uint8Array} bytes
 */
export function endOfContent(bytes, separator = ' ') {
  const code = separator.charCodeAt(0);
  let end = bytes.length;
  while (end > 0 && (bytes[end - 1] <= 32 || bytes[end - 1] === code)) end--;
  return end;
}

/** The last rows wait for the end of the input, which shows whether they are totals or a footnote. */
const TAIL_BYTES = 2048;

/**
 * @param {Scanner} scanner
 * @param {Text} text
 * @param {number} offset The bytes before the first row.
 * @param {() => Iterable<Batch>} readEnd Reads the last rows.
 * @param {string} [separator]
 * @returns {AsyncGenerator<Batch>}
 */
export async function* scanText(scanner, { input, bytes, isWhole }, offset, readEnd, separator) {
  if (!isWhole) input.skipped += offset;
  const chunks = isWhole ? [bytes.subarray(offset)] : input.chunks();
  /** @param {Uint8Array} window */
  const endOfBody = (window) => Math.max(0, endOfContent(window, separator) - TAIL_BYTES);
  try {
    for await (const chunk of chunks) yield* scanner.push(chunk, endOfBody);
    yield* scanner.read(endOfBody(scanner.window), false);
    yield* readEnd();
  } finally {
    scanner.close();
  }
}

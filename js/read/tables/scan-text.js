// Runs a whole text through the scanner, with its last rows held back.

/** @import { Batch, Scan } from '../stages.js' */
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
 * Scans a whole input.
 * @param {Scanner} scanner
 * @param {Iterable<Uint8Array> | AsyncIterable<Uint8Array>} chunks
 * @param {() => Iterable<Batch>} readEnd Reads the last rows.
 * @param {string} [separator]
 * @returns {Scan}
 */
export function scanText(scanner, chunks, readEnd, separator) {
  const batches = textBatches(scanner, chunks, readEnd, separator);
  return { spellings: scanner.spellings, batches };
}

/** @type {(...given: Parameters<typeof scanText>) => AsyncGenerator<Batch>} */
async function* textBatches(scanner, chunks, readEnd, separator) {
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

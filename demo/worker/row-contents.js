// What the input holds for some of its rows.

/** @import { Scene } from './types.js' */

/** A larger file's rows are shown by their line numbers alone. */
const MOST_BYTES = 64 * 2 ** 20;
const LONGEST_LINE = 300;
const GZIP_MARK = 0x1f;
/** The forms in which a row is a line that is worth showing. */
const ROW_A_LINE = ['delimited', 'aligned', 'ruled', 'json-lines'];

/**
 * @param {Scene} scene
 * @param {number[]} places Lines, from 1.
 * @returns {Promise<Map<number, string> | undefined>}
 */
export async function contentsOf({ dataset, boxes, options }, places) {
  const [{ form, input }] = dataset.reading?.inputs ?? [];
  const [source] = [boxes[input === 'yPred' ? 'yPred' : 'yTrue'] ?? ''].flat();
  return ROW_A_LINE.includes(form) ? linesOf(source, places, options.encoding) : undefined;
}

/**
 * Some lines of a text or a text file.
 * @param {string | Blob} source
 * @param {number[]} numbers From 1.
 * @param {string} [encoding]
 * @returns {Promise<Map<number, string>>}
 */
async function linesOf(source, numbers, encoding) {
  const lines = new Map();
  let text = source;
  if (typeof text !== 'string') {
    if (text.size > MOST_BYTES) return lines;
    const bytes = new Uint8Array(await text.arrayBuffer());
    if (bytes[0] === GZIP_MARK) return lines;
    text = new TextDecoder(encoding).decode(bytes);
  }
  const wanted = new Set(numbers);
  let number = 0;
  for (const [, line] of text.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    if (wanted.has(++number)) lines.set(number, line.slice(0, LONGEST_LINE));
    if (lines.size === wanted.size) break;
  }
  return lines;
}

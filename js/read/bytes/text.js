// An input as text: its head at once, and all of it on demand.

import { limitOf } from '../limits.js';
import { fault } from '../messages.js';
import { inputOf } from './input.js';
import { decoderFor } from './source.js';

/** @import { Limit } from '../limits.js' */
/** @import { Input } from './input.js' */

/**
 * @typedef {object} Text
 * @property {Input} input In UTF-8.
 * @property {Uint8Array} bytes The start.
 * @property {string} head Those bytes, or enough of them for `lines`.
 * @property {string[]} lines The head's first whole lines, or the start of its only line.
 * @property {string[]} top The starts of the first lines that are not blank.
 * @property {boolean} isWhole Whether the head is everything.
 * @property {number} firstLine
 * @property {(limit: Limit) => Promise<string>} whole
 */

const HEAD_BYTES = 2 ** 15;
/** An input below this size is all head. */
const WHOLE_BYTES = 2 ** 18;
const LEAST_LINES = 50;
const MOST_LINES = 300;
const TOP_LINES = 20;
const TOP_LENGTH = 2000;
export const LINE_END = /\r\n|\n|\r/;

/** @param {string} text */
export const lineCount = (text) => text.split(LINE_END).length - 1;

/** @param {string} line */
export const isFilled = (line) => /\S/.test(line);

/**
 * Every line of a text that is held whole, as a printout is.
 * @param {Text} text
 */
export const allLines = async (text) => (await text.whole('text')).split(LINE_END);

/**
 * @param {Input} input
 * @param {number} [firstLine]
 * @returns {Promise<Text>}
 */
export async function openText(input, firstLine = 1) {
  if ((await input.magic()).startsWith('\xef\xbb\xbf')) input.skipped += 3;
  for (let size = HEAD_BYTES; ; size *= 2) {
    const bytes = await input.peek(Math.max(size, WHOLE_BYTES));
    const isWhole = bytes.length < Math.max(size, WHOLE_BYTES);
    const head = decoderFor()(isWhole ? bytes : bytes.subarray(0, size), !isWhole);
    const lines = head.split(LINE_END, MOST_LINES);
    const wanted = size < WHOLE_BYTES ? MOST_LINES : LEAST_LINES;
    // A first line that opens a list and goes on and on is no row of a table.
    const isOneValue = lines.length === 1 && size >= WHOLE_BYTES && /^\s*\[/.test(head);
    if (!isWhole && lines.length < wanted && size < limitOf('row') && !isOneValue) continue;
    if (!isWhole && lines.length > 1) lines.pop();
    if (/\0[^\0]\0/.test(lines[0])) throw fault('bad-encoding', { encoding: 'utf-8' });

    const top = lines
      .filter(isFilled)
      .slice(0, TOP_LINES)
      .map((line) => line.slice(0, TOP_LENGTH));
    let text = isWhole ? head : undefined;
    /** @param {Limit} limit */
    const whole = async (limit) => {
      const all = await input.whole(limit);
      text ??= decoderFor()(all);
      return text;
    };
    return { input, bytes: new Uint8Array(bytes), head, lines, top, isWhole, firstLine, whole };
  }
}

/** @type {(text: string, firstLine: number) => Promise<Text>} */
export const textOf = (text, firstLine) => openText(inputOf(text), firstLine);

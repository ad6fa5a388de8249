// An input as text, without what is wrapped around the data.

import { limitOf } from '../limits.js';
import { fault } from '../messages.js';
import { Input } from './input.js';
import { chunksOf, decoderFor, toBytes } from './source.js';

/** @import { Limit } from '../limits.js' */

/**
 * @typedef {object} Text
 * @property {Input} input In UTF-8.
 * @property {Uint8Array} bytes The start.
 * @property {string} head Those bytes, or enough of them for `lines`.
 * @property {string[]} lines The head's first whole lines, or the start of its only line.
 * @property {boolean} isWhole Whether the head is everything.
 * @property {number} firstLine
 * @property {(limit: Limit) => Promise<string>} whole
 */

const HEAD_BYTES = 2 ** 15;
/** An input below this size is all head. */
const WHOLE_BYTES = 2 ** 18;
const LEAST_LINES = 50;
const MOST_LINES = 300;
export const LINE_END = /\r\n|\n|\r/;

/** A code fence after a few lines of prose. A quote before it would make it part of a cell. */
const OPENING_FENCE = /^(?:[^"\r\n]*(?:\r\n|\n|\r(?!\n))){0,4}? *(?:```|~~~)[\w -]*(?:\r\n|\n|\r)/;
const CLOSING_FENCE = /^ *(?:```|~~~) *$/m;

/** @param {string} text */
export const lineCount = (text) => text.split(LINE_END).length - 1;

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
    // A first line that opens a bracket and goes on and on is no row of a table.
    const isOneValue = lines.length === 1 && size >= WHOLE_BYTES && /^\s*[[{]/.test(head);
    if (!isWhole && lines.length < wanted && size < limitOf('row') && !isOneValue) continue;
    if (!isWhole && lines.length > 1) lines.pop();
    if (/\0[^\0]\0/.test(lines[0])) throw fault('bad-encoding', { encoding: 'utf-8' });

    const fence = firstLine === 1 ? OPENING_FENCE.exec(head)?.[0] : undefined;
    if (fence) {
      const line = 1 + lineCount(fence);
      if (isWhole) return textOf(head.slice(fence.length).split(CLOSING_FENCE, 1)[0], line);
      input.skipped += toBytes(fence).length;
      return openText(input, line);
    }
    let text = isWhole ? head : undefined;
    /** @param {Limit} limit */
    const whole = async (limit) => {
      const all = await input.whole(limit);
      text ??= decoderFor()(all);
      return firstLine > 1 ? text.split(CLOSING_FENCE, 1)[0] : text;
    };
    return { input, bytes: new Uint8Array(bytes), head, lines, isWhole, firstLine, whole };
  }
}

/**
 * @param {string} text
 * @param {number} firstLine
 */
export function textOf(text, firstLine) {
  return openText(new Input(chunksOf(text, async () => {})), firstLine);
}

// Rows of tokens, gathered into batches of whole sentences.
import { F1Error } from '../../errors.js';
import { isEmpty } from '../cells.js';
import { BatchBuffer, sliceBatch } from '../counts/streams.js';
import { limitOf, pastLimit } from '../limits.js';
import { fault } from '../messages.js';

/** @import { Stream } from '../counts/streams.js' */
/** @import { Batch, Cell } from '../stages.js' */

/**
 * Whole sentences, with the first row of each and the number of its rows.
 * @typedef {Batch & { starts: number[], lengths: Uint32Array }} Sentences
 */

/**
 * Gives the rows that start a sentence in one input. It is given every batch in turn.
 * @typedef {(batch: Batch) => number[]} Splitter
 */

/** With fewer rows, a blank line after each may well be meant. */
const LEAST_DOUBLE_SPACED = 10;

/**
 * A sentence starts where the line numbers skip: after a blank line, or after two where every row has one.
 * @param {number} place The column with the input's line numbers.
 * @param {number} [step] How many lines apart the tokens of a sentence stand, if that is known.
 * @returns {Splitter}
 */
export function atGaps(place, step) {
  let last = NaN;
  return ({ columns }) => {
    const starts = [];
    const lines = columns[place];
    step ??=
      lines.length < LEAST_DOUBLE_SPACED || lines.some((line, row) => line - lines[row - 1] < 2)
        ? 1
        : 2;
    if (lines[0] - last > step) starts.push(0);
    for (let row = 1; row < lines.length; row++) {
      if (lines[row] - lines[row - 1] > step) starts.push(row);
    }
    last = lines[lines.length - 1];
    return starts;
  };
}

/**
 * A sentence starts where a column takes another value. An empty cell repeats the one above it.
 * @type {(place: number, spellings: Cell[]) => Splitter}
 */
export function atChanges(place, spellings) {
  let last = -1;
  return ({ columns }) => {
    const starts = [];
    const codes = columns[place];
    for (let row = 0; row < codes.length; row++) {
      if (codes[row] === last || isEmpty(spellings[codes[row]])) continue;
      if (last >= 0) starts.push(row);
      last = codes[row];
    }
    return starts;
  };
}

/**
 * A sentence starts where a column that counts its tokens is back at its first value.
 * @type {(place: number) => Splitter}
 */
export function atRestarts(place) {
  let rows = 0;
  return ({ columns }) => {
    const starts = [];
    for (const [row, code] of columns[place].entries())
      if (rows++ > 0 && code === 0) starts.push(row);
    return starts;
  };
}

/** @type {(batch: Batch, starts: number[]) => Sentences} */
export function sentencesAt(batch, starts) {
  const lengths = new Uint32Array(
    starts.map((start, i) => (starts[i + 1] ?? batch.lines.length) - start),
  );
  return { ...batch, starts, lengths };
}

/**
 * @param {Stream} stream
 * @param {Splitter[][]} [inputs] Those of each input. All that mark sentences must mark the same ones.
 *   With none, each row is a sentence.
 * @returns {AsyncGenerator<Sentences>}
 */
export async function* wholeSentences(stream, inputs) {
  if (!inputs) {
    for await (const batch of stream.batches) yield sentencesAt(batch, [...batch.lines.keys()]);
    return;
  }
  const marksSentences = inputs.map(() => false);
  /** The rows of the sentence that has not ended yet. */
  let open = new BatchBuffer(stream);
  let done = 0;
  /** @type {(ahead: number, line?: number) => F1Error} */
  const differ = (ahead, line = open.rows.lines[0] ?? 1) =>
    fault('unequal-sentences', { reason: 'tokens', sentence: done + ahead + 1, line });

  try {
    for await (const batch of stream.batches) {
      const cuts = inputs.map((splitters) => startsBy(splitters, batch));
      const [own = [], ...others] = cuts.filter(
        (rows, i) => (marksSentences[i] ||= rows.length > 0),
      );
      for (const other of others) {
        const at = [...own, -1].findIndex((row, i) => row !== (other[i] ?? -1));
        if (at >= 0) throw differ(at, batch.lines[own[at - 1]]);
      }
      const held = open.length;
      if (held > limitOf('sentence')) throw pastLimit('sentence');
      const last = own.pop();
      if (last !== undefined) {
        const starts = [0, ...own.map((row) => held + row)];
        open.add(sliceBatch(batch, 0, last));
        yield sentencesAt(open.rows, starts);
        done += starts.length;
        open = new BatchBuffer(stream);
      }
      open.add(sliceBatch(batch, last ?? 0));
    }
  } catch (error) {
    const isShort = error instanceof F1Error && error.code === 'unequal-lengths';
    throw isShort && marksSentences.every(Boolean) ? differ(0) : error;
  }
  if (open.length > 0) yield sentencesAt(open.rows, [0]);
}

/** @type {(splitters: Splitter[], batch: Batch) => number[]} */
function startsBy(splitters, batch) {
  const cuts = splitters.map((cut) => cut(batch));
  return cuts.length === 1 ? cuts[0] : [...new Set(cuts.flat())].sort((a, b) => a - b);
}

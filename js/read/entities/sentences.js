// Rows of tokens, gathered into batches of whole sentences.
import { F1Error } from '../../errors.js';
import { isEmpty } from '../cells.js';
import { part } from '../counts/streams.js';
import { GrowingArray } from '../growing-array.js';
import { limitOf, pastLimit } from '../limits.js';
import { fault } from '../messages.js';

/** @import { Stream } from '../counts/streams.js' */
/** @import { Batch, Cell } from '../stages.js' */

/** @typedef {Batch & { starts: ArrayLike<number> }} SentenceBatch `starts` has each sentence's first row. */

/**
 * Sets `isStart` for each row of a batch that starts a sentence in one input. It is given every
 * batch in turn.
 * @typedef {(batch: Batch, isStart: Uint8Array) => void} Cutter
 */

/** With fewer rows, a blank line after each may well be meant. */
const LEAST_DOUBLE_SPACED = 10;

/**
 * A sentence starts after a blank line, or after two where every row has one.
 * @param {number} place The column with the input's line numbers.
 * @returns {Cutter}
 */
export function atBlankLines(place) {
  let [last, step] = [NaN, 0];
  return ({ columns }, isStart) => {
    const lines = columns[place];
    step ||= stepOf(lines);
    for (let row = 0; row < lines.length; last = lines[row++]) {
      if (lines[row] - last > step) isStart[row] = 1;
    }
  };
}

/** @param {Batch['columns'][number]} lines */
function stepOf(lines) {
  const isSpaced = lines.every((line, row) => row === 0 || line - lines[row - 1] > 1);
  return isSpaced && lines.length >= LEAST_DOUBLE_SPACED ? 2 : 1;
}

/**
 * A sentence starts where a column takes another value. An empty cell repeats the one above it.
 * @type {(place: number, spellings: Cell[]) => Cutter}
 */
export function atChanges(place, spellings) {
  let last = -1;
  return ({ columns }, isStart) => {
    const codes = columns[place];
    for (let row = 0; row < codes.length; row++) {
      if (codes[row] === last || isEmpty(spellings[codes[row]])) continue;
      if (last >= 0) isStart[row] = 1;
      last = codes[row];
    }
  };
}

/**
 * @param {Stream} stream
 * @param {Cutter[][]} inputs Those of each input. All that mark sentences must mark the same ones.
 * @returns {AsyncGenerator<SentenceBatch>}
 */
export async function* wholeSentences(stream, inputs) {
  const marksSentences = inputs.map(() => false);
  let held = new HeldRows();
  let starts = [0];
  let done = 0;
  /** @param {number} sentence Of those that are held. */
  const differ = (sentence) =>
    fault('unequal-sentences', {
      reason: 'tokens',
      sentence: done + sentence + 1,
      line: held.lines.values[starts[sentence]],
    });

  try {
    for await (const batch of stream.batches) {
      const offset = held.lines.length;
      held.add(batch);
      const cuts = inputs.map((cutters) => startsBy(cutters, batch));
      for (const [i, rows] of cuts.entries()) marksSentences[i] ||= rows.length > 0;
      const [own = [], ...others] = cuts.filter((_, i) => marksSentences[i]);
      const before = starts.length;
      for (const row of own) starts.push(offset + row);
      for (const other of others) {
        const at = firstDifference(own, other);
        if (at >= 0) throw differ(before + at - 1);
      }
      const open = /** @type {number} */ (starts.pop());
      if (held.lines.length - open > limitOf('sentence')) throw pastLimit('sentence');
      if (open > 0) {
        yield { ...part(held.batch, 0, open), starts };
        held = new HeldRows().add(part(held.batch, open));
        done += starts.length;
      }
      starts = [0];
    }
  } catch (error) {
    const isShort = error instanceof F1Error && error.code === 'unequal-lengths';
    throw isShort && marksSentences.every(Boolean) ? differ(0) : error;
  }
  if (held.lines.length > 0) yield { ...held.batch, starts };
}

/** @type {(cutters: Cutter[], batch: Batch) => number[]} */
function startsBy(cutters, batch) {
  const isStart = new Uint8Array(batch.lines.length);
  for (const cut of cutters) cut(batch, isStart);
  const rows = [];
  for (let row = 0; row < isStart.length; row++) if (isStart[row]) rows.push(row);
  return rows;
}

/** @type {(a: number[], b: number[]) => number} -1 if they are the same. */
const firstDifference = (a, b) => (a.length < b.length ? b : a).findIndex((_, i) => a[i] !== b[i]);

/** Copies of rows, since a batch lasts only until the next. */
class HeldRows {
  lines = new GrowingArray(Uint32Array);
  /** @type {GrowingArray<Uint32Array>[]} */
  #columns = [];

  /** @param {Batch} batch */
  add({ lines, columns }) {
    this.lines.push(lines);
    for (const [i, values] of columns.entries()) {
      this.#columns[i] ??= new GrowingArray(Uint32Array);
      this.#columns[i].push(values);
    }
    return this;
  }

  /** @returns {Batch} */
  get batch() {
    return { lines: this.lines.values, columns: this.#columns.map(({ values }) => values) };
  }
}

/**
 * Rows that each hold a whole sentence.
 * @param {Stream} stream
 * @returns {AsyncGenerator<SentenceBatch>}
 */
export async function* rowsAsSentences(stream) {
  for await (const batch of stream.batches)
    yield { ...batch, starts: batch.lines.map((_, row) => row) };
}

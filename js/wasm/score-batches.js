// The one loop that feeds scored rows to C: it copies a window of them, checks it, and hands it on.
import { ELEMENT_TYPES, openWindow } from './counter.js';

/** @import { Feed } from './counter.js' */
/** @import { Instance } from './module.js' */

/**
 * What scores must be: any finite numbers; `'unit'`, from 0 to 1; `'probabilities'`, which also add
 * up to 1 in each row; or `'logits'`, which are handed on as probabilities.
 * @typedef {'finite' | 'unit' | 'probabilities' | 'logits'} Treatment
 */

/** @typedef {Treatment | 'sum'} Fault The treatment that a score is unfit for, or a row's sum. */

/**
 * @typedef {object} ScoreInput
 * @property {number} rows
 * @property {number} columns
 * @property {boolean} hasRivalColumns There are several, and each row belongs to one of them.
 * @property {boolean} [logits] As the caller gave it.
 * @property {Feed} scores Row after row.
 * @property {Feed} [weights] Already checked.
 * @property {(wasm: Instance, step: number) => (start: number, end: number) => number} [truth] With
 *   one label a row. What it returns gives the address of some rows' true columns.
 * @property {Feed} [flags] The truth of multi-label rows.
 * @property {(index: number, fault: Fault) => Error} badScore
 */

/**
 * Addresses in C's memory, which the next batch writes over.
 * @typedef {object} Batch
 * @property {number} start
 * @property {number} rows
 * @property {number} scores
 * @property {number} type That of the scores, as an `f1_type`.
 * @property {number} weights 0 for none.
 * @property {() => number} truth Each row's true column.
 * @property {() => number} flags For each score, 1 if it is a positive's, else 0.
 */

const WINDOW_SCORES = 16384;
/** With fewer, ranking a wide matrix would touch each column's keys for less than a cache line. */
const FEWEST_ROWS = 16;

/** @param {{ rows: number, columns: number }} input */
export const rowsInBatch = ({ rows, columns }) =>
  Math.min(rows, Math.max(FEWEST_ROWS, Math.floor(WINDOW_SCORES / columns)));

/**
 * @param {Instance} wasm
 * @param {ScoreInput} input
 * @param {Treatment} treatment
 * @returns {Generator<Batch>}
 */
export function* batchesOf(wasm, input, treatment) {
  const { columns } = input;
  const step = rowsInBatch(input);
  const scoresOf = openWindow(wasm, input.scores, step * columns);
  const weightsOf = input.weights && openWindow(wasm, input.weights, step);
  const truthOf = input.truth?.(wasm, step);
  const flagsOf = input.flags && openWindow(wasm, input.flags, step * columns);
  const oneHot = flagsOf ? 0 : wasm.allocate(step * columns);
  const softened = treatment === 'logits' ? wasm.allocate(step * columns * 8) : 0;

  for (let start = 0; start < input.rows; start += step) {
    const end = Math.min(start + step, input.rows);
    const rows = end - start;
    const truth = () => truthOf?.(start, end) ?? 0;
    const flags = () => {
      if (flagsOf) return flagsOf(start * columns, end * columns);
      wasm.c.f1_one_hot(truth(), rows, columns, oneHot);
      return oneHot;
    };
    const scores = scoresOf(start * columns, end * columns);
    const type = ELEMENT_TYPES.indexOf(input.scores.type);
    const batch = {
      start,
      rows,
      scores,
      type,
      weights: weightsOf?.(start, end) ?? 0,
      truth,
      flags,
    };
    check(wasm, input, batch, treatment);
    if (softened) {
      // Columns that are no rivals are each a logit by itself.
      const shape = input.hasRivalColumns ? [rows, columns] : [rows * columns, 1];
      wasm.c.f1_softmax(scores, type, ...shape, softened);
      batch.scores = softened;
      batch.type = ELEMENT_TYPES.indexOf(Float64Array);
    }
    yield batch;
  }
}

/**
 * @param {Instance} wasm
 * @param {ScoreInput} input
 * @param {Batch} batch
 * @param {Treatment} treatment
 */
function check({ c }, { columns, badScore }, { start, rows, scores, type }, treatment) {
  const isBounded = treatment === 'unit' || treatment === 'probabilities';
  const valid = (isBounded ? c.f1_unit_scores : c.f1_finite_scores)(scores, type, rows * columns);
  if (valid < rows * columns) throw badScore(start * columns + valid, treatment);
  if (treatment !== 'probabilities' || columns === 1) return;
  const normalized = c.f1_normalized_rows(scores, type, rows, columns);
  if (normalized < rows) throw badScore((start + normalized) * columns, 'sum');
}

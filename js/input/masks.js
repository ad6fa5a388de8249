// Masks, batches and sequences: labels with several dimensions, of which every cell is a row.
import { F1Error } from '../errors.js';
import { isList } from './labels.js';

/** @import { Column } from './columns.js' */

/** Deeper than any real tensor. It also ends a list that holds itself. */
const MOST_DIMENSIONS = 16;

/**
 * Most inputs are, and this spares a call on a few rows the search for other shapes.
 * @param {unknown} input
 */
export const isFlat = (input) => isList(input) && typeof input[0] !== 'object';

/**
 * The lengths along the first item of each level.
 * @param {any} input In the plain form that `fromTensor` gives.
 * @returns {number[]}
 */
export function dimsOf(input) {
  const dims = [];
  let level = input;
  for (; isList(level) && dims.length < MOST_DIMENSIONS; level = level[0]) dims.push(level.length);
  if (!isList(level?.data)) return dims;
  if (isList(level.dims)) return [...dims, ...Array.from(level.dims, Number)];
  const columns = Number.isInteger(level.columns) ? level.columns : 1;
  return [...dims, level.data.length / columns, columns];
}

/**
 * Typed arrays of unequal lengths are batches, since rows of flags are equally long.
 * @param {unknown} input
 */
export function isBatches(input) {
  if (!Array.isArray(input) || !ArrayBuffer.isView(input[0])) return false;
  return input.some((batch) => batch?.length !== input[0].length);
}

/**
 * Whether it is a table of numbers, which holds either flags or a mask.
 * @param {any} input
 */
export function isNumberTable(input) {
  if (isFlat(input)) return false;
  const dims = dimsOf(input);
  if (dims.length !== 2 || !(dims[1] > 1)) return false;
  if (!isList(input)) return Number.isInteger(dims[0]);
  const rows = /** @type {any[]} */ (input);
  return typeof rows[0][0] !== 'string' && rows.every((row) => row?.length === dims[1]);
}

/**
 * The innermost lists, in reading order.
 * @param {any} input
 * @param {number} depth
 * @returns {Column[]}
 */
function runsOf(input, depth) {
  if (!isList(input)) return [isList(input?.data) ? input.data : [input]];
  if (depth <= 1 || !Array.isArray(input)) return [input];
  return input.flatMap((item) => runsOf(item, depth - 1));
}

/** @param {Column[]} runs */
const sizeOf = (runs) => runs.reduce((size, run) => size + run.length, 0);

/** @param {unknown} input */
function cellRuns(input) {
  // A list whose first item is empty does not show its depth.
  const sample = Array.isArray(input) ? [input.find((item) => item?.length !== 0) ?? []] : input;
  return runsOf(input, dimsOf(sample).length);
}

/**
 * Every cell in one list. A tensor's data is not copied.
 * @param {unknown} input
 * @returns {Column}
 */
export function cellsOf(input) {
  const runs = cellRuns(input);
  if (runs.length === 1) return runs[0];
  const Type = /** @type {Uint8ArrayConstructor} */ (runs[0]?.constructor);
  const isTyped = ArrayBuffer.isView(runs[0]) && runs.every((run) => run.constructor === Type);
  const cells = isTyped ? new Type(sizeOf(runs)) : new Array(sizeOf(runs));
  let at = 0;
  for (const run of runs) {
    if (Array.isArray(cells)) for (let i = 0; i < run.length; i++) cells[at + i] = run[i];
    else cells.set(/** @type {Uint8Array} */ (run), at);
    at += run.length;
  }
  return cells;
}

/**
 * Refuses sides whose cells would pair up wrongly, as those of a transposed mask do. Dimensions of
 * length 1 make no difference, and a flat side takes the other's shape.
 * @param {unknown} truth
 * @param {unknown} other
 * @param {string} argument What errors call `other`.
 */
export function checkSameShape(truth, other, argument) {
  const shapes = [dimsOf(truth), dimsOf(other)];
  const squeezed = shapes.map((dims) => dims.filter((length) => length !== 1));
  const [truthRuns, otherRuns] = [cellRuns(truth), cellRuns(other)];
  const hasFlatSide = shapes.some((dims) => dims.length < 2);

  if (truthRuns.length === otherRuns.length && truthRuns.length > 1) {
    const position = truthRuns.findIndex((run, i) => run.length !== otherRuns[i].length);
    if (position >= 0) {
      const lengths = [truthRuns[position].length, otherRuns[position].length];
      throw new F1Error(
        'unequal-lengths',
        `List ${position} has ${lengths[0]} labels in yTrue but ${lengths[1]} in ${argument}. Give one prediction for each true label.`,
        { argument, position, lengths },
      );
    }
  }
  const isAlike = hasFlatSide || squeezed[0].join() === squeezed[1].join();
  if (isAlike && sizeOf(truthRuns) === sizeOf(otherRuns)) return;
  const [first, second] = shapes.map((dims) => dims.join('×'));
  throw new F1Error(
    hasFlatSide && shapes.some((dims) => dims.length > 1) ? 'bad-input' : 'unequal-lengths',
    `yTrue is ${first}, with ${sizeOf(truthRuns)} values, but ${argument} is ${second}, with ${sizeOf(otherRuns)}. Give one shape on both sides. Turn one-hot rows or class scores into labels first, with argmax.`,
    { argument, shapes },
  );
}

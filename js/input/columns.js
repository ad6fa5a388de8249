// The containers that labels and weights come in, and how each is copied to C.
import { F1Error, show } from '../errors.js';
import { ELEMENT_TYPES } from '../wasm/counter.js';
import { isList, isSet, isWide, placeOf } from './labels.js';
import { fromTensor } from './tensors.js';

/** @import { Feed } from '../wasm/counter.js' */
/** @typedef {ArrayLike<unknown>} Column */

/** By name, because an array from another realm (a frame, a test sandbox) has other classes. */
const WINDOW_TYPES = new Map([
  ...ELEMENT_TYPES.map((type) => /** @type {const} */ ([String(type.name), type])),
  ['Uint8ClampedArray', Uint8Array],
  ['Float16Array', Float32Array],
]);

/** @param {Column} column */
export function windowTypeOf(column) {
  return WINDOW_TYPES.get(/** @type {Int8Array} */ (column)[Symbol.toStringTag]);
}

/**
 * One value a row, from a list or from any N×1 form.
 * @param {unknown} given
 * @param {string} argument
 * @returns {Column}
 */
export function toColumn(given, argument) {
  const input = fromTensor(given);
  if (isList(input))
    return isList(input[0]) || isSet(input[0]) ? unwrapRows(input, argument) : input;
  const { data, columns, dims } = Object(input);
  if (isList(data) && columns === 1) return data;
  if (isList(data) && isWide(input)) throw notOneLabel(argument, `has ${columns} columns`);
  if (dims) throw notOneLabel(argument, `has ${dims.length} dimensions`);
  throw new F1Error(
    'bad-input',
    `${argument} is ${show(input)}. Give an array or a typed array, with one value a row.`,
    { argument },
  );
}

/**
 * @param {Column} rows
 * @param {string} argument
 */
function unwrapRows(rows, argument) {
  return Array.from(rows, (row, position) => {
    if (isList(row) && row.length === 1) return row[0];
    const found = isList(row) ? `has ${row.length} values` : `is ${show(row)}`;
    throw notOneLabel(argument, found, position);
  });
}

/**
 * @param {string} argument
 * @param {string} found
 * @param {number} [position]
 */
function notOneLabel(argument, found, position) {
  return new F1Error(
    'bad-input',
    `${placeOf(argument, position)} ${found}, where one value a row is needed. Turn one-hot rows or class scores into labels first, with argmax, or set flatten if every item is a row. Multi-label data must be so on both sides, and has no MCC, kappa, balanced accuracy, comparison or single confusion matrix.`,
    { argument, position },
  );
}

/**
 * @param {Column} column
 * @param {Feed['type']} type
 * @returns {Feed}
 */
export function typedFeed(column, type) {
  const array = /** @type {Int8Array} */ (column);
  return {
    type,
    fill: (window, start, end) =>
      window.set(end - start === array.length ? array : array.subarray(start, end)),
  };
}

/**
 * Stops at the first value that an Int32Array would change.
 * @param {Column} column
 * @param {Int32Array} window
 * @param {number} start
 * @param {number} end
 */
function copySmallIntegers(column, window, start, end) {
  for (let row = start; row < end; row++) {
    const value = column[row];
    if (typeof value === 'number' && (value | 0) === value) window[row - start] = value;
    else if (typeof value === 'boolean') window[row - start] = Number(value);
    else return false;
  }
  return true;
}

/** @param {Column} column */
export function numberFeed(column) {
  const type = windowTypeOf(column);
  return type
    ? typedFeed(column, type)
    : { type: Int32Array, fill: copySmallIntegers.bind(null, column) };
}

/**
 * What is no number goes as NaN, for C to refuse.
 * @type {(values: Column, start: number, end: number, window: Float64Array, at: number) => void}
 */
export function copyNumbers(values, start, end, window, at) {
  for (let i = start; i < end; i++) {
    const value = values[i];
    if (typeof value === 'number') window[at++] = value;
    else
      window[at++] = typeof value === 'boolean' || typeof value === 'bigint' ? Number(value) : NaN;
  }
}

/**
 * @param {number} rows Those of `yTrue`.
 * @param {string} otherName
 * @param {number} otherRows
 * @param {Column} [sampleWeight]
 */
export function checkLengths(rows, otherName, otherRows, sampleWeight) {
  const [argument, length] =
    otherRows === rows ? ['sampleWeight', sampleWeight?.length ?? rows] : [otherName, otherRows];
  if (length !== rows) {
    throw new F1Error(
      'unequal-lengths',
      `yTrue has ${rows} rows but ${argument} has ${length}. Give one value a row in each.`,
      { argument, lengths: [rows, length] },
    );
  }
  if (rows === 0) {
    throw new F1Error('no-rows', `yTrue and ${otherName} are empty. Give at least one row.`);
  }
}

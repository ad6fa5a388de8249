// The containers that labels and weights come in, and how each is copied to C.
import { F1Error, show } from '../errors.js';
import { ELEMENT_TYPES } from '../wasm/counter.js';
import {
  checkSameKind,
  isList,
  isSet,
  isWide,
  MAX_CLASSES,
  placeOf,
  toLabel,
  tooManyClasses,
} from './labels.js';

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
 * @param {unknown} input
 * @param {string} argument
 * @returns {Column}
 */
export function toColumn(input, argument) {
  if (isList(input))
    return isList(input[0]) || isSet(input[0]) ? unwrapRows(input, argument) : input;
  const { data, columns } = Object(input);
  if (isList(data) && columns === 1) return data;
  if (isList(data) && isWide(input)) throw notOneLabel(argument, `has ${columns} columns`);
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
    `${placeOf(argument, position)} ${found}, where one value a row is needed. Turn one-hot rows or class scores into labels first, with argmax. Multi-label data must be so on both sides, and has no MCC, kappa, balanced accuracy, comparison or single confusion matrix.`,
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
 * @param {Column} column
 * @param {Float64Array} window
 * @param {number} start
 * @param {number} end
 */
function copyWeights(column, window, start, end) {
  for (let row = start; row < end; row++) {
    const value = column[row];
    if (typeof value === 'number') window[row - start] = value;
    else if (typeof value === 'boolean' || typeof value === 'bigint')
      window[row - start] = Number(value);
    else window[row - start] = NaN;
  }
}

/**
 * @param {Column} column
 * @returns {Feed}
 */
export function weightFeed(column) {
  return windowTypeOf(column) && typeof column[0] === 'number'
    ? typedFeed(column, Float64Array)
    : { type: Float64Array, fill: copyWeights.bind(null, column) };
}

/**
 * Feeds for any labels at all, text and huge integers among them; they throw at what is no label.
 * Each class travels as its index in `labels`, which grows as the rows go by.
 * @param {Column} yTrue
 * @param {Column} yPred
 * @param {string} predictedName
 * @returns {{ truth: Feed, predicted: Feed, labels: (number | bigint | string)[],
 *   codes: Map<unknown, number> }}
 */
export function codedFeeds(yTrue, yPred, predictedName) {
  /** @type {(number | bigint | string)[]} */
  const labels = [];
  /** @type {Map<unknown, number>} */
  const codes = new Map();
  /** @type {Int32Array} */
  let truthCodes;

  /** @type {(value: unknown, argument: string, row: number) => number} */
  const enter = (value, argument, row) => {
    const label = toLabel(value, argument, row);
    if (typeof label !== typeof yTrue[0]) {
      checkSameKind(label, placeOf(argument, row), yTrue[0], 'yTrue[0]');
    }
    if (labels.length === MAX_CLASSES && !codes.has(label)) throw tooManyClasses();
    const code = (label === value ? undefined : codes.get(label)) ?? labels.push(label) - 1;
    codes.set(label, code);
    if (label !== value) codes.set(value, code);
    return code;
  };

  /** @type {Feed['fill']} */
  const fillTruth = (window, start, end) => {
    truthCodes = window;
    for (let row = start; row < end; row++) {
      const value = yTrue[row];
      window[row - start] = codes.get(value) ?? enter(value, 'yTrue', row);
    }
  };

  /** @type {Feed['fill']} */
  const fillPredicted = (window, start, end) => {
    for (let row = start; row < end; row++) {
      const value = yPred[row];
      // Most predictions are right, and comparing is cheaper than looking up.
      window[row - start] =
        value === yTrue[row]
          ? truthCodes[row - start]
          : (codes.get(value) ?? enter(value, predictedName, row));
    }
  };

  return {
    truth: { type: Int32Array, fill: fillTruth },
    predicted: { type: Int32Array, fill: fillPredicted },
    labels,
    codes,
  };
}

// Telling multi-label data from one label a row, and coding rows of names.
import { F1Error, show, showAll } from '../errors.js';
import { NO_CLASS } from '../wasm/metrics.js';
import { Coder } from './coder.js';
import { isFlattened } from './label-columns.js';
import { isList, isSet, isWide, placeOf } from './labels.js';
import { dimsOf } from './masks.js';
import { followsTagScheme } from './tags.js';
import { fromTensor } from './tensors.js';

/** @import { Label } from '../types.js' */

/**
 * `'column'` is N×1 with text in it, which beside multi-label data is one name a row.
 * @param {unknown} given
 * @returns {'single' | 'column' | 'flags' | 'names'}
 */
export function formOf(given) {
  const input = fromTensor(given);
  if (!isList(input)) return isWide(input) ? 'flags' : 'single';
  if (!isList(input[0]) && !isSet(input[0])) return 'single';
  /** @type {unknown} */
  let sample;
  let isColumn = true;
  for (let i = 0; i < input.length && (isColumn || sample === undefined); i++) {
    const row = input[i];
    if (isSet(row)) return 'names';
    if (!isList(row)) break;
    if (sample === undefined) sample = row[0];
    isColumn &&= row.length === 1;
  }
  if (typeof sample === 'string' || sample === undefined) return isColumn ? 'column' : 'names';
  return isColumn ? 'single' : 'flags';
}

/**
 * By their shape alone: a table of numbers is a mask after all if one of them is not 0 or 1.
 * @param {unknown} yTrue
 * @param {unknown} yPred
 * @param {{ sampleWeight?: unknown, ignore?: unknown, flatten?: unknown }} options
 */
export function mayBeMultilabel(yTrue, yPred, options) {
  const truthForm = formOf(yTrue);
  if (truthForm === 'single' || options.ignore != null) return false;
  if (dimsOf(fromTensor(options.sampleWeight))[1] > 1) return false;
  if (isFlattened(yTrue, options) || isFlattened(yPred, options)) return false;
  const predictedForm = formOf(yPred);
  return predictedForm !== 'single' && (truthForm !== 'column' || predictedForm !== 'column');
}

/**
 * Both sides in the layout of `f1_multilabel_add_lists`: four bytes a label, however many labels
 * there are. Each is its index in `labels`, which are in order of arrival.
 * @param {ArrayLike<unknown>} yTrue
 * @param {ArrayLike<unknown>} yPred
 * @returns {{ lists: Uint32Array, labels: Label[] }}
 */
export function codeLabelSets(yTrue, yPred) {
  const coder = new Coder('an earlier one');
  const { codes, labels } = coder;
  const lists = new Uint32Array(lengthOf(yTrue, 'yTrue') + lengthOf(yPred, 'yPred'));
  /** @type {number[]} */
  const lastSeenAt = [];
  let at = 0;

  /** @type {(side: ArrayLike<unknown>, argument: string, row: number) => void} */
  const addRow = (side, argument, row) => {
    const values = /** @type {Iterable<unknown>} */ (side[row]);
    const start = at;
    for (const value of values) {
      const code = codes.get(value) ?? coder.enter(value, argument, row);
      if (lastSeenAt[code] >= start && Array.isArray(values)) {
        throw sequences(`${argument}[${row}], ${show(value)}, comes twice`);
      }
      lastSeenAt[code] = at;
      lists[at++] = code;
    }
    lists[at++] = NO_CLASS;
  };

  for (let row = 0; row < yTrue.length; row++) {
    addRow(yTrue, 'A label in yTrue', row);
    addRow(yPred, 'A label in yPred', row);
  }
  if (Array.isArray(yTrue[0]) && followsTagScheme(labels)) {
    throw sequences(`The labels are entity tags (${showAll(labels)})`);
  }
  return { lists, labels };
}

/** @param {string} evidence */
function sequences(evidence) {
  return new F1Error(
    'looks-like-sequences',
    `${evidence}, so these lists are sequences, and not sets of labels. Use entityReport for entities, or set flatten to score each position. If order does not matter, give a Set a row.`,
  );
}

/**
 * Checks that each row is a Set or a list of names, and counts the labels and an end mark for each.
 * @param {ArrayLike<unknown>} side
 * @param {string} argument
 */
function lengthOf(side, argument) {
  let length = side.length;
  for (let position = 0; position < side.length; position++) {
    const row = side[position];
    const isNames = Array.isArray(row) && (row.length === 0 || typeof row[0] === 'string');
    if (isNames) length += row.length;
    else if (isSet(row)) length += row.size;
    else {
      const found = isList(row) ? `starts with ${show(row[0])}` : `is ${show(row)}`;
      throw new F1Error(
        'bad-input',
        `${placeOf(argument, position)} ${found}, but other rows list their labels. Give each row as an array of names, or as a Set, which numeric ids need; or give rows of 0/1 on both sides.`,
        { argument, position },
      );
    }
  }
  return length;
}

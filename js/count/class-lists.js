// Counts in the order of a list of classes.
import { checkSameKind, placeOf } from '../input/labels.js';
import { mergeCells, NO_CLASS, pickClasses } from '../wasm/metrics.js';

/** @import { Tally } from './tally.js' */
/** @import { Label } from '../types.js' */

/** @param {readonly Label[]} labels */
export function indexMap(labels) {
  /** @type {Map<Label, number>} */
  const indexOf = new Map();
  for (let i = 0; i < labels.length; i++) indexOf.set(labels[i], i);
  return indexOf;
}

/**
 * Where each of `wanted` stands in `labels`.
 * @param {readonly Label[]} wanted
 * @param {readonly Label[]} labels
 */
export function indexesOf(wanted, labels) {
  const indexOf = indexMap(labels);
  const indexes = new Uint32Array(wanted.length);
  for (let i = 0; i < wanted.length; i++) indexes[i] = indexOf.get(wanted[i]) ?? NO_CLASS;
  return indexes;
}

/**
 * Refuses a list of text classes for numeric data, and the reverse.
 * @param {readonly Label[]} wanted
 * @param {readonly Label[]} labels
 */
export function checkListFits(wanted, labels) {
  const position = wanted.findIndex((label) => label !== null);
  const known = labels.find((label) => label !== null);
  checkSameKind(
    wanted[position] ?? null,
    placeOf('labels', position),
    known,
    'a class in the data',
  );
}

/**
 * The outcomes of the wanted classes, in their order. Mistakes with other classes still count.
 * @param {Pick<Tally, 'labels' | 'outcomes'>} counted
 * @param {readonly Label[]} wanted
 */
export function outcomesFor({ labels, outcomes }, wanted) {
  checkListFits(wanted, labels);
  return pickClasses(outcomes, indexesOf(wanted, labels));
}

/**
 * The cells between the wanted classes, indexed in their order.
 * @param {Pick<Tally, 'labels' | 'cells'>} counted
 * @param {readonly Label[]} wanted
 */
export function cellsFor({ labels, cells }, wanted) {
  checkListFits(wanted, labels);
  return mergeCells(cells, indexesOf(labels, wanted));
}

/**
 * `first`, and then the rest of `all`.
 * @param {Label[]} first
 * @param {Label[]} all
 */
export function putFirst(first, all) {
  return first.length === 0 ? all : [...new Set(first.concat(all))];
}

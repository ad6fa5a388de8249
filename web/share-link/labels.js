// Labels, and codes for them, in the form that a link stores.

/** @import { Label } from '../../js/index.js' */

/** The code of every answer that names no class. Their text stays with the sender. */
export const INVALID = -1;

/** JSON has no integers past 2^53. @param {Label} label */
export const storeLabel = (label) =>
  typeof label === 'bigint' ? { integer: String(label) } : label;

/** @type {(stored: any) => Label} */
export const readLabel = (stored) => (Object(stored) === stored ? BigInt(stored.integer) : stored);

/**
 * @param {Label[]} labels
 * @returns {(label: Label) => number}
 */
export function coderOf(labels) {
  const codes = new Map(labels.map((label, code) => [label, code]));
  return (label) => codes.get(label) ?? INVALID;
}

/**
 * What stands in for the invalid answers: a label of the classes' own type that is none of them.
 * @param {Label[]} labels
 */
export const invalidLabel = (labels) =>
  typeof labels[0] === 'string' ? '(invalid answer)' : Number.MAX_SAFE_INTEGER;

/** @type {(labels: Label[], codes: number[]) => Set<any>} */
export const setOf = (labels, codes) =>
  new Set(codes.map((code) => (code === INVALID ? invalidLabel(labels) : itemOf(labels, code))));

/**
 * @template {unknown[]} List
 * @param {List} list
 * @param {number} index
 * @returns {List[number]}
 */
export function itemOf(list, index) {
  check(Number.isInteger(index) && index in list);
  return list[index];
}

/** @param {boolean} holds */
export function check(holds) {
  if (!holds) throw new RangeError('These are no stored counts.');
}

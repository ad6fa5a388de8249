// What counts as a label, when two are the same class, and their order.
import { F1Error, show, tooLarge } from '../errors.js';

/** @import { Label } from '../types.js' */

/** The same as F1_MAX_CLASSES in f1.h. */
export const MAX_CLASSES = 5_000_000;

export function tooManyClasses() {
  return tooLarge('classes', MAX_CLASSES, 'Check that these are labels rather than row ids.');
}

/**
 * @param {string} argument
 * @param {number} [position]
 */
export function placeOf(argument, position) {
  return position === undefined ? argument : `${argument}[${position}]`;
}

/**
 * The one spelling of a class: `true`, `1` and `1n` all give 1.
 * @param {unknown} value
 * @param {string} argument
 * @param {number} [position]
 * @returns {number | bigint | string}
 */
export function toLabel(value, argument, position) {
  if (typeof value === 'string') return value;
  if (typeof value === 'boolean' || typeof value === 'bigint' || Number.isInteger(value)) {
    const number = Number(value) + 0; // -0 + 0 is 0
    return Number.isSafeInteger(number) ? number : BigInt(/** @type {number} */ (value));
  }
  const [code, hint] = whyNoLabel(value);
  const message = `${placeOf(argument, position)} is ${show(value)}, ${hint}`;
  throw new F1Error(code, message, { argument, position, value });
}

/** @param {unknown} value */
function whyNoLabel(value) {
  if (value === null || value === undefined || Number.isNaN(value)) {
    return ['missing-label', 'which is no label. Leave the row out, or give it a class.'];
  }
  if (Number.isFinite(value)) {
    return [
      'looks-like-scores',
      'and labels are whole numbers. These look like scores: turn them into classes first, with a threshold or argmax.',
    ];
  }
  return ['bad-label', 'but a label is a whole number, a string or a boolean.'];
}

/**
 * Refuses text beside numbers, where 1 and "1" would silently be two classes.
 * @param {unknown} label
 * @param {string} place
 * @param {unknown} other
 * @param {string} otherPlace
 */
export function checkSameKind(label, place, other, otherPlace) {
  if (label === null || other === null || other === undefined) return;
  if ((typeof label === 'string') === (typeof other === 'string')) return;
  throw new F1Error(
    'mixed-labels',
    `${place} is ${show(label)}, but ${otherPlace} is ${show(other)}: text never equals a number. Make all labels text (String) or all numbers (Number).`,
    { place, value: label, otherPlace, other },
  );
}

/**
 * Checks a list of distinct classes.
 * @param {unknown} list
 * @param {{ allowNull?: boolean }} [options] `allowNull` lets "no prediction" be listed.
 * @returns {Label[]}
 */
export function toLabelList(list, { allowNull = false } = {}) {
  if (!isList(list) || list.length === 0) {
    const found = isList(list) ? 'empty' : show(list);
    throw new F1Error('bad-option', `labels is ${found}. Give an array of one class or more.`, {
      option: 'labels',
    });
  }
  if (list.length > MAX_CLASSES) throw tooManyClasses();
  /** @type {Set<Label>} */
  const labels = new Set();
  let first = -1;
  for (let i = 0; i < list.length; i++) {
    const label = allowNull && list[i] === null ? null : toLabel(list[i], 'labels', i);
    if (first < 0 && label !== null) first = i;
    if (typeof label !== typeof list[first]) {
      checkSameKind(label, placeOf('labels', i), list[first], placeOf('labels', first));
    }
    if (labels.has(label)) {
      throw new F1Error(
        'bad-option',
        `labels[${i}] repeats ${show(label)}. List each class once.`,
        {
          option: 'labels',
        },
      );
    }
    labels.add(label);
  }
  return [...labels];
}

/**
 * @param {unknown} value
 * @returns {value is ArrayLike<unknown>}
 */
export function isList(value) {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && 'length' in value);
}

/**
 * Whether it is `{ data, columns }` with several columns.
 * @param {unknown} value
 */
export function isWide(value) {
  const { columns } = Object(value);
  return typeof columns === 'number' && columns > 1;
}

/**
 * By name, because a Set from another realm has another class.
 * @param {unknown} value
 * @returns {value is ReadonlySet<unknown>}
 */
export function isSet(value) {
  return typeof value === 'object' && Object(value)[Symbol.toStringTag] === 'Set';
}

/**
 * A copy in the order of `compareLabels`.
 * @template {Label} T
 * @param {readonly T[]} labels
 */
export function sortLabels(labels) {
  // Names such as paths all start alike, and that part needs reading only once.
  const first = typeof labels[0] === 'string' ? labels[0] : '';
  let shared = first.length;
  for (let i = 1; i < labels.length && shared > 0; i++) {
    const label = labels[i];
    if (typeof label === 'string') shared = firstDifference(first, label, 0, shared);
  }
  return labels.toSorted((left, right) => compareLabels(left, right, shared));
}

/**
 * Numbers by value, text by code point, `null` last.
 * @param {Label} left
 * @param {Label} right
 * @param {number} [shared] How much text is known to be the same in both.
 */
export function compareLabels(left, right, shared = 0) {
  if (typeof left === 'string' && typeof right === 'string') {
    // `<` compares UTF-16 units, which puts emoji before full-width letters.
    const at = firstDifference(left, right, shared, left.length);
    return (left.codePointAt(at) ?? -1) - (right.codePointAt(at) ?? -1);
  }
  if (left === right) return 0;
  if (left === null || right === null) return left === null ? 1 : -1;
  return left < right ? -1 : 1;
}

/** @type {(left: string, right: string, start: number, end: number) => number} */
function firstDifference(left, right, start, end) {
  const last = Math.min(end, right.length);
  let at = start;
  while (at < last && left.charCodeAt(at) === right.charCodeAt(at)) at++;
  return at;
}

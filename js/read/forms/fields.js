// The columns of records: `a`, and for what is nested `a.b` and `a[0]`.
import { clean, isFraction, toNumber } from '../cells.js';
import { HEAD_ROWS, limitOf, pastLimit } from '../limits.js';
import { roleOf } from '../names.js';

/** @import { Cell } from '../stages.js' */
/** @import { ReadOptions } from '../types.js' */

/** @typedef {{ name: string, path: string[] }} Field */

const DEEPEST_FIELD = 6;
/** The items of a longer list are columns only where an option names them. */
const MOST_ITEMS = 4;

/**
 * @param {unknown} value
 * @returns {value is Record<string, Cell>}
 */
export function isRecord(value) {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/**
 * Whole numbers may be labels, but those have one negative value at most, for padding.
 * @param {Cell[][]} rows
 * @param {boolean} [isNamedSo]
 */
export function holdsScores(rows, isNamedSo = false) {
  const isNumbers = (/** @type {Cell[]} */ row) =>
    row.length === rows[0].length && row.every((cell) => toNumber(cell) !== undefined);
  if (!rows.every(isNumbers)) return false;
  if (isNamedSo || rows.some((row) => row.some((cell) => isFraction(clean(cell))))) return true;
  const negatives = rows
    .flat()
    .map(Number)
    .filter((number) => number < 0 && number !== -100);
  return new Set(negatives).size > 1;
}

/** @type {(record: any, field: Pick<Field, 'path'>) => Cell} */
export function valueAt(record, { path }) {
  let value = record;
  for (const key of path) {
    value =
      typeof value === 'object' && value && Object.hasOwn(value, key) ? value[key] : undefined;
  }
  return value;
}

/** @type {(name: string) => string[]} `a[0].b` gives `a`, `0` and `b`. */
export const pathOf = (name) => name.match(/[^.[\]]+/g) ?? [];

/** @type {(options: ReadOptions) => string[]} Each text that may name a column. */
export const namesIn = (options) =>
  [...new Set(Object.values(options).flat())].filter((value) => typeof value === 'string');

/**
 * The fields that some records show, and any other that an option names by its path.
 * @type {(records: Cell[], options: ReadOptions) => Field[]}
 */
export function columnsOf(records, options) {
  const fields = fieldsOf(records);
  const known = new Set(fields.map(({ name }) => name));
  const more = namesIn(options)
    .filter((name) => !known.has(name))
    .flatMap((name) => fieldsNamed(name, records[0]));
  const sample = records.slice(0, HEAD_ROWS);
  const isThere = (/** @type {Field} */ field) =>
    field.path.length > 1 && sample.some((record) => valueAt(record, field) !== undefined);
  return [...fields, ...more.filter(isThere)];
}

/** @type {(name: string, record: Cell) => Field[]} `a[*].b` is a field for each item of `a`. */
function fieldsNamed(name, record) {
  const path = pathOf(name);
  const star = path.indexOf('*');
  const list = star < 0 ? undefined : valueAt(record, { path: path.slice(0, star) });
  if (!Array.isArray(list)) return [{ name, path }];
  return list.map((_, i) => ({ name: `${name}[${i}]`, path: path.with(star, String(i)) }));
}

/**
 * @param {Cell[]} values
 * @param {Field} [parent]
 * @returns {Field[]}
 */
export function fieldsOf(values, parent = { name: '', path: [] }) {
  const sample = values
    .slice(0, HEAD_ROWS)
    .filter((value) => value !== null && value !== undefined);
  if (sample.length === 0 || parent.path.length === DEEPEST_FIELD) return [parent];
  const isLists = sample.every(Array.isArray);
  if (isLists ? holdsScores(sample) : sample.every(isRecord)) return childrenOf(sample, parent);
  // A list stays a column, since it may be a set of labels or a sentence's spans.
  return isLists && holdsParts(sample, parent) ? [parent, ...childrenOf(sample, parent)] : [parent];
}

/**
 * Whether lists hold a few answers or judgments, each in its place.
 * @type {(lists: Cell[][], field: Field) => boolean}
 */
function holdsParts(lists, { name }) {
  const isPart = (/** @type {Cell} */ item) => isRecord(item) && !('start' in item);
  const isShort = lists.every((list) => list.length > 0 && list.length <= MOST_ITEMS);
  if (!isShort || name === '') return false;
  return (
    lists.every((list) => list.every(isPart)) ||
    (!roleOf(name) && lists.every(({ length }) => length === 1))
  );
}

/** @type {(values: any[], parent: Field) => Field[]} */
function childrenOf(values, parent) {
  /** @type {Map<string, Cell[]>} */
  const children = new Map();
  for (const value of values) {
    for (const key of Object.keys(value)) {
      if (!children.get(key)?.push(value[key])) children.set(key, [value[key]]);
    }
  }
  if (children.size > limitOf('columns')) throw pastLimit('columns');
  return [...children].flatMap(([key, cells]) => {
    const step = Array.isArray(values[0]) ? `[${key}]` : `${parent.name && '.'}${key.trim()}`;
    return fieldsOf(cells, { name: parent.name + step, path: [...parent.path, key] });
  });
}

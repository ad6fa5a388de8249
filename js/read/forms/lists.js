// Parsed lists, as a table: lists of labels side by side, or a list of rows or records.
import { isBit, isNumber, toCount } from '../cells.js';
import { HEAD_ROWS } from '../limits.js';
import { fault } from '../messages.js';
import { isSideName, roleOf } from '../names.js';
import { columnTable, listTable, rowTable } from '../tables/held-table.js';
import { columnsOf, fieldsOf, holdsScores, isRecord, valueAt } from './fields.js';

/** @import { Cell, Context, Table } from '../stages.js' */
/** @import { Form } from '../types.js' */

/** @typedef {{ name: string, cells: Cell[] }} List */

/**
 * Lists side by side. One of another length, such as the class names, is left out.
 * @param {List[]} lists
 * @param {Form} form
 * @returns {Table}
 */
export function tableOfLists(lists, form) {
  const sides = lists.filter(({ name }) => isSideName(name));
  const main = sides.length >= 2 ? sides : lists;
  const truth = main.find(({ name }) => roleOf(name) === 'true') ?? main[0];
  const { length } = truth.cells;
  const other = main.find(({ cells }) => cells.length !== length);
  if (other) throw fault('unequal-lengths', { yTrue: length, yPred: other.cells.length });
  const columns = lists
    .filter(({ cells }) => cells.length === length)
    .flatMap(({ name, cells }) =>
      fieldsOf(cells, { name, path: [] }).map((field) => ({
        name: field.name,
        cells: field.name === name ? cells : cells.map((cell) => valueAt(cell, field)),
      })),
    );
  if (columns.length === 0) throw fault('no-rows', { reason: 'empty' });
  return listTable({ form }, columns);
}

/** @type {(records: Cell[], form: Form, context: Context) => Table} */
export function recordTable(records, form, { options }) {
  if (records.length === 0) throw fault('no-rows', { reason: 'empty' });
  const fields = columnsOf(records, options);
  const shape = { names: fields.map(({ name }) => name), length: records.length };
  return columnTable({ form }, { ...shape, width: fields.length }, (index, start, end) =>
    records.slice(start, end).map((record) => valueAt(record, fields[index])),
  );
}

/** @type {(value: any[], form: Form, context: Context) => Table} */
export function tableOfArray(value, form, context) {
  if (value.every(isRecord)) return recordTable(value, form, context);
  if (value.every(isCountedTuple)) return countedTable(value, form);
  const tags = tagsIn(value, context.isPair ? 1 : 2);
  if (tags) return listTable({ form }, tags);
  if (context.isPair && !context.options.multilabel && areWordsWithTags(value))
    return listTable({ form }, [{ name: '', cells: value.map(([, tag]) => tag) }]);
  checkNotMatrices(value, context);
  const isNested = value.every(Array.isArray);
  if (isNested && value.length === 1 && !context.options.multilabel) {
    return tableOfArray(value[0], form, context);
  }
  const sample = isNested ? value.slice(0, HEAD_ROWS) : [];
  const isBinary = sample.every(
    (row) => row.length === value[0].length && row.length > 1 && row.every(isBit),
  );
  if (!isNested || (context.isPair && !isBinary && !holdsScores(sample))) {
    return listTable({ form }, [{ name: '', cells: value }]);
  }
  if (!context.isPair && value.length === 2 && value.some((row) => row.length > 2)) {
    return tableOfLists(
      value.map((cells) => ({ name: '', cells })),
      form,
    );
  }
  return rowTable({ form }, value, (index) => index + 1, context);
}

/** @param {Cell} item As `(('cat', 'dog'), 3)` in a Counter of pairs. */
export const isCountedTuple = (item) =>
  Array.isArray(item) &&
  item.length === 2 &&
  Array.isArray(item[0]) &&
  item[0].length > 1 &&
  !Array.isArray(item[1]) &&
  toCount(item[1]) !== undefined;

/** @type {(items: any[], form: Form) => Table} */
export function countedTable(items, form) {
  const keys = Array.from(items[0][0], (_, i) => ({
    name: `key ${i + 1}`,
    cells: items.map(([key]) => key[i]),
  }));
  return listTable({ form }, [...keys, { name: 'count', cells: items.map(([, count]) => count) }]);
}

/** @param {any[]} items In sets of two, a label would come first in one and second in another. */
function areWordsWithTags(items) {
  const isPair = (/** @type {Cell} */ item) =>
    Array.isArray(item) && item.length === 2 && typeof item[1] === 'string' && !isNumber(item[1]);
  if (!items.every(isPair)) return false;
  const [words, tags] = [0, 1].map((at) => new Set(items.map((item) => item[at])));
  return words.size > tags.size && [...tags].every((tag) => !words.has(tag) || !/\w/.test(tag));
}

/**
 * The last tags of sentences whose words are tuples, such as `('Paris', 'NNP', 'B-LOC')`.
 * @type {(sentences: any[], sides: number) => List[] | undefined}
 */
function tagsIn(sentences, sides) {
  const isTagged = (/** @type {Cell} */ word) =>
    Array.isArray(word) &&
    word.length > sides &&
    word.slice(1).every((part) => typeof part === 'string' && !isNumber(part));
  const areTagged = sentences.every((words) => Array.isArray(words) && words.every(isTagged));
  if (!areTagged || sentences.every((words) => words.length === 0)) return undefined;
  return Array.from({ length: sides }, (_, side) => ({
    name: '',
    cells: sentences.map((words) =>
      words.map((/** @type {Cell[]} */ word) => word.at(side - sides)),
    ),
  }));
}

/**
 * @param {Cell} value
 * @returns {value is Cell[][]}
 */
export function isGrid(value) {
  return Array.isArray(value) && value.length > 0 && value.every(Array.isArray);
}

/**
 * @param {Cell} value
 * @returns {value is Cell[][]}
 */
export function isSquare(value) {
  return (
    isGrid(value) &&
    value.length > 1 &&
    value.every(
      (row) => row.length === value.length && row.every((cell) => toCount(cell) !== undefined),
    )
  );
}

/**
 * Matrices one after another would read as two sides with sets of labels.
 * @type {(values: Cell[], context: Context) => void}
 */
export function checkNotMatrices(values, { isPair, options }) {
  if (!isPair && !options.multilabel && values.length > 1 && values.every(isSquare)) {
    throw fault('bad-matrix', { reason: 'several' });
  }
}

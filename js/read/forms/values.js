// Parsed JSON or a parsed printout, as a table.
import { asDigit, isFraction, spell, toCount, toNumber } from '../cells.js';
import { HEAD_ROWS, limitOf, pastLimit } from '../limits.js';
import { fault } from '../messages.js';
import { isSideName, roleOf } from '../names.js';
import { columnTable, listTable, rowTable } from '../tables/held-table.js';

/** @import { Cell, Context, Table } from '../stages.js' */
/** @import { Form } from '../types.js' */

/** @typedef {{ name: string, path: string[] }} Field */
/** @typedef {{ name: string, cells: Cell[] }} List */

const DEEPEST_FIELD = 3;

/**
 * @param {unknown} value
 * @returns {value is Record<string, Cell>}
 */
export function isRecord(value) {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/**
 * The columns that some values make: nested records give `a.b`, and lists of scores `a[0]`.
 * @param {Cell[]} values
 * @param {Field} [parent]
 * @returns {Field[]}
 */
export function fieldsOf(values, parent = { name: '', path: [] }) {
  const sample = values
    .slice(0, HEAD_ROWS)
    .filter((value) => value !== null && value !== undefined);
  const isScores = sample.every(Array.isArray) && holdsScores(sample);
  const isNested = sample.length > 0 && sample.every(isRecord);
  if (!isScores && !(isNested && parent.path.length < DEEPEST_FIELD)) return [parent];
  /** @type {Map<string, Cell[]>} */
  const children = new Map();
  for (const record of /** @type {Record<string, Cell>[]} */ (sample)) {
    for (const key of Object.keys(record)) {
      if (!children.get(key)?.push(record[key])) children.set(key, [record[key]]);
    }
  }
  if (children.size > limitOf('columns')) throw pastLimit('columns');
  return [...children].flatMap(([key, cells]) => {
    const step = isScores ? `[${key}]` : `${parent.name && '.'}${key}`;
    return fieldsOf(cells, { name: parent.name + step, path: [...parent.path, key] });
  });
}

/** @type {(record: any, field: Field) => Cell} */
export function valueAt(record, { path }) {
  let value = record;
  for (const key of path) value = typeof value === 'object' ? value?.[key] : undefined;
  return value;
}

/** @param {Cell[][]} rows */
function holdsScores(rows) {
  const isNumbers = (/** @type {Cell[]} */ row) =>
    row.length === rows[0].length && row.every((cell) => toNumber(cell) !== undefined);
  return rows.every(isNumbers) && rows.some((row) => row.some((cell) => isFraction(spell(cell))));
}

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

/**
 * @param {unknown} value
 * @param {Form} form
 * @param {Context} context
 * @returns {Table}
 */
export function tableOfValue(value, form, context) {
  if (isRecord(value)) return tableOfRecord(value, form, context);
  if (!Array.isArray(value)) throw fault('bad-file', { reason: 'no-table' });
  if (value.length === 0) throw fault('no-rows', { reason: 'empty' });
  if (value.every(isRecord)) {
    const fields = fieldsOf(value);
    const shape = { names: fields.map(({ name }) => name), length: value.length };
    return columnTable({ form }, { ...shape, width: fields.length }, (index, start, end) =>
      value.slice(start, end).map((record) => valueAt(record, fields[index])),
    );
  }
  checkNotMatrices(value, context);
  const isNested = value.every(Array.isArray);
  if (isNested && value.length === 1 && !context.options.multilabel) {
    return tableOfValue(value[0], form, context);
  }
  const sample = isNested ? value.slice(0, HEAD_ROWS) : [];
  const isBits = sample.every(
    (row) =>
      row.length === value[0].length &&
      row.length > 1 &&
      row.every((/** @type {Cell} */ cell) => /^[01]$/.test(asDigit(spell(cell)))),
  );
  if (!isNested || (context.isPair && !isBits && !holdsScores(sample))) {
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

/**
 * @param {Record<string, Cell>} record
 * @param {Form} form
 * @param {Context} context
 * @returns {Table}
 */
function tableOfRecord(record, form, context) {
  /** @param {Cell[][]} rows */
  const headed = (rows) => rowTable({ form }, rows, (index) => index, context);
  const { columns, index, data, labels, cells, version } = record;
  if (isGrid(data) && Array.isArray(columns)) {
    const isMatrix = Array.isArray(index) && index.length <= 2 * columns.length;
    const names = isMatrix && columns.slice(0, 9).some((name) => index.includes(name)) && index;
    return headed(
      names ? [['', ...columns], ...data.map((row, i) => [names[i], ...row])] : [columns, ...data],
    );
  }
  if (version === 1 && Array.isArray(labels) && isGrid(cells)) {
    const pairs = cells.map(([t, p, n]) => [labels[Number(t)], labels[Number(p)], n]);
    return headed([['true', 'predicted', 'count'], ...pairs]);
  }

  const entries = Object.entries(record);
  const values = Object.values(record);
  const lists = entries.flatMap(([name, cells]) => (Array.isArray(cells) ? [{ name, cells }] : []));
  const sideCount = lists.filter(({ name }) => isSideName(name)).length;
  const records = lists.filter(({ cells }) => cells.length > 0 && cells.every(isRecord));
  if (records.length === 1 && sideCount < 2) return tableOfValue(records[0].cells, form, context);
  const square = lists.find(({ cells }) => isGrid(cells) && cells[0].length === cells.length);
  if (square && sideCount === 0 && lists.length <= 2 && !context.isPair) {
    const names = lists.find(
      (list) => list !== square && list.cells.length === square.cells.length,
    );
    return headed([...(names ? [names.cells] : []), .../** @type {Cell[][]} */ (square.cells)]);
  }
  const isById = context.isPair && entries.length > 2 && !entries.some(([key]) => roleOf(key));
  const isOneRow =
    entries.some(([name]) => roleOf(name) === 'pred') && !lists.some(({ name }) => roleOf(name));
  if (lists.length > 0 && !isById && !isOneRow) return tableOfLists(lists, form);

  if (values.length > 0 && values.every(isRecord)) {
    if (entries.some(([name]) => roleOf(name)) && !Object.keys(values[0]).some(roleOf)) {
      // As pandas writes it: each column is a record, by the rows' index.
      const keys = [...new Set(values.flatMap(Object.keys))];
      const rows = keys.map((key) => [key, ...values.map((column) => column[key])]);
      return headed([['', ...Object.keys(record)], ...rows]);
    }
    const fields = fieldsOf(values);
    const rows = entries.map(([id, row]) => [id, ...fields.map((field) => valueAt(row, field))]);
    return headed([['id', ...fields.map(({ name }) => name)], ...rows]);
  }
  if (entries.some(([name]) => isSideName(name))) return tableOfValue([record], form, context);
  if (context.isPair) return headed([['id', 'label'], ...entries]);
  const inner = values.filter(isRecord).filter((one) => Object.values(one).some(Array.isArray));
  if (inner.length === 1) return tableOfRecord(inner[0], form, context);
  throw fault('bad-file', { reason: 'no-table' });
}

/**
 * @param {Cell} value
 * @returns {value is Cell[][]}
 */
function isGrid(value) {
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

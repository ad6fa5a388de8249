// A parsed object as a table: its columns, its rows by key, or a matrix with its names.
import { isInteger, toCount } from '../cells.js';
import { listIn } from '../literal.js';
import { isSideName, outcomeOf, roleOf } from '../names.js';
import { columnTable, rowTable } from '../tables/held-table.js';
import { columnsOf, isRecord, valueAt } from './fields.js';
import { countedTable, isCountedTuple, isGrid, recordTable, tableOfLists } from './lists.js';

/** @import { Cell, Context, Table } from '../stages.js' */
/** @import { Form } from '../types.js' */

/** @typedef {Record<string, Cell>} Document */

export const MOST_KEYS_SEARCHED = 200;

/** @param {object} object */
const firstKeys = (object) => Object.keys(object).slice(0, MOST_KEYS_SEARCHED);

/** @param {Document} document */
export const squareIn = (document) =>
  Object.values(document)
    .filter(isGrid)
    .find((rows) => rows[0].length === rows.length);

/** @type {(rows: Cell[][], form: Form, context: Context) => Table} */
const headed = (rows, form, context) => rowTable({ form }, rows, (index) => index, context);

/** @type {(document: Document, form: Form, context: Context) => Table | undefined} */
export function tableOfObject(document, form, context) {
  const stored = storedTable(document, form, context);
  if (stored) return stored;
  const keys = Object.keys(document);
  const names = keys.slice(0, MOST_KEYS_SEARCHED);
  // pandas writes the pairs of `value_counts()` as the text of tuples.
  const entries = () => keys.map((key) => [listIn(key), document[key]]);
  if (keys[0]?.startsWith('(') && entries().every(isCountedTuple))
    return countedTable(entries(), form);
  const lists = names.flatMap((name) => {
    const cells = document[name];
    return Array.isArray(cells) ? [{ name: name.trim(), cells }] : [];
  });
  const square = lists.length > 0 && lists.length <= 2 && squareIn(document);
  if (square && !lists.some(({ name }) => isSideName(name)) && !context.isPair) {
    const classes = lists.find(({ cells }) => cells !== square && cells.length === square.length);
    return headed(classes ? [classes.cells, ...square] : square, form, context);
  }
  const areIds = context.isPair && keys.length > 2 && !names.some(roleOf);
  const isOneRow =
    names.some((key) => roleOf(key) === 'pred') && !lists.some(({ name }) => roleOf(name));
  if (lists.length > 0 && !areIds && !isOneRow) return tableOfLists(lists, form);

  const values = keys.map((key) => document[key]);
  if (values.length > 0 && values.every(isRecord)) return nestedTable(keys, values, form, context);
  if (names.some(isSideName) && !areIds) return recordTable([document], form, context);
  return context.isPair ? keyedTable(keys, ['label'], (row) => values[row], form) : undefined;
}

/** @type {(keys: string[], records: Document[], form: Form, context: Context) => Table} */
function nestedTable(keys, records, form, context) {
  const innerKeys = Object.keys(records[0]);
  const areColumns =
    keys.slice(0, MOST_KEYS_SEARCHED).some(roleOf) &&
    !innerKeys.slice(0, MOST_KEYS_SEARCHED).some((key) => roleOf(key) ?? outcomeOf(key));
  const isNumbered = (/** @type {string} */ key) => isInteger(key.trim());
  const hasIndex = innerKeys.every(isNumbered) && !keys.some(isNumbered);
  if (areColumns || hasIndex || innerKeys.length > Math.max(2 * keys.length, 20)) {
    // As pandas writes it, each column is a record by the rows' index.
    const more = records
      .slice(1)
      .flatMap((record) => Object.keys(record).filter((key) => !Object.hasOwn(records[0], key)));
    const index = innerKeys.concat([...new Set(more)]);
    return keyedTable(index, keys, (row, column) => records[column][index[row]], form);
  }
  const fields = columnsOf(records, context.options);
  const names = fields.map(({ name }) => name);
  const areAxes = keys.every((key) => names.includes(key.trim()));
  if ((names.some(roleOf) && !areAxes) || keys.length > MOST_KEYS_SEARCHED) {
    return keyedTable(keys, names, (row, column) => valueAt(records[row], fields[column]), form);
  }
  const rows = records.map((row, i) => [keys[i].trim(), ...fields.map((one) => valueAt(row, one))]);
  return headed([['', ...names], ...rows], form, context);
}

/**
 * This package's own matrix, and pandas' `orient='split'`.
 * @type {(document: Document, form: Form, context: Context) => Table | undefined}
 */
function storedTable({ columns, index, data, name, labels, cells, version }, form, context) {
  if (version === 1 && Array.isArray(labels) && isGrid(cells)) {
    const pairs = cells.map(([t, p, n]) => [labels[Number(t)], labels[Number(p)], n]);
    return headed([['true', 'predicted', 'count'], ...pairs], form, context);
  }
  if (Array.isArray(data) && Array.isArray(index) && name !== undefined) {
    return keyedTable(index, [String(name ?? 'label')], (row) => data[row], form);
  }
  if (!Array.isArray(columns) || !isGrid(data)) return undefined;
  if (!Array.isArray(index)) return headed([columns, ...data], form, context);
  // The names stay a row, since they may be a matrix's classes.
  const shape = { names: undefined, length: data.length + 1, width: columns.length + 1 };
  /** @type {(row: number, column: number) => Cell} */
  const cellAt = (row, column) =>
    column < 0 ? String(index[row] ?? '') : (data[row] ?? columns)[column];
  return columnTable({ form }, shape, (column, start, end) =>
    Array.from({ length: end - start }, (_, i) => cellAt(start + i - 1, column - 1)),
  );
}

/**
 * A table whose first column holds keys, in the order of the text.
 * @type {(keys: Cell[], names: string[], cellAt: (row: number, column: number) => Cell, form: Form) => Table}
 */
function keyedTable(keys, names, cellAt, form) {
  const shape = {
    names: ['', ...names.map((name) => name.trim())],
    length: keys.length,
    width: names.length + 1,
  };
  return columnTable({ form }, shape, (column, start, end) =>
    keys
      .slice(start, end)
      .map((key, i) => (column === 0 ? String(key).trim() : cellAt(start + i, column - 1))),
  );
}

/** @type {(value: Cell, context: Context) => boolean} Counts under two keys that are both classes. */
export function isMatrixOfKeys(value, { isPair, options }) {
  if (!isRecord(value) || isPair || options.matrix) return false;
  const rows = Object.values(value);
  return (
    rows.length <= MOST_KEYS_SEARCHED &&
    rows.every(isRecord) &&
    rows.some((row) => firstKeys(row).some((key) => key in value)) &&
    rows.flatMap(Object.values).every((cell) => cell === null || toCount(cell) !== undefined)
  );
}

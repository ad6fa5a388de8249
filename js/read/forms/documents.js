// The tables in a parsed object: its columns, its rows by key, or records somewhere inside it.
import { toCount } from '../cells.js';
import { fault } from '../messages.js';
import { isSideName, roleOf } from '../names.js';
import { isSavedEvaluation } from '../saved.js';
import { columnTable, rowTable } from '../tables/held-table.js';
import { soleGrid } from '../tables/offer.js';
import { columnsOf, fieldsOf, isRecord, pathOf, valueAt } from './fields.js';
import { isGrid, recordTable, tableOfArray, tableOfLists } from './lists.js';

/** @import { Cell, Context, Grid, Table } from '../stages.js' */
/** @import { Form } from '../types.js' */

/** @typedef {Record<string, Cell>} Document */

const DEEPEST_RECORDS = 6;
const MOST_KEYS_SEARCHED = 200;
const MOST_OFFERED = 6;

/** @type {(value: Cell, form: Form, context: Context) => Grid[]} */
export function gridsOfValue(value, form, context) {
  if (isRecord(value)) return gridsOfDocument(value, form, context);
  if (Array.isArray(value)) return [soleGrid(tableOfArray(value, form, context))];
  throw fault('bad-file', { reason: 'no-table' });
}

/** @type {(document: Document, form: Form, context: Context) => Grid[]} */
function gridsOfDocument(document, form, context) {
  const { records: wanted } = context.options;
  if (wanted === undefined && isSavedEvaluation(document)) {
    return [{ ...soleGrid(rowTable({ form }, [], (index) => index, context)), saved: document }];
  }
  const places = placesIn(document, '');
  const named = wanted === undefined ? undefined : valueAt(document, { path: pathOf(wanted) });
  if (wanted !== undefined && (Array.isArray(named) || isRecord(named))) {
    const table = Array.isArray(named)
      ? recordTable(named, form, context)
      : ownTable(named, form, context);
    if (table) return [soleGrid(table, { records: wanted })];
  }
  if (wanted !== undefined && !context.isPair) {
    throw fault('unknown-records', { value: wanted, paths: places.map(({ path }) => path) });
  }
  const own =
    places.length === 0 || hasOwnSides(document) ? ownTable(document, form, context) : undefined;
  if (own) return isMatrixOfKeys(document, context) ? bothAxes(own) : [soleGrid(own)];

  // A list of a few prompts or scorers stands beside the rows in many logs.
  const longest = places.reduce((most, { length }) => Math.max(most, length), 0);
  const grids = places
    .sort((a, b) => b.length - a.length)
    .slice(0, MOST_OFFERED)
    .flatMap(({ path, value, length }) => {
      const table = Array.isArray(value)
        ? recordTable(value, form, context)
        : ownTable(value, form, context);
      const isRows = table && (length === longest || namesSides(table.names ?? []));
      return isRows ? [soleGrid(table, { records: path })] : [];
    });
  if (grids.length === 0) throw fault('bad-file', { reason: 'no-table' });
  return grids;
}

/** @param {Document} document Beside records, keys such as `gold_file` are only settings. */
const hasOwnSides = (document) =>
  namesSides(Object.keys(document).filter((key) => typeof document[key] === 'object'));

/** @param {string[]} names `label` may be one of the two. */
function namesSides(names) {
  const roles = names.slice(0, MOST_KEYS_SEARCHED).map(roleOf).filter(Boolean);
  return roles.length > 1 && roles.some((role) => role === 'true' || role === 'pred');
}

/**
 * The lists of records inside an object, and the objects whose lists are both sides.
 * @type {(document: Document, path: string) => { path: string, value: Cell[] | Document, length: number }[]}
 */
function placesIn(document, above) {
  const keys = Object.keys(document);
  if (keys.length > MOST_KEYS_SEARCHED || pathOf(above).length === DEEPEST_RECORDS) return [];
  return keys.flatMap((key) => {
    const [value, path] = [document[key], above ? `${above}.${key.trim()}` : key.trim()];
    if (Array.isArray(value))
      return value.length > 0 && value.every(isRecord)
        ? [{ path, value, length: value.length }]
        : [];
    if (!isRecord(value)) return [];
    const list = Object.values(value).find(Array.isArray);
    const isTable =
      list &&
      (namesSides(Object.keys(value)) || squareIn(value)) &&
      !keys.some((one) => /^\s*\d+$/.test(one));
    return isTable ? [{ path, value, length: list.length }] : placesIn(value, path);
  });
}

/** @param {Document} document */
const squareIn = (document) =>
  Object.values(document)
    .filter(isGrid)
    .find((rows) => rows[0].length === rows.length);

/** @type {(document: Document, form: Form, context: Context) => Table | undefined} */
function ownTable(document, form, context) {
  /** @param {Cell[][]} rows */
  const headed = (rows) => rowTable({ form }, rows, (index) => index, context);
  const rows = storedRows(document);
  if (rows) return headed(rows);

  const keys = Object.keys(document);
  const values = keys.map((key) => document[key]);
  const someKeys = keys.slice(0, MOST_KEYS_SEARCHED);
  const lists = someKeys.flatMap((name) => {
    const cells = document[name];
    return Array.isArray(cells) ? [{ name: name.trim(), cells }] : [];
  });
  const square = lists.length > 0 && lists.length <= 2 && squareIn(document);
  if (square && !lists.some(({ name }) => isSideName(name)) && !context.isPair) {
    const names = lists.find(({ cells }) => cells !== square && cells.length === square.length);
    return headed(names ? [names.cells, ...square] : square);
  }
  const isByKey = context.isPair && keys.length > 2 && !someKeys.some(roleOf);
  const isOneRow =
    someKeys.some((key) => roleOf(key) === 'pred') && !lists.some(({ name }) => roleOf(name));
  if (lists.length > 0 && !isByKey && !isOneRow) return tableOfLists(lists, form);

  if (values.length > 0 && values.every(isRecord)) {
    // As pandas writes it, each column is a record by the rows' index.
    const areColumns =
      someKeys.some(roleOf) && !Object.keys(values[0]).slice(0, MOST_KEYS_SEARCHED).some(roleOf);
    const isIndexed = Object.keys(values[0]).length > Math.max(2 * keys.length, 20);
    if (areColumns || isIndexed) {
      const index = [...new Set(values.flatMap(Object.keys))];
      return keyedTable(index, keys, (row, column) => values[column][index[row]], form);
    }
    const fields = columnsOf(values, context.options);
    const names = fields.map(({ name }) => name);
    if (!names.some(roleOf) && keys.length <= MOST_KEYS_SEARCHED) {
      return headed([
        ['', ...names],
        ...values.map((row, i) => [keys[i].trim(), ...fields.map((field) => valueAt(row, field))]),
      ]);
    }
    return keyedTable(keys, names, (row, column) => valueAt(values[row], fields[column]), form);
  }
  if (someKeys.some(isSideName) && !isByKey) return recordTable([document], form, context);
  return context.isPair ? keyedTable(keys, ['label'], (row) => values[row], form) : undefined;
}

/**
 * The rows of pandas' `orient='split'`, and of this package's own matrix.
 * @type {(document: Document) => Cell[][] | undefined}
 */
function storedRows({ columns, index, data, name, labels, cells, version }) {
  if (version === 1 && Array.isArray(labels) && isGrid(cells)) {
    const pairs = cells.map(([t, p, n]) => [labels[Number(t)], labels[Number(p)], n]);
    return [['true', 'predicted', 'count'], ...pairs];
  }
  if (!Array.isArray(data)) return undefined;
  const isSeries = name !== undefined && Array.isArray(index);
  if (!isSeries && !(Array.isArray(columns) && isGrid(data))) return undefined;
  const [names, rows] = isSeries
    ? [[name ?? 'label'], data.map((cell) => [cell])]
    : /** @type {[Cell[], Cell[][]]} */ ([columns, data]);
  return Array.isArray(index)
    ? [['', ...names], ...rows.map((row, i) => [String(index[i]), ...row])]
    : [names, ...rows];
}

/**
 * A table whose first column holds an object's keys, in the order of the text.
 * @type {(keys: string[], names: string[], cellAt: (row: number, column: number) => Cell, form: Form) => Table}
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
      .map((key, i) => (column === 0 ? key.trim() : cellAt(start + i, column - 1))),
  );
}

/** @type {(document: Document, context: Context) => boolean} */
function isMatrixOfKeys(document, { isPair, options }) {
  const rows = Object.values(document);
  if (isPair || options.matrix || rows.length > MOST_KEYS_SEARCHED || !rows.every(isRecord))
    return false;
  const isCounts = rows.every((row) =>
    Object.values(row).every((cell) => cell === null || toCount(cell) !== undefined),
  );
  return isCounts && fieldsOf(rows).some(({ path }) => path[0] in document);
}

/**
 * People write the truth as the outer keys of a matrix, and pandas writes the predictions there.
 * @type {(table: Table) => Grid[]}
 */
function bothAxes(table) {
  return /** @type {const} */ (['truth-in-rows', 'truth-in-columns']).map((axes) => ({
    ...soleGrid(table, { matrix: axes }),
    stated: { axes },
  }));
}

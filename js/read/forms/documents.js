// Where the rows are in a parsed value: in the value itself, or somewhere deep inside it.

import { isSavedEvaluation } from '../datasets/saved.js';
import { fault } from '../messages.js';
import { roleOf } from '../names.js';
import { soleGrid } from '../tables/grids.js';
import { rowTable } from '../tables/held-table.js';
import { masksIn } from './arrays.js';
import { isRecord, pathOf, valueAt } from './fields.js';
import { tableOfArray } from './lists.js';
import { isMatrixOfKeys, MOST_KEYS_SEARCHED, squareIn, tableOfObject } from './objects.js';

/** @import { Cell, Context, Grid, Table } from '../stages.js' */
/** @import { Form } from '../types.js' */

/** @typedef {{ path: string, value: Cell, length: number }} Place Rows inside a document. */

const DEEPEST_PLACE = 6;
const MOST_OFFERED = 6;

/** @type {(value: Cell, form: Form, context: Context) => Grid[]} */
export function gridsOfValue(value, form, context) {
  const wanted = context.options.records;
  /** @param {Cell} rows */
  const tableOf = (rows) => {
    if (Array.isArray(rows)) return tableOfArray(rows, form, context);
    return isRecord(rows) ? tableOfObject(rows, form, context) : undefined;
  };
  if (wanted === undefined && isRecord(value) && isSavedEvaluation(value)) {
    return [{ ...soleGrid(rowTable({ form }, [], (index) => index, context)), saved: value }];
  }
  const tensor = context.isPair && !context.options.entities && masksIn(value);
  if (tensor) return [soleGrid({ ...rowTable({ form }, [], (index) => index, context), tensor })];
  const places = placesIn(value, '');
  if (wanted !== undefined) {
    // A key may hold a dot itself.
    const place = places.find(({ path }) => path === wanted);
    const table = tableOf(place?.value ?? valueAt(value, { path: pathOf(wanted) }));
    if (table) return [soleGrid(table, { records: wanted })];
    const paths = places.map(({ path }) => path);
    if (!context.isPair) throw fault('unknown-records', { value: wanted, paths });
  }
  const own = places.length === 0 || hasOwnSides(value) ? tableOf(value) : undefined;
  if (own) return isMatrixOfKeys(value, context) ? bothAxes(own) : [soleGrid(own)];

  // A list of a few prompts or scorers stands beside the rows in many logs.
  const offered = places.sort((a, b) => b.length - a.length).slice(0, MOST_OFFERED);
  const grids = offered.flatMap(({ path, value: rows, length }) => {
    const table = tableOf(rows);
    const isRows = table && (length === offered[0].length || namesSides(table.names ?? []));
    return isRows ? [soleGrid(table, { records: path })] : [];
  });
  if (grids.length === 0) throw fault('bad-file', { reason: 'no-table' });
  return grids;
}

/** @param {Cell} value Beside records, keys such as `gold_file` are only settings. */
const hasOwnSides = (value) =>
  isRecord(value) && namesSides(Object.keys(value).filter((key) => typeof value[key] === 'object'));

/** @param {string[]} names `label` may be one of the two. */
function namesSides(names) {
  const roles = names.slice(0, MOST_KEYS_SEARCHED).map(roleOf).filter(Boolean);
  return roles.length > 1 && roles.some((role) => role === 'true' || role === 'pred');
}

/** @param {Cell} value */
const hasSideKeys = (value) => isRecord(value) && namesSides(Object.keys(value));

/** @type {(value: Cell, path: string) => Place[]} Those below a value. */
function placesIn(value, path) {
  if (pathOf(path).length >= DEEPEST_PLACE) return [];
  if (Array.isArray(value)) {
    // A few runs or splits may each hold their rows. Any other list of records is rows itself.
    const areRuns =
      value.length <= MOST_OFFERED &&
      value.every((item) => isRecord(item) && !Object.keys(item).some(roleOf));
    const inner = areRuns ? value.flatMap((item, i) => placesIn(item, `${path}[${i}]`)) : [];
    return inner.filter((place) => Array.isArray(place.value) && hasSideKeys(place.value[0]));
  }
  const keys = isRecord(value) ? Object.keys(value) : [];
  if (keys.length > MOST_KEYS_SEARCHED) return [];
  return keys.flatMap((key) =>
    placesAt(valueAt(value, { path: [key] }), path ? `${path}.${key.trim()}` : key.trim()),
  );
}

/** @type {(value: Cell, path: string) => Place[]} The value, if it is rows, or else those below it. */
function placesAt(value, path) {
  if (Array.isArray(value)) {
    const inner = placesIn(value, path);
    const isRecords = value.length > 0 && value.every(isRecord);
    return isRecords && inner.length === 0 ? [{ path, value, length: value.length }] : inner;
  }
  // Under a number stands one row, as pandas writes it.
  if (!isRecord(value) || /(?:^|\.)\d+$/.test(path)) return [];
  const members = Object.values(value);
  const list = members.find(Array.isArray);
  if (list && (hasSideKeys(value) || squareIn(value)))
    return [{ path, value, length: list.length }];
  // An object holds rows by their ids, but a few of them with lists are splits.
  const areSplits = members.length <= MOST_OFFERED && placesIn(value, path).length > 0;
  const areRows = members.length > 1 && members.slice(0, MOST_OFFERED).every(hasSideKeys);
  return areRows && !areSplits ? [{ path, value, length: members.length }] : placesIn(value, path);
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

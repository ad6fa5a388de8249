// Tables with a row for each entity. Their rows do not pair up, so they become a list for each document.

import { faultOfSpan } from '../../entities/spans.js';
import { clean, isInteger } from '../cells.js';
import { rowKeys } from '../columns/profile.js';
import { gather, scan, valueReader } from '../counts/streams.js';
import { describeInputs } from '../describe.js';
import { fault } from '../messages.js';
import { isIdName, isNameOf } from '../names.js';
import { modelNameOf } from '../sources.js';
import { runsOf } from './columns.js';

/** @import { Profile } from '../columns/profile.js' */
/** @import { DataFrame } from '../readings/offer.js' */
/** @import { Listed } from '../sources.js' */
/** @import { RecordReader } from '../stages.js' */
/** @import { ReadOptions } from '../types.js' */

/** @typedef {{ table: DataFrame, parts: Profile[], document: Profile[] }} SpanTable `parts` are the start, the end and the type. */

const PARTS = [
  /^(?:start|begin)(?:[ _]?(?:char|offset|index|pos))?$/i,
  /^end(?:[ _]?(?:char|offset|index|pos))?$/i,
  /^(?:label|type|tag|class|entity[ _]?(?:group|type|label))$/i,
];

/**
 * Where every table has the same spans, they are only rows to be classed, such as segments of a recording.
 * @type {(tables: DataFrame[], options: ReadOptions) => SpanTable[] | undefined}
 */
export function findSpanTables(tables, { entities, true: truth, pred }) {
  if (tables.length < 2 || entities === false || truth || pred) return undefined;
  /** @type {Omit<SpanTable, 'document'>[]} */
  const found = [];
  for (const table of tables) {
    const parts = PARTS.flatMap((part) => table.columns.find(({ name }) => part.test(name)) ?? []);
    if (parts.length < 3 || !parts.slice(0, 2).every(({ keys }) => keys.every(isInteger)))
      return undefined;
    found.push({ table, parts });
  }
  const [own, ...others] = found.map(({ parts }) => String(rowKeys(parts.slice(0, 2)).sort()));
  if (!entities && others.every((spans) => spans === own)) return undefined;

  const twinsOf = (/** @type {Profile} */ { name }) =>
    tables.map(({ columns }) => columns.find((one) => one.name === name));
  const naming = tables[0].columns
    .filter((column) => !found[0].parts.includes(column) && namesDocuments(column))
    .map(twinsOf)
    .filter((twins) => twins.every(Boolean));
  return found.map((one, i) => ({ ...one, document: naming.flatMap((twins) => twins[i] ?? []) }));
}

/** @param {Profile} column An `id` may also number the entities. */
function namesDocuments({ name, keys, isUnique }) {
  const runs = runsOf(keys);
  const isTogether = runs.length < 0.8 * keys.length && new Set(runs).size === runs.length;
  return (
    isNameOf(name, 'sentence') || isTogether || (isIdName(name) && (!isUnique || name.length > 2))
  );
}

/**
 * @param {SpanTable[]} tables The truth's first.
 * @param {Listed[]} sources
 * @param {ReadOptions} options
 * @param {RecordReader} readRecords
 */
export async function readSpanTables(tables, sources, options, readRecords) {
  /** @type {Map<string | number, unknown[][]>} The spans of each table. */
  const documents = new Map();
  let rowsRead = 0;
  for (const [side, { table, parts, document }] of tables.entries()) {
    const stream = scan(
      table,
      new Map([...parts, ...document].map((one) => [one, { kind: 'id' }])),
    );
    const rows = await gather(stream);
    rowsRead += rows.lines.length;
    const readers = parts.map((column) => valueReader(stream, [column]));
    const documentOf = valueReader(stream, document);
    for (const [row, line] of rows.lines.entries()) {
      const [start, end, type] = readers.map((read) => read(rows, row));
      const reason = faultOfSpan([start, end, clean(type) || undefined]);
      if (reason) throw fault('bad-span', { reason, start, end, line, input: stream.input });
      const lists = documents.get(documentOf(rows, row)) ?? tables.map(() => []);
      documents.set(documentOf(rows, row), lists);
      lists[side].push([start, end, String(type)]);
    }
  }
  const records = [...documents.values()].map((lists) => ({ ...lists }));
  const pred = tables.slice(1).map((_, i) => i + 2);
  const dataset = await readRecords(records, {
    ...options,
    true: 1,
    pred,
    id: undefined,
    entities: true,
  });
  const models = dataset.models.map((model, i) => ({
    ...model,
    name: modelNameOf(sources, i + 1),
  }));
  const inputs = describeInputs(tables.map(({ table }) => table));
  return {
    ...dataset,
    models,
    reading: { ...dataset.reading, inputs, rowsRead, rowsUsed: rowsRead },
  };
}

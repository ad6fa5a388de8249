// Starts the scans that a plan of entities needs, and makes one stream of whole sentences.
import { rowKeys } from '../columns/profile.js';
import { joinStreams } from '../counts/open-rows.js';
import { scan } from '../counts/streams.js';
import { fault } from '../messages.js';
import { marksOf, sentenceColumns } from './columns.js';
import { MarkReader } from './marks.js';
import { atBlankLines, atChanges, rowsAsSentences, wholeSentences } from './sentences.js';

/** @import { Profile } from '../columns/profile.js' */
/** @import { Stream, Wanted } from '../counts/streams.js' */
/** @import { Plan } from '../readings/plan.js' */
/** @import { Batch, Context } from '../stages.js' */
/** @import { Form } from '../types.js' */
/** @import { Marks } from './columns.js' */

/** @type {Form[]} In the others, a row may take several lines, or a rule may follow each. */
const A_ROW_A_LINE = ['conll', 'delimited', 'aligned', 'xlsx'];

/**
 * @param {Plan} given
 * @param {Profile | undefined} words A column to read besides.
 * @param {Context} context
 */
export async function openSentences(given, words, context) {
  const cells = cellsOf(given);
  const areTokens = cells[0] === 'token';
  const used = [given.truth, ...given.models].map(({ columns }) => columns[0]);
  // Tokens repeat, so they are no key to pair rows by.
  const links = given.links.map((link) =>
    areTokens && link.key?.kind !== 'id' ? { ...link, key: undefined } : link,
  );
  const plan = { ...given, links };
  const cutting = plan.tables.map(({ columns }) =>
    areTokens ? sentenceColumns(columns.filter((one) => !used.includes(one) && one !== words)) : [],
  );
  for (const columns of cutting) checkTogether(columns);
  if (areTokens && plan.unit && !cutting.flat().length) cutting[0].push(plan.unit);

  const keys = links.flatMap(({ key, truths = [] }) => [
    ...(key?.left ?? []),
    ...(key?.right ?? []),
    ...truths,
  ]);
  const others = [
    ...cutting.flat(),
    ...(plan.long?.ids ?? []),
    plan.long?.model,
    plan.unit,
    words,
    ...plan.by,
  ];
  /** @type {Wanted} */
  const wanted = new Map();
  for (const column of [...others, ...keys, ...used]) {
    if (column) wanted.set(column, { kind: 'id', isOptional: column === words });
  }
  const streams = plan.tables.map((table) => withLines(scan(table, wanted)));
  const { stream, models } = await joinStreams(streams, plan, context);

  const placeOf = (/** @type {Profile} */ column) => stream.columns.indexOf(column);
  const readers = [plan.truth, ...models].map(({ columns: [column] }, side) => {
    const place = placeOf(column);
    const spellings = stream.spellings[place] ?? [];
    const linePlace = stream.spellings.indexOf(undefined, place);
    const cell = cells[side] ?? cells[1];
    return new MarkReader(
      { input: column.input, cell, place, linePlace, spellings, isTruth: side === 0 },
      context.options,
    );
  });
  if (!areTokens) return { stream, models, readers, cutting, batches: rowsAsSentences(stream) };

  const cutters = plan.tables.map(({ grid, layout }, i) => {
    const named = cutting[i].map((column) =>
      atChanges(placeOf(column), stream.spellings[placeOf(column)] ?? []),
    );
    const reader = readers.find(({ column }) => column.input === layout.input);
    if (named.length > 0 || !reader || !A_ROW_A_LINE.includes(grid.about.form)) return named;
    return [atBlankLines(reader.column.linePlace)];
  });
  return { stream, models, readers, cutting, batches: wholeSentences(stream, cutters) };
}

/**
 * What the cells of each side hold. A side with only empty lists in its head holds what the other does.
 * @param {Plan} plan
 * @returns {Marks['cell'][]}
 */
function cellsOf({ truth, models }) {
  const marks = [truth, ...models].map(({ columns }) => marksOf(columns[0]));
  const telling = marks.filter(({ tags, cell }) => tags.length > 0 || cell === 'spans');
  const cells = marks.map((one) => (telling.includes(one) ? one : (telling[0] ?? marks[0])).cell);
  if (new Set(cells.map((cell) => cell === 'token')).size > 1)
    throw fault('unequal-sentences', { reason: 'forms' });
  return cells;
}

/**
 * Rows that were shuffled or sorted have lost the order that entities are made of.
 * @param {Profile[]} columns Those that name each token's sentence.
 */
function checkTogether(columns) {
  const keys = columns.length > 0 ? rowKeys(columns).filter((key) => key.trim()) : [];
  const runs = keys.filter((key, row) => key !== keys[row - 1]).length;
  if (runs * 2 > keys.length && runs > 1.5 * new Set(keys).size) {
    const [{ column, input }] = columns;
    throw fault('unequal-sentences', { reason: 'scattered', column, input });
  }
}

/**
 * A joined batch has only the first input's lines, so each input's go along as a last column.
 * @type {(stream: Stream) => Stream}
 */
const withLines = (stream) => ({
  ...stream,
  columns: [...stream.columns, Object.create(stream.columns[0])],
  spellings: [...stream.spellings, undefined],
  batches: batchesWithLines(stream.batches),
});

/** @type {(batches: AsyncGenerator<Batch>) => AsyncGenerator<Batch>} */
async function* batchesWithLines(batches) {
  for await (const { lines, columns } of batches) yield { lines, columns: [...columns, lines] };
}

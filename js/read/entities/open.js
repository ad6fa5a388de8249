// Starts the scans that a plan of entities needs, and makes one stream of whole sentences.
import { rowKeys } from '../columns/profile.js';
import { flatten } from '../counts/flatten.js';
import { joinStreams, wantedBy } from '../counts/open-rows.js';
import { scan } from '../counts/streams.js';
import { fault } from '../messages.js';
import { countsTokens, namesSentences, runsOf, wordsBeside } from './columns.js';
import { atChanges, atGaps, atRestarts, wholeSentences } from './sentences.js';
import { SideReader } from './side-reader.js';
import { sentenceIn, tagProfileOf } from './tag-profile.js';

/** @import { Profile } from '../columns/profile.js' */
/** @import { Stream, Wanted } from '../counts/streams.js' */
/** @import { Plan } from '../readings/plan.js' */
/** @import { Batch, Context } from '../stages.js' */
/** @import { Form } from '../types.js' */
/** @import { Splitter } from './sentences.js' */

/** @typedef {ReturnType<typeof inputsOf>[number]} Input */

/** @type {Form[]} In the others, a row may take several lines, or a rule may follow each. */
const A_ROW_A_LINE = ['conll', 'delimited', 'aligned', 'xlsx'];

/**
 * @param {Plan} plan
 * @param {boolean} keepsWords
 * @param {Context} context
 */
export async function openSentences(plan, keepsWords, context) {
  const inputs = inputsOf(plan);
  const areTokens = inputs.some(({ cell }) => cell === 'token');
  const words = keepsWords ? inputs[0].words : undefined;
  // Tokens repeat, as do the items of lists, so they are no key to pair rows by.
  const links = plan.links.map(({ key, truths }) => {
    const isOfSentences = !areTokens && !key?.left.some(({ name }) => name.includes('['));
    return { key: key?.kind === 'id' || isOfSentences ? key : undefined, truths };
  });
  if (areTokens) checkOrder(inputs, links);
  const paired = { ...plan, links, weight: undefined };
  const columns = [
    ...inputs.flatMap(({ naming, counting }) => [...naming, ...counting]),
    ...wantedBy(paired, false, false).keys(),
  ];
  /** @type {Wanted} */
  const wanted = new Map(words && [[words, { kind: 'id', isOptional: true }]]);
  for (const column of columns) wanted.set(column, { kind: 'id' });
  const streams = inputs.map(({ table, marked, cell }) => {
    const rows = scan(table, wanted);
    if (!areTokens || cell === 'token') return withLines(rows);
    // Beside an input with a row for each token, a sentence's tags get a row each too.
    const sides = marked.map((column) => ({ name: '', columns: [column], isNamed: true }));
    return withLines(flatten(rows, sides, (tags) => sentenceIn(tags) ?? (tags ? [tags] : [])));
  });
  const { stream, models } = await joinStreams(streams, paired, context);

  const readers = [plan.truth, ...models].map(({ columns: [column] }, side) => {
    const cell = areTokens
      ? 'token'
      : cellOf(column, inputs[0].marked.concat(models[0].columns[0]));
    return new SideReader(stream, { column, cell, isTruth: side === 0 }, context.options);
  });
  const splitters = areTokens ? inputs.map((input) => splittersOf(input, stream)) : undefined;
  const unit = plan.unit ?? inputs[0].naming.at(-1);
  return { stream, models, readers, words, unit, batches: wholeSentences(stream, splitters) };
}

/**
 * Each input's columns of entities, what their cells hold, its words, and the columns that name its
 * sentences or count their tokens.
 * @param {Plan} plan
 */
function inputsOf({ tables, truth, models, unit }) {
  const sides = [truth, ...models].map(({ columns }) => columns[0]);
  return tables.map((table) => {
    const marked = sides.filter((column) => table.columns.includes(column));
    const spare = table.columns.filter((column) => !marked.includes(column));
    const cell = cellOf(marked[0], sides);
    const cutting = cell === 'token' ? spare : [];
    const naming = cutting.filter((column) => column === unit || namesSentences(column));
    const counting = cutting.filter((column) => !naming.includes(column) && countsTokens(column));
    return { table, marked, cell, naming, counting, words: wordsBeside(marked[0], spare) };
  });
}

/** @type {(input: Input, stream: Stream) => Splitter[]} */
function splittersOf({ table, marked, cell, naming, counting }, { columns, spellings }) {
  const placeOf = (/** @type {Profile} */ column) => columns.indexOf(column);
  const linePlace = spellings.indexOf(undefined, placeOf(marked[0]));
  if (cell !== 'token') return [atGaps(linePlace, 0)];
  const splitters = [
    ...naming.map(placeOf).map((place) => atChanges(place, spellings[place] ?? [])),
    ...counting.map(placeOf).map(atRestarts),
  ];
  const { form } = table.grid.about;
  const hasGaps = splitters.length > 0 ? form === 'conll' : A_ROW_A_LINE.includes(form);
  return hasGaps ? [...splitters, atGaps(linePlace)] : splitters;
}

/**
 * A side with no tag or span in its head holds what the others do.
 * @param {Profile} column
 * @param {Profile[]} sides
 */
function cellOf(column, sides) {
  const marks = [column, ...sides].map(tagProfileOf);
  return (marks.find(({ tags, cell }) => tags.length > 0 || cell === 'spans') ?? marks[0]).cell;
}

/**
 * Tokens that were shuffled or sorted have lost the order that entities are made of.
 * @type {(inputs: Input[], links: Plan['links']) => void}
 */
function checkOrder(inputs, links) {
  for (const [i, { table, cell, naming, words }] of inputs.entries()) {
    if (cell === 'spans') throw fault('unequal-sentences', { reason: 'forms' });
    const { input } = table.layout;
    const keys = naming.length > 0 ? rowKeys(naming).map((key) => key.trim()) : [];
    const runs = runsOf(keys);
    if (runs.length * 2 > keys.length && runs.length > 1.5 * new Set(runs).size) {
      throw fault('unequal-sentences', { reason: 'scattered', column: naming[0].column, input });
    }
    const own = inputs[0].words;
    if (!own || !words || links[i - 1]?.key || words.overlap(own) < 0.5) continue;
    const moved = words.keys.filter((key, row) => row < own.keys.length && key !== own.keys[row]);
    if (cell === inputs[0].cell && moved.length * 2 > words.keys.length) {
      throw fault('unequal-sentences', { reason: 'words', input });
    }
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

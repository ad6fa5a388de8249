// The reader's phases, in order:
//   1. Grids: the ways to cut each input into cells (bytes/, forms/, tables/).
//   2. Readings: each grid's header, and what its columns could be (readings/, columns/, matrix/).
//   3. Choice: the reading that clearly outweighs the others, or a question (readings/).
//   4. Dataset: that reading, counted and checked (datasets/, counts/, meaning/, checks/, entities/).

import { F1Error, show } from '../errors.js';
import { chunksOf, pacer, sizeOf } from './bytes/source.js';
import { mayHoldCounts, readCountedRuns } from './counted-runs.js';
import { areMasks, readMasks } from './datasets/masks.js';
import { readMatrix } from './datasets/matrix.js';
import { readRows } from './datasets/rows.js';
import { readSaved } from './datasets/saved.js';
import { describeInputs } from './describe.js';
import { holdsEntities } from './entities/columns.js';
import { findSpanTables, readSpanTables } from './entities/span-rows.js';
import { arrayGrids, isArraySource } from './forms/arrays.js';
import { offerGrids } from './forms/index.js';
import { readOutcomes } from './matrix/outcomes.js';
import { blame, note, sortNotes } from './messages.js';
import { checkReadOptions, unusedOptions } from './options.js';
import { choose } from './readings/choose.js';
import { dataFramesOf, offerAlone } from './readings/offer.js';
import { makePlan } from './readings/plan.js';
import { chooseRuns } from './readings/runs.js';
import { contenders } from './readings/weigh.js';
import { listSources } from './sources.js';
import { sum } from './sums.js';

/** @import { Chosen } from './readings/plan.js' */
/** @import { Listed } from './sources.js' */
/** @import { Context, BareDataset, Opened, RecordReader } from './stages.js' */
/** @import { Dataset, InputReading, ReadOptions, SourceName, Sources } from './types.js' */

/** @type {Record<SourceName, string>} */
const PLACES = { yTrue: 'In the true labels', yPred: 'In the predictions' };

/**
 * Says what the sources hold, and counts it. Nothing is scored.
 * @param {Sources} sources
 * @param {ReadOptions} [given]
 * @param {{ keepsPlainRows?: boolean }} [how] With `false`, `keepRows` holds only where the counts
 *   do not tell all: for scores, units and several models.
 * @returns {Promise<Dataset>}
 */
export async function readDataset(sources, given, { keepsPlainRows = true } = {}) {
  const options = checkReadOptions(given);
  const listed = listSources(sources);
  const areSeveral = listed.length > 1;
  const size = sum(listed.map(({ source }) => sizeOf(source) ?? NaN));
  const totalBytes = Number.isNaN(size) ? undefined : size;
  const isPair = areSeveral && !listed[0].isRun;
  /** @type {Context} */
  const context = { options, isPair, keepsPlainRows, totalBytes, notes: [] };
  const advance = pacer(options, totalBytes);
  const streams = listed.map(({ source }) => chunksOf(source, advance, options.signal));
  try {
    await advance(0);
    /** @type {Opened[]} */
    const inputs = [];
    for (const [i, one] of listed.entries()) {
      const offered = isArraySource(one.source, context)
        ? arrayGrids(one.source, context)
        : offerGrids(streams[i], one.source, context);
      const grids = await offered.catch((error) => Promise.reject(blame(error, one.input)));
      inputs.push({ ...one, grids });
    }
    const dataset = await readGrids(inputs, context);
    await advance(0);
    const notes = sortNotes([...context.notes, ...notesOnOptions(options, dataset)]);
    if (areSeveral) for (const one of notes) sayWhere(one, listed);
    return { ...dataset, notes };
  } catch (error) {
    if (error instanceof F1Error && areSeveral) sayWhere(error, listed);
    throw areSeveral ? error : blame(error, listed[0].input);
  } finally {
    for (const stream of streams) stream.return(undefined).catch(() => {});
  }
}

/** @type {(inputs: Opened[], context: Context) => Promise<BareDataset>} */
async function readGrids(inputs, context) {
  const { options, notes } = context;
  /** @type {RecordReader} Masks and tables of spans become records, which are read as any are. */
  const readRecords = async (source, own) => {
    const inner = { ...context, options: own, isPair: false };
    return readGrids([{ input: 'yTrue', source, grids: await arrayGrids(source, inner) }], inner);
  };
  if (areMasks(inputs, options)) return readMasks(inputs, context, readRecords);
  if (inputs.some(({ grids }) => grids[0]?.saved)) return readSaved(inputs, options);

  const candidates = dataFramesOf(inputs, options);
  // An error shows the best that is known of the inputs by then.
  let tables = candidates.map((own) => contenders(own)[0]);
  let plan;
  try {
    const spanTables = findSpanTables(tables, options);
    if (spanTables) return await readSpanTables(spanTables, inputs, options, readRecords);

    const areCounted = inputs.length > 1 && candidates.every((own) => own.some(mayHoldCounts));
    const counted = areCounted && (await readCountedRuns(inputs, context, readGrids));
    if (counted) return counted;

    let runs;
    if (inputs.length > 1) runs = chooseRuns(inputs, candidates, options);
    else {
      const offers = await offerAlone(candidates[0], options);
      ({ tables } = contenders(offers)[0]);
      const chosen = choose(offers);
      if (chosen.outcomes) return readOutcomes(chosen.outcomes, chosen.tables[0]);
      if (chosen.matrix) return readMatrix(chosen.matrix, chosen.tables[0], context);
      const [{ isRun, name }] = inputs;
      runs = [/** @type {Chosen} */ ({ ...chosen, run: isRun ? name : undefined })];
    }
    tables = [...new Set(runs.flatMap((run) => run.tables))];
    if (tables[0].layout.input !== inputs[0].input) notes.push(note('swapped-inputs'));

    plan = makePlan(runs, context);
    if (!holdsEntities(plan, options)) return await readRows(plan, context);
    const { readEntities } = await import('./entities/index.js');
    return await readEntities(plan, context);
  } catch (error) {
    if (error instanceof F1Error) addPreviews(error, describeInputs(tables, plan));
    throw error;
  }
}

/**
 * With these, a page can offer the choice of columns or sheets.
 * @type {(error: F1Error, inputs: InputReading[]) => void}
 */
function addPreviews({ details }, inputs) {
  details.columns ??= inputs.flatMap(({ columns }) => columns);
  details.previews = Object.fromEntries(inputs.map(({ input, preview }) => [input, preview]));
  if (inputs[0].sheets) details.sheets ??= inputs[0].sheets;
}

/** @type {(options: ReadOptions, dataset: BareDataset) => Dataset['notes']} */
function notesOnOptions(options, { reading }) {
  const picked = reading.inputs.filter(({ sheets = [] }) => sheets.length > 1 && !options.sheet);
  return [
    ...picked.map(({ sheet, sheets, input }) => note('picked-sheet', { sheet, sheets, input })),
    ...unusedOptions(options, reading).map((option) => note('unused-option', { option })),
  ];
}

/**
 * With several inputs, a message says which of them it is about.
 * @param {{ message: string, details: Record<string, unknown> }} about An error or a note.
 * @param {Listed[]} listed
 */
function sayWhere(about, listed) {
  const { input } = about.details;
  if (typeof input !== 'string') return;
  const name = listed.find((one) => one.input === input)?.name;
  about.message = `${name === undefined ? PLACES[input] : `In ${show(name)}`}: ${about.message}`;
}

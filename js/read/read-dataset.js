// The reader's phases in order: grids, readings, the choice among them, and the counting.
import { F1Error, show } from '../errors.js';
import { Input } from './bytes/input.js';
import { chunksOf, pacer, sizeOf } from './bytes/source.js';
import { describeInputs } from './describe.js';
import { findSpanTables, readSpanTables } from './entities/span-rows.js';
import { arrayGrids, isArraySource } from './forms/arrays.js';
import { offerGrids } from './forms/index.js';
import { areMasks, readMasks } from './masks.js';
import { readOutcomes } from './matrix/outcomes.js';
import { blame, fault, inOrder, note } from './messages.js';
import { checkReadOptions, unusedOptions } from './options.js';
import { readMatrix } from './read-matrix.js';
import { readRows } from './read-rows.js';
import { choose } from './readings/choose.js';
import { frameAll, offerAlone } from './readings/offer.js';
import { makePlan } from './readings/plan.js';
import { chooseRuns } from './readings/runs.js';
import { contenders } from './readings/weigh.js';
import { readSaved } from './saved.js';
import { listSources } from './sources.js';
import { sum } from './sums.js';

/** @import { PairReader } from './masks.js' */
/** @import { Framed } from './readings/offer.js' */
/** @import { Chosen } from './readings/plan.js' */
/** @import { Listed } from './sources.js' */
/** @import { Context, Grid } from './stages.js' */
/** @import { Dataset, SourceName, ReadOptions, Sources } from './types.js' */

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
    const inputs = [];
    for (const [i, { input, source }] of listed.entries()) {
      const offered = isArraySource(source, context)
        ? arrayGrids(source, context)
        : offerGrids(new Input(streams[i]), source, context);
      inputs.push({
        input,
        grids: await offered.catch((error) => Promise.reject(blame(error, input))),
      });
    }
    const firstGrids = inputs.map(({ grids }) => grids[0]);
    const dataset = areMasks(firstGrids, options)
      ? await readMasks(listed, firstGrids, context, recordReader(context))
      : await readGrids(listed, inputs, context);
    await advance(0);
    const notes = inOrder([...context.notes, ...notesOnOptions(options, dataset)]);
    if (areSeveral) for (const one of notes) sayWhere(one, listed);
    return { ...dataset, notes };
  } catch (error) {
    if (error instanceof F1Error && areSeveral) sayWhere(error, listed);
    throw areSeveral ? error : blame(error, listed[0].input);
  } finally {
    for (const stream of streams) stream.return(undefined).catch(() => {});
  }
}

/**
 * @param {Listed[]} listed
 * @param {{ input: SourceName, grids: Grid[] }[]} inputs
 * @param {Context} context
 * @returns {Promise<Omit<Dataset, 'notes'>>}
 */
async function readGrids(listed, inputs, context) {
  const { options } = context;
  for (const { input, grids } of inputs) {
    const saved = grids[0]?.saved;
    if (saved && inputs.length > 1) throw fault('saved-evaluation', { reason: 'run', input });
    if (saved) return readSaved(saved, input, options);
  }
  const tables = frameAll(inputs, options);
  /** What an error shows of the inputs: the best that is known of them by then. */
  let shown = describer(tables.map((own) => contenders(own)[0]));
  try {
    const spanTables = findSpanTables(
      tables.map((own) => contenders(own)[0]),
      options,
    );
    if (spanTables) return await readSpanTables(spanTables, listed, options, recordReader(context));
    /** @type {Chosen[]} */
    let runs;
    if (listed.length > 1) runs = chooseRuns(listed, tables, options);
    else {
      const offers = await offerAlone(tables[0], options);
      shown = describer(contenders(offers)[0].tables);
      const chosen = choose(offers);
      if (chosen.outcomes) return readOutcomes(chosen.outcomes, chosen.tables[0]);
      if (chosen.matrix) return readMatrix(chosen.matrix, chosen.tables[0], context);
      runs = [
        /** @type {Chosen} */ ({ ...chosen, run: listed[0].isRun ? listed[0].name : undefined }),
      ];
    }
    if (runs[0].tables[0].layout.input !== listed[0].input)
      context.notes.push(note('swapped-inputs'));
    shown = describer([...new Set(runs.flatMap((run) => run.tables))]);
    const plan = makePlan(runs, context);
    shown = () => describeInputs(plan.tables, plan);
    return await readRows(plan, context);
  } catch (error) {
    if (!(error instanceof F1Error)) throw error;
    const described = shown();
    error.details.columns ??= described.flatMap(({ columns }) => columns);
    error.details.previews = Object.fromEntries(
      described.map(({ input, preview }) => [input, preview]),
    );
    if (described[0].sheets) error.details.sheets ??= described[0].sheets;
    throw error;
  }
}

/** @type {(context: Context) => PairReader} */
const recordReader = (outer) => async (records, options) => {
  const context = { ...outer, options, isPair: false };
  const lone = { input: 'yTrue', source: records, grids: await arrayGrids(records, context) };
  return readGrids([lone], [lone], context);
};

/** @param {Framed[]} tables */
const describer = (tables) => () => describeInputs(tables);

/** @type {(options: ReadOptions, dataset: Omit<Dataset, 'notes'>) => Dataset['notes']} */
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

// One or two tables of rows, as a result: layout, then roles, then counts, then meaning.
import { F1Error } from '../errors.js';
import { findLayouts } from './columns/layout.js';
import { Profile } from './columns/profile.js';
import { assignRoles } from './columns/roles.js';
import { classesOfScores } from './columns/score-columns.js';
import { areWhole, countedPairs, pairCount, totalOf } from './counts/pairs.js';
import { tally } from './counts/tally.js';
import { limitOf, pastLimit } from './limits.js';
import { interpret } from './meaning/interpret.js';
import { buildModels } from './meaning/models.js';
import { attachScores, finishRows } from './meaning/rows.js';
import { fault, note } from './messages.js';

/** @import { Plan } from './columns/roles.js' */
/** @import { Context, Layout, Table } from './stages.js' */
/** @import { Dataset, InputName, Reading } from './types.js' */

/**
 * @param {Table[]} tables
 * @param {InputName[]} inputs
 * @param {Context} context
 * @returns {Promise<Omit<Dataset, 'notes'>>}
 */
export async function readTables(tables, inputs, context) {
  const { options } = context;
  const layouts = findLayouts(tables, inputs, context);
  const profiles = layouts.map((layout, side) => {
    const { input, names, sample } = layout;
    if (sample.length === 0 && tables[side].isWhole)
      throw fault('no-rows', { reason: 'empty', input });
    if (names.length > limitOf('columns')) throw pastLimit('columns');
    if (names.length === 1 && !context.isPair) throw fault('one-list', { input });
    return names.map((_, index) => new Profile(layout, side, index, options));
  });
  try {
    return await readColumns(tables, layouts, profiles, context);
  } catch (error) {
    if (error instanceof F1Error)
      error.details.columns ??= profiles.flat().map(({ column }) => column);
    throw error;
  }
}

/**
 * @param {Table[]} tables
 * @param {Layout[]} layouts
 * @param {Profile[][]} profiles
 * @param {Context} context
 * @returns {Promise<Omit<Dataset, 'notes'>>}
 */
async function readColumns(tables, layouts, profiles, context) {
  const { options, notes } = context;
  const plan = assignRoles(profiles, context);
  const counted = await tally(tables, layouts, plan, mostKept(plan, context), context);
  if (counted.rows === 0) throw fault('no-rows', { reason: 'empty' });
  const { count, weight } = plan;
  const { rows: pairs, weights = pairs } = counted.pairs[0];
  if (count && !options.count && plan.models.length === 1 && pairCount(pairs) < counted.rows) {
    throw fault('unclear-count', { column: count.column });
  }

  const { coded, classes, isMultilabel } = interpret(counted, plan, { tables, layouts }, context);
  const kind =
    weight || !counted.pairs.every((one) => areWhole(one.weights ?? one.rows))
      ? 'weights'
      : 'counts';
  const { models, labels, positive } = buildModels(coded, classes, { kind, isMultilabel }, context);
  const { kept } = counted;
  const held = kept && {
    kept,
    ...finishRows(kept, coded, { classes, labels, isMultilabel }, context),
  };
  const [first] = plan.models;
  const isFloat32 = Boolean(tables[first.columns[0].side].isFloat32);
  if (!isMultilabel) attachScores(held, plan, { classes, isFloat32 }, context);

  const dropping = options.missing === 'drop' ? coded.models[0].classes : undefined;
  const rowsUsed = totalOf(countedPairs(pairs, coded.truth, dropping));
  if (count)
    notes.push(
      note('counted', {
        column: count.column,
        rows: counted.rows,
        total: totalOf(weights),
        input: count.input,
      }),
    );
  if (weight)
    notes.push(note('weighted', { column: weight.column, rows: rowsUsed, input: weight.input }));
  /** @type {Reading} */
  const reading = {
    kind: isMultilabel
      ? 'multilabel'
      : first.scores
        ? 'scores'
        : count
          ? 'counted-pairs'
          : 'labels',
    inputs: layouts.map(({ input, header }, side) => ({
      input,
      ...tables[side].about,
      header: header !== 'none',
      columns: profiles[side].map(({ column }) => column),
    })),
    rowsRead: counted.rows,
    rowsUsed,
    positive: isMultilabel ? undefined : positive,
  };
  const lone = [first.scores, ...plan.spareScores.filter(({ isNamed }) => isNamed)].find(
    (set) => set?.columns.length === 1,
  );
  const names = lone && classesOfScores(lone, classes, options);
  if (Array.isArray(names) && !isMultilabel) reading.positive ??= classes.labelOf(names[0]);
  if (first.scores && (first.columns.length === 1 || options.threshold !== undefined)) {
    reading.threshold = options.threshold ?? 0.5;
  }
  return { models, labels, reading, ...(held && { rows: held.rows }) };
}

/**
 * @param {Plan} plan
 * @param {Context} context
 */
function mostKept({ models, spareScores }, { options: { keepRows = false }, keepsPlainRows }) {
  const isPlain = models.length === 1 && !models[0].scores && spareScores.length === 0;
  if (isPlain && !keepsPlainRows) return 0;
  return keepRows === true ? Infinity : Number(keepRows);
}

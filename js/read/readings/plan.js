// From the chosen readings to a plan: every column that is to be scanned, with its role.
import { checkBlanks, findCount } from '../columns/count-column.js';
import { findLongTable } from '../columns/long-table.js';
import { fault, note } from '../messages.js';
import { isCountName, isNameOf } from '../names.js';
import { keyBetween } from './offer.js';

/** @import { Key } from '../columns/keys.js' */
/** @import { LongTable } from '../columns/long-table.js' */
/** @import { Profile } from '../columns/profile.js' */
/** @import { Roles } from '../columns/roles.js' */
/** @import { Context } from '../stages.js' */
/** @import { DataFrame, Offer } from './offer.js' */
/** @import { Side, Sides } from './sides.js' */

/**
 * How a further table's rows meet those of the first.
 * @typedef {object} Link
 * @property {Key} [key] Without one, by position.
 * @property {[Profile, Profile]} [truths] Both hold the truth, and must agree on it.
 */

/**
 * @typedef {object} Plan
 * @property {DataFrame[]} tables The truth's first.
 * @property {Link[]} links One for each further table.
 * @property {Side} truth
 * @property {Side[]} models
 * @property {Profile} [count]
 * @property {Profile} [weight]
 * @property {Profile[]} by
 * @property {Profile} [unit]
 * @property {LongTable} [long]
 */

/** @typedef {Offer & { sides: Sides, given: Roles, run?: string }} Chosen A reading of rows, and the name of its run. */

/**
 * @param {Chosen[]} chosen One for each run.
 * @param {Context} context
 * @returns {Plan}
 */
export function makePlan(chosen, context) {
  const { options, notes } = context;
  const [first] = chosen;
  const { given, sides } = first;
  const tables = [...new Set(chosen.flatMap((one) => one.tables))];
  for (const { grid, layout, notes: own } of tables) {
    notes.push(
      ...own,
      ...grid.notes.map((one) => ({ ...one, details: { ...one.details, input: layout.input } })),
    );
  }
  for (const one of chosen) noteGuesses(one.sides, context);

  const all = first.tables.flatMap(({ columns }) => columns);
  const weight =
    given.weight[0] ?? all.find(({ name }) => isNameOf(name, 'weight') && options.weight !== false);
  const labelled = columnsOf(sides);
  const taken = new Set([...labelled, weight, ...given.count, ...given.unit]);
  const spare = all.filter((one) => !taken.has(one) && one.size > 0);
  const [
    {
      scores,
      multiHot,
      columns: [predicted],
    },
  ] = sides.models;
  const isOneTable = first.tables.length === 1 && !multiHot;
  const isPlainTable = isOneTable && !scores;
  // Scores that all differ tell rows apart without any grouping.
  const mayBeGrouped =
    !multiHot && (!scores || predicted.labels.size < 0.75 * predicted.cells.length);
  const needsName = !isPlainTable || weight || chosen.length > 1;
  const mayBeCounted =
    mayBeGrouped &&
    options.count === undefined &&
    (!needsName || spare.some(({ name }) => isCountName(name)));
  const count = given.count[0] ?? (mayBeCounted ? findCount(labelled, spare, context) : undefined);
  // Counted pairs no longer say which row of one run is which of another.
  if (count && isOneTable && chosen.length > 1) throw fault('bad-matrix', { reason: 'several' });
  if (isPlainTable && options.missing === undefined) {
    // pandas calls the column of its sizes `0`.
    checkBlanks(labelled, count ?? spare.find(({ name }) => isCountName(name) || name === '0'));
  }
  return {
    tables,
    links: chosen.flatMap((one) => linkOf(one, first, context) ?? []),
    truth: sides.truth,
    models: chosen.flatMap(namedModels),
    count,
    weight,
    by: given.by,
    unit: given.unit[0],
    long: chosen.length === 1 ? findLongTable(first, spare, count, context) : undefined,
  };
}

/** @param {Sides} sides */
const columnsOf = ({ truth, models }) => [truth, ...models].flatMap(({ columns }) => columns);

/** @type {(run: Chosen, first: Chosen, context: Context) => Link | undefined} */
function linkOf(run, first, { options }) {
  const holdsTruth = run.tables.length === 1;
  if (holdsTruth && run === first) return undefined;
  const tables = [first.tables[0], run.tables[run.tables.length - 1]];
  const given = holdsTruth ? { ...run.given, id: [...first.given.id, ...run.given.id] } : run.given;
  const [truth, own] = [first, run].map(({ sides }) => sides.truth.columns[0]);
  const key = keyBetween(
    tables,
    given,
    options,
    [first, run].flatMap(({ sides }) => columnsOf(sides)),
    holdsTruth ? [{ left: truth, right: own }] : [],
  );
  return { key, truths: holdsTruth && !run.sides.truth.multiHot ? [truth, own] : undefined };
}

/** @param {Chosen} chosen */
function namedModels({ run, sides: { models } }) {
  if (run === undefined) return models;
  return models.map((model) => ({
    ...model,
    name: models.length > 1 ? `${run}: ${model.name}` : run,
  }));
}

/** @type {(sides: Sides, context: Context) => void} */
function noteGuesses({ truth, models, isGuess, skipped = [] }, { notes }) {
  const columns = { truth: truth.columns[0].column, prediction: models[0].columns[0].column };
  if (isGuess) notes.push(note('guessed-columns', columns));
  for (const { column, input } of skipped) notes.push(note('skipped-column', { column, input }));
}

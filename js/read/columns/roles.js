// Gives the columns their roles: names propose one, and values confirm it.

import { filledIn, isEmpty, spell, toCount } from '../cells.js';
import { fault, note } from '../messages.js';
import { isCountName, isWeightName } from '../names.js';
import { findBits } from './bit-columns.js';
import { findIds } from './id-columns.js';
import { findPredictions, findTruth } from './label-columns.js';
import { findScoreSets } from './score-columns.js';

/** @import { Profile } from './profile.js' */
/** @import { ScoreSet } from './score-columns.js' */
/** @import { Cell, Context } from '../stages.js' */
/** @import { Column, ColumnChoice } from '../types.js' */

/**
 * Where one side's labels come from: a column of labels, scores, or a 0/1 column for each label.
 * @typedef {{ name: string, columns: Profile[], scores?: ScoreSet, bits?: string[] }} Side
 */

/**
 * @typedef {object} Plan
 * @property {Side} truth
 * @property {Side[]} models
 * @property {ScoreSet[]} spareScores Scores beside predictions.
 * @property {Profile} [count]
 * @property {Profile} [weight]
 * @property {Profile[]} [ids] One in each input.
 */

/** @param {Profile[]} all */
const describe = (all) => all.map((profile) => profile.column);

/**
 * @param {Profile[]} pool
 * @param {NonNullable<Column['role']>} option
 * @param {ColumnChoice} value
 */
function pick(pool, option, value) {
  const byName = typeof value === 'string' ? pool.filter(({ name }) => name === value) : [];
  const loose = pool.filter(
    ({ name }) =>
      name &&
      name.toLowerCase() === String(value).trim().toLowerCase() &&
      typeof value === 'string',
  );
  const byPosition = pool.filter(({ index }) => String(index + 1) === String(value));
  const found = [byName, loose, byPosition].find((list) => list.length > 0) ?? [];
  const [profile] = found;
  const isTwice = found.length > 1 && found[1].side === profile.side;
  if (!profile || isTwice || profile.role) {
    throw fault('unknown-column', { option, value, columns: describe(pool) });
  }
  profile.role = option;
  return profile;
}

/** @type {(inputs: Profile[][], id?: ColumnChoice) => Profile[] | undefined} */
const idsOf = (inputs, id) =>
  id === undefined ? findIds(inputs) : inputs.map((columns) => pick(columns, 'id', id));

/**
 * @param {Profile[][]} inputs The columns of each.
 * @param {Context} context
 * @returns {Plan}
 */
export function assignRoles(inputs, context) {
  const { options } = context;
  const all = inputs.flat();
  const [first, second = first] = swapIfNamedSo(inputs, context);
  const truthGiven = options.true === undefined ? undefined : pick(first, 'true', options.true);
  const predGiven = [options.pred ?? []].flat().map((one) => pick(second, 'pred', one));
  const scoresGiven = [options.score ?? []].flat().map((one) => pick(second, 'score', one));
  const countGiven = options.count ? pick(all, 'count', options.count) : undefined;
  const weight = options.weight
    ? pick(all, 'weight', options.weight)
    : all.find(({ name, role }) => isWeightName(name) && !role && options.weight !== false);
  if (weight) weight.role = 'weight';
  const ids = context.isPair && options.id !== false ? idsOf(inputs, options.id) : undefined;

  /** @param {Profile[]} columns */
  const free = (columns) =>
    columns.filter(
      (one) =>
        !one.role &&
        !one.isIndex &&
        (one.size > 0 || one.proposed || columns.length === 1) &&
        !isWeightName(one.name),
    );
  const unclear = () => fault('unclear-columns', { columns: describe(all) });
  const bits = !truthGiven && findBits(free(first), free(second), context);
  if (bits) return { ...bits, spareScores: [], count: countGiven, weight, ids };

  const labelled = (/** @type {Profile[]} */ columns) =>
    free(columns).filter(({ name }) => !isCountName(name) || columns.length === 1);
  const truth = truthGiven ?? findTruth(labelled(first), predGiven, labelled(second), context);
  if (!truth) throw unclear();
  truth.role = 'true';
  const scoreSets =
    options.score !== undefined && scoresGiven.length === 0
      ? []
      : findScoreSets(truth, scoresGiven, labelled(second), context);
  const isCut = scoreSets.length > 0 && options.threshold !== undefined;
  const predictions =
    options.pred !== undefined || isCut
      ? predGiven
      : findPredictions(truth, labelled(second), scoreSets, context);
  if (!predictions || predictions.length + scoreSets.length === 0) throw unclear();
  for (const profile of predictions) profile.role = 'pred';

  /** @type {Side[]} */
  let models = predictions.map((profile) => ({ name: profile.name, columns: [profile] }));
  let spareScores = scoreSets.filter(({ columns }) => !columns.some(({ role }) => role === 'pred'));
  if (models.length === 0) {
    // Of logits and their probabilities, the probabilities need no threshold.
    const usable = scoreSets.filter(({ isProbability }) => isProbability);
    const sets = usable.length > 0 && scoresGiven.length === 0 ? usable : scoreSets;
    models = sets.map((scores) => ({ name: scores.name, columns: scores.columns, scores }));
    for (const profile of models.flatMap(({ columns }) => columns)) profile.role = 'score';
    spareScores = [];
  }
  const [prediction] = models[0].columns;
  const isNamed = (/** @type {Profile} */ one, /** @type {string} */ role) =>
    one.proposed === role ||
    (one.proposed === 'weak' &&
      [truth, prediction].some(({ proposed }) => proposed && proposed !== 'weak'));
  const isTruthSure =
    truthGiven || isNamed(truth, 'true') || (context.isPair && free(first).length === 0);
  const isPredictionSure =
    predGiven.length + scoresGiven.length > 0 ||
    isNamed(prediction, 'pred') ||
    prediction.proposed === 'score' ||
    (context.isPair && free(second).length === 0);
  if (!isTruthSure || !isPredictionSure) {
    context.notes.push(
      note('guessed-columns', { truth: truth.column, prediction: prediction.column }),
    );
  }
  const isOpen =
    !countGiven && options.count !== false && !weight && !context.isPair && predictions.length > 0;
  const count = isOpen ? findCount([truth, ...predictions], all, context) : countGiven;
  if (count) count.role = 'count';
  if (!context.isPair && predictions.length > 0 && options.missing === undefined) {
    // pandas calls the column of its sizes `0`.
    const isCounted = all.some(
      ({ name, role }) => role === 'count' || (!role && (isCountName(name) || name === '0')),
    );
    checkNotMerged([truth, ...predictions], isCounted);
  }
  return { truth: { name: truth.name, columns: [truth] }, models, spareScores, count, weight, ids };
}

/**
 * @param {Profile[][]} inputs
 * @param {Context} context
 */
function swapIfNamedSo(inputs, { options, notes }) {
  const [first, second] = inputs.map((columns) => new Set(columns.map(({ proposed }) => proposed)));
  const isSwapped =
    options.true === undefined &&
    options.pred === undefined &&
    first.has('pred') &&
    !first.has('true') &&
    !first.has('weak') &&
    second?.has('true') &&
    !second.has('pred');
  if (isSwapped) notes.push(note('swapped-inputs'));
  return isSwapped ? inputs.toReversed() : inputs;
}

/**
 * The columns that may count the rows. pandas' `count()` writes the counts under each other
 * column's name, be it `id`.
 * @type {(sides: Profile[], all: Profile[]) => Profile[]}
 */
function spareColumns(sides, all) {
  const spare = all.filter((one) => !one.role && one.size > 0);
  const rest = spare.filter(({ isIndex }) => !isIndex);
  const areCopies = rest.every(({ cells }) =>
    cells.every((cell, row) => cell === rest[0].cells[row]),
  );
  if (rest.length > 0) return areCopies ? rest.slice(0, 1) : rest;
  const keys = sides.map(({ cells }) => cells);
  const isGrouped = keys.some((cells) => cells.length > 3 && runsIn(cells) === new Set(cells).size);
  return spare.filter(
    ({ index, cells, isUnique }) =>
      sides.every((side) => side.index < index) &&
      (!isUnique ||
        (isGrouped && cells.some((cell, row) => Number(cell) < Number(cells[row - 1])))),
  );
}

/** @param {Cell[]} cells */
const runsIn = (cells) => cells.filter((cell, row) => row === 0 || cell !== cells[row - 1]).length;

/**
 * Merged cells and pivot tables write a label once for several rows, and leave blanks below it.
 * @type {(sides: Profile[], isCounted: boolean) => void}
 */
function checkNotMerged(sides, isCounted) {
  const [{ cells, column, input }, ...others] = sides.toSorted((a, b) => a.index - b.index);
  const filled = filledIn(cells);
  const blanks = cells.length - filled.length;
  if (blanks === 0 || isEmpty(cells[0])) return;
  let [above] = cells;
  const pairs = cells.map((cell, row) => {
    if (!isEmpty(cell)) above = cell;
    return [above, ...others.map((side) => side.cells[row])].map(spell).join('\n');
  });
  const isMerged = isCounted
    ? runsIn(filled) === filled.length && new Set(pairs).size === pairs.length
    : blanks > filled.length && new Set(filled).size === filled.length;
  if (isMerged) throw fault('unclear-blanks', { column, input });
}

/**
 * @param {Profile[]} sides
 * @param {Profile[]} all
 * @param {Context} context
 */
function findCount(sides, all, { notes }) {
  const rest = spareColumns(sides, all);
  const numbers = rest.filter(
    ({ cells, proposed }) =>
      !proposed && cells.filter((cell) => toCount(cell) !== undefined).length * 2 > cells.length,
  );
  const named = numbers.find(({ name }) => isCountName(name));
  if (numbers.length === 0) return undefined;
  const pairs = new Set(
    sides[0].cells.map((_, row) => sides.map(({ cells }) => spell(cells[row])).join('\n')),
  );
  if (pairs.size < sides[0].cells.length) {
    if (named) notes.push(note('count-not-used', { column: named.column, input: named.input }));
    return undefined;
  }
  // polars calls its count `len` and has no index: beside one, that may be a text's length.
  const isLength = named?.name === 'len' && all.some(({ isIndex }) => isIndex);
  if (named && rest.length === 1 && !isLength) return named;
  const [only] = rest.length === 1 ? numbers : [];
  const isWhole = only?.cells.every((cell) => Number.isInteger(toCount(cell) ?? 0));
  const isShare = /prop|share|perc|pct|frac|weight|比例|占比/i.test(only?.name ?? '');
  const doubtful = named ?? (isWhole || isShare ? only : undefined);
  if (doubtful) throw fault('unclear-count', { column: doubtful.column });
  return undefined;
}

// Gives the columns their roles: names propose one, and values confirm it.

import { fault, note } from '../messages.js';
import { isCountName, isWeightName } from '../names.js';
import { findBits } from './bit-columns.js';
import { checkNotGrouped, findCount } from './count-column.js';
import { findIds } from './id-columns.js';
import { findPredictions, findTruth } from './label-columns.js';
import { findScoreSets } from './score-columns.js';

/** @import { Profile } from './profile.js' */
/** @import { ScoreSet } from './score-columns.js' */
/** @import { Context } from '../stages.js' */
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
  if (!context.isPair && predictions.length > 0 && options.missing === undefined)
    checkNotGrouped([truth, ...predictions], all);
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

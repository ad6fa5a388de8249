// Gives the columns their roles: names propose one, and values confirm it.
import { spell, toCount, toNumber } from './cells.js';
import { fault, note } from './messages.js';
import { isCountName, isIdName, isWeightName, splitSide, wordsOf } from './names.js';
import { keyOf } from './profile.js';
import { findScoreSets, isSeparated } from './score-columns.js';
import { namesOfBits } from './sets.js';

/** @import { Profile } from './profile.js' */
/** @import { ScoreSet } from './score-columns.js' */
/** @import { Context } from './stages.js' */
/** @import { Column, ColumnChoice } from './types.js' */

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
  const ids = context.isPair ? findIds(inputs, context) : undefined;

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
 * @param {Profile[][]} inputs
 * @param {Context} context
 */
function findIds([first, second], { options: { id } }) {
  if (id === false) return undefined;
  if (id !== undefined) return [pick(first, 'id', id), pick(second, 'id', id)];
  const isKey = (/** @type {Profile} */ one) =>
    !one.role && !one.proposed && !one.hasFractions && one.labels.size > 0.8 * one.cells.length;
  const [left, right] = [first, second].map((columns) =>
    columns.length > 1 ? columns.filter(isKey) : [],
  );
  // A table's only column besides its index holds the labels.
  const isLabels = (/** @type {Profile} */ one) =>
    first.every((other) => other.isIndex !== (other === one));
  const pairs = left.flatMap((one) => {
    const twin = right.find(({ name }) => wordsOf(name) === wordsOf(one.name));
    const alike = right.find(
      (other) => isIdName(one.name) && isIdName(other.name) && other.shares(one),
    );
    return twin || alike ? [/** @type {Profile[]} */ ([one, twin ?? alike])] : [];
  });
  const ids = pairs.find(([one]) => isIdName(one.name));
  for (const profile of ids ?? []) profile.role = 'id';
  const shuffled = pairs.find(
    ([one, twin]) =>
      one.cells.length > 2 &&
      !isLabels(one) &&
      (one.name !== '' || !one.isNumeric || (one.shareIn(twin) === 1 && twin.shareIn(one) === 1)) &&
      (one.isIndex || one.shareIn(twin) > 0 || one.cells.length > 100) &&
      (one.name !== '' || one.shares(twin)) &&
      one.cells.some(
        (cell, row) => row < twin.cells.length && spell(cell) !== spell(twin.cells[row]),
      ),
  );
  if (!ids && shuffled) throw fault('unclear-order', { name: shuffled[0].name || '1' });
  return ids;
}

/**
 * @param {Profile[]} pool
 * @param {Profile[]} predGiven
 * @param {Profile[]} predPool
 * @param {Context} context
 * @returns {Profile | undefined}
 */
function findTruth(pool, predGiven, predPool, { isPair }) {
  if (isPair && pool.length === 1) return pool[0];
  const expected = pool.find(({ name }) => /\bexpected\b/.test(wordsOf(name)));
  for (const one of expected ? predPool : []) {
    if (/\bactual\b/.test(wordsOf(one.name))) one.proposed = 'pred';
  }
  const named =
    predGiven.length > 0
      ? predGiven
      : predPool.filter((one) => one.proposed === 'pred' && !one.hasFractions);
  const anchors = named.length > 0 ? named : predPool;
  const isAnchored = named.length > 0 || isPair;
  const proposing = (/** @type {Profile['proposed']} */ role) =>
    pool.filter(({ proposed }) => proposed === role);
  const sharing = (/** @type {Profile[]} */ columns, isLenient = true) =>
    columns.filter((one) =>
      anchors.some(
        (other) => one.shares(other, isLenient || !one.isNumeric) && !other.isScoreBeside(one),
      ),
    );
  const plain = (/** @type {Profile[]} */ columns) => columns.filter((one) => !one.hasFractions);
  const unnamed = proposing(undefined);
  const strays = sharing(plain(unnamed), false);
  const lone =
    plain(unnamed).length === 1 &&
    (isPair || pool.some((one) => one.hasFractions)) &&
    named.length === 0;
  const tiers = [
    sharing(proposing('true')),
    sharing(proposing('weak')),
    isAnchored ? strays.filter((one) => !one.isNumeric) : [],
    plain(proposing('true')),
    isAnchored ? strays : [],
    plain(proposing('weak')),
    strays,
    lone ? plain(unnamed) : [],
    pool.length === 2 && !isAnchored ? sharing(unnamed) : [],
    proposing('true'),
  ];
  const [truth, ...others] = tiers.find((tier) => tier.length > 0) ?? [];
  const isFirstOfTwo =
    others.length === 1 &&
    !isAnchored &&
    truth.proposed !== 'true' &&
    truth.shares(others[0], true);
  return isFirstOfTwo || others.every((other) => other.mirrors(truth)) ? truth : undefined;
}

/**
 * @param {Profile} truth
 * @param {Profile[]} pool
 * @param {ScoreSet[]} scoreSets
 * @param {Context} context
 * @returns {Profile[] | undefined} None if the scores predict, and nothing if it is unclear.
 */
function findPredictions(truth, pool, scoreSets, { isPair, notes }) {
  const isScore = (/** @type {Profile} */ one) =>
    scoreSets.some(
      ({ columns, isNamed }) => columns.includes(one) && (isNamed || columns.length > 1),
    );
  const labels = pool.filter(
    (one) =>
      !one.isScoreBeside(truth) &&
      (one.proposed === 'pred'
        ? !scoreSets.some(({ columns }) => columns.length > 1 && columns.includes(one))
        : !isScore(one)),
  );
  const named = labels.filter(({ proposed }) => proposed === 'pred');
  if (named.length > 0) {
    const kept = named.filter((one) => one.shareIn(truth) > 0);
    for (const one of kept.length > 0 ? named : []) {
      if (!kept.includes(one))
        notes.push(note('skipped-column', { column: one.column, input: one.input }));
    }
    return kept.length > 0 ? kept : named;
  }
  const isAlone = labels.length === 1 && scoreSets.length === 0;
  const sharing = labels.filter((one) =>
    one.shares(truth, one.proposed === 'weak' || isAlone || !one.isNumeric),
  );
  const weak = sharing.filter(({ proposed }) => proposed === 'weak');
  const notTruth = sharing.filter(({ proposed }) => proposed !== 'true');
  const found =
    [weak, notTruth, isPair || isAlone ? sharing : []].find((tier) => tier.length > 0) ?? [];
  // Beside a named score, a 0/1 column that does not follow it is a feature.
  const [scores] = scoreSets;
  if (weak.length === 0 && scores?.isNamed && truth.isNumeric) {
    const numbers = scores.columns.at(-1)?.cells.map((cell) => toNumber(cell) ?? NaN) ?? [];
    const following = found.filter(
      (one) =>
        scores.columns.length <= 2 && isSeparated(numbers, (row) => keyOf(one.cells[row]) === '1'),
    );
    return following.length === 1 ? following : [];
  }
  if (found.length > 0) return found.length === 1 ? found : undefined;
  if (scoreSets.length > 0) return [];
  const left =
    isPair && labels.length === 1 ? labels : labels.filter(({ proposed }) => proposed === 'weak');
  return left.length === 1 && (isPair || truth.proposed === 'true') ? left : undefined;
}

/**
 * @param {Profile[]} sides
 * @param {Profile[]} all
 * @param {Context} context
 */
function findCount(sides, all, { notes }) {
  const rest = all.filter((one) => !one.role && !one.isIndex && one.size > 0);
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

/**
 * Multi-label data with a 0/1 column for each label.
 * @param {Profile[]} first
 * @param {Profile[]} second
 * @param {Context} context
 * @returns {Pick<Plan, 'truth' | 'models'> | undefined}
 */
function findBits(first, second, { options, isPair }) {
  const rest = (/** @type {Profile} */ one) => spell(splitSide(one.name)?.rest ?? one.name);
  const predicted = second.filter(
    (one) => (one.isBits || one.hasFractions) && (isPair || splitSide(one.name)?.side === 'pred'),
  );
  const wanted = new Set(predicted.map(rest));
  const truth = first.filter(
    (one) => one.isBits && (isPair || (!predicted.includes(one) && wanted.has(rest(one)))),
  );
  const isWide = truth.length > 1 && predicted.length > 1;
  if (!options.multilabel) {
    const isAllBits = isPair
      ? truth.length === first.length
      : truth.length === predicted.length && new Set(truth.map(rest)).size > 1;
    const isNamedSo = isPair && truth.some(({ proposed, name }) => proposed && !splitSide(name));
    if (truth.length > 1 && isAllBits && !isNamedSo && options.pred === undefined)
      throw fault('needs-multilabel');
    return undefined;
  }
  if (!isWide) return undefined;
  const isByName = truth.every((one) => one.name && wanted.has(rest(one)));
  const names = truth[0].name
    ? truth.map(rest)
    : predicted[0].name
      ? predicted.map(rest)
      : namesOfBits(truth.length, options.labels);
  const columns = isByName
    ? names.map((name) => /** @type {Profile} */ (predicted.find((one) => rest(one) === name)))
    : predicted;
  if (
    columns.length !== truth.length ||
    new Set(names).size < names.length ||
    (!isByName && truth[0].name && predicted[0].name)
  ) {
    throw fault('unclear-columns', { columns: describe([...new Set([...first, ...second])]) });
  }
  for (const one of truth) one.role = 'true';
  for (const one of columns) one.role = one.hasFractions ? 'score' : 'pred';
  return {
    truth: { name: '', columns: truth, bits: names },
    models: [{ name: '', columns, bits: names }],
  };
}

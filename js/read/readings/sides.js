// Which columns may hold the truth and the predictions, each choice with its evidence.
import { findScoreSets, isCutOnReading } from '../columns/score-sets.js';
import { mentions } from '../names.js';
import { multiHotLabels } from '../sets.js';
import {
  agreement,
  labelFacts,
  predictionNameFacts,
  scoreFacts,
  truthNameFacts,
} from './side-facts.js';
import { contenders, weigh } from './weigh.js';

/** @import { Profile } from '../columns/profile.js' */
/** @import { Roles } from '../columns/roles.js' */
/** @import { ScoreSet } from '../columns/score-sets.js' */
/** @import { ReadOptions } from '../types.js' */
/** @import { Facts } from './weigh.js' */

/**
 * Where one side's labels come from: a column of labels, scores, or a 0/1 column for each label.
 * @typedef {object} Side
 * @property {string} name
 * @property {Profile[]} columns
 * @property {boolean} [isNamed] Its name, or an option, says that it is a prediction.
 * @property {ScoreSet} [scores]
 * @property {string[]} [multiHot] The label of each column.
 * @property {ScoreSet[]} [spareScores] Those beside predictions; the models of one table share them.
 */

/**
 * @typedef {object} Sides
 * @property {Side} truth
 * @property {Side[]} models
 * @property {Facts[]} evidence
 * @property {boolean} [isGuess] Neither names nor options say so.
 * @property {boolean} [isDoubtful] One side has no telling name, and agrees with the other only by
 *   chance: the table may lack that side.
 * @property {Profile[]} [skipped] Named as predictions, but with other labels.
 */

/**
 * @typedef {object} Pools
 * @property {Profile[]} truths The columns that are open for the truth.
 * @property {Profile[]} predictions The same array, unless the sides are in two inputs.
 * @property {Roles} given
 * @property {(column: Profile) => (string | undefined)[]} aligned Its keys, by the truth's rows.
 * @property {ReadOptions} options
 */

/** Of a wide table, only the likeliest columns are tried against each other. */
const MOST_TRIED = 16;
const TELLING_ROWS = 20;

/**
 * @param {Pools} pools
 * @returns {Sides[]}
 */
export function offerSides(pools) {
  const { given, options } = pools;
  const predictions =
    options.pred === undefined
      ? likeliest(pools.predictions, (one) => [
          predictionNameFacts(one, pools),
          { 'fractions for labels': one.hasFractions },
        ])
      : given.pred.slice(0, 1);
  const truths =
    given.true.length > 0
      ? given.true
      : likeliest(pools.truths, (one) => [
          truthNameFacts(one, pools),
          predictions[0] && predictions[0] !== one
            ? labelFacts(one, predictions[0], [], pools)
            : {},
          { 'fractions for labels': one.hasFractions },
        ]);
  return truths.flatMap((truth) => {
    const beside = pools.predictions.filter((one) => one !== truth);
    const hasNoScores = options.score !== undefined && given.score.length === 0;
    const sets = hasNoScores ? [] : findScoreSets(truth, given.score, beside, options);
    const isCut = options.pred === undefined && sets.some((set) => isCutOnReading(set, options));
    const labelled = isCut ? [] : predictions.filter((one) => holdsLabels(one, truth, sets, pools));
    const byLabels = labelled.map((one) => withLabels(truth, one, sets, pools));
    const offers = [
      ...byLabels.flatMap((sides) => [...withLookAlikes(sides, pools), sides]),
      ...allAsModels(byLabels),
    ];
    if (sets.length > 0 && given.pred.length === 0) offers.push(withScores(truth, sets, pools));
    return offers;
  });
}

/** @type {(columns: Profile[], evidenceOf: (column: Profile) => Facts[]) => Profile[]} */
function likeliest(columns, evidenceOf) {
  if (columns.length <= MOST_TRIED) return columns;
  const weighed = columns.map((column) => ({ column, evidence: evidenceOf(column) }));
  return contenders(weighed, Infinity)
    .slice(0, MOST_TRIED)
    .map(({ column }) => column);
}

/** @type {(column: Profile, truth: Profile, sets: ScoreSet[], pools: Pools) => boolean} */
function holdsLabels(column, truth, sets, { given }) {
  if (given.pred.includes(column)) return true;
  const isScore = sets.some(
    ({ columns, isNamed }) =>
      columns.includes(column) && (columns.length > 1 || (isNamed && column.namedRole !== 'pred')),
  );
  return column !== truth && !isScore && !column.isScoreBeside(truth);
}

/** @type {(column: Profile) => Side} */
const sideOfColumn = (column) => ({ name: column.name, columns: [column] });

/**
 * A prediction brings along the columns that are named as it is: they are further models.
 * @type {(truth: Profile, prediction: Profile, sets: ScoreSet[], pools: Pools) => Sides}
 */
function withLabels(truth, prediction, sets, pools) {
  const [truthName, name] = [truthNameFacts(truth, pools), predictionNameFacts(prediction, pools)];
  const kind = /** @type {const} */ (['named for the role', 'named for who made it']).find(
    (fact) => name[fact],
  );
  const isOfOtherTask = (/** @type {Profile} */ { subject, namedRole }) =>
    subject !== truth.subject &&
    pools.truths.some(
      (one) =>
        one.subject === subject &&
        (subject ? ![namedRole, 'score'].includes(one.namedRole) : one.namedRole === 'true'),
    );
  const alike = pools.predictions.filter(
    (one) =>
      one === prediction ||
      (kind &&
        predictionNameFacts(one, pools)[kind] &&
        holdsLabels(one, truth, sets, pools) &&
        !isOfOtherTask(one)),
  );
  const fits = (/** @type {Profile} */ one) =>
    one === prediction ||
    (one.overlap(truth) > (one.isNumeric || kind !== 'named for the role' ? 0.5 : 0) &&
      !one.isMostlyUnique);
  const named = alike.filter(fits);
  const found = kind === 'named for who made it' ? withUnknownModels(named, truth, pools) : named;
  const columns = pools.given.pred.length > 0 ? pools.given.pred : found;
  const spareScores = sets.filter((set) => !set.columns.some((one) => columns.includes(one)));
  return {
    truth: sideOfColumn(truth),
    models: columns.map((column) => ({
      ...sideOfColumn(column),
      isNamed: Boolean(kind),
      spareScores,
    })),
    skipped:
      kind === 'named for the role' && pools.given.pred.length === 0
        ? alike.filter((one) => !fits(one))
        : [],
    ...judged(
      truthName,
      name,
      labelFacts(truth, prediction, sets, pools),
      [truth, prediction],
      pools,
    ),
  };
}

/**
 * No list has every model's name: beside `svm` and `xgboost`, `random_forest` is one too. Columns
 * of numbers may as well be features, unless they stand between models. An answer that is logged
 * under two paths is one model.
 * @type {(named: Profile[], truth: Profile, pools: Pools) => Profile[]}
 */
function withUnknownModels(named, truth, { predictions }) {
  const isBetween = (/** @type {Profile} */ { index }) =>
    named.some((one) => one.index < index) && named.some((one) => one.index > index);
  const isModel = (/** @type {Profile} */ one) =>
    named.length > 1 && mayBeModel(one, truth) && (!one.isNumeric || isBetween(one));
  const isEcho = (/** @type {Profile} */ one) =>
    named.some(
      (other) =>
        other.index < one.index &&
        other.name.split('.')[0] === one.name.split('.')[0] &&
        String(other.keys) === String(one.keys),
    );
  return predictions.filter(
    (one) => one !== truth && (named.includes(one) ? !isEcho(one) : isModel(one)),
  );
}

/** @type {(column: Profile, truth: Profile) => boolean} */
const mayBeModel = (column, truth) =>
  column !== truth &&
  !column.namedRole &&
  !mentions(column.name, 'person', 'remark') &&
  Math.min(column.shareIn(truth), truth.shareIn(column)) > 0.9;

/**
 * Beside models that go by their names, a column that follows the truth may be another, or a feature.
 * @type {(sides: Sides, pools: Pools) => Sides[]}
 */
function withLookAlikes(sides, { predictions, given, aligned }) {
  const [truth] = sides.truth.columns;
  const known = sides.models.flatMap(({ columns }) => columns);
  const last = known[known.length - 1];
  if (given.pred.length > 0 || last.namedRole || !mentions(last.name, 'model')) return [];
  const columns = predictions.filter(
    (one) =>
      known.includes(one) ||
      (mayBeModel(one, truth) &&
        (!one.isNumeric || one.index === last.index + 1) &&
        agreement(truth.keys, aligned(one)) > 0.6 &&
        ![truth, ...known].some(({ keys }) => String(keys) === String(one.keys))),
  );
  const models = columns.map((column) => ({ ...sides.models[0], ...sideOfColumn(column) }));
  return columns.length > known.length ? [{ ...sides, models }] : [];
}

/**
 * With several labels a row, each column is cut by itself.
 * @type {(scores: ScoreSet, options: ReadOptions) => Side}
 */
function sideOfScores(scores, { multilabel, labels }) {
  const { name, columns, headers } = scores;
  if (!multilabel || columns.length === 1) return { name, columns, scores };
  const multiHot = headers ?? multiHotLabels(columns.length, labels);
  return { name, columns, multiHot, spareScores: [{ ...scores, headers: multiHot }] };
}

/** @type {(truth: Profile, sets: ScoreSet[], pools: Pools) => Sides} */
function withScores(truth, sets, pools) {
  // Of logits and their probabilities, the probabilities need no threshold.
  const probabilities = sets.filter(({ isProbability, isGiven }) => isProbability || isGiven);
  const used = probabilities.length > 0 ? probabilities : sets;
  const [first] = used;
  const name = { 'named as scores': first.isNamed };
  return {
    truth: sideOfColumn(truth),
    models: used.map((scores) => sideOfScores(scores, pools.options)),
    ...judged(
      truthNameFacts(truth, pools),
      name,
      scoreFacts(truth, first, pools),
      [truth, first.columns[0]],
      pools,
    ),
  };
}

/** @type {(truthName: Facts, name: Facts, values: Facts, columns: Profile[], pools: Pools) => Pick<Sides, 'evidence' | 'isGuess' | 'isDoubtful'>} */
function judged(truthName, name, values, [truth, prediction], { truths, predictions }) {
  const isOneTable = truths === predictions;
  const [isTruthNamed, isNamed] = [truthName, name].map(
    (facts) => weigh({ evidence: [facts] }) > 0,
  );
  const areTwoPeople = [truth, prediction].every(
    (one) => !one.namedRole && mentions(one.name, 'person'),
  );
  const isSideNamed = [truthName, name].some(
    (facts) =>
      facts['named for the role'] ||
      (facts['named for who made it'] && !areTwoPeople) ||
      facts['named as scores'],
  );
  const order = {
    'truth comes first': isOneTable && !isSideNamed && truth.index < prediction.index,
  };
  const isGuess = isOneTable
    ? !(isSideNamed && ((isTruthNamed && isNamed) || values.namesakes))
    : (!isTruthNamed && truths.length > 1) ||
      (!isNamed && predictions.length > 1 && !prediction.hasFractions);
  const isChance =
    truth.cells.length >= TELLING_ROWS &&
    truth.labels.size > 1 &&
    Number(values['agreement beyond chance']) < 0.5;
  const isDoubtful =
    isOneTable && truths.length > 2 && isChance && isTruthNamed !== isNamed && !values.namesakes;
  return { evidence: [truthName, name, values, order], isGuess, isDoubtful };
}

/**
 * Columns that fit the truth equally well may be a model each.
 * @param {Sides[]} offers With one truth.
 * @returns {Sides[]}
 */
function allAsModels(offers) {
  const close = contenders(offers);
  if (close.length < 2 || close.some(({ models }) => models.length > 1)) return [];
  const models = close
    .map((one) => one.models[0])
    .sort((a, b) => a.columns[0].index - b.columns[0].index);
  return [{ ...close[close.length - 1], models }];
}

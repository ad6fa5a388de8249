// What names and values say about a choice of truth and prediction.

import { keyOf } from '../columns/profile.js';
import { isSeparated } from '../columns/score-sets.js';
import { entityFacts } from '../entities/columns.js';
import { isNameOf, mentions, wordsOf } from '../names.js';
import { addTo } from '../sums.js';

/** @import { Profile } from '../columns/profile.js' */
/** @import { ScoreSet } from '../columns/score-sets.js' */
/** @import { Pools } from './sides.js' */
/** @import { Facts } from './weigh.js' */

/** Standard deviations above chance at which agreement is beyond doubt. */
const SURE_AGREEMENT = 3;

/**
 * `label` says more than `class`, and either says less as part of `ticket_class`.
 * @param {Profile} column
 */
const labelName = ({ name, subject, namedRole }) =>
  namedRole === 'label' && (mentions(name, 'label') ? 1 : 0.35) * (subject ? 0.5 : 1);

/**
 * In a test's terms, `actual` is what the model gave.
 * @type {(column: Profile, pools: Pools) => boolean}
 */
const isActualBesideExpected = (column, { truths }) =>
  /\bactual\b/.test(wordsOf(column.name)) &&
  truths.some(
    (one) =>
      /\bexpected\b/.test(wordsOf(one.name)) &&
      (one.subject === column.subject ||
        (one.overlap(column) > 0.5 && !truths.some(({ namedRole }) => namedRole === 'pred'))),
  );

/** @type {(column: Profile, pools: Pools) => Facts} */
export function truthNameFacts(column, pools) {
  const { name, subject, namedRole } = column;
  if (pools.given.true.includes(column)) return { 'named for the role': true };
  if (namedRole === 'pred' || isActualBesideExpected(column, pools))
    return { 'named for the other role': true };
  if (namedRole === 'true') {
    if (subject === '') return { 'named for the role': true };
    return { 'holds a word for the role': mentions(name, 'truth') ? 1 : 0.25 };
  }
  if (mentions(name, 'person') && namedRole !== 'score')
    return { 'named for who made it': subject ? 0.65 : 1 };
  if (mentions(name, 'model') || namedRole === 'score') return { 'named for the other role': 0.4 };
  return { 'named as a label': labelName(column) };
}

/** @type {(column: Profile, pools: Pools) => Facts} */
export function predictionNameFacts(column, pools) {
  const { name, namedRole } = column;
  const isOneTable = pools.truths === pools.predictions;
  const isGiven = pools.given.pred.includes(column);
  if (isGiven || namedRole === 'pred' || isActualBesideExpected(column, pools))
    return { 'named for the role': true };
  // A file of predictions often has the names of the truth's file.
  if (namedRole === 'true')
    return { 'named for the other role': isOneTable && (column.subject ? 0.3 : 1) };
  if (mentions(name, 'person')) return { 'named for the other role': 0.4 };
  if (mentions(name, 'model') && !mentions(name, 'remark'))
    return { 'named for who made it': true };
  return { 'named as a label': 0.6 * Number(labelName(column)) };
}

/**
 * @param {Profile} truth
 * @param {Profile} prediction
 * @param {ScoreSet[]} sets The scores beside them.
 * @param {Pools} pools
 * @returns {Facts}
 */
export function labelFacts(truth, prediction, sets, pools) {
  const keys = pools.aligned(prediction);
  const overlap = truth.overlap(prediction);
  const isNamed = prediction.namedRole === 'pred' || pools.given.pred.includes(prediction);
  const isTwin =
    truth.input !== prediction.input && truth.name !== '' && truth.name === prediction.name;
  const isCopy = keys.every((key, row) => key === undefined || key === truth.keys[row]);
  return {
    ...entityFacts(truth, prediction, isNamed),
    ...truthFacts(truth),
    namesakes: isTwin ? 0.3 : areNamesakes(truth, prediction.name, prediction.subject),
    'shared labels': overlap,
    'shared words': !truth.isNumeric && overlap,
    'agreement beyond chance': agreement(truth.keys, keys),
    'follows the scores': sets.some((set) => set.isNamed && follows(prediction, set)),
    'has a confidence beside it':
      prediction.namedRole === 'label' &&
      sets.some((set) => isConfidence(set) && set.columns[0].index === prediction.index + 1),
    'says whether a row is right': [truth, prediction].some((one) => isVerdict(one, pools)),
    'copy of the truth': isCopy && !isNamed && keys.length > 3,
    'ids for labels': Number(truth.isMostlyUnique) + Number(prediction.isMostlyUnique) / 2,
    'fractions for labels': truth.isScoreBeside(prediction),
    'named as a feature': !isNamed && isNameOf(prediction.name, 'attribute'),
    'named for the other role': !isNamed && isNameOf(prediction.name, 'run') && overlap === 0,
  };
}

/** @type {(column: Profile, pools: Pools) => boolean} */
const isVerdict = (column, { given }) =>
  column.isBinary &&
  isNameOf(column.name, 'verdict') &&
  ![...given.true, ...given.pred].includes(column);

/** @type {(truth: Profile, set: ScoreSet, pools: Pools) => Facts} */
export function scoreFacts(truth, set, pools) {
  const { columns, headers, isGiven } = set;
  const isLone = columns.length === 1;
  const classes = truth.labels.size;
  const isOneTable = pools.truths === pools.predictions;
  return {
    ...truthFacts(truth),
    namesakes: areNamesakes(truth, set.name, columns[0].subject),
    'scores fit the classes':
      classes <= Math.max(2, columns.length) && (headers && !isLone ? 2 : 1),
    'agreement beyond chance': isOneTable && agreement(truth.keys, chosenKeys(set)),
    'confidence for a score':
      isConfidence(set) && !isGiven && pools.predictions.length > 1 + Number(isOneTable),
    'ids for labels': truth.isMostlyUnique,
    'fractions for labels': truth.hasFractions,
  };
}

/**
 * A score that is never below a half is the confidence in whichever label was chosen.
 * @param {ScoreSet} set
 */
const isConfidence = ({ columns }) =>
  columns.length === 1 && columns[0].numbers.every((score) => !(score < 0.5 || score > 1));

/** @type {(truth: Profile) => Facts} */
const truthFacts = ({ labels, cells, namedRole, grid }) => ({
  'one label only':
    labels.size < 2 &&
    cells.length > 3 &&
    (grid.isWhole && !namedRole && new Set(cells).size === 1 ? 4 : 1),
});

/**
 * As `churn` and `churn_pred` are.
 * @type {(truth: Profile, name: string, subject: string) => boolean}
 */
const areNamesakes = (truth, name, subject) =>
  (subject
    ? subject === truth.subject
    : truth.namedRole === 'true' && name.startsWith(truth.name)) &&
  mentions(name, 'prediction', 'model', 'probability', 'score') &&
  !mentions(truth.name, 'prediction', 'model', 'probability');

/**
 * From 0 to 1, how surely two columns agree more often than chance has them. It levels off, since
 * a model may follow a feature more closely than it does the truth.
 * @type {(truth: string[], predicted: (string | undefined)[]) => number}
 */
export function agreement(truth, predicted) {
  /** @type {Map<string, number>} */
  const trueRows = new Map();
  /** @type {Map<string, number>} */
  const predictedRows = new Map();
  let [rows, agreeing, expected] = [0, 0, 0];
  for (let row = 0; row < truth.length; row++) {
    const key = predicted[row];
    if (!truth[row] || !key) continue;
    addTo(trueRows, truth[row], 1);
    addTo(predictedRows, key, 1);
    rows++;
    if (truth[row] === key) agreeing++;
  }
  for (const [key, count] of trueRows) expected += (count * (predictedRows.get(key) ?? 0)) / rows;
  const deviations = (agreeing - expected) / Math.sqrt(expected * (1 - expected / rows));
  return Math.min(1, Math.max(0, deviations / SURE_AGREEMENT || 0));
}

/**
 * The class that each row's scores point to, as far as the head can say.
 * @param {ScoreSet} set
 */
function chosenKeys({ columns, headers, isProbability }) {
  const [{ numbers }] = columns;
  if (columns.length === 1)
    return numbers.map((score) => (score > (isProbability ? 0.5 : 0) ? '1' : '0'));
  return numbers.map((_, row) => {
    const scores = columns.map((column) => column.numbers[row]);
    const best = scores.indexOf(scores.reduce((a, b) => Math.max(a, b)));
    return keyOf(headers?.[best] ?? best);
  });
}

/**
 * Whether a column of labels is what some scores predict, at any threshold.
 * @type {(prediction: Profile, set: ScoreSet) => boolean}
 */
function follows({ keys, labels, isBinary }, set) {
  if (labels.size < 2 || keys.length < 8) return false;
  if (set.columns.length > 2 || !isBinary)
    return chosenKeys(set).every((key, row) => key === keys[row]);
  return isSeparated(set.columns[set.columns.length - 1].numbers, (row) => keys[row] === '1');
}

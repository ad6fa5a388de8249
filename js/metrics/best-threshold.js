// Where to cut scores: for the best F-beta, to reach a precision or a recall, or at the least cost.
import { F1Error, show } from '../errors.js';
import { checkAverage } from '../input/averages.js';
import { badOption, checkBeta, checkChoice, checkOptions } from '../input/options.js';
import { positiveColumn, SCORES_OPTIONS, toRankingInput } from '../input/scores.js';
import { withRanking } from '../wasm/ranking.js';

/** @import { ScoresOptions } from '../input/scores.js' */
/** @import { Label, Labels, Scores } from '../types.js' */
/** @import { Goal, Ranking } from '../wasm/ranking.js' */

/**
 * `cost` is there when `costs` were given.
 * @typedef {{ threshold: number, fscore: number, precision: number, recall: number, cost?: number }} BestThreshold
 */

/**
 * @typedef {object} GoalOptions
 * @property {number} [beta] That of `fscore`. Default: 1.
 * @property {number} [minPrecision] Seeks the most recall with at least this precision.
 * @property {number} [minRecall] Seeks the most precision with at least this recall.
 * @property {{ fp: number, fn: number }} [costs] Seeks the least total cost, given that of one false
 *   positive and of one false negative.
 */

export const GOALS = /** @type {const} */ (['minPrecision', 'minRecall', 'costs']);

/** @type {(point: BestThreshold) => BestThreshold} */
export const bestOf = ({ threshold, fscore, precision, recall }) => ({
  threshold,
  fscore,
  precision,
  recall,
});

/**
 * The threshold with the best F-beta, or the best for another goal; of equally good ones, the
 * highest. A bound that no threshold reaches is the error `unreachable`, with `details.closest`.
 * A threshold picked on the test rows flatters its score, so pick it on other rows than those you report.
 *
 * @example
 * bestThreshold([0, 0, 1, 1], [0.1, 0.4, 0.35, 0.8]).threshold; // 0.35
 * bestThreshold([0, 0, 1, 1], [0.1, 0.4, 0.35, 0.8], { minPrecision: 0.9 }).threshold; // 0.8
 * @template {'binary' | 'none'} [A='binary']
 * @param {Labels} yTrue The true label of each row; beside a score matrix, rows of 0/1 too.
 * @param {Scores} scores
 * @param {ScoresOptions & GoalOptions & { average?: A }} [options] `average: 'none'` gives a threshold
 *   for each column.
 * @returns {A extends 'none' ? BestThreshold[] : BestThreshold}
 */
export function bestThreshold(yTrue, scores, options) {
  const given = checkOptions(options, [...SCORES_OPTIONS, 'beta', 'average', ...GOALS]);
  const beta = checkBeta(given.beta ?? 1);
  const goal = checkGoal(given);
  const average = checkChoice(
    'average',
    given.average ?? 'binary',
    /** @type {const} */ (['binary', 'none']),
  );
  const input = toRankingInput(yTrue, scores, given);
  if (input.columns > 1) checkAverage(average, given.posLabel);
  if (input.flags && input.columns > 2 && average === 'binary' && given.posLabel == null) {
    const message =
      "Each label has a threshold of its own. Set average to 'none' for all of them, or posLabel for one.";
    throw new F1Error('needs-positive', message, {
      option: 'posLabel',
      classes: input.columnClasses,
    });
  }
  const columns =
    average === 'none' ? [...input.columnClasses.keys()] : [positiveColumn(input, given.posLabel)];
  const points = withRanking(input, {}, (ranking) =>
    columns.map((column) =>
      goal
        ? pointFor(goal, ranking, column, beta, input.columnClasses[column])
        : bestOf(ranking.summarize(column, beta)),
    ),
  );
  return /** @type {any} */ (average === 'none' ? points : points[0]);
}

/**
 * @param {GoalOptions} options
 * @returns {Goal | undefined}
 */
export function checkGoal(options) {
  const [name, other] = GOALS.filter((goal) => options[goal] != null);
  if (!name) return undefined;
  if (other) {
    const message = `${name} and ${other} each pick a threshold. Give only one of them.`;
    throw new F1Error('bad-option', message, { option: other });
  }
  /** @type {(value: unknown, most: number) => boolean} */
  const isUpTo = (value, most) => typeof value === 'number' && value >= 0 && value <= most;
  if (name !== 'costs') {
    if (isUpTo(options[name], 1)) return { [name]: options[name] };
    throw badOption(name, options[name], 'a number from 0 to 1, such as 0.9');
  }
  const { fp, fn } = Object(options.costs);
  if (isUpTo(fp, Number.MAX_VALUE) && isUpTo(fn, Number.MAX_VALUE) && fp + fn > 0)
    return { costs: { fp, fn } };
  throw badOption(
    name,
    options.costs,
    'both costs, 0 or more and not both 0, such as { fp: 1, fn: 5 }',
  );
}

/**
 * @param {Goal} goal
 * @param {Ranking} ranking
 * @param {number} column
 * @param {number} beta
 * @param {Label} label
 * @returns {BestThreshold}
 */
function pointFor(goal, ranking, column, beta, label) {
  const { cost, shortfall, ...point } = ranking.operatingPoint(column, goal, beta);
  if (shortfall === 0) return goal.costs ? { ...point, cost } : point;
  const rate = goal.minRecall === undefined ? 'precision' : 'recall';
  const bound = goal.minRecall ?? goal.minPrecision;
  throw new F1Error(
    'unreachable',
    `No threshold gives ${show(label)} a ${rate} of ${bound}. The most is ${point[rate]}, at ${point.threshold}.`,
    { label, rate, bound, closest: point },
  );
}

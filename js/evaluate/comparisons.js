// Models side by side: their ranking, and each against the baseline on the same rows.
import { badOption } from '../input/options.js';
import { compareCounts } from '../stats/compare.js';
import { verdictOf } from '../stats/verdict.js';
import { FIGURES } from './figures.js';
import { findFigure } from './model.js';
import { optionSpelling } from './names.js';

/** @import { Rows } from '../read/types.js' */
/** @import { Question } from './figures.js' */
/** @import { FigureId } from './names.js' */
/** @import { Task } from './task.js' */
/** @import { AnyReport, Evaluable, Evaluation, Figure, ModelComparison, ModelEvaluation } from './types.js' */

/** @typedef {ModelEvaluation<unknown>} Model */

const MOST_CHANGES = 3;

/**
 * The figure that models are ranked by. A macro mean takes the classes in the truth, so that a
 * model is not averaged over more classes than its rival.
 * @param {Model[]} models
 * @param {Task} task
 * @returns {FigureId}
 */
export function comparedFigure(models, { settings, headline }) {
  const { compared = headline } = settings;
  const ids = models[0].figures.map(({ id }) => id);
  const known = ids.filter((id) => FIGURES[id].question);
  const id = known.find((one) => optionSpelling(one) === optionSpelling(compared));
  if (!id) throw badOption('compared', compared, `one of ${known.map(optionSpelling).join(', ')}`);
  const differ = models.some(({ figures }) => figures.some((one) => one.id === 'trueClassesF1'));
  return id === 'macroF1' && differ ? 'trueClassesF1' : id;
}

/**
 * Best first. Equal scores share a rank.
 * @param {Model[]} models
 * @param {FigureId} id
 * @returns {Evaluation['ranking']}
 */
export function rank(models, id) {
  /** @param {Figure} figure */
  const merit = ({ value }) => (Number.isNaN(value) ? -Number.MAX_VALUE : value);
  return models
    .map((model) => ({ model: model.name, .../** @type {Figure} */ (findFigure(model, id)) }))
    .sort((a, b) => merit(b) - merit(a))
    .map((one, _, all) => ({
      rank: 1 + all.findIndex((other) => merit(other) === merit(one)),
      ...one,
    }));
}

/**
 * @param {{ name: string }[]} models
 * @param {number | string} [baseline]
 */
export function baselineIndex(models, baseline = 0) {
  const index = models.findIndex(({ name }, i) => name === baseline || i === baseline);
  if (index >= 0) return index;
  throw badOption('baseline', baseline, `one of ${models.map(({ name }) => name).join(', ')}`);
}

/**
 * Each other model against the baseline, by the given figure and by accuracy.
 * @param {Evaluable & { rows: Rows }} dataset Before invalid answers were folded.
 * @param {Model[]} models
 * @param {Task} task
 * @param {FigureId} compared
 * @returns {ModelComparison[]}
 */
export function compareWithBaseline(dataset, models, task, compared) {
  const a = baselineIndex(models, task.settings.baseline);
  const others = [...models.keys()].filter((b) => b !== a);
  const ids = [...new Set(/** @type {FigureId[]} */ ([compared, 'accuracy']))];
  const families = ids.map((id) => {
    const question = /** @type {Question} */ (FIGURES[id].question?.(task));
    const { labels, ...asked } = question;
    const isBinary = FIGURES[id].needs === 'positive';
    const about = isBinary ? { metric: asked.metric, posLabel: task.positive } : asked;
    return others.map((b) => {
      const options = { ...question, zeroDivision: task.settings.zeroDivision };
      const result = compareCounts(pairedRows(dataset, a, b), options);
      const { disagreements, ...details } = /** @type {any} */ (result.verdict.details);
      return {
        modelA: models[a].name,
        modelB: models[b].name,
        id,
        ...about,
        ...result,
        ...(isBinary && {
          verdict: verdictOf(result, disagreements, { ...details, average: 'binary' }),
        }),
        ...(id === compared && { classes: classChanges(models[a].report, models[b].report) }),
      };
    });
  });
  return others.flatMap((_, i) => families.map((family) => family[i]));
}

/**
 * Where missing predictions are dropped, the pairs are the rows that both models answer.
 * @param {Evaluable & { rows: Rows }} dataset
 * @param {number} first
 * @param {number} second
 */
function pairedRows({ models, rows }, first, second) {
  const { labels, truth, predictions, weights } = rows;
  const [a, b] = [predictions[first], predictions[second]];
  const none = labels.indexOf(null);
  const isDropped = none >= 0 && models.every(({ matrix }) => !matrix?.labels.includes(null));
  const counts = isDropped
    ? Float64Array.from(truth, (_, row) =>
        a[row] === none || b[row] === none ? 0 : (weights?.[row] ?? 1),
      )
    : weights;
  return { labels, truth, a, b, counts };
}

/**
 * The true classes whose F1 rose most, and those whose F1 fell most.
 * @param {AnyReport} before
 * @param {AnyReport} after
 */
function classChanges(before, after) {
  const earlier = new Map(before.classes.map(({ label, f1 }) => [label, f1]));
  const changes = after.classes
    .filter(({ support }) => support > 0)
    .map(({ label, f1: b }) => {
      const a = earlier.get(label) ?? NaN;
      return { label, a, b, difference: b - a };
    });
  /** @param {1 | -1} sign */
  const most = (sign) =>
    changes
      .filter(({ difference }) => sign * difference > 0)
      .sort((x, y) => sign * (y.difference - x.difference))
      .slice(0, MOST_CHANGES);
  return { gained: most(1), lost: most(-1) };
}

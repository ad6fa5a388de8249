// Models side by side: their ranking, and each against the baseline on the same rows.
import { badOption } from '../input/options.js';
import { compareCounts } from '../stats/compare.js';
import { correctComparisons } from '../stats/several.js';
import { compareUnits } from '../stats/units.js';
import { verdictOf } from '../stats/verdict.js';
import { FIGURES } from './figures.js';
import { findFigure } from './model.js';
import { optionSpelling } from './names.js';
import { answeredCounts, unitsOfKept } from './units.js';

/** @import { Comparison } from '../stats/compare.js' */
/** @import { IntervalOptions } from '../stats/intervals.js' */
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
 * Each other model against the baseline, by the given figure and by accuracy, if they have it.
 * The comparisons by one figure are corrected for their number.
 * @param {Evaluable} dataset As it was read: with its invalid answers, and the reader's units.
 * @param {Model[]} models
 * @param {Task} task
 * @param {FigureId} compared
 * @returns {ModelComparison[]}
 */
export function compareWithBaseline(dataset, models, task, compared) {
  const a = baselineIndex(models, task.settings.baseline);
  const others = [...models.keys()].filter((b) => b !== a);
  const comparers = others.flatMap((b) => comparerOf(dataset, a, b) ?? []);
  if (comparers.length < others.length) return [];
  const ids = [...new Set(/** @type {FigureId[]} */ ([compared, 'accuracy']))].filter(
    (id) => findFigure(models[a], id)?.low !== undefined,
  );
  const families = ids.map((id) => {
    const question = /** @type {Question} */ (FIGURES[id].question?.(task));
    const { labels, ...asked } = question;
    const isBinary = FIGURES[id].needs === 'positive';
    const about = isBinary ? { metric: asked.metric, posLabel: task.positive } : asked;
    const { zeroDivision } = task.settings;
    const results = correctComparisons(
      comparers.map((compare) => (level) => compare({ ...question, zeroDivision, level })),
    );
    return results.map((result, i) => {
      const [before, after] = [models[a], models[others[i]]];
      const { disagreements, ...details } = /** @type {any} */ (result.verdict.details);
      return {
        modelA: before.name,
        modelB: after.name,
        id,
        ...about,
        ...result,
        ...(isBinary && {
          verdict: verdictOf(result, disagreements, { ...details, average: 'binary' }),
        }),
        ...(id === compared && { classes: classChanges(before.report, after.report) }),
      };
    });
  });
  return others.flatMap((_, i) => families.map((family) => family[i]));
}

/**
 * How two models are compared, if the dataset pairs them: unit by unit, or else row by row.
 * @param {Evaluable} dataset
 * @param {number} first
 * @param {number} second
 * @returns {((options: Question & IntervalOptions<any>) => Comparison) | undefined}
 */
function comparerOf({ models, rows }, first, second) {
  const [unitsA, unitsB] = [models[first].units, models[second].units];
  if (unitsA && unitsB) return (options) => compareUnits(unitsA, unitsB, options);
  if (!rows) return undefined;
  const counts = answeredCounts(rows, [first, second]);
  if (rows.units || rows.sets) {
    const [a, b] = [first, second].map((model) => unitsOfKept(rows, model, counts));
    return (options) => compareUnits(a, b, options);
  }
  const { labels, truth, predictions } = rows;
  const paired = { labels, truth, a: predictions[first], b: predictions[second], counts };
  return (options) => compareCounts(paired, options);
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

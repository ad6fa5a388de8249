// An evaluation that was saved as JSON. Its curves and paired tests came from rows that it does not
// hold, so it is given as it stands, unless a setting asks for other scores.
import { FIGURES } from './figures.js';
import { runChecks } from './gates.js';
import { memo } from './memo.js';
import { taskOf } from './task.js';

/** @import { Note } from '../types.js' */
/** @import { Evaluable, LiveEvaluation, Settings } from './types.js' */

/** In these fields `null` is meant. Anywhere else it stands for NaN. */
const NULL_IS_MEANT = ['label', 'matrix', 'details', 'reading'];

/** @type {Note} */
export const RESCORED = {
  code: 'rescored',
  message:
    'The saved evaluation was scored again from its counts. It holds no rows, so the figures and tests that need them are left out.',
  details: {},
};

/**
 * Whether a value is an evaluation of this release, as far as the views rely on it.
 * @param {any} value
 */
function isWhole({ headline, models, ranking, comparisons, checks, notes }) {
  /** @param {any} figures */
  const areFigures = (figures) =>
    Array.isArray(figures) &&
    figures.every((one) => one?.id in FIGURES && typeof (one.value ?? 0) === 'number');
  return (
    [[headline], ranking, ...models.map((/** @type {any} */ one) => one.figures)].every(
      areFigures,
    ) && [comparisons, checks, notes].every(Array.isArray)
  );
}

/**
 * @param {Evaluable} dataset
 * @param {Settings} settings
 * @returns {LiveEvaluation | undefined} Nothing, if it has to be scored again.
 */
export function asSaved(dataset, settings) {
  const { saved, models } = dataset;
  if (!saved) return undefined;
  const { compare, failUnder, failIfWorse, positive = saved.positive, ...scoring } = settings;
  const isSame =
    `${positive}` === `${saved.positive}` &&
    Object.values(scoring).every((one) => one === undefined);
  if (!isSame || !isWhole(saved)) return undefined;
  /** @type {LiveEvaluation} */
  const evaluation = memo(dataset, 'saved', [], () => ({
    ...withNaN(saved),
    models: withMatrices(withNaN(saved.models), models),
  }));
  if (failUnder === undefined && !failIfWorse) return evaluation;
  const { id, beta } = evaluation.headline;
  const task = { ...taskOf(dataset, { ...settings, beta }), headline: id };
  return { ...evaluation, checks: runChecks(evaluation.models, evaluation.comparisons, task) };
}

/** @type {(saved: any[], counted: any[]) => LiveEvaluation['models']} */
const withMatrices = (saved, counted) =>
  saved.map((model, i) => ({
    ...model,
    matrix: counted[i].matrix,
    groups: model.groups && withMatrices(model.groups, counted[i].groups),
  }));

/**
 * @param {any} value
 * @returns {any}
 */
function withNaN(value) {
  if (typeof value !== 'object' || value === null) return value ?? NaN;
  if (Array.isArray(value)) return value.map(withNaN);
  // The reader puts a space before a key that is a number.
  return Object.fromEntries(
    Object.entries(value).map(([key, one]) => [
      key.trim(),
      NULL_IS_MEANT.includes(key) ? one : withNaN(one),
    ]),
  );
}

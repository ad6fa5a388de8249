// An evaluation that was saved as JSON. Its curves and paired tests came from rows that it does not
// hold, so it is given as it stands, unless a setting asks for other scores.
import { runChecks } from './gates.js';
import { memo } from './memo.js';
import { isWholeEvaluation } from './saved-shape.js';
import { taskOf } from './task.js';

/** @import { LabelInput, Note } from '../types.js' */
/** @import { AnyReport, Evaluable, LiveEvaluation, Settings } from './types.js' */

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
 * The classes that a saved evaluation left out of its averages. They stay out when it is scored again.
 * @param {Evaluable} dataset
 */
export function excludedIn({ saved }) {
  const { report, allClasses } =
    saved?.models.find((/** @type {any} */ one) => one.allClasses) ?? {};
  if (!report || !allClasses) return undefined;
  /** @type {(report: AnyReport) => LabelInput[]} */
  const labelsOf = ({ classes }) => classes.flatMap(({ label }) => label ?? []);
  const averaged = new Set(labelsOf(report));
  return labelsOf(allClasses).filter((label) => !averaged.has(label));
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
  if (!isSame || !isWholeEvaluation(saved)) return undefined;
  /** @type {LiveEvaluation} */
  const evaluation = memo(dataset, 'saved', [], () => ({
    ...withNaN(saved),
    models: withMatrices(withNaN(saved.models), models),
  }));
  if (failUnder === undefined && !failIfWorse) return evaluation;
  const { id, beta } = evaluation.headline;
  const task = {
    ...taskOf(dataset, { ...settings, beta }),
    positive: saved.positive,
    headline: id,
  };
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

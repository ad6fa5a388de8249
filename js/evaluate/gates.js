// Checks for a CI job. One that cannot be made is an error, since it would otherwise pass for ever.
import { F1Error, show, showAll } from '../errors.js';
import { formatScore } from '../format/text.js';
import { badOption } from '../input/options.js';
import { classesInTruth } from './counts.js';
import { FIGURES } from './figures.js';
import { figureName, optionSpelling } from './names.js';
import { findClass } from './task.js';

/** @import { Task } from './task.js' */
/** @import { Bound, Check, Figure, ModelComparison, ModelEvaluation } from './types.js' */

/** @typedef {ModelEvaluation<unknown>} Model */
/** @typedef {{ metric?: string, bound: number }} Floor Without `metric`, of the headline. */

const CLASS_METRICS = /** @type {const} */ (['precision', 'recall', 'f1', 'specificity', 'iou']);
/** A mean of exactly 0.8 may come out a last bit under it. */
const ROUNDING = 1e-12;

/** @param {number} value */
const shown = (value) =>
  value === 0 || Math.abs(value) >= 0.0001 ? formatScore(value, 4) : value.toPrecision(2);

/** @type {(option: string, cause: string) => F1Error} */
const cannotCheck = (option, cause) =>
  new F1Error('bad-option', `${option} cannot be checked: ${cause}`, { option });

/**
 * @param {Bound | Bound[]} [failUnder]
 * @returns {Floor[]}
 */
export function floorsOf(failUnder = []) {
  return [failUnder].flat().flatMap((one) => {
    // A class may have "=" in its name, and a number cannot.
    const pairs =
      typeof one === 'object' && one !== null
        ? Object.entries(one)
        : [(/^(?:(.+)=)?(.*)$/s.exec(String(one)) ?? []).slice(1)];
    return pairs.map(([metric, text]) => {
      const bound = /\d/.test(String(text)) ? Number(text) : NaN;
      if (Math.abs(bound) <= 1) return { metric: metric?.trim(), bound };
      const wanted = 'a figure and a bound of at most 1, such as macro-f1=0.8 or recall:spam=0.9';
      throw badOption('failUnder', typeof one === 'object' ? text : one, wanted);
    });
  });
}

/**
 * @param {Model[]} models
 * @param {ModelComparison[]} comparisons
 * @param {Task} task
 * @returns {Check[]}
 */
export function runChecks(models, comparisons, task) {
  const last = models[models.length - 1];
  const checks = floorsOf(task.settings.failUnder).map((floor) => {
    const check = checkFloor(last, floor, task);
    return models.length > 1 ? { ...check, message: `${last.name}: ${check.message}` } : check;
  });
  if (task.settings.failIfWorse) checks.push(checkNotWorse(models, comparisons));
  return checks;
}

/** @type {(model: Model, floor: Floor, task: Task) => Check} */
function checkFloor(model, floor, task) {
  if (floor.metric === undefined) checkHeadlineIsSteady(model, task);
  const scores = scoresByName(model, task.positive);
  const { metric = spellingOf({ id: task.headline, beta: task.settings.beta }), bound } = floor;
  const [, kind, label] = /^(.*?)(?::(.*))?$/s.exec(metric) ?? [];
  const plain = kind.toLowerCase().replace(/[_ ]/g, '-');
  const score = label === undefined ? scores.get(plain) : classScore(model, plain, label);
  if (!score) {
    const known = `${[...scores.keys()].join(', ')}; and for one class, such as recall:NAME`;
    throw cannotCheck('failUnder', `${show(metric)} is no score of this input. It has ${known}.`);
  }
  const { name, value } = score;
  if (Number.isNaN(value)) throw cannotCheck('failUnder', `${name} is 0/0 on this input.`);
  const passed = value >= bound - ROUNDING;
  const margin = passed ? 'at least' : `${shown(bound - value)} under`;
  const message = `${name} is ${shown(value)}, ${margin} the bound of ${bound}.`;
  return { gate: 'failUnder', model: model.name, metric, value, bound, passed, message };
}

/**
 * With two true classes, one stray answer turns the headline from the positive class's F1 into
 * macro F1, which is often higher. A bound that names no figure would then pass by accident.
 * @param {Model} model
 * @param {Task} task
 */
function checkHeadlineIsSteady({ report, allClasses = report }, { headline, classes }) {
  const inTruth = classesInTruth(allClasses);
  if (headline !== 'macroF1' || report.samples || inTruth.length > 2 || classes.length <= 2) return;
  const cause = `the bound names no figure, and the predictions have more classes than the truth's ${showAll(inTruth)}. Name one, as in macro-f1=0.8, or set the option "positive".`;
  throw cannotCheck('failUnder', cause);
}

/** @param {Omit<Figure, 'value'>} figure */
const spellingOf = ({ id, beta = 1, k }) =>
  optionSpelling(id).replace('f1', `f${beta}`).replace('top-k', `top-${k}`);

/**
 * Every score for which higher is better. Macro means take the classes in the truth, and a figure
 * that several classes have is the positive one's.
 * @param {Model} model
 * @param {Task['positive']} positive
 */
function scoresByName({ figures, report, trueClasses }, positive) {
  /** @type {Map<string, { name: string, value: number }>} */
  const scores = new Map();
  for (const figure of figures) {
    const isShared = figures.some(({ id, label }) => id === figure.id && label !== figure.label);
    if (FIGURES[figure.id].isLoss || (isShared && figure.label !== positive)) continue;
    const id = figure.id === 'trueClassesF1' ? 'macroF1' : figure.id;
    scores.set(spellingOf({ ...figure, id }), { name: figureName(figure), value: figure.value });
  }
  const entityF1 = scores.get('entity-f1');
  if (entityF1) scores.set('micro-f1', entityF1);
  const averages = { micro: report.micro, macro: trueClasses, weighted: report.weighted };
  for (const [average, { precision, recall }] of Object.entries(averages)) {
    scores.set(`${average}-precision`, { name: `${average} precision`, value: precision });
    scores.set(`${average}-recall`, { name: `${average} recall`, value: recall });
  }
  return scores;
}

/**
 * @param {Model} model
 * @param {string} kind
 * @param {string} name
 */
function classScore({ report, allClasses = report }, kind, name) {
  const metric = CLASS_METRICS.find((one) => one === kind);
  if (!metric) return undefined;
  const present = allClasses.classes.filter(({ support }) => support > 0);
  const labels = present.map(({ label }) => label);
  const scores = present[labels.indexOf(findClass(labels, name) ?? null)];
  if (!scores) {
    throw cannotCheck(
      'failUnder',
      `no row is truly ${show(name)}. The truth has ${showAll(labels)}.`,
    );
  }
  return {
    name: `${metric === 'f1' ? 'F1' : metric} of ${scores.label}`,
    value: scores[metric],
  };
}

/** @type {(models: Model[], comparisons: ModelComparison[]) => Check} */
function checkNotWorse(models, comparisons) {
  if (models.length < 2)
    throw cannotCheck('failIfWorse', 'there is only one model. Give two runs.');
  const { name: model } = models[models.length - 1];
  const comparison = comparisons.find(({ modelB }) => modelB === model);
  if (!comparison || Number.isNaN(comparison.pValue + comparison.difference)) {
    const cause = `${show(model)} has no paired test against the baseline. That takes enough rows, kept in memory and without weights.`;
    throw cannotCheck('failIfWorse', cause);
  }
  const { id, posLabel, modelA, a, b, difference, pValue, verdict } = comparison;
  const passed = verdict.code !== 'a-better';
  const move = `${shown(Math.abs(difference))} ${difference < 0 ? 'under' : 'over'}`;
  const p = pValue < 0.0001 ? 'p < 0.0001' : `p = ${shown(pValue)}`;
  const message = `${model} is ${passed ? 'not shown to be ' : ''}worse than ${modelA}: its ${figureName({ id, label: posLabel })} of ${shown(b)} is ${move} ${shown(a)} (${p}).`;
  const metric = spellingOf({ id: id === 'trueClassesF1' ? 'macroF1' : id });
  return { gate: 'failIfWorse', model, metric, value: b, bound: a, passed, message };
}

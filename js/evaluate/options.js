// The options of `evaluate`: its own settings, and the rest, which are the reader's.
import { F1Error, show, showAll } from '../errors.js';
import {
  badOption,
  checkBeta,
  checkChoice,
  checkOptions,
  checkZeroDivision,
} from '../input/options.js';
import { checkGoal } from '../metrics/best-threshold.js';
import { READ_OPTIONS } from '../read/options.js';
import { baselineIndex } from './comparisons.js';
import { floorsOf } from './gates.js';
import { findClass } from './task.js';

/** @import { ReadOptions } from '../read/types.js' */
/** @import { Evaluable, EvaluateOptions, Settings } from './types.js' */

/** @typedef {(value: any, option: string) => unknown} Checker */

/** @type {Checker} */
const checkFlag = (value, option) => checkChoice(option, value, [true, false]);

/** @type {Checker} */
function checkClasses(value, option) {
  if (Array.isArray(value) && value.every((one) => one != null && Object(one) !== one)) return;
  throw badOption(option, value, 'an array of classes');
}

/** @type {Checker} */
const checkGoalOption = (value, option) => checkGoal({ [option]: value });

/** The reader checks those that it shares. */
const checkedByReader = () => {};

/** @type {Record<keyof Settings, Checker>} */
const SETTINGS = {
  positive: checkedByReader,
  threshold: checkedByReader,
  classes: checkClasses,
  exclude: checkClasses,
  beta: checkBeta,
  zeroDivision: checkZeroDivision,
  minPrecision: checkGoalOption,
  minRecall: checkGoalOption,
  costs: checkGoalOption,
  compare: checkFlag,
  compared: (value, option) => {
    if (typeof value !== 'string') throw badOption(option, value, 'a figure, such as "macro-f1"');
  },
  // Its models are not known yet.
  baseline: () => {},
  failUnder: floorsOf,
  failIfWorse: checkFlag,
};

/**
 * @param {EvaluateOptions} [given]
 * @returns {{ reading: ReadOptions, settings: Settings }}
 */
export function splitOptions(given) {
  const names = [...new Set([...READ_OPTIONS, ...Object.keys(SETTINGS)])];
  const options = Object.entries(checkOptions(given, names)).filter(([, one]) => one !== undefined);
  const own = options.filter(([name]) => name in SETTINGS);
  for (const [name, value] of own) SETTINGS[/** @type {keyof Settings} */ (name)](value, name);
  const reading = Object.fromEntries(options.filter(([name]) => READ_OPTIONS.includes(name)));
  const settings = Object.fromEntries(own);
  // With the classes stated, any other answer is just wrong, and there is nothing to ask.
  if (settings.classes) reading.recode ??= false;
  return { reading, settings };
}

/**
 * A misspelt class that was ignored would give a believable wrong number. `evaluateDataset` lets
 * it pass, since a page keeps its view while the data changes.
 * @param {Evaluable} dataset
 * @param {Settings} settings
 */
export function checkAgainstData({ models, labels = [], rows }, settings) {
  const { exclude = [], baseline, compared } = settings;
  const [goal] = Object.keys(checkGoal(settings) ?? {});
  if (goal && !rows?.scores.some(Boolean)) {
    const message = `The option "${goal}" picks a threshold, which takes scores, and none were read. Name their column with the option "score".`;
    throw new F1Error('bad-option', message, { option: goal });
  }
  if (settings.classes && models[0].entities) {
    const message =
      'The option "classes" does not apply to entities. Leave types out with the option "exclude".';
    throw new F1Error('bad-option', message, { option: 'classes' });
  }
  if (compared !== undefined && models.length === 1) {
    const message =
      'The option "compared" ranks models, and there is only one. For a bound on one figure, use the option "failUnder".';
    throw new F1Error('bad-option', message, { option: 'compared' });
  }
  baselineIndex(models, baseline);
  const excluded = exclude.map((value) => {
    const label = findClass(labels, value);
    if (label !== undefined) return label;
    const message = `The option "exclude" names ${show(value)}, which is no class. The classes are ${showAll(labels)}.`;
    const details = { option: 'exclude', value, labels: labels.slice(0, 20) };
    throw new F1Error('unknown-label', message, details);
  });
  if (excluded.length > 0 && new Set(excluded).size === labels.length) {
    throw badOption('exclude', exclude.join(), 'fewer classes, so that one is left to average');
  }
}

// Which classes an average takes.
import { F1Error, show, showAll } from '../errors.js';
import { checkSameKind, toLabel, toLabelList } from './labels.js';
import { badOption, checkChoice } from './options.js';

/** @import { Average, Label } from '../types.js' */

const AVERAGES = /** @type {const} */ (['binary', 'micro', 'macro', 'weighted', 'samples', 'none']);

/**
 * @param {unknown} value
 * @param {unknown} posLabel
 */
export function checkAverage(value, posLabel) {
  const average = checkChoice('average', value, AVERAGES);
  if (posLabel != null && average !== 'binary') {
    throw new F1Error(
      'bad-option',
      `posLabel is ${show(posLabel)}, but average ${show(average)} would ignore it. Leave it out, or score that class alone with labels: [${show(posLabel)}].`,
      { option: 'posLabel', value: posLabel },
    );
  }
  return average;
}

/** @param {Average} average */
export function checkOneLabelAverage(average) {
  if (average === 'samples') {
    throw badOption('average', average, '"micro", "macro" or "weighted" for one label a row');
  }
  return average;
}

/**
 * @param {Label[]} classes
 * @param {unknown} posLabel
 * @returns {Label}
 */
function positiveClass(classes, posLabel) {
  if (classes.length > 2) {
    throw new F1Error(
      'not-binary',
      `average is "binary", but there are ${classes.length} classes: ${showAll(classes)}. Set average to "macro", "micro", "weighted" or "none".`,
      { classCount: classes.length },
    );
  }
  const positive = toLabel(posLabel ?? 1, 'posLabel');
  if (posLabel != null) checkSameKind(positive, 'posLabel', classes[0], 'a class in the data');
  // One class alone may be the negative one, in a batch that happens to have no positives.
  const mayBeAbsent = classes.length < 2 && (posLabel != null || typeof classes[0] !== 'string');
  if (mayBeAbsent || classes.includes(positive)) return positive;
  throw new F1Error(
    'unknown-label',
    `posLabel is ${show(positive)}${posLabel == null ? ' by default' : ''}, but the classes are ${showAll(classes)}. Set posLabel to the positive class, or choose another average.`,
    { option: 'posLabel', value: positive, classes },
  );
}

/**
 * The classes to score, in order. "No prediction" is never one of them.
 * @param {Label[]} seen
 * @param {Average} average
 * @param {{ labels?: unknown, posLabel?: unknown }} options
 * @returns {Label[]}
 */
export function averagedClasses(seen, average, { labels, posLabel }) {
  /** @param {Label} label */
  const isClass = (label) => label !== null;
  const listed = labels == null ? seen : toLabelList(labels, { allowNull: true });
  if (average === 'binary') return [positiveClass(seen.filter(isClass), posLabel)];
  const classes = listed.filter(isClass);
  if (classes.length === 0) throw badOption('labels', null, 'at least one class');
  return classes;
}

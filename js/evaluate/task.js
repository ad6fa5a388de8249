// What holds for every model alike: the classes, the positive one, and the figure that leads.
import { classesInTruth, reportOf } from './counts.js';

/** @import { Label } from '../types.js' */
/** @import { FigureId } from './names.js' */
/** @import { AnyReport, Evaluable, Settings } from './types.js' */

/**
 * @typedef {object} Task
 * @property {Settings} settings
 * @property {string} [kind] As the reader found it.
 * @property {Label[]} classes Those of any model.
 * @property {Set<Label>} excluded
 * @property {Label[]} averaged The classes that are not excluded.
 * @property {Label[]} inTruth Those of them that some row truly has.
 * @property {Label} [positive]
 * @property {boolean} isPositiveGuessed Neither an option nor the input names it.
 * @property {FigureId} headline
 */

const SOUNDS_POSITIVE = /^(1|y|yes|t|true|pos|positive|是|正|正例|正类|正面|阳性)$/i;

/** @param {Label} label */
export const soundsPositive = (label) => SOUNDS_POSITIVE.test(`${label}`);

/**
 * Finds the class that an option names. Flags and links hold text, whatever the labels' own type,
 * and the reader has made `1.0` and `true` into 1.
 * @param {readonly Label[]} classes
 */
export function classFinder(classes) {
  const byText = new Map(classes.map((label) => [label === null ? null : String(label), label]));
  return (/** @type {unknown} */ name) => {
    const text = String(name).trim();
    const number = /^(true|false)$/i.test(text) ? Number(/t/i.test(text)) : Number(text || NaN);
    return (
      byText.get(String(name)) ??
      byText.get(Number.isNaN(number) ? text : String(number)) ??
      undefined
    );
  };
}

/** @type {(classes: readonly Label[], name: unknown) => Label | undefined} */
export const findClass = (classes, name) => (name == null ? undefined : classFinder(classes)(name));

/**
 * @param {Evaluable} dataset
 * @param {Settings} settings
 * @returns {Task}
 */
export function taskOf({ models, reading }, settings) {
  const reports = models.map((model) => reportOf(model, settings));
  const classes = [...new Set(reports.flatMap((one) => one.classes.map(({ label }) => label)))];
  const trueClasses = [...new Set(reports.flatMap(classesInTruth))];
  const named = settings.exclude?.map(classFinder(classes));
  /** @type {Set<Label>} */
  const excluded = new Set(named?.filter((label) => label !== undefined));
  // An average of nothing has no value, so a view that unticks every class shows them all.
  if (classes.every((label) => excluded.has(label))) excluded.clear();
  /** @param {Label[]} labels */
  const kept = (labels) => labels.filter((label) => !excluded.has(label));

  const given = findClass(classes, settings.positive);
  const stated = findClass(classes, reading?.positive);
  const isBinary = classes.length <= 2 && !reports[0].samples && !models[0].entities;
  const positive =
    given ?? (isBinary ? (stated ?? likelyPositive(classes, reports[0])) : undefined);
  const leads = positive !== undefined && trueClasses.length <= 2 && !reports[0].samples;
  return {
    settings,
    kind: reading?.kind,
    classes,
    excluded,
    averaged: kept(classes),
    inTruth: kept(trueClasses),
    positive,
    isPositiveGuessed: (given ?? stated) === undefined,
    headline: models[0].entities ? 'entityF1' : leads ? 'f1' : 'macroF1',
  };
}

/**
 * One whose name says so, else the rarer. A lone class is not taken for the positive one just
 * because no other came.
 * @param {Label[]} classes One or two.
 * @param {AnyReport} report
 */
function likelyPositive(classes, report) {
  /** @param {Label} label */
  const rowsOf = (label) => report.classes.find((one) => one.label === label)?.support ?? 0;
  const rarerFirst = [...classes].sort((a, b) => rowsOf(a) - rowsOf(b));
  return rarerFirst.find(soundsPositive) ?? rarerFirst.at(-2);
}

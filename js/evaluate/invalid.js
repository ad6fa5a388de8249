// Answers that name no class, such as a language model's refusals. They count as wrong, as a
// missing prediction does. As classes, each would add an F1 of 0 to the macro mean.
import { ConfusionMatrix } from '../count/confusion-matrix.js';
import { F1Error, showAll } from '../errors.js';
import { classesInTruth, reportOf } from './counts.js';
import { memo } from './memo.js';
import { classFinder } from './task.js';

/** @import { CountedSets } from '../read/types.js' */
/** @import { Label, LabelInput, Note } from '../types.js' */
/** @import { Counts, Evaluable, Settings } from './types.js' */

const SHORTEST_INVALID = 20;
const MOST_EXAMPLES = 5;
const MOST_QUOTED = 3;

/**
 * The dataset with its invalid answers counted as no prediction. The kept rows stay as they are.
 * @param {Evaluable} dataset
 * @param {Settings} settings
 * @returns {Evaluable}
 */
export function foldInvalid(dataset, settings) {
  if (dataset.models[0].entities) return dataset;
  return memo(dataset, 'valid', [settings.classes], () => {
    const reports = dataset.models.map((model) => reportOf(model, settings));
    const inTruth = new Set(reports.flatMap(classesInTruth));
    const neverTrue = reports.flatMap(({ classes }) =>
      classes.filter(({ label, fp }) => fp > 0 && !inTruth.has(label)).map(({ label }) => label),
    );
    if (neverTrue.length === 0 && !settings.classes) return dataset;
    const invalid = new Set(
      settings.classes
        ? unlisted(neverTrue, [...inTruth], settings.classes)
        : tooLong(neverTrue, [...inTruth]),
    );
    if (invalid.size === 0) return dataset;
    return { ...dataset, models: dataset.models.map((model) => fold(model, invalid)) };
  });
}

/** @type {(answers: Label[], inTruth: Label[], classes: LabelInput[]) => Label[]} */
function unlisted(answers, inTruth, classes) {
  /** @type {Set<Label | undefined>} */
  const listed = new Set(classes.map(classFinder([...inTruth, ...answers])));
  const labels = inTruth.filter((label) => !listed.has(label));
  if (labels.length > 0) {
    const message = `The truth has ${showAll(labels)}, which the option "classes" does not list. List every true class; "exclude" leaves one out of the averages.`;
    throw new F1Error('unlisted-truth', message, { labels: labels.slice(0, MOST_EXAMPLES) });
  }
  return answers.filter((label) => !listed.has(label));
}

/** @type {(answers: Label[], inTruth: Label[]) => Label[]} */
function tooLong(answers, inTruth) {
  /** @param {Label} label */
  const lengthOf = (label) => [...String(label)].length;
  let least = SHORTEST_INVALID;
  for (const label of inTruth) least = Math.max(least, 2 * lengthOf(label) + 1);
  return answers.filter((label) => typeof label === 'string' && lengthOf(label) >= least);
}

/** @type {(counts: Counts, invalid: Set<Label>) => Counts} */
function fold(counts, invalid) {
  const { matrix, sets } = counts;
  if (!(matrix ?? sets)?.labels.some((label) => invalid.has(label))) return counts;
  const examples = reportOf(counts, {})
    .classes.filter(({ label }) => invalid.has(label))
    .sort((a, b) => b.fp - a.fp)
    .slice(0, MOST_EXAMPLES)
    .map(({ label }) => label);
  const { rows, ...folded } = matrix
    ? foldMatrix(matrix, invalid)
    : foldSets(/** @type {CountedSets} */ (sets), invalid);
  const groups = counts.groups?.map((group) => fold(group, invalid));
  return { ...counts, ...folded, groups, invalid: { rows, examples } };
}

/**
 * @param {ConfusionMatrix} matrix
 * @param {Set<Label>} invalid
 */
function foldMatrix(matrix, invalid) {
  const json = matrix.toJSON();
  const labels = json.labels.filter((label) => label !== null && !invalid.has(label));
  const indexOf = new Map(labels.map((label, index) => [label, index]));
  const places = json.labels.map((label) => indexOf.get(label) ?? labels.length);
  let rows = 0;
  const cells = json.cells.map(([truth, answer, count]) => {
    if (invalid.has(json.labels[answer])) rows += count;
    return [places[truth], places[answer], count];
  });
  const folded = { ...json, labels: [...labels, null], cells, textLabels: true };
  return { rows, matrix: ConfusionMatrix.fromJSON(folded) };
}

/**
 * The sets keep their invalid labels, which make those rows wrong.
 * @param {CountedSets} sets
 * @param {Set<Label>} invalid
 */
function foldSets(sets, invalid) {
  let rows = 0;
  for (const [i, answers] of sets.yPred.entries()) {
    if ([...answers].some((label) => invalid.has(label))) rows += sets.sampleWeight[i];
  }
  return { rows, sets: { ...sets, labels: sets.labels.filter((label) => !invalid.has(label)) } };
}

/**
 * @param {Counts} model
 * @param {boolean} isOneOfSeveral
 * @returns {Note[]}
 */
export function invalidNotes({ name, invalid }, isOneOfSeveral) {
  if (!invalid) return [];
  const { rows, examples } = invalid;
  const whose = isOneOfSeveral ? ` of ${showAll([name])}` : '';
  const what =
    rows === 1
      ? `1 answer${whose} names no class and counts as wrong:`
      : `${rows} answers${whose} name no class and count as wrong, such as`;
  const message = `${what} ${showAll(examples.slice(0, MOST_QUOTED))}.`;
  return [{ code: 'invalid-answers', message, details: { model: name, rows, examples } }];
}

// Each group of a model's rows scored alone, their spread, and which of them lag behind.
import { show, showAll } from '../errors.js';
import { meanAndSd, worseGroups } from '../stats/several.js';
import { FIGURES } from './figures.js';
import { evaluateModel, findFigure, ifAllowed } from './model.js';

/** @import { ConfusionMatrix } from '../count/confusion-matrix.js' */
/** @import { Note } from '../types.js' */
/** @import { Task } from './task.js' */
/** @import { Counts, Figure, ModelEvaluation } from './types.js' */

/** @typedef {ModelEvaluation<ConfusionMatrix>} Model */

/**
 * @param {Counts[]} counted
 * @param {Task} task
 * @param {Note[]} notes
 * @returns {Pick<Model, 'groups' | 'acrossGroups'>}
 */
export function evaluateGroups(counted, task, notes) {
  // A model may have no row in a group, where its missing predictions are dropped.
  const models = counted.flatMap(
    (counts) =>
      ifAllowed(`group ${show(counts.name)}`, notes, () => evaluateModel(counts, task).model) ?? [],
  );
  const marks = markWorse(models, task);
  const groups = models.map((model, i) => ({
    ...model,
    headline: /** @type {Figure} */ (findFigure(model, task.headline)),
    isWorse: marks[i] ?? false,
  }));
  notes.push(...lackingClassNotes(models, task));
  return {
    groups,
    acrossGroups: {
      ...meanAndSd(groups.map(({ report }) => report.macro.f1)),
      ...((task.headline !== 'macroF1' || task.settings.beta !== undefined) && {
        headline: meanAndSd(groups.map(({ headline }) => headline.value)),
      }),
    },
  };
}

/**
 * None is marked where the headline has no interval, as with weights.
 * @param {Model[]} groups
 * @param {Task} task
 */
function markWorse(groups, task) {
  const matrices = groups.flatMap(({ matrix, intervals }) =>
    matrix && intervals?.[task.headline] ? [matrix] : [],
  );
  const question = FIGURES[task.headline].question?.(task);
  if (!question || matrices.length < groups.length) return [];
  const { metric, ...options } = question;
  return worseGroups(matrices, metric, { ...options, zeroDivision: task.settings.zeroDivision });
}

/**
 * A group's score means something else when the truth there lacks a class that the score is about.
 * @param {Model[]} groups
 * @param {Task} task
 * @returns {Note[]}
 */
function lackingClassNotes(groups, { headline, positive, inTruth }) {
  const needed = new Set(headline === 'f1' ? [positive] : headline === 'macroF1' ? inTruth : []);
  const names = groups
    .filter(({ report, allClasses: { classes } = report }) => {
      const present = classes.filter(({ label, support }) => support > 0 && needed.has(label));
      return present.length < needed.size;
    })
    .map(({ name }) => name);
  if (names.length === 0) return [];
  const [reason, lack] =
    headline === 'f1'
      ? ['positive', `no row is truly ${show(positive)}, so its F1 says little there`]
      : ['some', 'some class has no true row, so macro F1 is a mean over other classes there'];
  const message = `In the group${names.length > 1 ? 's' : ''} ${showAll(names)}, ${lack}.`;
  return [{ code: 'group-lacks-class', message, details: { reason, names, label: positive } }];
}

// Each group of a model's rows scored alone, their spread, and which of them lag behind.
import { show, showAll } from '../errors.js';
import { meanAndSd, worseGroups, worseUnitGroups } from '../stats/several.js';
import { FEWEST_UNITS } from '../stats/units.js';
import { FIGURES } from './figures.js';
import { evaluateModel, findFigure, ifAllowed } from './model.js';

/** @import { ConfusionMatrix } from '../count/confusion-matrix.js' */
/** @import { Note } from '../types.js' */
/** @import { Task } from './task.js' */
/** @import { Counts, Figure, ModelEvaluation } from './types.js' */

/** @typedef {ModelEvaluation<ConfusionMatrix>} Model */
/** @typedef {{ model: Model, notes: Note[], units: Counts['units'] }} Evaluated */

/**
 * @param {Counts[]} counted
 * @param {Task} task
 * @param {Note[]} notes
 * @returns {Pick<Model, 'groups' | 'acrossGroups'>}
 */
export function evaluateGroups(counted, task, notes) {
  // A model may have no row in a group, where its missing predictions are dropped.
  const evaluated = counted.flatMap((counts) => {
    const one = ifAllowed(`group ${show(counts.name)}`, notes, () => evaluateModel(counts, task));
    return one ? [{ ...one, units: counts.units }] : [];
  });
  const models = evaluated.map(({ model }) => model);
  const marks = markWorse(evaluated, task);
  const groups = models.map((model, i) => ({
    ...model,
    headline: /** @type {Figure} */ (findFigure(model, task.headline)),
    isWorse: marks[i] ?? false,
  }));
  notes.push(...lackingClassNotes(models, task), ...fewUnitsNotes(evaluated));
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
 * @param {Evaluated[]} groups
 * @param {Task} task
 */
function markWorse(groups, task) {
  const question = FIGURES[task.headline].question?.(task);
  if (!question || !groups.some(({ model }) => model.intervals?.[task.headline])) return [];
  const { metric, ...asked } = question;
  const options = { ...asked, zeroDivision: task.settings.zeroDivision };
  const units = groups.flatMap((group) => group.units ?? []);
  if (units.length === groups.length) return worseUnitGroups(units, metric, options);
  const matrices = groups.flatMap(({ model }) => (model.intervals && model.matrix) ?? []);
  return matrices.length === groups.length ? worseGroups(matrices, metric, options) : [];
}

/** @type {(groups: Evaluated[]) => Note[]} */
function fewUnitsNotes(groups) {
  const names = groups
    .filter(({ notes }) => notes.some(({ code }) => code === 'too-few-units'))
    .map(({ model }) => model.name);
  if (names.length === 0) return [];
  const [which, have] = names.length > 1 ? ['groups', 'have'] : ['group', 'has'];
  const message = `The ${which} ${showAll(names)} ${have} no interval or test: that takes ${FEWEST_UNITS} units or more, such as images or sentences.`;
  return [{ code: 'group-has-few-units', message, details: { names, fewest: FEWEST_UNITS } }];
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

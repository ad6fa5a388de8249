// A dataset to an evaluation. Every choice of figure is made from here, for every front end.
import { comparedFigure, compareWithBaseline, rank } from './comparisons.js';
import { runChecks } from './gates.js';
import { evaluateGroups } from './groups.js';
import { foldInvalid, invalidNotes } from './invalid.js';
import { memo } from './memo.js';
import { evaluateModel, findFigure, ifAllowed } from './model.js';
import { asSaved, excludedIn, RESCORED } from './saved.js';
import { taskOf } from './task.js';
import { cutAt } from './threshold.js';
import { withUnits } from './units.js';

/** @import { Note } from '../types.js' */
/** @import { Task } from './task.js' */
/** @import { Counts, Evaluable, Figure, LiveEvaluation, Settings } from './types.js' */

/**
 * It remembers its work, so a call that changes one setting is cheap. Neither the dataset nor the
 * result may be changed afterwards.
 * @param {Evaluable} given
 * @param {Settings} [chosen]
 * @returns {LiveEvaluation}
 */
export function evaluateDataset(given, chosen = {}) {
  const beta = chosen.beta === 1 ? undefined : chosen.beta;
  const saved = asSaved(given, { ...chosen, beta });
  if (saved) return saved;
  const settings = { ...chosen, beta, exclude: chosen.exclude ?? excludedIn(given) };
  const cut = cutAt(given, settings);
  const dataset = withUnits(foldInvalid(cut, settings));
  const task = taskOf(dataset, settings);
  const evaluated = evaluateModels(dataset, task);
  const models = evaluated.map(({ model }) => model);
  const notes = [
    ...dataset.models.flatMap((model) => invalidNotes(model, models.length > 1)),
    ...(dataset.saved ? [RESCORED] : []),
    ...(dataset.notes ?? []),
    ...evaluated.flatMap((one) => one.notes),
  ];
  const { ranking, comparisons } = sideBySide(cut, dataset, task, notes);
  const last = models[models.length - 1];
  return {
    headline: { model: last.name, .../** @type {Figure} */ (findFigure(last, task.headline)) },
    positive: task.positive,
    models,
    ranking,
    comparisons,
    checks: runChecks(models, comparisons, task),
    notes: [...new Map(notes.map((note) => [note.message, note])).values()],
    reading: dataset.reading,
  };
}

/**
 * The settings that a model's own figures depend on.
 * @param {Task} task
 */
function scoringOf({ settings }) {
  const { compare, compared, baseline, failUnder, failIfWorse, threshold, ...scoring } = settings;
  return scoring;
}

/**
 * @param {Evaluable} dataset
 * @param {Task} task
 */
function evaluateModels({ models, rows }, task) {
  return models.map((counts, i) =>
    memo(counts, task.settings.beta === undefined ? 'F1' : 'F-beta', [scoringOf(task)], () => {
      const scores = rows?.scores[i];
      const { model, notes } = evaluateModel(counts, task, {
        rows,
        scores,
        confidences: rows?.confidences?.[i],
        predictions: rows?.predictions[i],
      });
      const { groups } = /** @type {Counts} */ (counts);
      return { model: { ...model, ...(groups && evaluateGroups(groups, task, notes)) }, notes };
    }),
  );
}

/**
 * @param {Evaluable} unfolded The dataset with its invalid answers, as its rows have them.
 * @param {Evaluable} dataset
 * @param {Task} given
 * @param {Note[]} notes
 */
function sideBySide(unfolded, dataset, given, notes) {
  if (dataset.models.length === 1) return { ranking: [], comparisons: [] };
  // Only F1 has intervals and tests.
  const task = { ...given, settings: { ...given.settings, beta: undefined } };
  const models = evaluateModels(dataset, task).map(({ model }) => model);
  const id = comparedFigure(models, task);
  const { compare = true, baseline } = task.settings;
  const isPaired = compare && models.every(({ intervals }) => intervals);
  const comparisons = isPaired
    ? ifAllowed('comparison', notes, () =>
        memo(dataset, 'comparisons', [scoringOf(task), id, baseline], () =>
          compareWithBaseline(unfolded, models, task, id),
        ),
      )
    : undefined;
  return { ranking: rank(models, id), comparisons: comparisons ?? [] };
}

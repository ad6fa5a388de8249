// Which model, and which of its groups, the page is looking at.

/** @import { Evaluation, ModelEvaluation } from '../../js/evaluate/types.js' */
/** @import { View } from './types.js' */

/**
 * The model in sight, or the group of it that the view is narrowed to.
 * @template Matrix
 * @param {Evaluation<Matrix>} evaluation
 * @param {View} view
 * @returns {ModelEvaluation<Matrix>}
 */
export function inSight({ models }, { model = 0, group }) {
  return models[model].groups?.find(({ name }) => name === group) ?? models[model];
}

/**
 * The two models that are held against each other: the baseline, and the one in sight or else the best other.
 * @param {Evaluation<unknown>} evaluation
 * @param {View} view
 */
export function pairInSight({ models, ranking }, { model = 0, settings }) {
  const baseline = Number(settings.baseline ?? 0);
  if (model !== baseline) return [baseline, model];
  const best = ranking.find((one) => one.model !== models[baseline].name);
  return [baseline, models.findIndex(({ name }) => name === best?.model)];
}

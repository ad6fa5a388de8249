// The curves of the model in sight, for one class against the rest.
import { curveOf } from '../../js/evaluate/curves.js';
import { memo } from '../../js/evaluate/memo.js';
import { findClass } from '../../js/evaluate/task.js';
import { pointAt, thin } from '../../web/curves/table.js';

/** @import { Scene } from './types.js' */

/** @param {Scene} scene */
function scoredClass({ dataset: { rows }, evaluation, model, view }) {
  const scores = rows?.scores[model];
  if (!rows || !scores || rows.sets || !evaluation.models[model].scores) return undefined;
  const label = findClass(scores.labels, view.scored ?? evaluation.positive) ?? scores.labels[0];
  return { rows, scores, whole: curveOf(rows, scores, label, view.settings.beta) };
}

/**
 * `other` is the second class of a task that has two.
 * @param {Scene} scene
 */
export function curve(scene) {
  const scored = scoredClass(scene);
  if (!scored) return undefined;
  const { rows, scores, whole } = scored;
  return memo(whole, 'drawn', [], () => {
    const others = rows.labels.filter((one) => one !== whole.label && one !== null);
    const other = others.length === 1 ? others[0] : undefined;
    return { label: whole.label, other, choices: scores.labels, table: thin(whole.table) };
  });
}

/** @param {Scene} scene */
export function curvePoint(scene) {
  const { whole } = scoredClass(scene) ?? {};
  if (!whole) return undefined;
  const { view, dataset } = scene;
  const threshold = view.settings.threshold ?? dataset.reading?.threshold ?? 0.5;
  // As in the metrics, a Float32 score of 0.7 reaches the threshold 0.7.
  const least = whole.values instanceof Float32Array ? Math.fround(threshold) : threshold;
  return { threshold, point: pointAt(whole.table, least) };
}

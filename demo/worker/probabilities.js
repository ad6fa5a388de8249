// What the cards of a model's probabilities need besides the evaluation.
import { clearestGap } from '../../js/evaluate/calibration-gap.js';
import { memo } from '../../js/evaluate/memo.js';
import { hasColumn } from '../../js/evaluate/units.js';
import { locate } from './row-contents.js';

/** @import { Scene } from './types.js' */

/** @param {Scene} scene */
export function calibrationGap({ dataset, evaluation, model }) {
  const { bins } = evaluation.models[model].probabilities ?? {};
  return bins && memo(bins, 'gap', [], () => clearestGap(bins, hasColumn(dataset, 'weight')));
}

/**
 * The most confident mistakes, with what the input holds for each.
 * @param {Scene} scene
 */
export async function surestMistakes(scene) {
  const { rows } = scene.dataset;
  const mistakes = scene.evaluation.models[scene.model].confidentMistakes ?? [];
  if (!rows || mistakes.length === 0) return undefined;
  const picked = mistakes.map(({ row }) => row);
  const { areLines, located } = await memo(rows, 'mistakes', picked, () =>
    locate(scene, rows, picked),
  );
  return { areLines, rows: mistakes.map((one, i) => ({ ...one, ...located[i] })) };
}

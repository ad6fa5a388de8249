// What the cards of a model's probabilities need besides the evaluation.
import { clearestGap } from '../../js/evaluate/calibration-gap.js';
import { memo } from '../../js/evaluate/memo.js';
import { hasColumn } from '../../js/evaluate/units.js';
import { contentsOf } from './row-contents.js';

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
  // Labels that share a line are told apart by their places in the list.
  const hasLines = memo(rows, 'has lines', [], () =>
    rows.lines.every((line, row) => line !== rows.lines[row - 1]),
  );
  const places = mistakes.map(({ line, row }) => (hasLines ? line : row + 1));
  const contents = hasLines
    ? await memo(rows, 'mistakes', places, () => contentsOf(scene, places))
    : undefined;
  return mistakes.map((one, i) => ({
    ...one,
    place: places[i],
    content: contents?.get(places[i]),
  }));
}

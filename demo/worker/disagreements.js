// The rows that one model of a pair gets right, and the other wrong.
import { memo } from '../../js/evaluate/memo.js';
import { cutAt } from '../../js/evaluate/threshold.js';
import { pairInSight } from './in-sight.js';
import { listRows } from './rows.js';

/** @import { Scene } from './types.js' */

/** @param {Scene} scene */
export function disagreements(scene) {
  const { dataset, evaluation, view } = scene;
  const { rows, models, reading } = cutAt(dataset, view.settings);
  if (!rows || rows.sets || models.length < 2 || models[0].entities) return undefined;
  const pair = pairInSight(evaluation, view);
  return memo(rows, 'disagreements', [pair, view.onlyRight], async () => {
    const answers = pair.map((model) => rows.predictions[model]);
    // Where missing predictions are dropped, a row counts only if both models answer it.
    const isDropped = !models.some(({ matrix }) => matrix?.labels.includes(null));
    const dropped = isDropped ? rows.labels.indexOf(null) : -1;
    /** @type {(side: number, row: number) => boolean} */
    const isOnlyRight = (side, row) => {
      const other = answers[1 - side][row];
      const truth = rows.truth[row];
      return answers[side][row] === truth && other !== truth && other !== dropped;
    };
    // A link has counted pairs too.
    const counted = !reading || reading.kind === 'counted-pairs' ? rows.weights : undefined;
    const counts = [0, 0];
    for (let row = 0; row < rows.length; row++) {
      if (isOnlyRight(0, row)) counts[0] += counted?.[row] ?? 1;
      if (isOnlyRight(1, row)) counts[1] += counted?.[row] ?? 1;
    }
    const side = view.onlyRight;
    if (side === undefined) return { pair, counts };
    const passes = (/** @type {number} */ row) => isOnlyRight(side, row);
    const list = await listRows(scene, rows, passes, { answers: answers[1 - side] });
    return { pair, counts, opened: { side, list } };
  });
}

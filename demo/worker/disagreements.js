// The rows that one model of a pair gets right, and the other wrong.
import { countOnlyRight, onlyRightIn } from '../../js/evaluate/disagreements.js';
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
    // A link has counted pairs too.
    const counts = countOnlyRight(rows, pair, !reading || reading.kind === 'counted-pairs');
    const side = view.onlyRight;
    if (side === undefined) return { pair, counts };
    const [right, wrong] = [pair[side], pair[1 - side]];
    const answers = rows.predictions[wrong];
    const list = await listRows(scene, rows, onlyRightIn(rows, right, wrong), { answers });
    return { pair, counts, opened: { side, list } };
  });
}

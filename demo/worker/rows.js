// The rows behind a cell of the matrix.
import { memo } from '../../js/evaluate/memo.js';
import { cutAt } from '../../js/evaluate/threshold.js';
import { contentsOf } from './row-contents.js';

/** @import { Label } from '../../js/index.js' */
/** @import { Rows } from '../../js/read/types.js' */
/** @import { Scene } from './types.js' */

const MOST_SHOWN = 100;

/** @param {Scene} scene */
export function rowsBehind(scene) {
  const { cell } = scene.view;
  const { matrix } = scene.evaluation.models[scene.model];
  if (!cell || !matrix) return undefined;
  return memo(matrix, 'rows', [cell], async () => {
    const rows = cutAt(scene.dataset, scene.view.settings).rows ?? (await scene.allRows?.());
    if (!rows) return undefined;
    const truth = rows.labels.indexOf(cell.truth);
    // An answer that names no class is in the matrix as no prediction.
    const classes = new Set(matrix.labels);
    const isWanted = rows.labels.map((one) => (classes.has(one) ? one : null) === cell.predicted);
    const predictions = rows.predictions[scene.model];
    const isInCell = (/** @type {number} */ row) =>
      rows.truth[row] === truth && isWanted[predictions[row]];
    return { cell, ...(await listRows(scene, rows, isInCell, [cell.truth, cell.predicted])) };
  });
}

/**
 * The first rows that pass a test, with what the input holds for them.
 * @param {Scene} scene
 * @param {Rows} rows
 * @param {(row: number) => boolean} passes
 * @param {Label[]} classes Those whose scores matter, where each class has its own.
 */
export async function listRows(scene, rows, passes, classes) {
  /** @type {number[]} */
  const found = [];
  let [matches, weight] = [0, 0];
  for (let row = 0; row < rows.length; row++) {
    if (!passes(row)) continue;
    if (matches++ < MOST_SHOWN) found.push(row);
    weight += rows.weights?.[row] ?? 1;
  }
  const scores = rows.scores[scene.model];
  const scored = (scores?.labels ?? []).filter(
    (one, _, all) => all.length === 1 || classes.includes(one),
  );
  // Labels that share a line are told apart by their places in the list.
  const hasLines = rows.lines.every((line, row) => line !== rows.lines[row - 1]);
  const places = found.map((row) => (hasLines ? rows.lines[row] : row + 1));
  const contents = hasLines ? await contentsOf(scene, places) : undefined;
  const areCounts = scene.dataset.reading?.kind === 'counted-pairs';
  return {
    matches,
    /** A line of counted pairs stands for many rows. */
    total: areCounts ? weight : matches,
    areCounts,
    scored,
    rows: found.map((row, i) => ({
      place: places[i],
      weight: rows.weights?.[row],
      scores: scores
        ? scored.map((label) => scores.data[row * scores.columns + scores.labels.indexOf(label)])
        : [],
      content: contents?.get(places[i]),
    })),
  };
}

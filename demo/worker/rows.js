// The rows behind a cell of the matrix, and behind the invalid answers.
import { memo } from '../../js/evaluate/memo.js';
import { cutAt } from '../../js/evaluate/threshold.js';
import { inSight } from './in-sight.js';
import { locate } from './row-contents.js';

/** @import { Label } from '../../js/index.js' */
/** @import { Rows } from '../../js/read/types.js' */
/** @import { Scene } from './types.js' */

const MOST_SHOWN = 100;

/** @param {Scene} scene */
export function rowsBehind(scene) {
  const { cell } = scene.view;
  const { matrix } = inSight(scene.evaluation, scene.view);
  if (!cell || !matrix) return undefined;
  return memo(matrix, 'rows', [cell], async () => {
    const { rows, isInSight, classOf } = await rowsInSight(scene);
    if (!rows) return undefined;
    const truth = rows.labels.indexOf(cell.truth);
    const isWanted = rows.labels.map((one) => classOf(one) === cell.predicted);
    const predictions = rows.predictions[scene.model];
    const isInCell = (/** @type {number} */ row) =>
      rows.truth[row] === truth && isWanted[predictions[row]] && isInSight(row);
    const classes = [cell.truth, cell.predicted];
    return { cell, ...(await listRows(scene, rows, isInCell, { classes })) };
  });
}

/** @param {Scene} scene */
export function invalidRows(scene) {
  const { matrix, invalid } = inSight(scene.evaluation, scene.view);
  if (!scene.view.showsInvalid || !matrix || invalid.rows === 0) return undefined;
  return memo(matrix, 'invalid rows', [], async () => {
    const { rows, isInSight, classOf } = await rowsInSight(scene);
    if (!rows) return undefined;
    const isInvalid = rows.labels.map((one) => classOf(one) !== one);
    const answers = rows.predictions[scene.model];
    return listRows(scene, rows, (row) => isInvalid[answers[row]] && isInSight(row), { answers });
  });
}

/** @param {Scene} scene */
async function rowsInSight({ dataset, evaluation, model, view, allRows }) {
  const rows = cutAt(dataset, view.settings).rows ?? (await allRows?.());
  const group = dataset.models[model].groups?.findIndex(({ name }) => name === view.group) ?? -1;
  const classes = new Set(evaluation.models[model].matrix?.labels);
  return {
    rows,
    /** @param {number} row */
    isInSight: (row) => group < 0 || rows?.groups?.[row] === group,
    /** An answer that names no class is in the matrix as no prediction. @param {Label} answer */
    classOf: (answer) => (classes.has(answer) ? answer : null),
  };
}

/**
 * The first rows that pass a test, with what the input holds for them.
 * @param {Scene} scene
 * @param {Rows} rows
 * @param {(row: number) => boolean} passes
 * @param {{ classes?: Label[], answers?: Int32Array }} shown The classes whose scores matter, and
 *   the wrong answers to list beside the truth.
 */
export async function listRows(scene, rows, passes, { classes = [], answers }) {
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
    (one, _, all) => !answers && (all.length === 1 || classes.includes(one)),
  );
  const { areLines, located } = await locate(scene, rows, found);
  const areCounts = scene.dataset.reading?.kind === 'counted-pairs';
  return {
    matches,
    /** A line of counted pairs stands for many rows. */
    total: areCounts ? weight : matches,
    areCounts,
    areLines,
    scored,
    rows: found.map((row, i) => ({
      ...located[i],
      labels: answers ? [rows.truth[row], answers[row]].map((code) => rows.labels[code]) : [],
      weight: rows.weights?.[row],
      scores: scores
        ? scored.map((label) => scores.data[row * scores.columns + scores.labels.indexOf(label)])
        : [],
    })),
  };
}

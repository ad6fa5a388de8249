// A model's kept scores, by class.

/** @import { Rows, Scores } from '../read/types.js' */
/** @import { Label } from '../types.js' */

/**
 * Some columns of a score matrix, row after row.
 * @param {Scores} scores
 * @param {number[]} kept
 */
export function columnsOf({ data, columns }, kept) {
  if (kept.length === columns) return data;
  const picked = data.slice(0, (data.length / columns) * kept.length);
  for (let from = 0, to = 0; to < picked.length; from += columns) {
    for (const column of kept) picked[to++] = data[from + column];
  }
  return picked;
}

/**
 * The truth's code for each column's class. A class that no row has gets a code of its own.
 * @type {(rows: Rows, scores: Scores) => number[]}
 */
export function codesOf({ labels }, scores) {
  const indexOf = new Map(labels.map((label, index) => [label, index]));
  return scores.labels.map((label, column) => indexOf.get(label) ?? labels.length + column);
}

/**
 * The classes that the scores speak for. A lone column speaks for the other class too.
 * @type {(rows: Rows, scores: Scores) => Label[]}
 */
export function scoredClasses({ labels, truth }, scores) {
  if (scores.columns > 1) return scores.labels;
  const [own] = scores.labels;
  const code = truth.find((one) => labels[one] !== own);
  const other = labels[code ?? labels.findIndex((one) => one !== own)] ?? null;
  return other === null ? [own] : [own, other];
}

/**
 * One class's score in each row. Beside a lone column, the other class has 1 − p, or the negative
 * of scores that are no probabilities.
 * @param {Scores} scores
 * @param {Label} label
 */
export function scoresOfClass(scores, label) {
  const column = scores.labels.indexOf(label);
  if (column >= 0) return columnsOf(scores, [column]);
  const isUnit = scores.data.every((score) => score >= 0 && score <= 1);
  // Unscaled, 1 − 0.9 is just below 0.1, and would miss that threshold.
  const scale = 1e15;
  return Float64Array.from(scores.data, (score) =>
    isUnit ? (scale - score * scale) / scale : -score,
  );
}

/**
 * For each row, a 1 for each of some classes that it truly has, and a 0 for the others.
 * @param {Rows} rows
 * @param {Label[]} classes
 */
export function truthFlags({ truth, labels, sets }, classes) {
  const byCode = sets
    ? sets.map((set) => classes.map((one) => Number(set.has(one))))
    : labels.map((label) => classes.map((one) => Number(one === label)));
  const width = classes.length;
  const flags = new Uint8Array(truth.length * width);
  for (let row = 0; row < truth.length; row++) {
    for (let i = 0; i < width; i++) flags[row * width + i] = byCode[truth[row]][i];
  }
  return flags;
}

/**
 * A threshold as the scores' own type holds it: a Float32 score of 0.7 reaches the threshold 0.7.
 * @type {(values: ArrayLike<number>, threshold: number) => number}
 */
export const inOwnType = (values, threshold) =>
  values instanceof Float32Array ? Math.fround(threshold) : threshold;

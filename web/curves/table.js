// Reading a table of thresholds, as `thresholdTable` gives it.

/** @typedef {import('../../js/index.js').ThresholdTable} Table */
/** @typedef {ReturnType<typeof pointAt>} Point */

const COLUMNS = /** @type {const} */ ([
  'thresholds',
  'tp',
  'fp',
  'fn',
  'tn',
  'precision',
  'recall',
  'fpr',
  'fscore',
]);
const MOST_POINTS = 2000;
/** A line that moves less than this share of an axis moves less than a pixel. */
const FINEST = 1 / 500;

/**
 * The counts and scores when `score >= threshold` is predicted positive.
 * @param {Table} table
 * @param {number} threshold
 */
export function pointAt(table, threshold) {
  const i = table.thresholds.findLastIndex((one) => one >= threshold);
  if (i < 0) {
    const [fn, tn] = [table.tp[0] + table.fn[0], table.fp[0] + table.tn[0]];
    return { tp: 0, fp: 0, fn, tn, precision: NaN, recall: 0, fpr: 0, fscore: 0 };
  }
  const [, tp, fp, fn, tn, precision, recall, fpr, fscore] = COLUMNS.map((name) => table[name][i]);
  return { tp, fp, fn, tn, precision, recall, fpr, fscore };
}

/**
 * Only the thresholds at which some curve visibly moves.
 * @param {Table} table
 * @returns {Table}
 */
export function thin(table) {
  const { thresholds, precision, recall, fpr } = table;
  const last = thresholds.length - 1;
  if (last < MOST_POINTS) return table;
  const span = thresholds[0] - thresholds[last];
  const kept = [0];
  for (let i = 1, from = 0; i <= last; i++) {
    const move = Math.max(
      (thresholds[from] - thresholds[i]) / span,
      recall[i] - recall[from],
      fpr[i] - fpr[from],
      Math.abs(precision[i] - precision[from]),
    );
    if (move < FINEST && i < last) continue;
    kept.push(i);
    from = i;
  }
  const columns = COLUMNS.map((name) => [name, Float64Array.from(kept, (i) => table[name][i])]);
  return { ...table, ...Object.fromEntries(columns) };
}

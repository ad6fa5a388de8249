// What a paired test needs of the rows: how many have each combination of the truth and every
// model's prediction.
import {
  check,
  coderOf,
  INVALID,
  invalidLabel,
  itemOf,
  readLabel,
  setOf,
  storeLabel,
} from './labels.js';

/** @import { CountedModel, Rows } from '../../js/read/types.js' */

/**
 * @param {Rows} rows
 * @param {Partial<CountedModel>[]} models Any label that they lack is an invalid answer.
 */
export function storePaired(rows, models) {
  const classes = models.flatMap(({ matrix, sets }) => (matrix ?? sets)?.labels ?? []);
  const labels = [...new Set([...classes, ...rows.labels.filter((label) => label === null)])];
  const codeOf = coderOf(labels);
  const sets = rows.sets?.map((set) => Array.from(set, codeOf));
  // Sorted, sets and cells keep nothing of the rows' order.
  const sortedSets = sets?.toSorted();
  const places = new Map(sortedSets?.map((set, place) => [set, place]));
  const codes = sets?.map((set) => places.get(set)) ?? rows.labels.map(codeOf);
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (let row = 0; row < rows.length; row++) {
    let key = `${codes[rows.truth[row]]}`;
    for (const predicted of rows.predictions) key += `,${codes[predicted[row]]}`;
    counts.set(key, (counts.get(key) ?? 0) + (rows.weights?.[row] ?? 1));
  }
  return {
    labels: labels.map(storeLabel),
    sets: sortedSets,
    dropped: rows.dropped?.map((code) => codes[code]),
    cells: [...counts].sort().map(([key, count]) => [...key.split(',').map(Number), count]),
  };
}

/**
 * Paired counts are rows with a count each.
 * @param {{ labels: unknown[], sets?: number[][], dropped?: number[], cells: number[][] }} stored
 * @param {number} modelCount
 * @returns {Rows}
 */
export function readPaired({ cells, dropped, ...stored }, modelCount) {
  const labels = stored.labels.map(readLabel);
  const sets = stored.sets?.map((codes) => setOf(labels, codes));
  check(cells.length > 0);
  for (const cell of cells) {
    check(cell.length === modelCount + 2 && cell[modelCount + 1] >= 0);
    for (const code of cell.slice(0, -1))
      if (sets || code !== INVALID) itemOf(sets ?? labels, code);
  }
  const [truth, ...predictions] = Array.from({ length: modelCount + 1 }, (_, side) =>
    Int32Array.from(cells, (cell) => (cell[side] === INVALID ? labels.length : cell[side])),
  );
  const hasInvalid = !sets && predictions.some((codes) => codes.includes(labels.length));
  return {
    length: cells.length,
    labels: hasInvalid ? [...labels, invalidLabel(labels)] : labels,
    sets,
    dropped: dropped && [...dropped],
    truth,
    predictions,
    weights: Float64Array.from(cells, (cell) => cell[modelCount + 1]),
    scores: predictions.map(() => null),
    lines: new Uint32Array(cells.length),
  };
}

// A matrix that is typed in. It remembers the names and counts that a smaller size hides.

/** @typedef {{ names: string[], rows: number[][], size: number, isTyped: boolean }} TypedGrid */

export const MOST_CLASSES = 10;

/**
 * @param {string[]} names
 * @param {number[][]} rows
 * @returns {TypedGrid}
 */
export const gridOf = (names, rows) => ({
  names: padded(names, []),
  rows: Array.from({ length: MOST_CLASSES }, (_, i) =>
    Array.from({ length: MOST_CLASSES }, (_, j) => rows[i]?.[j] ?? 0),
  ),
  size: names.length,
  isTyped: false,
});

/**
 * Distinct names for the largest size. A class that is given none keeps the one that it had.
 * @param {string[]} given
 * @param {string[]} before
 */
const padded = (given, before) =>
  [...new Set([...given, ...before.slice(given.length), ...'ABCDEFGHIJ'])].slice(0, MOST_CLASSES);

/** @type {(grid: TypedGrid, names: string[]) => TypedGrid} */
export const renamed = (grid, names) => ({
  ...grid,
  isTyped: true,
  names: padded(names, grid.names),
  size: Math.min(MOST_CLASSES, Math.max(grid.size, new Set(names).size)),
});

/** @type {(grid: TypedGrid, rows: number[][]) => TypedGrid} */
export const recounted = (grid, rows) => ({
  ...grid,
  isTyped: true,
  rows: grid.rows.map((row, i) => row.map((count, j) => rows[i]?.[j] ?? count)),
});

/** @param {TypedGrid} grid */
export const inSight = ({ names, rows, size }) => ({
  names: names.slice(0, size),
  rows: rows.slice(0, size).map((row) => row.slice(0, size)),
});

/**
 * What is scored: a class with no count in its row or column is not there yet, and must not lower
 * the averages. Two classes always stay, since the task has them.
 * @param {TypedGrid} grid
 */
export function scoredPart(grid) {
  const { names, rows } = inSight(grid);
  const empty = [...names.keys()].filter((i) => rows.every((row, j) => !row[i] && !rows[i][j]));
  const leftOut = empty.slice(Math.max(0, empty.length - (names.length - 2)));
  /** @type {(_: unknown, i: number) => boolean} */
  const isKept = (_, i) => !leftOut.includes(i);
  return {
    names: names.filter(isKept),
    rows: rows.filter(isKept).map((row) => row.filter(isKept)),
    emptyNames: leftOut.map((i) => names[i]),
  };
}

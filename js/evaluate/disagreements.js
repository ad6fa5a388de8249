// The rows that one model of a pair gets right, and the other wrong.

/** @import { Rows } from '../read/types.js' */

/**
 * Where missing predictions are dropped, a row counts only if both models answer it.
 * @param {Rows} rows With one label each.
 * @param {number} right The index of a model.
 * @param {number} wrong That of another.
 * @returns {(row: number) => boolean}
 */
export function onlyRightIn({ truth, predictions, dropped = [] }, right, wrong) {
  const [own, other] = [predictions[right], predictions[wrong]];
  return (row) =>
    own[row] === truth[row] && other[row] !== truth[row] && !dropped.includes(other[row]);
}

/**
 * How many rows each model of a pair alone gets right.
 * @param {Rows} rows
 * @param {number[]} pair
 * @param {boolean} areCounted Whether the weights are counts of rows.
 */
export function countOnlyRight(rows, pair, areCounted) {
  const counts = areCounted ? rows.weights : undefined;
  return pair.map((model, side) => {
    const isOnlyRight = onlyRightIn(rows, model, pair[1 - side]);
    let total = 0;
    for (let row = 0; row < rows.length; row++) if (isOnlyRight(row)) total += counts?.[row] ?? 1;
    return total;
  });
}

// Turns the columns of one side into a code a row.
import { Codebook } from './held-table.js';
import { columnToCut } from './score-columns.js';

/** @import { Side } from './roles.js' */
/** @import { Cell } from './stages.js' */
/** @import { ReadOptions } from './types.js' */

/**
 * @typedef {object} Coder
 * @property {(columns: (Uint32Array | Float64Array)[], lines: Uint32Array) => Uint32Array} encode
 * @property {Cell[]} spellings What the codes stand for. Empty for scores, whose codes are below.
 * @property {{ low: number, high: number }} range Of the scores that were cut.
 */

/** The codes of predictions from scores. After these comes one for each column. */
export const [NO_SCORE, TIE, BELOW_CUT, FIRST_COLUMN] = [0, 1, 2, 3];

/**
 * @param {Side} side
 * @param {Cell[]} spellings Those of its first column.
 * @param {ReadOptions} options
 * @param {boolean} isFloat32
 * @returns {Coder}
 */
export function coderFor({ scores, bits }, spellings, options, isFloat32) {
  const range = { low: Infinity, high: -Infinity };
  const given = options.threshold;
  // The least score that counts as positive. By default, exactly 0.5 does not.
  const cut =
    given === undefined ? 0.5 + Number.EPSILON / 2 : isFloat32 ? Math.fround(given) : given;
  if (bits) {
    const book = new Codebook('labels');
    return {
      range,
      spellings: book.spellings,
      encode: (columns, lines) => book.encode(setsOf(columns, bits, cut, range), lines),
    };
  }
  if (!scores) return { range, spellings, encode: ([codes]) => /** @type {Uint32Array} */ (codes) };
  if (scores.columns.length > 1 && given === undefined)
    return { range, spellings: [], encode: highest };
  const index = columnToCut(scores, options);
  return {
    range,
    spellings: [],
    encode: (columns) => cutAt(columns[index], cut, FIRST_COLUMN + index, range),
  };
}

/** @type {(scores: ArrayLike<number>, cut: number, code: number, range: Coder['range']) => Uint32Array} */
function cutAt(scores, cut, code, range) {
  const codes = new Uint32Array(scores.length);
  let { low, high } = range;
  for (let row = 0; row < codes.length; row++) {
    const score = scores[row];
    codes[row] = Number(score >= cut) * code + Number(score < cut) * BELOW_CUT;
    if (score < low) low = score;
    if (score > high) high = score;
  }
  Object.assign(range, { low, high });
  return codes;
}

/**
 * The first column with the highest score; `TIE` when there are only two, and they are equal.
 * @param {ArrayLike<number>[]} columns
 */
function highest(columns) {
  const best = Float64Array.from(columns[0]);
  const codes = new Uint32Array(best.length).fill(FIRST_COLUMN);
  for (let column = 1; column < columns.length; column++) {
    const scores = columns[column];
    for (let row = 0; row < best.length; row++) {
      if (scores[row] > best[row]) codes[row] = FIRST_COLUMN + column;
      else if (scores[row] === best[row] && columns.length === 2) codes[row] = TIE;
      best[row] = Math.max(best[row], scores[row]);
    }
  }
  return codes.map((code, row) => (Number.isNaN(best[row]) ? NO_SCORE : code));
}

/** @type {(columns: ArrayLike<number>[], labels: string[], cut: number, range: Coder['range']) => Cell[]} */
function setsOf(columns, labels, cut, range) {
  /** @type {(string[] | null)[]} */
  const sets = Array.from(columns[0], () => []);
  for (const [i, column] of columns.entries()) {
    for (let row = 0; row < sets.length; row++) {
      const value = column[row];
      if (value === 0 && cut > 0) continue;
      if (Number.isNaN(value)) sets[row] = null;
      else if (value >= cut) sets[row]?.push(labels[i]);
      if (value < range.low) range.low = value;
      if (value > range.high) range.high = value;
    }
  }
  return sets;
}

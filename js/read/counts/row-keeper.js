import { GrowingArray } from '../growing-array.js';

/** @import { Profile } from '../columns/profile.js' */
/** @import { ScoreSet } from '../columns/score-sets.js' */

/**
 * Every row, with the codes as scanned.
 * @typedef {object} Kept
 * @property {Uint32Array} lines
 * @property {Uint32Array[]} codes
 * @property {Float64Array} [weights]
 * @property {Uint32Array} [units]
 * @property {Map<ScoreSet, Float64Array>} scores Row after row.
 */

/** Keeps each row's codes, scores, weight and line. */
export class RowKeeper {
  #lines = new GrowingArray(Uint32Array);
  #weights = new GrowingArray(Float64Array);
  #units = new GrowingArray(Uint32Array);
  #codes;
  #scores;

  /**
   * @param {number} sideCount
   * @param {ScoreSet[]} sets
   */
  constructor(sideCount, sets) {
    this.#codes = Array.from({ length: sideCount }, () => new GrowingArray(Uint32Array));
    this.#scores = new Map(sets.map((set) => [set, new GrowingArray(Float64Array)]));
  }

  /** @type {(rows: { lines: Uint32Array, codes: Uint32Array[], weights?: Float64Array, units?: ArrayLike<number> }, valuesOf: (profile: Profile) => ArrayLike<number>) => void} */
  add({ lines, codes, weights, units }, valuesOf) {
    this.#units.push(units ?? []);
    this.#lines.push(lines);
    this.#weights.push(weights ?? []);
    for (const [side, kept] of this.#codes.entries()) kept.push(codes[side]);
    for (const [{ columns }, kept] of this.#scores) {
      const width = columns.length;
      const rows = new Float64Array(lines.length * width);
      for (const [i, scores] of columns.map(valuesOf).entries()) {
        for (let row = 0; row < lines.length; row++) rows[row * width + i] = scores[row];
      }
      kept.push(rows);
    }
  }

  /** @returns {Kept} */
  finish() {
    return {
      lines: this.#lines.values,
      codes: this.#codes.map(({ values }) => values),
      weights: this.#weights.length > 0 ? this.#weights.values : undefined,
      units: this.#units.length > 0 ? this.#units.values : undefined,
      scores: new Map([...this.#scores].map(([set, { values }]) => [set, values])),
    };
  }
}

import { checkLabel, isObject } from '../cells.js';
import { limitOf, pastLimit } from '../limits.js';

/** @import { Cell } from '../stages.js' */

const SLOTS = 2 ** 10;
/** Of a column's different labels together, as in the scanner. */
const MOST_CHARACTERS = 128 * 2 ** 20;

/** @param {Cell} cell */
function glanceAt(cell) {
  if (typeof cell !== 'string') return typeof cell === 'number' ? cell : Number(cell === true);
  const last = cell.length - 1;
  return last < 0 ? 0 : cell.charCodeAt(last) + 31 * cell.charCodeAt(last >> 1) + 67 * last;
}

/** Gives equal cells equal codes. */
export class Codebook {
  /** @type {Cell[]} */
  spellings = [];
  /** @type {Map<Cell, number>} */
  #codes = new Map();
  /** @type {Map<Cell, number>} */
  #listCodes = new Map();
  /** A code by `glanceAt`, which is much faster than a Map. */
  #guesses = new Uint32Array(SLOTS);
  #limit;
  #characters = 0;

  /** @param {'labels' | 'ids'} limit */
  constructor(limit) {
    this.#limit = limit;
  }

  /**
   * @param {ArrayLike<Cell>} cells
   * @param {Uint32Array} lines
   */
  encode(cells, lines) {
    const codes = new Uint32Array(cells.length);
    const { spellings } = this;
    const guesses = this.#guesses;
    let line = 0;
    const lineOf = () => line;
    for (let row = 0; row < codes.length; row++) {
      const cell = cells[row];
      const slot = glanceAt(cell) & (SLOTS - 1);
      if (spellings.length === 0 || spellings[guesses[slot]] !== cell) {
        line = lines[row];
        guesses[slot] = this.#codes.get(cell) ?? this.codeOf(cell, lineOf);
      }
      codes[row] = guesses[slot];
    }
    return codes;
  }

  /** @type {(cell: Cell, lineOf: () => number) => number} */
  codeOf(cell, lineOf) {
    checkLabel(cell, lineOf);
    const codes = isObject(cell) ? this.#listCodes : this.#codes;
    const key = isObject(cell) ? JSON.stringify(cell) : cell;
    const known = codes.get(key);
    if (known !== undefined) return known;
    if (typeof key === 'string') this.#characters += key.length;
    if (this.spellings.length === limitOf(this.#limit) || this.#characters > MOST_CHARACTERS) {
      throw pastLimit(this.#limit, { line: lineOf() });
    }
    codes.set(key, this.spellings.length);
    return this.spellings.push(cell) - 1;
  }
}

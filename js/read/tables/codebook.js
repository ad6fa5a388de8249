import { checkLabel, isObject } from '../cells.js';
import { limitOf, pastLimit } from '../limits.js';

/** @import { Cell } from '../stages.js' */

/**
 * Cells as places in a dictionary, whose first entry is the missing value.
 * @typedef {{ indexes: ArrayLike<number | null>, dictionary: Cell[] }} Indexed
 */

const SLOTS = 2 ** 10;
const NO_CELL = Symbol();
const NO_CODE = 2 ** 32 - 1;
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
  /** @type {Cell[] | undefined} */
  #dictionary;
  #entryCodes = new Uint32Array();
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
    // The last cell and its code by `glanceAt`, which is much faster than a Map.
    const lastCells = new Array(SLOTS).fill(NO_CELL);
    const lastCodes = new Uint32Array(SLOTS);
    for (let row = 0; row < codes.length; row++) {
      const cell = cells[row];
      const slot = glanceAt(cell) & (SLOTS - 1);
      if (lastCells[slot] !== cell) {
        lastCells[slot] = cell;
        lastCodes[slot] = this.#codes.get(cell) ?? this.codeOf(cell, lines[row]);
      }
      codes[row] = lastCodes[slot];
    }
    return codes;
  }

  /** @type {(column: Indexed, lines: Uint32Array) => Uint32Array} Each entry is looked up once. */
  encodeIndexed({ indexes, dictionary }, lines) {
    if (dictionary !== this.#dictionary) {
      this.#dictionary = dictionary;
      this.#entryCodes = new Uint32Array(dictionary.length).fill(NO_CODE);
    }
    const known = this.#entryCodes;
    const codes = new Uint32Array(indexes.length);
    for (let row = 0; row < codes.length; row++) {
      const index = indexes[row] ?? 0;
      if (known[index] === NO_CODE) {
        known[index] = this.codeOf(dictionary[index], lines[row]);
      }
      codes[row] = known[index];
    }
    return codes;
  }

  /** @type {(cell: Cell, line: number) => number} */
  codeOf(cell, line) {
    checkLabel(cell, () => line);
    const codes = isObject(cell) ? this.#listCodes : this.#codes;
    const key = isObject(cell) ? JSON.stringify(cell) : cell;
    const known = codes.get(key);
    if (known !== undefined) return known;
    if (typeof key === 'string') this.#characters += key.length;
    if (this.spellings.length === limitOf(this.#limit) || this.#characters > MOST_CHARACTERS) {
      throw pastLimit(this.#limit, { line });
    }
    codes.set(key, this.spellings.length);
    return this.spellings.push(cell) - 1;
  }
}

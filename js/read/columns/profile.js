// What the head of each column holds.
import { asDigit, isInteger, isMissingWord, loosely, spell, toNumber } from '../cells.js';
import { isIndexName, roleOf, subjectOf } from '../names.js';
import { itemsOf } from '../sets.js';

/** @import { Cell, Layout } from '../stages.js' */
/** @import { Column, InputName, ReadOptions } from '../types.js' */

/** @param {Cell} cell */
export const keyOf = (cell) => loosely(asDigit(spell(cell)));

export class Profile {
  /** @type {Column['role']} */
  role = null;
  /**
   * How often each label occurs, spelled loosely.
   * @type {Map<string, number>}
   */
  labels = new Map();
  size = 0;

  /**
   * @param {Layout} layout
   * @param {number} side 0 for the first input, 1 for the second.
   * @param {number} index
   * @param {ReadOptions} options
   */
  constructor({ input, names, sample }, side, index, { multilabel }) {
    /** @type {InputName} */
    this.input = input;
    this.side = side;
    this.index = index;
    this.name = names[index];
    /** The role that its name proposes. */
    this.proposed = roleOf(this.name);
    this.subject = subjectOf(this.name);
    this.cells = sample.map((row) => row[index]);

    /** @type {Map<Cell, number>} */
    const cells = new Map();
    for (const cell of this.cells) cells.set(cell, (cells.get(cell) ?? 0) + 1);
    let [numbers, fractions] = [0, 0];
    for (const [cell, count] of cells) {
      for (const item of itemsOf(cell, multilabel) ?? [cell]) {
        const key = keyOf(item);
        if (key === '' || isMissingWord(key)) continue;
        this.labels.set(key, (this.labels.get(key) ?? 0) + count);
        this.size += count;
        const number = toNumber(key);
        if (number !== undefined) numbers += count;
        if (number !== undefined && (key.endsWith('%') || number % 1)) fractions++;
      }
    }
    this.isNumeric = numbers > 0 && numbers >= 0.9 * this.size;
    this.hasFractions = this.isNumeric && fractions > 0;
    this.isBits =
      this.size > 0 &&
      this.size <= this.cells.length &&
      [...this.labels.keys()].every((key) => /^[01]$/.test(key));
    this.isUnique = cells.size === this.cells.length;
    const first = Number(this.cells[0]);
    const isCounting =
      this.cells.length > 2 &&
      first <= 1 &&
      this.cells.every((cell, i) => Number(cell) === first + i);
    // SAS numbers its rows under `Obs`.
    if (isCounting && names.length > 2 && this.cells.length > 3 && /^obs$/i.test(this.name)) {
      this.proposed = undefined;
    }
    const isUnnamed = this.name === '' && names.some(Boolean) && this.isUnique;
    /** It only numbers or names the rows. */
    this.isIndex =
      names.length > 1 &&
      !this.proposed &&
      (isIndexName(this.name) ||
        (index === 0 &&
          (isUnnamed || (isCounting && (names.length > 2 || this.cells.length > 5)))));
  }

  /** @returns {Column} */
  get column() {
    return { input: this.input, name: this.name, position: this.index + 1, role: this.role };
  }

  /**
   * The share of this column's values that the other has too.
   * @param {Profile} other
   */
  shareIn(other) {
    let count = 0;
    for (const [label, rows] of this.labels) if (other.labels.has(label)) count += rows;
    return count / (this.size || 1);
  }

  /**
   * Whether both hold labels of one task.
   * @param {Profile} other
   * @param {boolean} [isLenient] One may lack most classes, as a poor model does.
   */
  shares(other, isLenient = !this.isNumeric) {
    const shares = [this.shareIn(other), other.shareIn(this)];
    return this !== other && (isLenient ? Math.max : Math.min)(...shares) >= 0.5;
  }

  /**
   * Whether it holds fractions that the truth lacks.
   * @param {Profile} [truth]
   */
  isScoreBeside(truth) {
    if (!this.hasFractions) return false;
    const fractions = [...this.labels.keys()].filter((key) => !isInteger(key));
    return fractions.filter((key) => truth?.labels.has(key)).length * 2 < fractions.length;
  }

  /**
   * Whether it says the same as the other in other words, as a class's name does of its id.
   * @param {Profile} other
   */
  mirrors(other) {
    const pairs = new Set(
      this.cells.map((cell, row) => `${spell(cell)}\n${spell(other.cells[row])}`),
    );
    return [this, other].every(({ cells }) => new Set(cells.map(spell)).size === pairs.size);
  }
}

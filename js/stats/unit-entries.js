// Rows to the outcomes of their units.
import { indexesOf } from '../count/class-lists.js';
import { ENTRY_FIELDS, ENTRY_LENGTH, unitCountOf } from '../wasm/units.js';

/** @import { Label } from '../types.js' */
/** @import { Units } from './units.js' */

const [TP, FP, FN] = ['tp', 'fp', 'fn'].map((field) => ENTRY_FIELDS.indexOf(field));
const MOST_IN_ENTRY = 2 ** 32 - 1;

class EntryList {
  #words = new Uint32Array(16 * ENTRY_LENGTH);
  #length = 0;
  /** A unit's rows mostly stand together, so a class's latest entry is usually the one to add to. */
  #latest;

  /** @param {number} classCount */
  constructor(classCount) {
    this.#latest = new Int32Array(classCount).fill(-1);
  }

  /** @type {(unit: number, classIndex: number, outcome: number, count: number) => void} */
  add(unit, classIndex, outcome, count) {
    let at = this.#latest[classIndex];
    if (at < 0 || this.#words[at] !== unit) at = this.#open(unit, classIndex);
    let sum = this.#words[at + outcome] + count;
    for (; sum > MOST_IN_ENTRY; sum -= MOST_IN_ENTRY) {
      this.#words[at + outcome] = MOST_IN_ENTRY;
      at = this.#open(unit, classIndex);
    }
    this.#words[at + outcome] = sum;
  }

  /** @type {(unit: number, classIndex: number) => number} */
  #open(unit, classIndex) {
    const at = this.#length;
    if (at === this.#words.length) {
      const full = this.#words;
      this.#words = new Uint32Array(2 * full.length);
      this.#words.set(full);
    }
    this.#words[at] = unit;
    this.#words[at + 1] = classIndex;
    this.#latest[classIndex] = at;
    this.#length += ENTRY_LENGTH;
    return at;
  }

  get entries() {
    return this.#words.subarray(0, this.#length);
  }
}

/**
 * @param {{ labels: Label[], truth: ArrayLike<number>, predicted: ArrayLike<number>,
 *   units: ArrayLike<number>, counts?: ArrayLike<number> | null }} rows The truth and the
 *   predictions as indexes into `labels`, and each row's unit as a code from 0 up.
 * @returns {Units}
 */
export function unitsOfRows({ labels, truth, predicted, units, counts }) {
  const list = new EntryList(labels.length);
  for (let row = 0; row < truth.length; row++) {
    const count = counts ? counts[row] : 1;
    if (count === 0) continue;
    const isRight = truth[row] === predicted[row];
    list.add(units[row], truth[row], isRight ? TP : FN, count);
    if (!isRight) list.add(units[row], predicted[row], FP, count);
  }
  return { labels, entries: list.entries };
}

/**
 * For multi-label rows. Without `units`, each row is one.
 * @param {{ labels: Label[], truth: Set<Label>[], predicted: Set<Label>[],
 *   units?: ArrayLike<number>, counts?: ArrayLike<number> }} rows
 * @returns {Units}
 */
export function unitsOfSets({ labels, truth, predicted, units, counts }) {
  const list = new EntryList(labels.length);
  const indexOf = new Map(labels.map((label, index) => [label, index]));
  for (let row = 0; row < truth.length; row++) {
    if (counts?.[row] === 0) continue;
    const unit = units ? units[row] : row;
    const count = units && counts ? counts[row] : 1;
    /** @type {(label: Label, outcome: number) => void} */
    const add = (label, outcome) => {
      const index = indexOf.get(label);
      if (index !== undefined) list.add(unit, index, outcome, count);
    };
    // A row with no label on either side was still drawn.
    list.add(unit, 0, TP, 0);
    for (const label of truth[row]) add(label, predicted[row].has(label) ? TP : FN);
    for (const label of predicted[row]) if (!truth[row].has(label)) add(label, FP);
  }
  if (units) return { labels, entries: list.entries };
  const repeats = counts ? Float64Array.from(counts) : new Float64Array(truth.length).fill(1);
  return { labels, entries: list.entries, repeats };
}

/**
 * Several groups' units as one. Equal codes are one unit, but for multi-label rows, which each
 * group numbers for itself.
 * @param {Units[]} parts
 * @returns {Units}
 */
export function joinUnits(parts) {
  const labels = [...new Set(parts.flatMap((part) => part.labels))];
  const entries = new Uint32Array(parts.reduce((sum, part) => sum + part.entries.length, 0));
  const repeats = new Float64Array(parts.reduce((sum, one) => sum + (one.repeats?.length ?? 0), 0));
  let [at, firstUnit] = [0, 0];
  for (const part of parts) {
    const places = indexesOf(part.labels, labels);
    entries.set(part.entries, at);
    for (const end = at + part.entries.length; at < end; at += ENTRY_LENGTH) {
      entries[at] += firstUnit;
      entries[at + 1] = places[entries[at + 1]];
    }
    repeats.set(part.repeats ?? [], firstUnit);
    firstUnit += part.repeats?.length ?? 0;
  }
  return { labels, entries, ...(parts[0].repeats && { repeats }) };
}

/**
 * A group's units keep their codes in the whole test set, and each unused code costs C a step.
 * @param {Units} units
 * @returns {Units}
 */
export function withoutGaps(units) {
  if (units.repeats || unitCountOf([units]) <= units.entries.length) return units;
  const entries = units.entries.slice();
  /** @type {Map<number, number>} */
  const codes = new Map();
  for (let at = 0; at < entries.length; at += ENTRY_LENGTH) {
    const code = codes.get(entries[at]) ?? codes.size;
    codes.set(entries[at], code);
    entries[at] = code;
  }
  return { ...units, entries };
}

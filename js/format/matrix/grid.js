// A matrix laid out for drawing: what the table, the overview and the exported picture share.
import { findClass } from '../../evaluate/task.js';
import { RAMPS } from '../colours.js';
import { compareNaturally } from '../labels.js';

/** @import { Label } from '../../types.js' */
/** @import { PackedMatrix } from './packed.js' */

/** @typedef {'true' | 'pred' | 'all'} Shares Of each row, of each column, or of everything. */
/** @typedef {'given' | 'name' | 'size' | 'fixed'} Order All but `fixed` put the positive class first. */
/** @typedef {'tp' | 'fp' | 'fn' | 'tn'} Outcome */
/** @typedef {{ truth: Label, predicted: Label, count: number }} Cell */

export const LAST_STEP = RAMPS.right[0].length - 1;

/**
 * A step of a colour ramp. The square root keeps small cells apart from each other.
 * @param {number} value
 * @param {number} largest
 */
const stepOf = (value, largest) => Math.round(Math.sqrt(value / largest) * LAST_STEP);

/**
 * What a cell is for one class against the rest.
 * @template T
 * @param {{ truth: T, predicted: T }} cell
 * @param {T} label
 * @returns {Outcome}
 */
export function outcomeOf({ truth, predicted }, label) {
  if (truth === label) return predicted === label ? 'tp' : 'fn';
  return predicted === label ? 'fp' : 'tn';
}

export class Grid {
  total = 0;
  /** The last heat that was asked for. @type {{ kind: Shares, shares: Float64Array, steps: Uint8Array } | undefined} */
  #heat;

  /**
   * @param {PackedMatrix} packed
   * @param {{ order?: Order, positive?: unknown }} view
   */
  constructor(packed, { order = 'given', positive }) {
    const { labels, rows, columns, counts } = packed;
    this.packed = packed;
    this.indexOf = new Map(labels.map((label, index) => [label, index]));
    this.rowTotals = new Float64Array(labels.length);
    this.columnTotals = new Float64Array(labels.length);
    for (let i = 0; i < counts.length; i++) {
      this.rowTotals[rows[i]] += counts[i];
      this.columnTotals[columns[i]] += counts[i];
    }
    for (const count of this.rowTotals) this.total += count;

    this.positive = findClass(labels, positive);
    /** @param {number} i */
    const rank = (i) =>
      labels[i] === this.positive && order !== 'fixed' ? -1 : Number(labels[i] === null);
    const shown = [...labels.keys()];
    if (order === 'name' || order === 'size')
      shown.sort((a, b) => compareNaturally(labels[a], labels[b]));
    if (order === 'size') shown.sort((a, b) => this.rowTotals[b] - this.rowTotals[a]);
    shown.sort((a, b) => rank(a) - rank(b));
    /** In the order shown: the positive class first, and "no prediction" last. */
    this.labels = shown.map((index) => labels[index]);
    /** Where each class of the packed matrix is shown. */
    this.places = new Int32Array(labels.length);
    for (const [place, index] of shown.entries()) this.places[index] = place;
  }

  /** @param {Label} label */
  totalsOf(label) {
    const index = this.indexOf.get(label) ?? 0;
    return { row: this.rowTotals[index], column: this.columnTotals[index] };
  }

  /**
   * The share and colour step of each non-zero cell. Right answers and errors each have a scale of
   * their own, so that a heavy diagonal does not wash the errors out.
   * @param {Shares} kind
   */
  heat(kind) {
    if (this.#heat?.kind === kind) return this.#heat;
    const { rows, columns, counts } = this.packed;
    const [totals, sides] = kind === 'true' ? [this.rowTotals, rows] : [this.columnTotals, columns];
    const shares = new Float64Array(counts.length);
    const steps = new Uint8Array(counts.length);
    const largest = [0, 0];
    for (let i = 0; i < counts.length; i++) {
      shares[i] = counts[i] / (kind === 'all' ? this.total : totals[sides[i]]);
      const ramp = rows[i] === columns[i] ? 0 : 1;
      if (shares[i] > largest[ramp]) largest[ramp] = shares[i];
    }
    for (let i = 0; i < counts.length; i++) {
      steps[i] = stepOf(shares[i], largest[rows[i] === columns[i] ? 0 : 1]);
    }
    this.#heat = { kind, shares, steps };
    return this.#heat;
  }

  /**
   * Every cell between some classes, row by row.
   * @param {Shares} kind
   * @param {Label[]} [labels]
   */
  table(kind, labels = this.labels) {
    const table = labels
      .filter((label) => label !== null)
      .map((truth) =>
        labels.map((predicted) => {
          const ramp = /** @type {keyof typeof RAMPS} */ (truth === predicted ? 'right' : 'wrong');
          return { truth, predicted, count: 0, share: 0, ramp, step: 0 };
        }),
      );
    const places = this.packed.labels.map((label) => labels.indexOf(label));
    const { rows, columns, counts } = this.packed;
    const { shares, steps } = this.heat(kind);
    for (let i = 0; i < counts.length; i++) {
      if (places[rows[i]] < 0 || places[columns[i]] < 0) continue;
      const figures = { count: counts[i], share: shares[i], step: steps[i] };
      Object.assign(table[places[rows[i]]][places[columns[i]]], figures);
    }
    return table;
  }

  /**
   * The count in each of a class's four regions.
   * @param {Label} label
   */
  regions(label) {
    const { rows, columns, counts } = this.packed;
    const index = this.indexOf.get(label);
    const sums = { tp: 0, fn: 0, fp: 0, tn: 0 };
    for (let i = 0; i < counts.length; i++) {
      if (rows[i] !== index && columns[i] !== index) sums.tn += counts[i];
      else sums[outcomeOf({ truth: rows[i], predicted: columns[i] }, index)] += counts[i];
    }
    return sums;
  }

  /**
   * The commonest errors, in order.
   * @param {number} most
   * @param {Label} [label] Only those that involve this class.
   * @returns {Cell[]}
   */
  confusions(most, label) {
    const { labels, rows, columns, counts } = this.packed;
    const index = label === undefined ? undefined : this.indexOf.get(label);
    /** @type {Cell[]} */
    const top = [];
    for (let i = 0; i < counts.length; i++) {
      if (rows[i] === columns[i] || (top.length === most && counts[i] <= top[most - 1].count))
        continue;
      if (index !== undefined && rows[i] !== index && columns[i] !== index) continue;
      top.push({ truth: labels[rows[i]], predicted: labels[columns[i]], count: counts[i] });
      top.sort((a, b) => b.count - a.count).splice(most);
    }
    return top;
  }

  /**
   * A class, then those that are most often confused with it.
   * @param {Label} label
   * @param {number} most
   */
  neighbours(label, most) {
    const others = this.confusions(2 * most, label).flatMap((cell) => [cell.truth, cell.predicted]);
    const labels = [...new Set([label, ...others])].slice(0, most);
    return labels.sort((a, b) => Number(a === null) - Number(b === null));
  }
}

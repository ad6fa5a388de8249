// A matrix laid out for drawing: what the table, the overview and the exported picture share.
import { ConfusionMatrix } from '../../js/index.js';
import { compareNaturally, findLabel } from '../labels.js';
import { RAMPS } from '../theme.js';

/** @import { Label, MatrixJSON } from '../../js/index.js' */

/** @typedef {'true' | 'pred' | 'all'} Normalize */
/** @typedef {'given' | 'name' | 'size'} Order */
/** @typedef {'tp' | 'fp' | 'fn' | 'tn'} Outcome */
/** @typedef {ConfusionMatrix | MatrixJSON | number[][]} MatrixInput */
/** @typedef {{ truth: Label, predicted: Label, count: number }} Cell */

const LAST_STEP = RAMPS.right[0].length - 1;

/**
 * @param {MatrixInput} input A matrix may come from another copy of this package.
 * @param {Label[]} [labels] Names for nested arrays.
 */
export function toMatrix(input, labels) {
  if (input instanceof ConfusionMatrix) return input;
  if (Array.isArray(input)) return ConfusionMatrix.fromArray(input, { labels });
  return ConfusionMatrix.fromJSON(JSON.parse(JSON.stringify(input)));
}

/**
 * A step of a colour ramp. The square root keeps small cells apart from each other.
 * @param {number} value
 * @param {number} largest
 */
export const stepOf = (value, largest) => Math.round(Math.sqrt(value / largest) * LAST_STEP);

/**
 * What a cell is for one class against the rest.
 * @param {Omit<Cell, 'count'>} cell
 * @param {Label} label
 * @returns {Outcome}
 */
export function outcomeOf({ truth, predicted }, label) {
  if (truth === label) return predicted === label ? 'tp' : 'fn';
  return predicted === label ? 'fp' : 'tn';
}

export class Grid {
  /** @type {Map<Label, number>} */
  rowTotals = new Map();
  /** @type {Map<Label, number>} */
  columnTotals = new Map();
  total = 0;

  /**
   * @param {ConfusionMatrix} matrix
   * @param {{ order?: Order, positive?: unknown }} view
   */
  constructor(matrix, { order = 'given', positive }) {
    this.matrix = matrix;
    const { labels } = matrix;
    /** The non-zero cells. @type {Cell[]} */
    this.cells = matrix.toJSON().cells.map(([row, column, count]) => {
      const [truth, predicted] = [labels[row], labels[column]];
      this.rowTotals.set(truth, (this.rowTotals.get(truth) ?? 0) + count);
      this.columnTotals.set(predicted, (this.columnTotals.get(predicted) ?? 0) + count);
      this.total += count;
      return { truth, predicted, count };
    });
    this.positive = findLabel(labels, positive);
    /** @param {Label} label */
    const rank = (label) => (label === this.positive ? -1 : Number(label === null));
    /** @param {Label} label */
    const size = (label) => this.rowTotals.get(label) ?? 0;
    if (order !== 'given') labels.sort(compareNaturally);
    if (order === 'size') labels.sort((a, b) => size(b) - size(a));
    /** In the order shown: the positive class first, and "no prediction" last. */
    this.labels = labels.sort((a, b) => rank(a) - rank(b));
  }

  /**
   * Rows of cells with their shares and colours. Right answers and errors each have a scale of
   * their own, so that a heavy diagonal does not wash the errors out.
   * @param {Normalize} normalize
   * @param {Label[]} [labels] The classes to show.
   */
  rows(normalize, labels = this.labels) {
    const counts = this.matrix.toArray({ labels });
    const shares = this.total > 0 ? this.matrix.toArray({ labels, normalize }) : counts;
    const largest = { right: 0, wrong: 0 };
    const rows = labels
      .filter((label) => label !== null)
      .map((truth, i) =>
        labels.map((predicted, j) => {
          const ramp = /** @type {keyof typeof RAMPS} */ (i === j ? 'right' : 'wrong');
          largest[ramp] = Math.max(largest[ramp], shares[i][j]);
          return { truth, predicted, count: counts[i][j], share: shares[i][j], ramp, step: -1 };
        }),
      );
    for (const cell of rows.flat()) {
      if (cell.count > 0) cell.step = stepOf(cell.share, largest[cell.ramp]);
    }
    return rows;
  }

  /**
   * The errors, commonest first.
   * @param {Label} [label] Only those that involve this class.
   */
  confusions(label) {
    return this.cells
      .filter(({ truth, predicted }) => truth !== predicted)
      .filter((cell) => label === undefined || outcomeOf(cell, label) !== 'tn')
      .sort((a, b) => b.count - a.count);
  }

  /**
   * A class, then those that are most often confused with it.
   * @param {Label} label
   * @param {number} most
   */
  neighbours(label, most) {
    const others = this.confusions(label).flatMap(({ truth, predicted }) => [truth, predicted]);
    const labels = [...new Set([label, ...others])].slice(0, most);
    return labels.sort((a, b) => Number(a === null) - Number(b === null));
  }
}

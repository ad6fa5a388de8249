// A model's scores for one class against the rest, and what cutting them gives.
import { ConfusionMatrix, thresholdTable } from '../../js/index.js';
import { pointAt, thin } from '../../web/curves/table.js';

/** @import { Label } from '../../js/index.js' */
/** @import { Rows, Scores } from '../../js/read/types.js' */

export class ScoredClass {
  /**
   * @param {Rows} rows
   * @param {Scores} scores
   * @param {Label} label
   * @param {number} beta
   */
  constructor(rows, scores, label, beta) {
    const { data, columns } = scores;
    const column = scores.labels.indexOf(label);
    const code = rows.labels.indexOf(label);
    this.label = label;
    this.scores =
      columns === 1
        ? data
        : data.slice(0, rows.length).map((_, row) => data[row * columns + column]);
    const truth = rows.truth.map((one) => Number(one === code));
    this.table = thresholdTable(truth, this.scores, {
      posLabel: 1,
      sampleWeight: rows.weights,
      beta,
    });
    this.drawn = thin(this.table);
    const { thresholds, best } = this.table;
    const areChances = thresholds[0] <= 1 && thresholds[thresholds.length - 1] >= 0;
    /** Where the slider starts. */
    this.usualThreshold = areChances ? 0.5 : best.threshold;
    const others = rows.labels.filter((one) => one !== label && one !== null);
    /** In a task of two classes, the other one. */
    this.other = others.length === 1 ? others[0] : undefined;
  }

  /**
   * A threshold in the scores' own type, as the metrics compare it.
   * @param {number} threshold
   */
  #narrow(threshold) {
    return this.scores instanceof Float32Array ? Math.fround(threshold) : threshold;
  }

  /** @param {number} threshold */
  pointAt(threshold) {
    return pointAt(this.table, this.#narrow(threshold));
  }

  /**
   * @param {number} row
   * @param {number} threshold
   */
  predictionAt(row, threshold) {
    return this.scores[row] >= this.#narrow(threshold) ? this.label : this.other;
  }

  /**
   * @param {number} threshold
   * @param {boolean} isCounted
   */
  matrixAt(threshold, isCounted) {
    const { tp, fp, fn, tn } = this.pointAt(threshold);
    const rows = [
      [tn, fp],
      [fn, tp],
    ];
    const json = ConfusionMatrix.fromArray(rows, {
      labels: [this.other ?? null, this.label],
    }).toJSON();
    return ConfusionMatrix.fromJSON({ ...json, kind: isCounted ? 'counts' : 'weights' });
  }
}

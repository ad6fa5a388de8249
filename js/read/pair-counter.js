import { ConfusionMatrix } from '../confusion-matrix.js';
import { GrowingArray } from './growing-array.js';

/** Each count has a cost for each cell that it fills, so many classes want large batches. */
const ROWS_A_COUNT = 2 ** 20;
const FEW_CLASSES = 32;

/** Counts pairs of codes, in C. */
export class PairCounter {
  #truth = new GrowingArray(Uint32Array);
  #predicted = new GrowingArray(Uint32Array);
  #weights = new GrowingArray(Float64Array);
  #rows = new ConfusionMatrix();
  #weighted = new ConfusionMatrix();

  /** @type {(truth: Uint32Array, predicted: Uint32Array, weights: Float64Array | undefined, classCount: number) => void} */
  add(truth, predicted, weights, classCount) {
    if (classCount <= FEW_CLASSES) return this.#count(truth, predicted, weights);
    this.#truth.push(truth);
    this.#predicted.push(predicted);
    this.#weights.push(weights ?? []);
    if (this.#truth.length >= ROWS_A_COUNT) this.#flush();
  }

  /** @param {boolean} isWeighted */
  finish(isWeighted) {
    this.#flush();
    return { rows: pairsOf(this.#rows), weights: isWeighted ? pairsOf(this.#weighted) : undefined };
  }

  #flush() {
    if (this.#truth.length === 0) return;
    this.#count(this.#truth.values, this.#predicted.values, this.#weights.values);
    this.#truth.length = this.#predicted.length = this.#weights.length = 0;
  }

  /** @type {(truth: Uint32Array, predicted: Uint32Array, sampleWeight?: Float64Array) => void} */
  #count(truth, predicted, sampleWeight) {
    this.#rows.update(truth, predicted);
    if (sampleWeight?.length) this.#weighted.update(truth, predicted, { sampleWeight });
  }
}

/** @param {ConfusionMatrix} matrix */
function pairsOf(matrix) {
  const { labels, cells } = matrix.toJSON();
  for (const cell of cells) {
    cell[0] = Number(labels[cell[0]]);
    cell[1] = Number(labels[cell[1]]);
  }
  return cells;
}

import { CellLog, forEachCell } from '../../count/cell-log.js';
import { tally } from '../../count/tally.js';
import { mergeCells } from '../../wasm/metrics.js';
import { GrowingArray } from '../growing-array.js';
import { pairCount } from './pairs.js';

/** Each count has a cost for each cell that it fills, so many classes want large batches. */
const ROWS_A_COUNT = 2 ** 20;
const FEW_CLASSES = 32;

/** Counts pairs of codes, in C. */
export class PairCounter {
  #truth = new GrowingArray(Uint32Array);
  #predicted = new GrowingArray(Uint32Array);
  #weights = new GrowingArray(Float64Array);
  #rows = new CellLog();
  #weighted = new CellLog();

  /** @type {(truth: Uint32Array, predicted: Uint32Array, weights: Float64Array | undefined, classCount: number) => void} */
  add(truth, predicted, weights, classCount) {
    if (classCount <= FEW_CLASSES) return this.#count(truth, predicted, weights);
    this.#truth.push(truth);
    this.#predicted.push(predicted);
    this.#weights.push(weights ?? []);
    if (this.#truth.length >= Math.min(ROWS_A_COUNT, 2 * classCount ** 2)) this.#flush();
  }

  /** @param {boolean} isWeighted */
  finish(isWeighted) {
    this.#flush();
    const weights = isWeighted ? mergeCells(this.#weighted.cells) : undefined;
    return { rows: mergeCells(this.#rows.cells), weights };
  }

  #flush() {
    if (this.#truth.length === 0) return;
    this.#count(this.#truth.values, this.#predicted.values, this.#weights.values);
    this.#truth.length = this.#predicted.length = this.#weights.length = 0;
  }

  /** @type {(truth: Uint32Array, predicted: Uint32Array, sampleWeight?: Float64Array) => void} */
  #count(truth, predicted, sampleWeight) {
    countInto(this.#rows, truth, predicted);
    if (sampleWeight?.length) countInto(this.#weighted, truth, predicted, sampleWeight);
  }
}

/** @type {(log: CellLog, truth: Uint32Array, predicted: Uint32Array, sampleWeight?: Float64Array) => void} */
function countInto(log, truth, predicted, sampleWeight) {
  const counting = { sampleWeight, keepCells: true, isBatch: true };
  const { labels, cells } = tally(truth, predicted, counting);
  const codes = /** @type {number[]} */ (labels);
  log.reserve(pairCount(cells));
  forEachCell(cells, (row, column, count) => log.add(codes[row], codes[column], count));
}

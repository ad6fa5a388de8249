import { CELL_LENGTH, mergeCells } from './wasm/metrics.js';

/** @import { Cells } from './wasm/metrics.js' */

const FEWEST_CELLS = 256;
const WORTH_MERGING = 8192;

/**
 * Calls `visit` with the class indexes and the count of each cell.
 * @param {Cells} cells
 * @param {(trueIndex: number, predIndex: number, count: number) => void} visit
 */
export function forEachCell(cells, visit) {
  const indexes = new Uint32Array(cells.buffer, cells.byteOffset, cells.length * 2);
  for (let at = 0; at < cells.length; at += CELL_LENGTH) {
    visit(indexes[2 * at], indexes[2 * at + 1], cells[at + 1]);
  }
}

/**
 * Cells in order of arrival, in the layout that C reads. They are merged only when the log fills,
 * so adding a small batch to a large matrix costs no more than the batch.
 */
export class CellLog {
  /** @type {Cells} */
  #doubles;
  #indexes;
  #length;

  /** @param {Cells} [cells] The first cells; the log keeps the array. */
  constructor(cells = new Float64Array()) {
    this.#doubles = cells;
    this.#indexes = new Uint32Array(cells.buffer, cells.byteOffset);
    this.#length = cells.length;
  }

  /** The same position may occur more than once. */
  get cells() {
    return this.#doubles.subarray(0, this.#length);
  }

  /**
   * Makes sure that this many calls of `add` cannot fail.
   * @param {number} cellCount
   */
  reserve(cellCount) {
    const needed = cellCount * CELL_LENGTH;
    if (this.#length + needed <= this.#doubles.length) return;
    const kept = this.#length < WORTH_MERGING ? this.cells : mergeCells(this.cells);
    this.#doubles = new Float64Array(2 * kept.length + needed + FEWEST_CELLS);
    this.#doubles.set(kept);
    this.#indexes = new Uint32Array(this.#doubles.buffer);
    this.#length = kept.length;
  }

  /**
   * @param {number} trueIndex
   * @param {number} predIndex
   * @param {number} count
   */
  add(trueIndex, predIndex, count) {
    this.reserve(1);
    const at = this.#length;
    this.#indexes[2 * at] = trueIndex;
    this.#indexes[2 * at + 1] = predIndex;
    this.#doubles[at + 1] = count;
    this.#length += CELL_LENGTH;
  }
}

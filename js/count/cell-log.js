import { CELL_LENGTH, mergeCells, NO_CELLS } from '../wasm/metrics.js';

/** @import { Cells } from '../wasm/metrics.js' */

const FEWEST_CELLS = 256;
const WORTH_MERGING = 8192;
const NO_INDEXES = /* @__PURE__ */ new Uint32Array();

/** @type {(cells: Cells) => Uint32Array} */
const indexesIn = (cells) => new Uint32Array(cells.buffer, cells.byteOffset, cells.length * 2);

/**
 * Calls `visit` with the class indexes and the count of each cell.
 * @param {Cells} cells
 * @param {(trueIndex: number, predIndex: number, count: number) => void} visit
 */
export function forEachCell(cells, visit) {
  const indexes = indexesIn(cells);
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
  /** @type {Uint32Array} */
  #indexes = NO_INDEXES;
  #length;
  /** The length when the log was begun or last merged. */
  #mergedLength;

  /** @param {Cells} [cells] The first cells; the log keeps the array, and never writes to it. */
  constructor(cells = NO_CELLS) {
    this.#doubles = cells;
    this.#length = this.#mergedLength = cells.length;
  }

  /** The same position may occur more than once. */
  get cells() {
    return this.#doubles.subarray(0, this.#length);
  }

  /**
   * Makes sure that adding this many cells cannot fail.
   * @param {number} cellCount
   */
  reserve(cellCount) {
    const needed = cellCount * CELL_LENGTH;
    if (this.#length + needed <= this.#doubles.length) return;
    const mayShrink = this.#length >= WORTH_MERGING + 2 * this.#mergedLength;
    const kept = mayShrink ? mergeCells(this.cells) : this.cells;
    const doubles = new Float64Array(2 * kept.length + needed + FEWEST_CELLS);
    doubles.set(kept);
    this.#doubles = doubles;
    this.#indexes = indexesIn(doubles);
    this.#length = kept.length;
    if (mayShrink) this.#mergedLength = kept.length;
  }

  /**
   * @param {number} trueIndex
   * @param {number} predIndex
   * @param {number} count
   */
  add(trueIndex, predIndex, count) {
    if (this.#length === this.#doubles.length) this.reserve(1);
    const at = this.#length;
    this.#indexes[2 * at] = trueIndex;
    this.#indexes[2 * at + 1] = predIndex;
    this.#doubles[at + 1] = count;
    this.#length += CELL_LENGTH;
  }

  /**
   * Adds cells whose class i is this log's newIndex[i].
   * @param {Cells} cells
   * @param {ArrayLike<number>} newIndex
   */
  addAll(cells, newIndex) {
    const indexes = indexesIn(cells);
    for (let at = 0; at < cells.length; at += CELL_LENGTH) {
      this.add(newIndex[indexes[2 * at]], newIndex[indexes[2 * at + 1]], cells[at + 1]);
    }
  }
}

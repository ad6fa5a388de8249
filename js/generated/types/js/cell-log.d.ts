import type { Cells } from './wasm/metrics.js';
/**
 * Calls `visit` with the class indexes and the count of each cell.
 * @param {Cells} cells
 * @param {(trueIndex: number, predIndex: number, count: number) => void} visit
 */
export declare function forEachCell(cells: Cells, visit: (trueIndex: number, predIndex: number, count: number) => void): void;
/**
 * Cells in order of arrival, in the layout that C reads. They are merged only when the log fills,
 * so adding a small batch to a large matrix costs no more than the batch.
 */
export declare class CellLog {
    #private;
    /** @param {Cells} [cells] The first cells; the log keeps the array, and never writes to it. */
    constructor(cells?: Cells);
    /** The same position may occur more than once. */
    get cells(): Float64Array<ArrayBufferLike>;
    /**
     * Makes sure that adding this many cells cannot fail.
     * @param {number} cellCount
     */
    reserve(cellCount: number): void;
    /**
     * @param {number} trueIndex
     * @param {number} predIndex
     * @param {number} count
     */
    add(trueIndex: number, predIndex: number, count: number): void;
    /**
     * Adds cells whose class i is this log's newIndex[i].
     * @param {Cells} cells
     * @param {ArrayLike<number>} newIndex
     */
    addAll(cells: Cells, newIndex: ArrayLike<number>): void;
}

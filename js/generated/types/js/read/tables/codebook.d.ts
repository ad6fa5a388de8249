import type { Cell } from '../stages.js';
/** Gives equal cells equal codes. */
export declare class Codebook {
    #private;
    /** @type {Cell[]} */
    spellings: Cell[];
    /** @param {'labels' | 'ids'} limit */
    constructor(limit: 'labels' | 'ids');
    /**
     * @param {ArrayLike<Cell>} cells
     * @param {Uint32Array} lines
     */
    encode(cells: ArrayLike<Cell>, lines: Uint32Array): Uint32Array<ArrayBuffer>;
    /** @type {(cell: Cell, lineOf: () => number) => number} */
    codeOf(cell: unknown, lineOf: () => number): number;
}

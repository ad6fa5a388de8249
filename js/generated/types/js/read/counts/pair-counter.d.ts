/** Counts pairs of codes, in C. */
export declare class PairCounter {
    #private;
    /** @type {(truth: Uint32Array, predicted: Uint32Array, weights: Float64Array | undefined, classCount: number) => void} */
    add(truth: Uint32Array<ArrayBufferLike>, predicted: Uint32Array<ArrayBufferLike>, weights: Float64Array<ArrayBufferLike> | undefined, classCount: number): void;
    /** @param {boolean} isWeighted */
    finish(isWeighted: boolean): {
        rows: import("../../wasm/metrics.js").Cells;
        weights: import("../../wasm/metrics.js").Cells | undefined;
    };
}

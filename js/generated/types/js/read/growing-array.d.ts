/**
 * A typed array that can be added to.
 * @template {Uint8Array | Uint32Array | Float64Array} T
 */
export declare class GrowingArray<T extends Uint8Array | Uint32Array | Float64Array> {
    #private;
    length: number;
    /** @param {new (length: number) => T} type */
    constructor(type: new (length: number) => T);
    /** @param {ArrayLike<number>} values */
    push(values: ArrayLike<number>): void;
    /** A view, not a copy. */
    get values(): T;
}

export type Functions = Record<string, (...args: number[]) => number>;
/** A running module and its memory. Never handed to users. */
export declare class Instance {
    #private;
    c: Functions;
    /** @param {WebAssembly.Module} module */
    constructor(module: WebAssembly.Module);
    /** The whole memory. Any C call that allocates may replace it, and so empty older views. */
    get bytes(): Uint8Array<ArrayBuffer>;
    /**
     * Memory that lasts until the enclosing `scope` ends.
     * @param {number} byteLength
     */
    allocate(byteLength: number): number;
    /**
     * Allocates a copy of an array.
     * @param {ArrayBufferView} array
     */
    copyIn(array: ArrayBufferView): number;
    /**
     * A JavaScript-owned copy of doubles in memory.
     * @param {number} pointer
     * @param {number} length
     */
    copyOut(pointer: number, length: number): Float64Array<ArrayBuffer>;
    /**
     * A C struct of doubles, as an object.
     * @template {string} Name
     * @param {number} pointer
     * @param {readonly Name[]} names Its fields, in order.
     */
    readFields<Name extends string>(pointer: number, names: readonly Name[]): Record<Name, number>;
    /**
     * Runs `work`, then frees what it allocated.
     * @template T
     * @param {(wasm: Instance) => T} work
     */
    scope<T>(work: (wasm: Instance) => T): T;
    /** Frees all but the first few allocations. */
    release(kept?: number): void;
}
/** A module that is embedded as base64, and compiled when it is first needed. */
export declare class EmbeddedModule {
    #private;
    /** @param {string} base64 */
    constructor(base64: string);
    /** An instance of the caller's own, for state that outlives a call. */
    instantiate(): Instance;
    /** The same, but a used one if there is any: collecting an instance takes milliseconds. */
    borrow(): Instance;
    /**
     * Frees what `allocate` gave. What C allocated for itself is the borrower's to free first.
     * @param {Instance} instance
     */
    giveBack(instance: Instance): void;
    /**
     * Runs `work` on the shared instance, and frees what it allocated.
     * @template T
     * @param {(wasm: Instance) => T} work
     */
    run<T>(work: (wasm: Instance) => T): T;
}

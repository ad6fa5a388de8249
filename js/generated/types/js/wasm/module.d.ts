export type Functions = Record<string, (...args: number[]) => number>;
/** A running module and its memory. Never handed to users. */
export declare class Instance {
    #private;
    c: Functions;
    buffer: ArrayBuffer;
    bytes: Uint8Array<ArrayBuffer>;
    words: Uint32Array<ArrayBuffer>;
    doubles: Float64Array<ArrayBuffer>;
    /** @param {WebAssembly.Module} module */
    constructor(module: WebAssembly.Module);
    /**
     * Memory that lasts until the enclosing `scope` ends.
     * @param {number} byteLength
     */
    allocate(byteLength: number): number;
    /**
     * Allocates a copy of an array.
     * @param {Float64Array | Uint32Array | Uint8Array} array
     */
    copyIn(array: Float64Array | Uint32Array | Uint8Array): number;
    /**
     * A JavaScript-owned copy of doubles in memory. A short one shares its buffer with others.
     * @param {number} pointer
     * @param {number} length
     */
    copyOut(pointer: number, length: number): Float64Array<ArrayBufferLike>;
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
    /** Frees what was allocated after a point: by default, everything. */
    release(borrowed?: number, stackUsed?: number): void;
}
/** A module that is embedded as base64, and compiled when it is first needed. */
export declare class EmbeddedModule {
    #private;
    /** @param {string} base64 */
    constructor(base64: string);
    /** An instance for state that outlives a call. They are reused, as collecting one is slow. */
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

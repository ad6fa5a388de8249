import { outOfMemory } from '../errors.js';

/**
 * The C functions of a module. Pointers, sizes, enums and booleans all travel as numbers.
 * @typedef {Record<string, (...args: number[]) => number>} Functions
 */

/** WebAssembly memory never shrinks, so an instance that grew past this is left to be collected. */
const MOST_BYTES_KEPT = 64 * 2 ** 20;
const MOST_SPARES = 2;

/** A running module and its memory. Never handed to users. */
export class Instance {
  #memory;
  #bytes;
  /** @type {number[]} */
  #borrowed = [];

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    const refreshView = () => {
      this.#bytes = new Uint8Array(this.#memory.buffer);
    };
    const { exports } = new WebAssembly.Instance(module, {
      env: { emscripten_notify_memory_growth: refreshView },
    });
    this.c = /** @type {Functions} */ (exports);
    this.#memory = /** @type {WebAssembly.Memory} */ (exports.memory);
    this.#bytes = new Uint8Array(this.#memory.buffer);
    this.c._initialize();
  }

  /** The whole memory. Any C call that allocates may replace it, and so empty older views. */
  get bytes() {
    return this.#bytes;
  }

  /**
   * Memory that lasts until the enclosing `scope` ends.
   * @param {number} byteLength
   */
  allocate(byteLength) {
    const pointer = byteLength < 2 ** 31 ? this.c.malloc(byteLength || 1) : 0;
    if (pointer === 0) throw outOfMemory();
    this.#borrowed.push(pointer);
    return pointer;
  }

  /**
   * Allocates a copy of an array.
   * @param {ArrayBufferView} array
   */
  copyIn(array) {
    const pointer = this.allocate(array.byteLength);
    this.#bytes.set(new Uint8Array(array.buffer, array.byteOffset, array.byteLength), pointer);
    return pointer;
  }

  /**
   * A JavaScript-owned copy of doubles in memory.
   * @param {number} pointer
   * @param {number} length
   */
  copyOut(pointer, length) {
    return new Float64Array(this.#bytes.buffer, pointer, length).slice();
  }

  /**
   * A C struct of doubles, as an object.
   * @template {string} Name
   * @param {number} pointer
   * @param {readonly Name[]} names Its fields, in order.
   */
  readFields(pointer, names) {
    const values = new Float64Array(this.#bytes.buffer, pointer, names.length);
    const fields = /** @type {Record<Name, number>} */ ({});
    for (let i = 0; i < names.length; i++) fields[names[i]] = values[i];
    return fields;
  }

  /**
   * Runs `work`, then frees what it allocated.
   * @template T
   * @param {(wasm: Instance) => T} work
   */
  scope(work) {
    const outer = this.#borrowed.length;
    try {
      return work(this);
    } finally {
      this.release(outer);
    }
  }

  /** Frees all but the first few allocations. */
  release(kept = 0) {
    while (this.#borrowed.length > kept) this.c.free(this.#borrowed.pop() ?? 0);
  }
}

/** A module that is embedded as base64, and compiled when it is first needed. */
export class EmbeddedModule {
  #base64;
  /** @type {WebAssembly.Module | undefined} */
  #module;
  /** @type {Instance | undefined} */
  #shared;
  /** @type {Instance[]} */
  #spares = [];

  /** @param {string} base64 */
  constructor(base64) {
    this.#base64 = base64;
  }

  /** An instance of the caller's own, for state that outlives a call. */
  instantiate() {
    this.#module ??= new WebAssembly.Module(decode(this.#base64));
    try {
      return new Instance(this.#module);
    } catch (error) {
      throw error instanceof RangeError ? outOfMemory() : error;
    }
  }

  /** The same, but a used one if there is any: collecting an instance takes milliseconds. */
  borrow() {
    return this.#spares.pop() ?? this.instantiate();
  }

  /**
   * Frees what `allocate` gave. What C allocated for itself is the borrower's to free first.
   * @param {Instance} instance
   */
  giveBack(instance) {
    if (instance.bytes.length > MOST_BYTES_KEPT || this.#spares.length === MOST_SPARES) return;
    instance.release();
    this.#spares.push(instance);
  }

  /**
   * Runs `work` on the shared instance, and frees what it allocated.
   * @template T
   * @param {(wasm: Instance) => T} work
   */
  run(work) {
    this.#shared ??= this.instantiate();
    const instance = this.#shared;
    try {
      return instance.scope(work);
    } finally {
      if (instance.bytes.length > MOST_BYTES_KEPT) this.#shared = undefined;
    }
  }
}

/** @param {string} base64 */
function decode(base64) {
  // Node's own decoder saves a tenth of the time from import to first result.
  if (globalThis.Buffer) return globalThis.Buffer.from(base64, 'base64');
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}

import { outOfMemory } from '../errors.js';
import { newDoubles } from './pool.js';

/**
 * The C functions of a module. Pointers, sizes, enums and booleans all travel as numbers.
 * @typedef {Record<string, (...args: number[]) => number>} Functions
 */

/** WebAssembly memory never shrinks, so an instance that grew past this is left to be collected. */
const MOST_BYTES_KEPT = 64 * 2 ** 20;
/** A weak reference holds on until the running script ends, which is too long for more than this. */
const MOST_BYTES_REUSED = 256 * 2 ** 20;
const MOST_SPARES = 2;

/** Small allocations are cut from a stack of this size, which spares them two calls into C. */
const STACK_BYTES = 32768;

/** A running module and its memory. Never handed to users. */
export class Instance {
  // The whole memory. Any C call that allocates may replace it, and so empty older views.
  buffer = new ArrayBuffer(0);
  bytes = new Uint8Array();
  words = new Uint32Array();
  doubles = new Float64Array();
  /** @type {number[]} */
  #borrowed = [];
  #stack;
  #stackUsed = 0;

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    const refreshViews = () => {
      this.buffer = /** @type {WebAssembly.Memory} */ (exports.memory).buffer;
      this.bytes = new Uint8Array(this.buffer);
      this.words = new Uint32Array(this.buffer);
      this.doubles = new Float64Array(this.buffer);
    };
    const { exports } = new WebAssembly.Instance(module, {
      env: { emscripten_notify_memory_growth: refreshViews },
    });
    refreshViews();
    this.c = /** @type {Functions} */ (exports);
    this.c._initialize();
    this.#stack = this.c.malloc(STACK_BYTES);
  }

  /**
   * Memory that lasts until the enclosing `scope` ends.
   * @param {number} byteLength
   */
  allocate(byteLength) {
    const used = this.#stackUsed;
    if (used + byteLength < STACK_BYTES) {
      this.#stackUsed += (byteLength + 7) & ~7;
      return this.#stack + used;
    }
    const pointer = byteLength < 2 ** 31 ? this.c.malloc(byteLength || 1) : 0;
    if (pointer === 0) throw outOfMemory();
    this.#borrowed.push(pointer);
    return pointer;
  }

  /**
   * Allocates a copy of an array.
   * @param {Float64Array | Uint32Array | Uint8Array} array
   */
  copyIn(array) {
    const size = array.BYTES_PER_ELEMENT;
    const pointer = this.allocate(array.length * size);
    (size === 8 ? this.doubles : size === 4 ? this.words : this.bytes).set(array, pointer / size);
    return pointer;
  }

  /**
   * A JavaScript-owned copy of doubles in memory. A short one shares its buffer with others.
   * @param {number} pointer
   * @param {number} length
   */
  copyOut(pointer, length) {
    const copy = newDoubles(length);
    if (length > 0) copy.set(new Float64Array(this.buffer, pointer, length));
    return copy;
  }

  /**
   * A C struct of doubles, as an object.
   * @template {string} Name
   * @param {number} pointer
   * @param {readonly Name[]} names Its fields, in order.
   */
  readFields(pointer, names) {
    const fields = /** @type {Record<Name, number>} */ ({});
    for (let i = 0; i < names.length; i++) fields[names[i]] = this.doubles[pointer / 8 + i];
    return fields;
  }

  /**
   * Runs `work`, then frees what it allocated.
   * @template T
   * @param {(wasm: Instance) => T} work
   */
  scope(work) {
    const borrowed = this.#borrowed.length;
    const stackUsed = this.#stackUsed;
    try {
      return work(this);
    } finally {
      this.release(borrowed, stackUsed);
    }
  }

  /** Frees what was allocated after a point: by default, everything. */
  release(borrowed = 0, stackUsed = 0) {
    while (this.#borrowed.length > borrowed) this.c.free(this.#borrowed.pop() ?? 0);
    this.#stackUsed = stackUsed;
  }
}

/** A module that is embedded as base64, and compiled when it is first needed. */
export class EmbeddedModule {
  #base64;
  /** @type {WebAssembly.Module | undefined} */
  #module;
  /** @type {Instance | undefined} */
  #shared;
  /**
   * A shared instance that grew too large to keep. Until it is collected, it spares the next large
   * call the wait for fresh pages.
   * @type {WeakRef<Instance> | undefined}
   */
  #dropped;
  /** @type {Instance[]} */
  #spares = [];
  #depth = 0;

  /** @param {string} base64 */
  constructor(base64) {
    this.#base64 = base64;
  }

  #instantiate() {
    this.#module ??= new WebAssembly.Module(decode(this.#base64));
    try {
      return new Instance(this.#module);
    } catch (error) {
      throw error instanceof RangeError ? outOfMemory() : error;
    }
  }

  /** An instance for state that outlives a call. They are reused, as collecting one is slow. */
  borrow() {
    return this.#spares.pop() ?? this.#instantiate();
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
   * Runs `work` on the shared instance, and frees what it allocated. Runs within it get the same
   * instance, however large that has grown.
   * @template T
   * @param {(wasm: Instance) => T} work
   */
  run(work) {
    this.#shared ??= this.#dropped?.deref() ?? this.#instantiate();
    const instance = this.#shared;
    this.#depth++;
    try {
      return instance.scope(work);
    } finally {
      const { length } = instance.bytes;
      if (--this.#depth === 0 && length > MOST_BYTES_KEPT) {
        this.#shared = undefined;
        this.#dropped = length > MOST_BYTES_REUSED ? undefined : new WeakRef(instance);
      }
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

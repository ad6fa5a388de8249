import { GrowingArray } from '../growing-array.js';
import { limitOf, pastLimit } from '../limits.js';
import { chunksOf } from './source.js';

/** @import { Limit } from '../limits.js' */
/** @import { Chunks } from './source.js' */

/** @param {string | Uint8Array} held */
export const inputOf = (held) => new Input(chunksOf(held, async () => {}));

/** Bytes whose start can be looked at before all are read. */
export class Input {
  #chunks;
  /** @type {Uint8Array} The first chunk as it is, or a copy of all so far. */
  #held = new Uint8Array();
  #copies = new GrowingArray(Uint8Array);
  #isDrained = false;
  /** Bytes at the start that are no part of the data. */
  skipped = 0;

  /** @param {Chunks} chunks */
  constructor(chunks) {
    this.#chunks = chunks;
  }

  /**
   * The first bytes, until the next call: fewer than `length` only if there are no more.
   * @param {number} length
   * @returns {Promise<Uint8Array>}
   */
  async peek(length) {
    const end = this.skipped + length;
    while (this.#held.length < end && !this.#isDrained) {
      // Asking for a chunk may overwrite the one before.
      if (this.#copies.length === 0) this.#copy(this.#held);
      const { done, value } = await this.#chunks.next();
      if (done) this.#isDrained = true;
      else if (this.#held.length === 0) this.#held = value;
      else this.#copy(value);
    }
    return this.#held.subarray(this.skipped, end);
  }

  /** @param {Uint8Array} bytes */
  #copy(bytes) {
    this.#copies.push(bytes);
    this.#held = this.#copies.values;
  }

  /** The first few bytes, one character each. */
  async magic() {
    return String.fromCharCode(...(await this.peek(16)));
  }

  /** @param {Limit} limit */
  async whole(limit) {
    const bytes = await this.peek(limitOf(limit) + 1);
    if (bytes.length > limitOf(limit)) throw pastLimit(limit);
    return bytes;
  }

  /**
   * Everything, once.
   * @returns {Chunks}
   */
  async *chunks() {
    yield this.#held.subarray(this.skipped);
    yield* this.#chunks;
  }
}

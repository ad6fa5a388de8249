import { GrowingArray } from './growing-array.js';
import { limitOf, pastLimit } from './limits.js';

/** @import { Limit } from './limits.js' */
/** @import { Chunks } from './source.js' */

/** Bytes whose start can be looked at before all are read. */
export class Input {
  #chunks;
  #held = new GrowingArray(Uint8Array);
  #isDrained = false;
  /** Bytes at the start that are no part of the data. */
  skipped = 0;

  /** @param {Chunks} chunks */
  constructor(chunks) {
    this.#chunks = chunks;
  }

  /**
   * The first bytes: fewer than `length` only if there are no more.
   * @param {number} length
   * @returns {Promise<Uint8Array>}
   */
  async peek(length) {
    const end = this.skipped + length;
    while (this.#held.length < end && !this.#isDrained) {
      const { done, value } = await this.#chunks.next();
      if (done) this.#isDrained = true;
      else this.#held.push(value);
    }
    return this.#held.values.subarray(this.skipped, end);
  }

  /** @param {string} magic One character a byte. */
  async startsWith(magic) {
    return String.fromCharCode(...(await this.peek(magic.length))) === magic;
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
    yield this.#held.values.subarray(this.skipped);
    yield* this.#chunks;
  }
}

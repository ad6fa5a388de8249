/**
 * A typed array that can be added to.
 * @template {Uint8Array | Uint32Array | Float64Array} T
 */
export class GrowingArray {
  #type;
  #store;
  length = 0;

  /** @param {new (length: number) => T} type */
  constructor(type) {
    this.#type = type;
    this.#store = new type(0);
  }

  /** @param {ArrayLike<number>} values */
  push(values) {
    const length = this.length + values.length;
    if (length > this.#store.length) {
      const larger = new this.#type(Math.max(length, this.#store.length * 2));
      larger.set(this.values);
      this.#store = larger;
    }
    this.#store.set(values, this.length);
    this.length = length;
  }

  /** A view, not a copy. */
  get values() {
    return /** @type {T} */ (this.#store.subarray(0, this.length));
  }
}

// An ArrayBuffer takes as long to make and collect as a hundred rows take to count.

const POOL_BYTES = 16384;

let pool = /* @__PURE__ */ new ArrayBuffer(0);
let left = 0;

/**
 * Zeroed doubles. Short arrays share a buffer, so none is ever handed to users.
 * @param {number} length
 * @returns {Float64Array}
 */
export function newDoubles(length) {
  const byteLength = length * 8;
  if (byteLength > POOL_BYTES / 4) return new Float64Array(length);
  if (byteLength > left) {
    pool = new ArrayBuffer(POOL_BYTES);
    left = POOL_BYTES;
  }
  left -= byteLength;
  return new Float64Array(pool, left, length);
}

/**
 * Whole numbers that follow from a text. Links to exercises depend on every bit of this: the state
 * starts as the 32-bit FNV-1a hash of the UTF-8 text, and each draw steps it and mixes it.
 * @param {string} seed
 * @returns {(low: number, high: number) => number} Both ends can be drawn.
 */
export function diceOf(seed) {
  let state = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(seed)) state = Math.imul(state ^ byte, 0x01000193);
  return (low, high) => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return low + (((bits ^ (bits >>> 16)) >>> 0) % (high - low + 1));
  };
}

/**
 * Whole numbers that follow from a text. Links to exercises depend on every bit of this: the state
 * starts as the 32-bit FNV-1a hash of the UTF-8 text, and each draw steps it and mixes it.
 * @param {string} seed
 * @returns {(low: number, high: number) => number} Both ends can be drawn.
 */
export declare function diceOf(seed: string): (low: number, high: number) => number;

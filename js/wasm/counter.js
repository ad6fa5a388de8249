// Feeds columns of any length to the C counter through a small window.
import { outOfMemory } from '../errors.js';
import { CELL_LENGTH, metrics, NO_CELLS, OUTCOME_LENGTH } from './metrics.js';

/** @import { Cells, Outcomes } from './metrics.js' */
/** @import { Instance } from './module.js' */

/** @typedef {typeof ELEMENT_TYPES[number]} ElementType */
/** @typedef {InstanceType<ElementType>} Window */

/**
 * A column on its way to C.
 * @typedef {object} Feed
 * @property {ElementType} type What the window holds.
 * @property {(window: any, start: number, end: number) => unknown} fill Copies rows into the
 *   window, or returns false if they do not fit its type.
 */

/** @typedef {{ labels: (number | bigint)[], outcomes: Outcomes, cells: Cells }} Counts */
/** @typedef {{ fault: typeof FAULTS[number], row: number }} Refusal */

// Each list is in the order of its enum or struct in f1.h.
export const ELEMENT_TYPES = /** @type {const} */ ([
  Int8Array,
  Uint8Array,
  Int16Array,
  Uint16Array,
  Int32Array,
  Uint32Array,
  BigInt64Array,
  BigUint64Array,
  Float32Array,
  Float64Array,
]);
export const FAULTS = /** @type {const} */ (['yTrue', 'yPred', 'sampleWeight', 'classes']);
export const COUNTS_FIELDS = ['classCount', 'labels', 'outcomes', 'cellCount', 'cells'];

/** Small enough that C finds the rows still in the processor's cache. */
export const WINDOW_BYTES = 65536;

/**
 * Allocates a window for a feed.
 * @param {Instance} wasm
 * @param {Feed} feed
 * @param {number} length
 * @returns {(start: number, end: number) => number} Copies those values in, and gives their address.
 */
export function openWindow(wasm, { type, fill }, length) {
  const pointer = wasm.allocate(length * type.BYTES_PER_ELEMENT);
  return (start, end) => {
    fill(new type(wasm.buffer, pointer, length), start, end);
    return pointer;
  };
}

/**
 * @param {{ truth: Feed, predicted: Feed, weights?: Feed }} feeds
 * @param {number} rowCount
 * @param {boolean} keepCells
 * @returns {Counts | Refusal}
 */
export function countFeeds({ truth, predicted, weights }, rowCount, keepCells) {
  return metrics.run((wasm) => {
    const feeds = weights ? [truth, predicted, weights] : [truth, predicted];
    const widest = Math.max(truth.type.BYTES_PER_ELEMENT, predicted.type.BYTES_PER_ELEMENT);
    const step = Math.min(rowCount, WINDOW_BYTES / widest);
    const pointers = feeds.map(({ type }) => wasm.allocate(step * type.BYTES_PER_ELEMENT));
    const truthType = ELEMENT_TYPES.indexOf(truth.type);
    const predictedType = ELEMENT_TYPES.indexOf(predicted.type);

    const counter = wasm.c.f1_counter_new(Number(keepCells), Math.min(rowCount, 2 ** 31));
    if (counter === 0) throw outOfMemory();
    try {
      /** @type {Window[]} */
      let windows = [];
      for (let start = 0; start < rowCount; start += step) {
        // Memory that grows leaves its old views empty.
        if (!windows[0]?.length) {
          windows = feeds.map(({ type }, i) => new type(wasm.buffer, pointers[i], step));
        }
        const end = Math.min(start + step, rowCount);
        for (let i = 0; i < feeds.length; i++) {
          if (feeds[i].fill(windows[i], start, end) === false)
            return { fault: FAULTS[i], row: start };
        }
        const status = wasm.c.f1_counter_add(
          counter,
          pointers[0],
          truthType,
          pointers[1],
          predictedType,
          pointers[2] ?? 0,
          end - start,
        );
        if (status > FAULTS.length) throw outOfMemory();
        if (status > 0) {
          return { fault: FAULTS[status - 1], row: Number(wasm.c.f1_counter_rows(counter)) };
        }
      }
      return readCounts(wasm, counter);
    } finally {
      wasm.c.f1_counter_free(counter);
    }
  });
}

/**
 * @param {Instance} wasm
 * @param {number} counter
 * @returns {Counts | Refusal}
 */
function readCounts(wasm, counter) {
  const counts = wasm.allocate(COUNTS_FIELDS.length * 4);
  const status = wasm.c.f1_counter_read(counter, counts);
  if (status > FAULTS.length) throw outOfMemory();
  if (status > 0) return { fault: FAULTS[status - 1], row: 0 };

  /** @param {string} name */
  const field = (name) => wasm.words[counts / 4 + COUNTS_FIELDS.indexOf(name)];
  const [classCount, cellCount] = [field('classCount'), field('cellCount')];
  return {
    labels: readLabels(wasm, field('labels'), classCount),
    outcomes: wasm.copyOut(field('outcomes'), classCount * OUTCOME_LENGTH),
    cells: cellCount > 0 ? wasm.copyOut(field('cells'), cellCount * CELL_LENGTH) : NO_CELLS,
  };
}

/**
 * Reads 64-bit integers by halves, so that only those past 2^53 cost a bigint.
 * @param {Instance} wasm
 * @param {number} pointer
 * @param {number} count
 */
function readLabels({ words }, pointer, count) {
  /** @type {(number | bigint)[]} */
  const labels = new Array(count);
  for (let i = 0, at = pointer / 4; i < count; i++, at += 2) {
    const [low, high] = [words[at], words[at + 1] | 0];
    const label = high * 2 ** 32 + low;
    if (high === low >> 31) labels[i] = low | 0;
    else labels[i] = Number.isSafeInteger(label) ? label : (BigInt(high) << 32n) + BigInt(low);
  }
  return labels;
}

// Feeds columns of any length to the C counter through a small window.
import { outOfMemory } from '../errors.js';
import { CELL_LENGTH, metrics, OUTCOME_LENGTH } from './metrics.js';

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

// Both lists are in the order of their enums in f1.h.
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
const FAULTS = /** @type {const} */ (['yTrue', 'yPred', 'sampleWeight', 'classes']);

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
    fill(new type(/** @type {ArrayBuffer} */ (wasm.bytes.buffer), pointer, length), start, end);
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
          const buffer = /** @type {ArrayBuffer} */ (wasm.bytes.buffer);
          windows = feeds.map(({ type }, i) => new type(buffer, pointers[i], step));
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
  const fieldCount = 5;
  const counts = wasm.allocate(fieldCount * 4);
  const status = wasm.c.f1_counter_read(counter, counts);
  if (status > FAULTS.length) throw outOfMemory();
  if (status > 0) return { fault: FAULTS[status - 1], row: 0 };

  const { buffer } = wasm.bytes;
  const fields = new Uint32Array(buffer, counts, fieldCount);
  const classCount = fields[0];
  const ids = new BigInt64Array(buffer, fields[1], classCount);
  const labels = [];
  for (let i = 0; i < classCount; i++) {
    const label = Number(ids[i]);
    labels.push(Number.isSafeInteger(label) ? label : ids[i]);
  }
  return {
    labels,
    outcomes: wasm.copyOut(fields[2], classCount * OUTCOME_LENGTH),
    cells: wasm.copyOut(fields[4], fields[3] * CELL_LENGTH),
  };
}

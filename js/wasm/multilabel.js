// Feeds multi-label rows to C.
import { outOfMemory } from '../errors.js';
import { ELEMENT_TYPES, openWindow, WINDOW_BYTES } from './counter.js';
import { METRICS, metrics, OUTCOME_LENGTH } from './metrics.js';

/** @import { Feed } from './counter.js' */
/** @import { Instance } from './module.js' */

/**
 * Adds every row to a counter, and returns how many come before the first bad weight.
 * @typedef {(wasm: Instance, counter: number) => number} RowSource
 */

/** In the order of `f1_row_scores` in f1.h. */
export const rowScoreFields = () =>
  /** @type {const} */ ([
    'total',
    'accuracy',
    'hammingLoss',
    ...METRICS,
    'f1',
    'unpredicted',
    'unlabelled',
    'empty',
  ]);

/** With fewer, wide rows would spend their time emptying C's byte-sized counts. */
const FEWEST_ROWS = 16;

/**
 * @param {{ feed: Feed, badFlag: (index: number) => Error }[]} sides The truth and the prediction.
 * @param {{ rows: number, columns: number, weights?: Feed }} shape
 * @returns {RowSource}
 */
export const flagRows =
  (sides, { rows, columns, weights }) =>
  (wasm, counter) => {
    const step = Math.min(rows, Math.max(FEWEST_ROWS, Math.floor(WINDOW_BYTES / 2 / columns)));
    const weightsOf = weights && openWindow(wasm, weights, step);
    const windows = sides.map(({ feed }) => openWindow(wasm, feed, step * columns));
    const flags = sides.map(() => wasm.allocate(step * columns));
    for (let start = 0; start < rows; start += step) {
      const end = Math.min(start + step, rows);
      const count = (end - start) * columns;
      for (const [i, { feed, badFlag }] of sides.entries()) {
        const values = windows[i](start * columns, end * columns);
        const good = wasm.c.f1_to_flags(values, ELEMENT_TYPES.indexOf(feed.type), count, flags[i]);
        if (good < count) throw badFlag(start * columns + good);
      }
      const added = wasm.c.f1_multilabel_add_flags(
        counter,
        ...flags,
        weightsOf?.(start, end) ?? 0,
        end - start,
      );
      if (added < end - start) return start + added;
    }
    return rows;
  };

/**
 * @param {Uint32Array} lists
 * @param {{ rows: number, weights?: Feed }} shape
 * @returns {RowSource}
 */
export const listRows =
  (lists, { rows, weights }) =>
  (wasm, counter) => {
    const weighed = weights ? openWindow(wasm, weights, rows)(0, rows) : 0;
    return wasm.c.f1_multilabel_add_lists(counter, wasm.copyIn(lists), weighed, rows);
  };

/**
 * @param {RowSource} addRows
 * @param {number} labelCount
 * @param {{ scored?: Uint8Array, beta: number, zeroDivision: number }} settings
 */
export function countRows(addRows, labelCount, { scored, beta, zeroDivision }) {
  return metrics.run((wasm) => {
    const counter = wasm.c.f1_multilabel_new(
      labelCount,
      scored ? wasm.copyIn(scored) : 0,
      beta,
      zeroDivision,
    );
    if (counter === 0) throw outOfMemory();
    try {
      const added = addRows(wasm, counter);
      const names = rowScoreFields();
      const outcomes = wasm.allocate(labelCount * OUTCOME_LENGTH * 8);
      const scores = wasm.allocate(names.length * 8);
      wasm.c.f1_multilabel_read(counter, outcomes, scores);
      return {
        added,
        outcomes: wasm.copyOut(outcomes, labelCount * OUTCOME_LENGTH),
        scores: wasm.readFields(scores, names),
      };
    } finally {
      wasm.c.f1_multilabel_free(counter);
    }
  });
}

// A second pass over labels that `tally` has checked, which gives C the index of each row's class.

import { numberFeed, windowTypeOf } from '../input/columns.js';
import { toLabel } from '../input/labels.js';
import { ELEMENT_TYPES, openWindow } from '../wasm/counter.js';
import { indexesOf } from './class-lists.js';

/** @import { Column } from '../input/columns.js' */
/** @import { Label } from '../types.js' */
/** @import { Feed } from '../wasm/counter.js' */
/** @import { Instance } from '../wasm/module.js' */

/** @param {Label} label */
const isSmallInteger = (label) => typeof label === 'number' && (label | 0) === label;

/**
 * @param {Column} column
 * @param {Label[]} classes
 * @param {Uint32Array} indexes
 * @returns {Feed}
 */
function lookupFeed(column, classes, indexes) {
  /** @type {Map<unknown, number>} */
  const known = new Map(classes.map((label, i) => [label, indexes[i] | 0]));
  return {
    type: Int32Array,
    fill(window, start, end) {
      for (let row = start; row < end; row++) {
        window[row - start] = known.get(column[row]) ?? known.get(toLabel(column[row], 'label'));
      }
    },
  };
}

/**
 * @param {Instance} wasm
 * @param {Column} column
 * @param {Label[]} classes Sorted, with every label of the column among them.
 * @param {Label[]} order The indexes are places in this list, or NO_CLASS.
 * @param {number} step The most rows in a window.
 * @returns {(start: number, end: number) => number} Gives the address of those rows' indexes.
 */
export function openClassIndexes(wasm, column, classes, order, step) {
  const indexes = indexesOf(classes, order);
  const fitsNumberFeed =
    classes.every(isSmallInteger) &&
    (windowTypeOf(column) ||
      !Array.prototype.some.call(column, (value) => typeof value === 'bigint'));
  if (!fitsNumberFeed) return openWindow(wasm, lookupFeed(column, classes, indexes), step);

  const feed = numberFeed(column);
  const valuesOf = openWindow(wasm, feed, step);
  const ids = BigInt64Array.from(/** @type {number[]} */ (classes), BigInt);
  const table = [wasm.copyIn(new Uint32Array(ids.buffer)), wasm.copyIn(indexes), classes.length];
  const found = wasm.allocate(step * 4);
  return (start, end) => {
    const type = ELEMENT_TYPES.indexOf(feed.type);
    wasm.c.f1_class_indexes(valuesOf(start, end), type, end - start, ...table, found);
    return found;
  };
}

import type { Column } from './input/columns.js';
import type { Label } from './types.js';
import type { Instance } from './wasm/module.js';
/**
 * @param {Instance} wasm
 * @param {Column} column
 * @param {Label[]} classes Sorted, with every label of the column among them.
 * @param {Label[]} order The indexes are places in this list, or NO_CLASS.
 * @param {number} step The most rows in a window.
 * @returns {(start: number, end: number) => number} Gives the address of those rows' indexes.
 */
export declare function openClassIndexes(wasm: Instance, column: Column, classes: Label[], order: Label[], step: number): (start: number, end: number) => number;

// The calls of src/f1.h for rows that come in units.
import { outOfMemory } from '../errors.js';
import { METRICS } from './metrics.js';
import {
  COMPARISON_FIELDS,
  callForStructs,
  copyScoring,
  INTERVAL_FIELDS,
  statistics,
} from './statistics.js';

/** @import { Metric } from './metrics.js' */
/** @import { Instance } from './module.js' */
/** @import { Difference, Ends, Scoring } from './statistics.js' */

/**
 * One model's entries, and for each of their classes its place among the averaged ones.
 * @typedef {{ entries: Uint32Array, newIndex: Uint32Array }} Side
 */

/**
 * With `eachBy`, every unit first gets a score of its own by that metric.
 * @typedef {Scoring & { repeats?: Float64Array, eachBy?: Metric }} UnitScoring
 */

/** @typedef {{ drawn: number, supports: number[] }} Support The units, and those with each class. */

/** In the order of `f1_unit_entry` in f1.h. */
export const ENTRY_FIELDS = ['unit', 'classIndex', 'tp', 'fp', 'fn'];
export const ENTRY_LENGTH = ENTRY_FIELDS.length;

/** @param {{ entries: Uint32Array }[]} sides */
export function unitCountOf(sides) {
  let highest = -1;
  for (const { entries } of sides) {
    for (let at = 0; at < entries.length; at += ENTRY_LENGTH)
      highest = Math.max(highest, entries[at]);
  }
  return highest + 1;
}

/** @type {(wasm: Instance, table: number, classCount: number) => Support} */
function supportOf(wasm, table, classCount) {
  const supports = wasm.allocate(classCount * 8);
  const drawn = wasm.c.f1_units_support(table, supports);
  return { drawn, supports: [...wasm.copyOut(supports, classCount)] };
}

/**
 * Calls a C function of the form `name(...tables, scoring, level, results)`.
 * @template {string} Name
 * @param {string} name
 * @param {Side[]} sides
 * @param {UnitScoring} scoring
 * @param {readonly Name[]} fields
 * @param {number} count
 */
function callOnTables(name, sides, scoring, fields, count) {
  const { averagedCount, eachBy, zeroDivision, level } = scoring;
  const unitCount = unitCountOf(sides);
  return statistics.run((wasm) => {
    const repeats = scoring.repeats ? wasm.copyIn(scoring.repeats) : 0;
    /** @type {number[]} */
    const tables = [];
    try {
      for (const { entries, newIndex } of sides) {
        const table = wasm.scope(() =>
          wasm.c.f1_units_new(
            wasm.copyIn(entries),
            entries.length / ENTRY_LENGTH,
            unitCount,
            repeats,
            wasm.copyIn(newIndex),
            averagedCount,
          ),
        );
        if (table === 0) throw outOfMemory();
        tables.push(table);
        if (eachBy) wasm.c.f1_units_score_each(table, METRICS.indexOf(eachBy), zeroDivision);
      }
      const args = [...tables, copyScoring(wasm, scoring), level];
      const results = callForStructs(wasm, name, args, fields, count);
      return { results, ...supportOf(wasm, tables[0], averagedCount) };
    } finally {
      for (const table of tables) wasm.c.f1_units_free(table);
    }
  });
}

/** @type {(side: Side, scoring: UnitScoring) => Support & { results: Ends[] }} */
export const unitAverageInterval = (side, scoring) =>
  callOnTables('f1_units_interval', [side], scoring, INTERVAL_FIELDS, 1);

/** @type {(side: Side, scoring: UnitScoring) => Support & { results: Ends[] }} */
export const unitClassIntervals = (side, scoring) =>
  callOnTables('f1_units_class_intervals', [side], scoring, INTERVAL_FIELDS, scoring.averagedCount);

/** @type {(sides: Side[], scoring: UnitScoring) => Support & { results: Difference[] }} */
export const unitDifference = (sides, scoring) =>
  callOnTables('f1_units_compare', sides, scoring, COMPARISON_FIELDS, 1);

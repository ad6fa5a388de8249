// The second module: curves, intervals and comparison. Bundlers drop it when none of them is used.
import { outOfMemory } from '../errors.js';
import { base64 } from '../generated/statistics-wasm.js';
import { AVERAGES, CELL_LENGTH, METRICS, OUTCOME_LENGTH } from './metrics.js';
import { EmbeddedModule } from './module.js';

/** @import { Cells, Metric, Outcomes } from './metrics.js' */
/** @import { Instance } from './module.js' */

/** @typedef {{ metric: Metric, zeroDivision: number, level: number }} IntervalSettings */
/** @typedef {IntervalSettings & { average: string, averagedCount: number, skipAbsent: boolean }} Scoring */
/** @typedef {Record<typeof INTERVAL_FIELDS[number], number>} Ends */
/** @typedef {Record<typeof COMPARISON_FIELDS[number], number>} Difference */

export const statistics = /* @__PURE__ */ new EmbeddedModule(base64);

// Each list is in the order of its enum or struct in f1.h.
export const AGREEMENTS = ['kappa', 'mcc'];
export const INTERVAL_FIELDS = /** @type {const} */ (['value', 'low', 'high']);
export const COMPARISON_FIELDS = /** @type {const} */ ([
  'a',
  'b',
  'difference',
  'low',
  'high',
  'pValue',
  'disagreements',
]);
export const SPREAD_FIELDS = /** @type {const} */ (['mean', 'sd']);

/**
 * Calls a C function whose last argument is room for structs of doubles, and reads those.
 * @template {string} Name
 * @param {Instance} wasm
 * @param {string} name
 * @param {number[]} args
 * @param {readonly Name[]} fields
 */
export function callForStructs(wasm, name, args, fields, count = 1) {
  const size = fields.length * 8;
  const results = wasm.allocate(count * size);
  // The only status that these functions can give is a want of memory.
  if (wasm.c[name](...args, results)) throw outOfMemory();
  return Array.from({ length: count }, (_, i) => wasm.readFields(results + i * size, fields));
}

/** Allocates an `f1_scoring`. @type {(wasm: Instance, scoring: Scoring) => number} */
export function copyScoring(wasm, { metric, average, averagedCount, skipAbsent, zeroDivision }) {
  const words = [METRICS.indexOf(metric), AVERAGES.indexOf(average), averagedCount, +skipAbsent];
  const pointer = wasm.allocate(words.length * 4 + 8);
  wasm.words.set(words, pointer / 4);
  wasm.doubles[(pointer + words.length * 4) / 8] = zeroDivision;
  return pointer;
}

/** @type {(outcomes: Outcomes, settings: IntervalSettings) => Ends[]} */
export const classIntervals = (outcomes, { metric, zeroDivision, level }) =>
  statistics.run((wasm) => {
    const count = outcomes.length / OUTCOME_LENGTH;
    const args = [wasm.copyIn(outcomes), count, METRICS.indexOf(metric), zeroDivision, level];
    return callForStructs(wasm, 'f1_class_intervals', args, INTERVAL_FIELDS, count);
  });

/** @type {(name: string, outcomes: Outcomes, cells: Cells, ...rest: number[]) => Ends} */
const matrixInterval = (name, outcomes, cells, ...rest) =>
  statistics.run((wasm) => {
    const classes = [wasm.copyIn(outcomes), outcomes.length / OUTCOME_LENGTH];
    const args = [...classes, wasm.copyIn(cells), cells.length / CELL_LENGTH, ...rest];
    return callForStructs(wasm, name, args, INTERVAL_FIELDS)[0];
  });

/**
 * `outcomes` holds the averaged classes, which come first in the indexes of `cells`.
 * @type {(outcomes: Outcomes, cells: Cells, average: string, settings: IntervalSettings) => Ends}
 */
export const averageInterval = (outcomes, cells, average, { metric, zeroDivision, level }) =>
  matrixInterval(
    'f1_average_interval',
    outcomes,
    cells,
    METRICS.indexOf(metric),
    zeroDivision,
    AVERAGES.indexOf(average),
    level,
  );

/** @type {(outcomes: Outcomes, cells: Cells, name: string, zeroDivision: number, level: number) => Ends} */
export const agreementInterval = (outcomes, cells, name, zeroDivision, level) =>
  matrixInterval(
    'f1_agreement_interval',
    outcomes,
    cells,
    AGREEMENTS.indexOf(name),
    zeroDivision,
    level,
  );

/** @type {(pValues: number[], level: number) => { corrected: Float64Array, levels: Float64Array }} */
export const holm = (pValues, level) =>
  statistics.run((wasm) => {
    const count = pValues.length;
    const [corrected, levels] = [wasm.allocate(count * 8), wasm.allocate(count * 8)];
    wasm.c.f1_holm(wasm.copyIn(Float64Array.from(pValues)), count, level, corrected, levels);
    return { corrected: wasm.copyOut(corrected, count), levels: wasm.copyOut(levels, count) };
  });

/** @type {(values: number[]) => { mean: number, sd: number }} */
export const spreadOf = (values) =>
  statistics.run((wasm) => {
    const args = [wasm.copyIn(Float64Array.from(values)), values.length];
    return callForStructs(wasm, 'f1_spread_of', args, SPREAD_FIELDS)[0];
  });

/** @type {(level: number, groupCount: number) => number} */
export const groupLevel = (level, groupCount) =>
  statistics.run((wasm) => wasm.c.f1_group_level(level, groupCount));

/** @type {(group: Ends, rest: Ends) => boolean} */
export const isWorse = (group, rest) =>
  statistics.run((wasm) => {
    const copy = (/** @type {Ends} */ ends) =>
      wasm.copyIn(Float64Array.from(INTERVAL_FIELDS, (field) => ends[field]));
    return wasm.c.f1_is_worse(copy(group), copy(rest)) === 1;
  });

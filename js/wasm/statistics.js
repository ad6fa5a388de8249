// The second module: curves, intervals and comparison. Bundlers drop it when none of them is used.
import { outOfMemory } from '../errors.js';
import { base64 } from '../generated/statistics-wasm.js';
import { AVERAGES, CELL_LENGTH, METRICS, OUTCOME_LENGTH } from './metrics.js';
import { EmbeddedModule } from './module.js';

/** @import { Cells, Metric, Outcomes } from './metrics.js' */

/** @typedef {{ metric: Metric, zeroDivision: number, level: number }} IntervalSettings */

export const statistics = /* @__PURE__ */ new EmbeddedModule(base64);

/** An `f1_interval`: the value, then the two ends. */
export const INTERVAL_LENGTH = 3;

/** @type {(outcomes: Outcomes, settings: IntervalSettings) => Float64Array} */
export const classIntervals = (outcomes, { metric, zeroDivision, level }) =>
  statistics.run((wasm) => {
    const count = outcomes.length / OUTCOME_LENGTH;
    const results = wasm.allocate(count * INTERVAL_LENGTH * 8);
    const settings = [METRICS.indexOf(metric), zeroDivision, level];
    wasm.c.f1_class_intervals(wasm.copyIn(outcomes), count, ...settings, results);
    return wasm.copyOut(results, count * INTERVAL_LENGTH);
  });

/**
 * `outcomes` holds the averaged classes, which come first in the indexes of `cells`.
 * @type {(outcomes: Outcomes, cells: Cells, average: string, settings: IntervalSettings) => Float64Array}
 */
export const averageInterval = (outcomes, cells, average, { metric, zeroDivision, level }) =>
  statistics.run((wasm) => {
    const result = wasm.allocate(INTERVAL_LENGTH * 8);
    const status = wasm.c.f1_average_interval(
      wasm.copyIn(outcomes),
      outcomes.length / OUTCOME_LENGTH,
      wasm.copyIn(cells),
      cells.length / CELL_LENGTH,
      METRICS.indexOf(metric),
      zeroDivision,
      AVERAGES.indexOf(average),
      level,
      result,
    );
    if (status !== 0) throw outOfMemory();
    return wasm.copyOut(result, INTERVAL_LENGTH);
  });

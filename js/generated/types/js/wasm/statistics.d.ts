import { EmbeddedModule } from './module.js';
import type { Cells, Metric, Outcomes } from './metrics.js';
export type IntervalSettings = {
    metric: Metric;
    zeroDivision: number;
    level: number;
};
/** @import { Cells, Metric, Outcomes } from './metrics.js' */
/** @typedef {{ metric: Metric, zeroDivision: number, level: number }} IntervalSettings */
export declare const statistics: EmbeddedModule;
/** An `f1_interval`: the value, then the two ends. */
export declare const INTERVAL_LENGTH = 3;
/** @type {(outcomes: Outcomes, settings: IntervalSettings) => Float64Array} */
export declare const classIntervals: (outcomes: Outcomes, settings: IntervalSettings) => Float64Array;
/**
 * `outcomes` holds the averaged classes, which come first in the indexes of `cells`.
 * @type {(outcomes: Outcomes, cells: Cells, average: string, settings: IntervalSettings) => Float64Array}
 */
export declare const averageInterval: (outcomes: Outcomes, cells: Cells, average: string, settings: IntervalSettings) => Float64Array;

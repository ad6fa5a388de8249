// Feeds scores to C's ranking through a window, and reads curves from it.
import { outOfMemory } from '../errors.js';
import { ELEMENT_TYPES, openWindow } from './counter.js';
import { OUTCOME_LENGTH } from './metrics.js';
import { statistics } from './statistics.js';

/** @import { Feed } from './counter.js' */
/** @import { Instance } from './module.js' */

/**
 * @typedef {object} RankingInput
 * @property {number} rows
 * @property {number} columns
 * @property {Feed} scores Row after row.
 * @property {Feed} [weights] Already checked.
 * @property {(wasm: Instance, step: number) => (start: number, end: number) => number} openFlags
 *   What it returns gives the address of some rows' flags: 1 for a positive's score, else 0.
 * @property {(index: number) => Error} badScore
 */

/** @typedef {Record<typeof SUMMARY_FIELDS[number], number>} Summary */
/** @typedef {typeof RATES[number]} Rate */

// Each list is in the order of its struct or enum in f1.h.
const SUMMARY_FIELDS = /** @type {const} */ ([
  'rocAuc',
  'averagePrecision',
  'support',
  'thresholdCount',
  'threshold',
  'fscore',
  'precision',
  'recall',
]);
const RATES = /** @type {const} */ (['precision', 'recall', 'fpr', 'fscore']);

const WINDOW_SCORES = 16384;
/** With fewer, a wide matrix would touch each column's keys for less than a cache line. */
const FEWEST_ROWS = 16;
const WINDOW_POINTS = 2048;

/** Scores in C's memory, for the length of one call. */
export class Ranking {
  #wasm;
  #pointer;

  /**
   * @param {Instance} wasm
   * @param {number} pointer
   */
  constructor(wasm, pointer) {
    this.#wasm = wasm;
    this.#pointer = pointer;
  }

  /**
   * @param {number} column
   * @param {number} [beta] Without it, no best threshold is sought.
   */
  summarize(column, beta = NaN) {
    return this.#wasm.scope((wasm) => {
      const result = wasm.allocate(SUMMARY_FIELDS.length * 8);
      if (wasm.c.f1_summarize_curve(this.#pointer, column, beta, result) !== 0) throw outOfMemory();
      return wasm.readFields(result, SUMMARY_FIELDS);
    });
  }

  /**
   * TP, FP, FN and TN.
   * @param {number} column
   * @param {number} threshold
   */
  outcomesAt(column, threshold) {
    const result = this.#wasm.allocate(OUTCOME_LENGTH * 8);
    this.#wasm.c.f1_outcomes_at(this.#pointer, column, threshold, result);
    return this.#wasm.copyOut(result, OUTCOME_LENGTH);
  }

  /**
   * Walks from the highest threshold down, a window at a time.
   * @param {number} column
   * @param {{ beta?: number, dropIntermediate?: boolean }} options
   * @param {(points: Points) => void} visit
   */
  walk(column, { beta = 1, dropIntermediate = false }, visit) {
    const wasm = this.#wasm;
    const [thresholds, rates] = [0, 1].map(() => wasm.allocate(WINDOW_POINTS * 8));
    const outcomes = wasm.allocate(WINDOW_POINTS * OUTCOME_LENGTH * 8);
    /** @type {(pointer: number, length: number) => Float64Array} */
    const view = (pointer, length) => new Float64Array(wasm.buffer, pointer, length);
    if (wasm.c.f1_ranking_start(this.#pointer, column) !== 0) throw outOfMemory();
    const next = dropIntermediate ? wasm.c.f1_ranking_next_corners : wasm.c.f1_ranking_next;
    for (;;) {
      const count = next(this.#pointer, WINDOW_POINTS, thresholds, outcomes);
      if (count === 0) return;
      visit({
        thresholds: view(thresholds, count),
        outcomes: view(outcomes, count * OUTCOME_LENGTH),
        rates(rate, zeroDivision) {
          wasm.c.f1_curve_rates(outcomes, count, RATES.indexOf(rate), beta, zeroDivision, rates);
          return view(rates, count);
        },
      });
    }
  }
}

/**
 * Some thresholds of a walk, as views that the next step writes over.
 * @typedef {object} Points
 * @property {Float64Array} thresholds
 * @property {Float64Array} outcomes
 * @property {(rate: Rate, zeroDivision: number) => Float64Array} rates
 */

/**
 * @template T
 * @param {RankingInput} input
 * @param {{ pooled?: boolean }} options `pooled` ranks all columns together, as one.
 * @param {(ranking: Ranking) => T} work
 */
export function withRanking(input, { pooled = false }, work) {
  const { rows, columns, scores, weights } = input;
  return statistics.run((wasm) => {
    const step = Math.min(rows, Math.max(FEWEST_ROWS, Math.floor(WINDOW_SCORES / columns)));
    const scoresOf = openWindow(wasm, scores, step * columns);
    const weightsOf = weights && openWindow(wasm, weights, step);
    const flagsOf = input.openFlags(wasm, step);
    const type = ELEMENT_TYPES.indexOf(scores.type);
    const ranking = wasm.c.f1_ranking_new(type, weights ? 1 : 0, rows, columns, Number(pooled));
    if (ranking === 0) throw outOfMemory();
    try {
      for (let start = 0; start < rows; start += step) {
        const end = Math.min(start + step, rows);
        const added = wasm.c.f1_ranking_add(
          ranking,
          scoresOf(start * columns, end * columns),
          flagsOf(start, end),
          weightsOf?.(start, end) ?? 0,
          end - start,
        );
        if (added < (end - start) * columns) throw input.badScore(start * columns + added);
      }
      return work(new Ranking(wasm, ranking));
    } finally {
      wasm.c.f1_ranking_free(ranking);
    }
  });
}

/** @type {(areas: number[], supports?: number[]) => number} */
export const averageArea = (areas, supports) =>
  statistics.run((wasm) => {
    const weights = supports ? wasm.copyIn(Float64Array.from(supports)) : 0;
    return wasm.c.f1_average_area(wasm.copyIn(Float64Array.from(areas)), weights, areas.length);
  });

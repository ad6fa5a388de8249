// Feeds scores to C's ranking through a window, and reads curves from it.
import { outOfMemory } from '../errors.js';
import { ELEMENT_TYPES, openWindow } from './counter.js';
import { OUTCOME_LENGTH } from './metrics.js';
import { batchesOf, rowsInBatch } from './score-batches.js';
import { statistics } from './statistics.js';

/** @import { Instance } from './module.js' */
/** @import { ScoreInput, Treatment } from './score-batches.js' */

/** @typedef {{ minPrecision?: number, minRecall?: number, costs?: { fp: number, fn: number } }} Goal */
/** @typedef {Record<typeof SUMMARY_FIELDS[number], number>} Summary */
/** @typedef {typeof AREAS[number]} Area */
/** @typedef {typeof RATES[number]} Rate */

// Each list is in the order of its struct or enum in f1.h.
export const SUMMARY_FIELDS = /** @type {const} */ ([
  'rocAuc',
  'averagePrecision',
  'support',
  'thresholdCount',
  'threshold',
  'fscore',
  'precision',
  'recall',
]);
export const POINT_FIELDS = /** @type {const} */ ([
  'threshold',
  'fscore',
  'precision',
  'recall',
  'cost',
  'shortfall',
]);
export const AREAS = /** @type {const} */ (['rocAuc', 'averagePrecision']);
export const RATES = /** @type {const} */ (['precision', 'recall', 'fpr', 'fscore']);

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
   * @param {number} column
   * @param {number} maxFpr
   */
  partialRocAuc(column, maxFpr) {
    return this.#wasm.scope((wasm) => {
      const result = wasm.allocate(8);
      if (wasm.c.f1_partial_roc_auc(this.#pointer, column, maxFpr, result) !== 0)
        throw outOfMemory();
      return wasm.doubles[result / 8];
    });
  }

  /**
   * @param {number} column
   * @param {Goal} goal
   * @param {number} beta
   */
  operatingPoint(column, { minPrecision = NaN, minRecall = NaN, costs }, beta) {
    return this.#wasm.scope((wasm) => {
      const goal = wasm.copyIn(
        Float64Array.of(minPrecision, minRecall, costs?.fp ?? NaN, costs?.fn ?? NaN),
      );
      const result = wasm.allocate(POINT_FIELDS.length * 8);
      if (wasm.c.f1_find_operating_point(this.#pointer, column, goal, beta, result) !== 0)
        throw outOfMemory();
      return wasm.readFields(result, POINT_FIELDS);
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
 * With one label a row, adding a number to a row's logits changes no prediction, but would move the
 * row up every column. So such columns are ranked as probabilities, unless the caller says otherwise.
 * @param {ScoreInput} input
 * @returns {Treatment}
 */
function treatmentOf({ logits, hasRivalColumns }) {
  if (logits) return 'logits';
  return hasRivalColumns && logits === undefined ? 'unit' : 'finite';
}

/**
 * @template T
 * @param {ScoreInput} input
 * @param {{ pooled?: boolean, balanceBy?: number[] }} options `pooled` ranks all columns together, as
 *   one. `balanceBy` is the support of each column's class, to make the classes weigh the same.
 * @param {(ranking: Ranking) => T} work
 */
export function withRanking(input, { pooled = false, balanceBy }, work) {
  const { rows, columns } = input;
  const isWeighted = Boolean(input.weights ?? balanceBy);
  return statistics.run((wasm) => {
    const supports = copyList(wasm, balanceBy);
    const balanced = balanceBy ? wasm.allocate(rowsInBatch(input) * 8) : 0;
    const type = ELEMENT_TYPES.indexOf(input.logits ? Float64Array : input.scores.type);
    const ranking = wasm.c.f1_ranking_new(type, Number(isWeighted), rows, columns, Number(pooled));
    if (ranking === 0) throw outOfMemory();
    try {
      for (const batch of batchesOf(wasm, input, treatmentOf(input))) {
        if (supports)
          wasm.c.f1_balance_weights(batch.truth(), batch.weights, batch.rows, supports, balanced);
        wasm.c.f1_ranking_add(
          ranking,
          batch.scores,
          batch.flags(),
          balanced || batch.weights,
          batch.rows,
        );
      }
      return work(new Ranking(wasm, ranking));
    } finally {
      wasm.c.f1_ranking_free(ranking);
    }
  });
}

/** @type {(wasm: Instance, values?: number[]) => number} */
const copyList = (wasm, values) => (values ? wasm.copyIn(Float64Array.from(values)) : 0);

/** @type {(areas: number[], supports?: number[]) => number} */
export const averageArea = (areas, supports) =>
  statistics.run((wasm) =>
    wasm.c.f1_average_area(copyList(wasm, areas), copyList(wasm, supports), areas.length),
  );

/** @type {(balancedAreas: number[], restAreas: number[] | undefined, supports: number[]) => number} */
export const oneAgainstOne = (...lists) =>
  statistics.run((wasm) =>
    wasm.c.f1_one_against_one(...lists.map((list) => copyList(wasm, list)), lists[0].length),
  );

/**
 * The mean, over the rows, of the area that each row's own scores give.
 * @param {ScoreInput} input
 * @param {Area} area
 * @param {number} maxFpr
 */
export function meanRowArea(input, area, maxFpr) {
  return statistics.run((wasm) => {
    const areas = wasm.allocate(input.rows * 8);
    const weights = input.weights ? openWindow(wasm, input.weights, input.rows)(0, input.rows) : 0;
    for (const { start, rows, scores, type, flags } of batchesOf(wasm, input, 'finite')) {
      const settings = [rows, input.columns, AREAS.indexOf(area), maxFpr];
      if (wasm.c.f1_row_areas(scores, type, flags(), ...settings, areas + start * 8) !== 0)
        throw outOfMemory();
    }
    return wasm.c.f1_average_area(areas, weights, input.rows);
  });
}

// The calls of src/f1.h that take counts, on JavaScript-owned arrays.
import { outOfMemory } from '../errors.js';
import { base64 } from '../generated/metrics-wasm.js';
import { EmbeddedModule } from './module.js';

/** @import { Instance } from './module.js' */

/**
 * An array of `f1_outcomes`: TP, FP, FN and TN of each class in turn.
 * @typedef {Float64Array} Outcomes
 */

/**
 * An array of `f1_cell`, two doubles each: the bytes of the two class indexes, then the count.
 * @typedef {Float64Array} Cells
 */

export const metrics = /* @__PURE__ */ new EmbeddedModule(base64);

export const OUTCOME_LENGTH = 4;
export const CELL_LENGTH = 2;
export const NO_CLASS = 0xffffffff;
export const NO_CELLS = /* @__PURE__ */ new Float64Array();

// Each list is in the order of its enum in f1.h.
export const METRICS = /** @type {const} */ ([
  'precision',
  'recall',
  'specificity',
  'fbeta',
  'jaccard',
]);
export const AVERAGES = ['micro', 'macro', 'weighted'];
export const KAPPA_WEIGHTS = [undefined, 'linear', 'quadratic'];
export const SHARES = /** @type {const} */ (['true', 'pred', 'all']);

/** @typedef {typeof METRICS[number]} Metric */
/** @typedef {{ beta?: number, zeroDivision: number }} ScoreSettings */

/**
 * @template T
 * @param {Outcomes} outcomes
 * @param {(wasm: Instance, pointer: number, classCount: number) => T} work
 */
function withOutcomes(outcomes, work) {
  return metrics.run((wasm) => work(wasm, wasm.copyIn(outcomes), outcomes.length / OUTCOME_LENGTH));
}

/**
 * @template T
 * @param {Cells} cells
 * @param {(wasm: Instance, pointer: number, cellCount: number) => T} work
 */
function withCells(cells, work) {
  return metrics.run((wasm) => work(wasm, wasm.copyIn(cells), cells.length / CELL_LENGTH));
}

/**
 * Calls a C function of the form `double name(outcomes, class_count, ...rest)`.
 * @param {string} name
 * @param {Outcomes} outcomes
 * @param {number[]} rest
 */
function score(name, outcomes, ...rest) {
  return withOutcomes(outcomes, (wasm, pointer, count) => wasm.c[name](pointer, count, ...rest));
}

/**
 * Calls a C function of the form `name(outcomes, class_count, ...rest, double *one_per_class)`.
 * @param {string} name
 * @param {Outcomes} outcomes
 * @param {number[]} rest
 * @returns {number[]}
 */
function scoreEach(name, outcomes, ...rest) {
  return withOutcomes(outcomes, (wasm, pointer, count) => {
    const results = wasm.allocate(count * 8);
    wasm.c[name](pointer, count, ...rest, results);
    const { doubles } = wasm;
    const scores = new Array(count);
    for (let i = 0; i < count; i++) scores[i] = doubles[results / 8 + i];
    return scores;
  });
}

/** @type {(outcomes: Outcomes, metric: Metric, settings: ScoreSettings) => number[]} */
export const classScores = (outcomes, metric, { beta = 1, zeroDivision }) =>
  scoreEach('f1_class_scores', outcomes, METRICS.indexOf(metric), beta, zeroDivision);

/** @type {(outcomes: Outcomes, metric: Metric, average: 'micro' | 'macro' | 'weighted', settings: ScoreSettings) => number} */
export const averageScore = (outcomes, metric, average, { beta = 1, zeroDivision }) =>
  score(
    'f1_average_score',
    outcomes,
    METRICS.indexOf(metric),
    beta,
    zeroDivision,
    AVERAGES.indexOf(average),
  );

/** @type {(outcomes: Outcomes, zeroDivision: number) => number} */
export const f1OfMacroAverages = (outcomes, zeroDivision) =>
  score('f1_of_macro_averages', outcomes, zeroDivision);

/** @type {(precision: number, recall: number, beta: number) => number} */
export const fbetaOfRates = (precision, recall, beta) =>
  metrics.run((wasm) => wasm.c.f1_fbeta_of(precision, recall, beta));

/** @type {(outcomes: Outcomes) => number[]} */
export const supports = (outcomes) => scoreEach('f1_support', outcomes);

/** @type {(outcomes: Outcomes) => number} */
export const totalSupport = (outcomes) => score('f1_support', outcomes, 0);

/** @type {(outcomes: Outcomes) => number} */
export const accuracy = (outcomes) => score('f1_accuracy', outcomes);

/** @type {(outcomes: Outcomes) => number} */
export const hamming = (outcomes) => score('f1_hamming_loss', outcomes);

/** @type {(outcomes: Outcomes, adjusted: boolean) => number} */
export const balancedAccuracy = (outcomes, adjusted) =>
  score('f1_balanced_accuracy', outcomes, Number(adjusted));

/** @type {(outcomes: Outcomes, zeroDivision: number) => number} */
export const matthews = (outcomes, zeroDivision) => score('f1_matthews', outcomes, zeroDivision);

/** @type {(outcomes: Outcomes, cells?: Cells, weights?: 'linear' | 'quadratic') => number} */
export const kappa = (outcomes, cells = NO_CELLS, weights = undefined) =>
  withCells(cells, (_, pointer, count) =>
    score('f1_kappa', outcomes, pointer, count, KAPPA_WEIGHTS.indexOf(weights)),
  );

/** @type {(outcomes: Outcomes, indexes: Uint32Array) => Outcomes} */
export const pickClasses = (outcomes, indexes) =>
  withOutcomes(outcomes, (wasm, pointer, count) => {
    const picked = wasm.allocate(indexes.length * OUTCOME_LENGTH * 8);
    wasm.c.f1_pick_classes(pointer, count, wasm.copyIn(indexes), indexes.length, picked);
    return wasm.copyOut(picked, indexes.length * OUTCOME_LENGTH);
  });

/** @type {(cells: Cells, classCount: number) => Outcomes} */
export const outcomesOfCells = (cells, classCount) =>
  withCells(cells, (wasm, pointer, count) => {
    const outcomes = wasm.allocate(classCount * OUTCOME_LENGTH * 8);
    wasm.c.f1_outcomes_of_cells(pointer, count, outcomes, classCount);
    return wasm.copyOut(outcomes, classCount * OUTCOME_LENGTH);
  });

/**
 * Sorted cells, one a position. With `newIndex`, class i is first renamed to newIndex[i].
 * @type {(cells: Cells, newIndex?: Uint32Array) => Cells}
 */
export const mergeCells = (cells, newIndex) =>
  withCells(cells, (wasm, pointer, count) => {
    const kept = newIndex ? wasm.c.f1_rename_cells(pointer, count, wasm.copyIn(newIndex)) : count;
    const countPointer = wasm.copyIn(Uint32Array.of(kept));
    if (wasm.c.f1_merge_cells(pointer, countPointer) !== 0) throw outOfMemory();
    return wasm.copyOut(pointer, wasm.words[countPointer / 4] * CELL_LENGTH);
  });

/** @type {(cells: Cells, outcomes: Outcomes, share: typeof SHARES[number]) => Cells} */
export const cellShares = (cells, outcomes, share) =>
  withCells(cells, (wasm, pointer, count) => {
    wasm.c.f1_cell_shares(pointer, count, wasm.copyIn(outcomes), SHARES.indexOf(share));
    return wasm.copyOut(pointer, cells.length);
  });

// The module of argmax, losses and calibration. Bundlers drop it when none of them is used.
import { base64 } from '../generated/probabilities-wasm.js';
import { ELEMENT_TYPES } from './counter.js';
import { EmbeddedModule } from './module.js';
import { batchesOf, rowsInBatch } from './score-batches.js';

/** @import { Instance } from './module.js' */
/** @import { ScoreInput, Treatment } from './score-batches.js' */

export const probabilities = /* @__PURE__ */ new EmbeddedModule(base64);

// Each list is in the order of its struct in f1.h.
export const MEAN_FIELDS = /** @type {const} */ (['sum', 'weight', 'mean']);
export const BIN_SUM_FIELDS = /** @type {const} */ (['count', 'predicted', 'observed']);
export const BIN_FIELDS = /** @type {const} */ (['low', 'high', ...BIN_SUM_FIELDS]);
export const MISTAKE_FIELDS = /** @type {const} */ ([
  'row',
  'truth',
  'predicted',
  'confidence',
  'trueProbability',
]);
export const BATCH_WORDS = 6;

/** @type {(input: ScoreInput) => Treatment} */
const asProbabilities = ({ logits }) => (logits ? 'logits' : 'probabilities');

/**
 * @param {Instance} wasm
 * @param {ScoreInput} input
 * @param {Treatment} treatment
 * @param {(batch: number, start: number) => void} add Takes the address of an `f1_batch`.
 */
function addBatches(wasm, input, treatment, add) {
  const batch = wasm.allocate(BATCH_WORDS * 4);
  for (const { start, rows, scores, type, truth, weights } of batchesOf(wasm, input, treatment)) {
    wasm.words.set([scores, type, rows, input.columns, truth(), weights], batch / 4);
    add(batch, start);
  }
}

/** @type {(wasm: Instance, length: number) => number} */
const zeros = (wasm, length) => wasm.copyIn(new Float64Array(length));

/**
 * @template {string} Name
 * @param {Instance} wasm
 * @param {number} pointer
 * @param {number} length
 * @param {readonly Name[]} fields
 */
const readStructs = (wasm, pointer, length, fields) =>
  Array.from({ length }, (_, i) => wasm.readFields(pointer + i * fields.length * 8, fields));

/**
 * @param {Instance} wasm
 * @param {ScoreInput} input
 * @param {Treatment} treatment
 * @param {(batch: number, mean: number) => void} add
 */
function rowMean(wasm, input, treatment, add) {
  const mean = zeros(wasm, MEAN_FIELDS.length);
  addBatches(wasm, input, treatment, (batch) => add(batch, mean));
  return wasm.readFields(mean, MEAN_FIELDS);
}

/** @param {ScoreInput} input */
export const logLossOf = (input) =>
  probabilities.run((wasm) => rowMean(wasm, input, asProbabilities(input), wasm.c.f1_add_log_loss));

/**
 * @param {ScoreInput} input
 * @param {boolean} isHalved
 */
export const brierOf = (input, isHalved) =>
  probabilities.run((wasm) =>
    rowMean(wasm, input, asProbabilities(input), (batch, mean) =>
      wasm.c.f1_add_brier(batch, Number(isHalved), mean),
    ),
  );

/**
 * @param {ScoreInput} input
 * @param {number} k
 * @param {Uint32Array} tieRanks
 */
export const topKOf = (input, k, tieRanks) =>
  probabilities.run((wasm) => {
    const ranks = wasm.copyIn(tieRanks);
    // Softmax keeps the order within a row. Only a lone column has to be set against 0.5.
    const treatment = input.columns > 1 ? 'finite' : asProbabilities(input);
    return rowMean(wasm, input, treatment, (batch, mean) =>
      wasm.c.f1_add_top_k(batch, k, ranks, mean),
    );
  });

/**
 * @param {ScoreInput} input
 * @param {number} column NO_CLASS for each row's highest.
 * @param {number} binCount
 */
export const calibrationOf = (input, column, binCount) =>
  probabilities.run((wasm) => {
    const sums = zeros(wasm, binCount * BIN_SUM_FIELDS.length);
    const bins = wasm.allocate(binCount * BIN_FIELDS.length * 8);
    addBatches(wasm, input, asProbabilities(input), (batch) =>
      wasm.c.f1_add_to_bins(batch, column, sums, binCount),
    );
    const ece = wasm.c.f1_calibration(sums, binCount, bins);
    return { ece, bins: readStructs(wasm, bins, binCount, BIN_FIELDS) };
  });

/**
 * @param {ScoreInput} input
 * @param {number} capacity
 */
export const mistakesOf = (input, capacity) =>
  probabilities.run((wasm) => {
    const worst = wasm.allocate(capacity * MISTAKE_FIELDS.length * 8);
    let count = 0;
    addBatches(wasm, input, asProbabilities(input), (batch, start) => {
      count = wasm.c.f1_add_mistakes(batch, start, worst, count, capacity);
    });
    return readStructs(wasm, worst, count, MISTAKE_FIELDS);
  });

/**
 * Turns logits into probabilities where they stand. A lone column gets the logistic function.
 * @param {Float64Array} logits Row after row.
 * @param {number} columns
 */
export const softmax = (logits, columns) =>
  probabilities.run((wasm) => {
    const step = rowsInBatch({ rows: logits.length / columns, columns }) * columns;
    const [from, to] = [wasm.allocate(step * 8), wasm.allocate(step * 8)];
    const type = ELEMENT_TYPES.indexOf(Float64Array);
    for (let start = 0; start < logits.length; start += step) {
      const part = logits.subarray(start, start + step);
      new Float64Array(wasm.bytes.buffer, from, step).set(part);
      wasm.c.f1_softmax(from, type, part.length / columns, columns, to);
      part.set(new Float64Array(wasm.bytes.buffer, to, part.length));
    }
    return logits;
  });

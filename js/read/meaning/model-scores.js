// Gives each model the scores that belong to it, and notes those that are left out.
import { softmax } from '../../wasm/probabilities.js';
import { isOutsideUnit } from '../columns/score-scale.js';
import { classesOfScores, isSeparated } from '../columns/score-sets.js';
import { ask, fault, note } from '../messages.js';
import { confidenceAmongMany, fromConfidence } from './confidence.js';
import { pick } from './rows.js';

/** @import { Label } from '../../types.js' */
/** @import { Profile } from '../columns/profile.js' */
/** @import { ScoreSet } from '../columns/score-sets.js' */
/** @import { Kept } from '../counts/row-keeper.js' */
/** @import { Side } from '../readings/sides.js' */
/** @import { Context } from '../stages.js' */
/** @import { Rows, Scores } from '../types.js' */
/** @import { Classes } from './classes.js' */

/**
 * @typedef {object} FinalRows
 * @property {Rows} rows
 * @property {Uint32Array} picked Their places among the kept rows.
 * @property {Kept} kept
 * @property {Classes} classes
 */

/**
 * The model that some scores belong to, or why they are left out.
 * @typedef {{ model: number, scores?: Scores, confidences?: Float64Array } | string} Placed
 */

/**
 * @param {FinalRows} final
 * @param {Side[]} models
 * @param {Context} context
 * @returns {Profile[]} The columns that were used.
 */
export function attachScores(final, models, context) {
  return [...final.kept.scores.keys()].flatMap((set) => {
    const [{ column, input }] = set.columns;
    const found = place(set, models, final, context);
    if (typeof found === 'string' && set.isNamed) {
      context.notes.push(note('scores-left-out', { reason: found, column, input }));
    }
    if (typeof found !== 'object') return [];
    const { model, scores = null, confidences } = found;
    final.rows.scores[model] = scores;
    if (confidences) final.rows.confidences = { ...final.rows.confidences, [model]: confidences };
    if (set.scale === 'logits') context.notes.push(note('logits', { column, input }));
    return set.columns;
  });
}

/** @type {(set: ScoreSet, models: Side[], final: FinalRows, context: Context) => Placed | undefined} */
function place(set, models, final, context) {
  const { rows } = final;
  const all = [...models.keys()].filter((i) =>
    [models[i].scores ?? models[i].spareScores].flat().includes(set),
  );
  // `conf_a` belongs to `pred_a`.
  const { subject } = set.columns[0];
  const namesakes = all.filter((i) => subject && models[i].columns[0].subject === subject);
  const beside = namesakes.length === 1 && set.columns.length === 1 ? namesakes : all;
  const free = beside.filter((i) => !rows.scores[i]);
  const [model] = free;
  if (free.length === 0 || (rows.sets && !models[model].multiHot)) return undefined;
  const { scores: own, spareScores = [], multiHot } = models[model];
  const data = valuesOf(set, final, Boolean(own) || set.isGiven);
  if (typeof data === 'string') return data;
  if (own || multiHot) return { model, scores: labelled(data, set, final, context) };
  const isOnly = beside.length === 1 || (set.isGiven && beside.length === spareScores.length);
  const confidences = isOnly && confidenceAmongMany(data, set, final, context);
  return confidences ? { model, confidences } : match(data, set, { free, isOnly }, final, context);
}

/**
 * @param {ScoreSet} set
 * @param {FinalRows} final
 * @param {boolean} isNeeded A fault in them then ends the reading.
 * @returns {Float64Array | string} Row after row, or why they are left out.
 */
function valuesOf(set, { rows, picked, kept }, isNeeded) {
  const width = set.columns.length;
  const data = pick(kept.scores.get(set) ?? new Float64Array(), picked, width);
  /** @param {number} at */
  const cell = (at) => {
    const { column, input } = set.columns[at % width];
    return { line: rows.lines[Math.floor(at / width)], value: data[at], column, input };
  };
  if (set.scale === 'logits') softmax(data, rows.sets ? 1 : width);
  const { low, high } = rangeOf(data);
  if (!Number.isFinite(high - low)) return 'missing';
  if (set.scale === 'probabilities' && set.isNamed && [low, high].some(isOutsideUnit)) {
    throw ask('not-probabilities', cell(data.findIndex(isOutsideUnit)), [
      { code: 'as-they-are', options: { logits: false } },
      { code: 'logits', options: { logits: true } },
    ]);
  }
  const tie = isRounded(low) || isRounded(high) ? firstRoundedTie(data) : -1;
  if (tie >= 0 && isNeeded) throw fault('bad-score', cell(tie));
  return tie >= 0 ? 'rounded' : data;
}

/**
 * NaN if any score is.
 * @param {Float64Array} data
 */
function rangeOf(data) {
  let [low, high] = [Infinity, -Infinity];
  for (let at = 0; at < data.length; at++) {
    low = Math.min(low, data[at]);
    high = Math.max(high, data[at]);
  }
  return { low, high };
}

/**
 * Whole numbers from 2^53 on share a double with their neighbours. Far larger ones are no integers.
 * @param {number} score
 */
const isRounded = (score) => Math.abs(score) >= 2 ** 53 && Math.abs(score) < 1e30;

/** @param {Float64Array} data */
function firstRoundedTie(data) {
  const seen = new Set();
  return data.findIndex((score) => isRounded(score) && seen.size === seen.add(score).size);
}

/** @type {(data: Float64Array, set: ScoreSet, final: FinalRows, context: Context) => Scores | undefined} */
function labelled(data, set, { rows, classes }, { options }) {
  const names = (rows.sets && set.headers) || classesOfScores(set, classes, options);
  if (names instanceof Error) return undefined;
  const columns = set.columns.length;
  const isNarrow = set.columns[0].grid.isFloat32 && set.scale !== 'logits';
  return {
    data: isNarrow ? new Float32Array(data) : data,
    columns,
    labels: names.slice(0, columns).map((name) => classes.labelOf(name)),
  };
}

/**
 * Finds the model whose predictions some scores bear out, or says why they are left out.
 * @type {(data: Float64Array, set: ScoreSet, among: { free: number[], isOnly: boolean }, final: FinalRows, context: Context) => Placed}
 */
function match(data, set, { free, isOnly }, final, context) {
  const { rows } = final;
  const scores = labelled(data, set, final, context);
  const fits = free.map(
    (i) => scores && fitToPredictions(scores, rows.predictions[i], rows.labels, set),
  );
  const model = free[Math.max(0, fits.indexOf('exact'))];
  const isMeant = isOnly ? set.isNamed : fits.includes('exact') || context.options.confidence;
  const isLone = set.columns.length === 1 && isMeant;
  const both = isLone && fromConfidence(data, set, model, scores?.labels[0], final, context);
  if (both) return typeof both === 'string' ? both : { model, scores: both };
  const isTaken = fits.includes('exact') || (isOnly && (set.isGiven || (set.isNamed && fits[0])));
  if (!scores) return 'unclear-classes';
  return isTaken ? { model, scores } : 'disagree';
}

/**
 * How well scores bear out a model's predictions.
 * @type {(scores: Scores, predictions: Int32Array, labels: Label[], set: ScoreSet) => 'exact' | 'roughly' | undefined}
 */
function fitToPredictions({ data, columns, labels: own }, predictions, labels, set) {
  const codes = own.map((label) => labels.indexOf(label));
  const none = labels.indexOf(null);
  if (columns > 1) {
    const columnOf = new Map(codes.map((code, column) => [code, column]));
    let agreeing = 0;
    for (const [row, code] of predictions.entries()) {
      const chosen = data[row * columns + (columnOf.get(code) ?? 0)];
      let isTop = true;
      for (let at = row * columns; at < (row + 1) * columns && isTop; at++)
        isTop = data[at] <= chosen;
      agreeing += Number(isTop || code === none);
    }
    return agreeing === predictions.length
      ? 'exact'
      : agreeing * 2 > predictions.length
        ? 'roughly'
        : undefined;
  }
  const isMarked = (/** @type {number} */ row) =>
    predictions[row] === none ? undefined : predictions[row] === codes[0];
  const [sums, counts] = [
    [0, 0],
    [0, 0],
  ];
  for (let row = 0; row < data.length; row++) {
    const side = Number(predictions[row] === codes[0]);
    sums[side] += data[row];
    counts[side]++;
  }
  if (isSeparated(data, isMarked) && (set.isNamed || (set.isProbability && !counts.includes(0))))
    return 'exact';
  return sums[1] / counts[1] > sums[0] / counts[0] ? 'roughly' : undefined;
}

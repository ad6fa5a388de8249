// The kept rows in their final form, with each model's scores.

import { classesOfScores, isSeparated } from '../columns/score-sets.js';
import { note } from '../messages.js';
import { isConfidenceName } from '../names.js';
import { setOf } from './models.js';

/** @import { Label } from '../../types.js' */
/** @import { Classes } from './classes.js' */
/** @import { Meaning } from './classify.js' */
/** @import { Coded } from './models.js' */
/** @import { Profile } from '../columns/profile.js' */
/** @import { Side } from '../readings/sides.js' */
/** @import { Kept } from '../counts/row-keeper.js' */
/** @import { ScoreSet } from '../columns/score-sets.js' */
/** @import { Context } from '../stages.js' */
/** @import { Rows, Scores } from '../types.js' */

/**
 * @param {Kept} kept
 * @param {Coded} coded
 * @param {Label[]} labels
 * @param {Context} context
 * @returns {{ rows: Rows, picked: Uint32Array }} `picked` are their places among the kept rows.
 */
export function finishRows(kept, { classes, truth, models, isSets, groups }, labels, { options }) {
  const meanings = [truth, ...models.map((model) => model.classes)];
  const isDropped = options.missing === 'drop';
  const [trueCodes, ...predictedCodes] = kept.codes;
  const places = new Uint32Array(trueCodes.length);
  let length = 0;
  for (let row = 0; row < places.length; row++) {
    if (truth[trueCodes[row]] == null) continue;
    if (isDropped && predictedCodes.every((codes, i) => meanings[i + 1][codes[row]] == null))
      continue;
    places[length++] = row;
  }
  const picked = places.subarray(0, length);

  const indexOf = new Map(labels.map((label, index) => [label, index]));
  /** @type {Set<Label>[]} */
  const sets = [];
  /** @param {Meaning} meaning */
  const codeOf = (meaning) =>
    isSets
      ? sets.push(setOf(meaning, classes)) - 1
      : (indexOf.get(classes.labelOf(/** @type {string | null} */ (meaning ?? null))) ??
        labels.length);
  const [codes, ...predictions] = kept.codes.map((scanned, side) => {
    const final = Int32Array.from(meanings[side], codeOf);
    const result = new Int32Array(length);
    for (let row = 0; row < length; row++) result[row] = final[scanned[picked[row]]];
    return result;
  });
  const hasNull = !isSets && predictions.some((side) => side.includes(labels.length));
  /** @type {Rows} */
  const rows = {
    length,
    labels: hasNull ? [...labels, null] : labels,
    truth: codes,
    predictions,
    scores: models.map(() => null),
    lines: pick(kept.lines, picked),
  };
  if (isSets) rows.sets = sets;
  if (kept.weights) rows.weights = pick(kept.weights, picked);
  if (kept.units) rows.units = new Int32Array(pick(kept.units, picked));
  if (groups) rows.groups = Int32Array.from(picked, (row) => groups.groupOf[trueCodes[row]]);
  return { rows, picked };
}

/**
 * @template {Uint32Array | Float64Array} T
 * @param {T} values
 * @param {Uint32Array} picked
 * @param {number} [width]
 */
function pick(values, picked, width = 1) {
  const result = /** @type {T} */ (values.slice(0, picked.length * width));
  for (let row = 0; result.length < values.length && row < picked.length; row++) {
    for (let i = 0; i < width; i++) result[row * width + i] = values[picked[row] * width + i];
  }
  return result;
}

/**
 * Gives each model the scores that belong to it, and notes those that are left out.
 * @param {{ rows: Rows, picked: Uint32Array, kept: Kept } | undefined} held
 * @param {Side[]} models
 * @param {{ classes: Classes, isFloat32: boolean }} about
 * @param {Context} context
 * @returns {Profile[]} The columns that were used.
 */
export function attachScores(held, models, { classes, isFloat32 }, context) {
  const used = [];
  for (const set of new Set(
    models.flatMap(({ scores, spareScores = [] }) => scores ?? spareScores),
  )) {
    const [{ column, input }] = set.columns;
    /** @param {string} reason */
    const leaveOut = (reason) =>
      set.isNamed && context.notes.push(note('scores-left-out', { reason, column, input }));
    const names = classesOfScores(set, classes, context.options);
    if (names instanceof Error) leaveOut('unclear-classes');
    const all = held?.kept.scores.get(set);
    if (names instanceof Error || !held || !all) continue;

    const { rows, picked } = held;
    const columns = set.columns.length;
    const data = pick(all, picked, columns);
    if (!areFinite(data)) {
      leaveOut('missing');
      continue;
    }
    const labels = names.slice(0, columns).map((name) => classes.labelOf(name));
    const scores = { data: isFloat32 ? new Float32Array(data) : data, columns, labels };
    const own = models.findIndex((model) => model.scores === set);
    const beside = [...models.keys()].filter((i) => models[i].spareScores?.includes(set));
    const free = beside.filter((i) => !rows.scores[i]);
    const isOnly =
      beside.length === 1 ||
      (set.isGiven && beside.length === models[beside[0]]?.spareScores?.length);
    const fits = (/** @type {number} */ i) =>
      agreement(scores, rows.predictions[i], rows.labels, set);
    const model =
      own >= 0
        ? own
        : (free.find((i) => fits(i) === 'exact') ??
          (isOnly ? free.find((i) => set.isGiven || (set.isNamed && fits(i))) : undefined));
    if (model === undefined) {
      if (free.length > 0) leaveOut('disagree');
      continue;
    }
    rows.scores[model] = scores;
    used.push(set.columns);
  }
  return used.flat();
}

/** @param {Float64Array} numbers */
function areFinite(numbers) {
  let zero = 0;
  for (let i = 0; i < numbers.length; i++) zero += numbers[i] * 0;
  return zero === 0;
}

/**
 * How well scores bear out a model's predictions. A confidence in the chosen class does not.
 * @type {(scores: Scores, predictions: Int32Array, labels: Label[], set: ScoreSet) => 'exact' | 'roughly' | undefined}
 */
function agreement({ data, columns, labels: own }, predictions, labels, set) {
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
  let [low, high] = [Infinity, -Infinity];
  for (let row = 0; row < data.length; row++) {
    const side = Number(predictions[row] === codes[0]);
    sums[side] += data[row];
    counts[side]++;
    low = Math.min(low, data[row]);
    high = Math.max(high, data[row]);
  }
  const isConfidence =
    (low >= 0.5 && high <= 1) || (low >= 50 && high <= 100) || isConfidenceName(set.name);
  if (
    isSeparated(data, isMarked) &&
    (counts[1] > 0 || !isConfidence) &&
    (set.isNamed || (low >= 0 && high <= 1 && !counts.includes(0)))
  )
    return 'exact';
  return !isConfidence && sums[1] / counts[1] > sums[0] / counts[0] ? 'roughly' : undefined;
}

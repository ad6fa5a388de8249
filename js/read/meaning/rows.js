// The kept rows in their final form.

import { indexerFor, setOf } from './models.js';

/** @import { Label } from '../../types.js' */
/** @import { Meaning } from './classify.js' */
/** @import { Coded } from './models.js' */
/** @import { Kept } from '../counts/row-keeper.js' */
/** @import { Context } from '../stages.js' */
/** @import { Rows } from '../types.js' */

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
    if (isDropped && predictedCodes.every((codes, i) => meanings[i + 1][codes[row]] === null))
      continue;
    places[length++] = row;
  }
  const picked = places.subarray(0, length);

  /** @type {Set<Label>[]} */
  const sets = [];
  /** @type {number[]} */
  const unanswered = [];
  /** @param {Meaning} meaning */
  const setCodeOf = (meaning) => {
    if (meaning == null) unanswered.push(sets.length);
    return sets.push(setOf(meaning, classes)) - 1;
  };
  const codeOf = isSets ? setCodeOf : indexerFor(labels, classes);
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
  if (isDropped && (isSets || hasNull)) rows.dropped = isSets ? unanswered : [labels.length];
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
export function pick(values, picked, width = 1) {
  const result = /** @type {T} */ (values.slice(0, picked.length * width));
  for (let row = 0; result.length < values.length && row < picked.length; row++) {
    for (let i = 0; i < width; i++) result[row * width + i] = values[picked[row] * width + i];
  }
  return result;
}

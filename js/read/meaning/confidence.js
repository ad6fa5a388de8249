// A lone score beside predictions is one class's score, or the confidence in whichever was predicted.
import { asProbabilities } from '../columns/score-scale.js';
import { isSeparated } from '../columns/score-sets.js';
import { ask, note } from '../messages.js';
import { isConfidenceName, parseName } from '../names.js';

/** @import { Label } from '../../types.js' */
/** @import { ScoreSet } from '../columns/score-sets.js' */
/** @import { Context } from '../stages.js' */
/** @import { Scores } from '../types.js' */
/** @import { FinalRows } from './model-scores.js' */

/** With odds this low, it is no accident that a threshold gives the predictions. */
const ACCIDENT = 0.01;

/**
 * @param {Float64Array} data
 * @param {ScoreSet} set
 * @param {number} model
 * @param {Label | undefined} own The class that the scores would otherwise belong to.
 * @param {FinalRows} final
 * @param {Context} context
 * @returns {Scores | string | undefined} The scores of both classes, if these are confidences; or why
 *   they are left out.
 */
export function fromConfidence(data, set, model, own, { rows, classes }, { options, notes }) {
  const lists = [classes.labelsOf(classes.trueClasses), rows.labels.filter((one) => one !== null)];
  const labels = lists.find(({ length }) => length === 2);
  if (!labels) return undefined;
  const codes = labels.map((label) => rows.labels.indexOf(label));
  const chosen = rows.predictions[model].map((code) => codes.indexOf(code));
  const marked = own === labels[0] ? 0 : 1;
  const isMarked = (/** @type {number} */ row) =>
    chosen[row] < 0 ? undefined : chosen[row] === marked;
  const verdict = options.confidence ?? isConfidence(data, isMarked, set);
  const [{ column, input }] = set.columns;
  if (verdict === false) return undefined;
  if (verdict) {
    notes.push(note('confidence', { reason: 'two', column, input }));
    return { data: scoresOfBoth(data, chosen), columns: 2, labels };
  }
  if (!set.isGiven) return 'maybe-confidence';
  throw ask('unclear-confidence', { column, input }, [
    { code: 'confidence', options: { confidence: true } },
    { code: 'score', details: { column }, options: { confidence: false } },
  ]);
}

/**
 * Among more than two classes, a lone score is of use only as a confidence. That of the likeliest
 * class is never below an even share, and `toxicity_score` may be a feature.
 * @type {(data: Float64Array, set: ScoreSet, final: FinalRows, context: Context) => Float64Array | undefined}
 */
export function confidenceAmongMany(data, set, { classes }, { options, notes }) {
  const { name, columns, headers, isGiven, isNamed, isProbability } = set;
  const even = 1 / classes.trueClasses.length;
  if (even >= 0.5 || columns.length > 1 || headers) return undefined;
  const isPlain = isGiven || (isNamed && parseName(name).subject === '');
  const looksSo = isConfidenceName(name) || (isPlain && data.every((score) => score > even - 0.01));
  if (!(options.confidence ?? (isProbability && looksSo))) return undefined;
  const [{ column, input }] = columns;
  notes.push(note('confidence', { reason: 'many', column, input }));
  return asProbabilities(data);
}

/**
 * A class's score is low where the other class is predicted. A confidence is high on both sides.
 * @param {Float64Array} scores
 * @param {(row: number) => boolean | undefined} isMarked Whether one of the two classes is predicted.
 * @param {ScoreSet} set
 * @returns {boolean | undefined} `undefined` if it could be either.
 */
function isConfidence(scores, isMarked, { name, headers }) {
  if (headers) return false;
  const chances = asProbabilities(scores);
  const sides = [true, false].map((side) => chances.filter((_, row) => isMarked(row) === side));
  const isMostlyHigh = (/** @type {Float64Array} */ side) =>
    side.length === 0 || side.filter((chance) => chance >= 0.5).length * 2 > side.length;
  const isCut = sides.every(({ length }) => length > 0) && isSeparated(chances, isMarked);
  const isNamedSo = isConfidenceName(name);
  if (chances.some((chance) => chance < 0 || chance > 1)) return false;
  if (!sides.every(isMostlyHigh)) return isNamedSo && !isCut ? undefined : false;
  const isAllHigh = chances.every((chance) => chance >= 0.5);
  if (!isCut) return isAllHigh || isNamedSo ? true : undefined;
  if (!isAllHigh) return false;
  if (isNamedSo) return true;
  const lowestMarked = sides[0].reduce((a, b) => Math.min(a, b));
  const odds = sides[0].reduce((odds, _, i) => (odds * (i + 1)) / (sides[1].length + i + 1), 1);
  return odds < ACCIDENT && !sides[1].includes(lowestMarked) ? false : undefined;
}

/**
 * A column for each of the two classes. A row that predicts neither favours neither.
 * @type {(scores: Float64Array, chosen: Int32Array) => Float64Array}
 */
function scoresOfBoth(scores, chosen) {
  const both = new Float64Array(2 * scores.length).fill(0.5);
  for (const [row, chance] of asProbabilities(scores).entries()) {
    if (chosen[row] < 0) continue;
    both[2 * row + chosen[row]] = chance;
    both[2 * row + 1 - chosen[row]] = 1 - chance;
  }
  return both;
}

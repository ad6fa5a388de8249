// What a model's scores give if they are probabilities: losses, calibration and the surest mistakes.
import { F1Error } from '../errors.js';
import { calibration, confidentMistakes } from '../probabilities/confidence.js';
import { brierScoreLoss, logLoss, topKAccuracyScore } from '../probabilities/losses.js';
import { memo } from './memo.js';
import { codesOf } from './score-columns.js';

/** @import { ConfidentMistake } from '../probabilities/confidence.js' */
/** @import { Label } from '../types.js' */
/** @import { Rows, Scores } from '../read/types.js' */
/** @import { Subject } from './figures.js' */
/** @import { Probabilities, RowMistake } from './types.js' */

const TOP_KS = [2, 3, 5];

/** @type {(rows: Rows, scores: Scores) => { labels: number[], sampleWeight?: Float64Array }} */
const optionsOf = (rows, scores) => ({ labels: codesOf(rows, scores), sampleWeight: rows.weights });

/**
 * @param {Subject} subject
 * @returns {Probabilities | undefined}
 */
export function summariseProbabilities({ rows, scores, confidences, predictions, task }) {
  if (confidences && !scores) {
    const isRight = Uint8Array.from(rows.truth, (code, row) => Number(code === predictions[row]));
    const options = { sampleWeight: rows.weights };
    return withLine(rows, () => ({ ...calibration(isRight, confidences, options), topK: {} }));
  }
  if (rows.sets || !scores) return undefined;
  const options = optionsOf(rows, scores);
  const column =
    scores.columns > 2 ? undefined : Math.max(0, scores.labels.indexOf(task.positive ?? null));
  const posLabel = column === undefined ? undefined : options.labels[column];
  const topK = TOP_KS.filter((k) => k < scores.columns);
  return memo(scores, 'probabilities', [column], () =>
    withLine(rows, () => ({
      logLoss: logLoss(rows.truth, scores, options),
      brier: brierScoreLoss(rows.truth, scores, options),
      ...calibration(rows.truth, scores, { ...options, posLabel }),
      ...(column !== undefined && { label: scores.labels[column] }),
      topK: Object.fromEntries(
        topK.map((k) => [k, topKAccuracyScore(rows.truth, scores, { ...options, k })]),
      ),
    })),
  );
}

/**
 * Words a refusal by the input's line, where the functions know only the row's index.
 * @template T
 * @param {Rows} rows
 * @param {() => T} work
 */
function withLine({ lines }, work) {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof F1Error) || error.code !== 'not-probabilities') throw error;
    const { position, value, sum } = error.details;
    const line = lines[Number(position)];
    const message =
      sum === undefined
        ? `Line ${line} has the score ${value}, which is no probability from 0 to 1. If the scores are logits, set the option "logits".`
        : `The scores on line ${line} add up to ${sum}, not to 1.`;
    throw new F1Error(error.code, message, { line, value, sum });
  }
}

/**
 * Only rows that the matrix counts as wrong are listed, wherever the model's threshold lies.
 * @param {Subject} subject
 * @returns {RowMistake[] | undefined}
 */
export function surestMistakes({ rows, scores, confidences, predictions, details }) {
  if (!details.probabilities) return undefined;
  const { labels, truth, weights, lines } = rows;
  const isWrong = new Uint8Array(truth.length);
  for (let row = 0; row < truth.length; row++) {
    isWrong[row] = Number(predictions[row] !== truth[row] && weights?.[row] !== 0);
  }
  if (!isWrong.includes(1)) return [];
  // A confidence is the probability of being right, which none of these rows is.
  const mistakes = scores
    ? confidentMistakes(truth, scores, { labels: codesOf(rows, scores), sampleWeight: isWrong })
    : confidentMistakes(new Uint8Array(truth.length), confidences, { sampleWeight: isWrong });
  /** @type {(mistake: ConfidentMistake) => Label | undefined} */
  const highestOf = ({ predicted }) =>
    scores?.labels[codesOf(rows, scores).indexOf(Number(predicted ?? NaN))];
  return mistakes.map((mistake) => ({
    ...mistake,
    line: lines[mistake.row],
    truth: labels[truth[mistake.row]],
    predicted: highestOf(mistake) ?? labels[predictions[mistake.row]],
    trueProbability: scores ? mistake.trueProbability : NaN,
  }));
}

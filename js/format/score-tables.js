// The tables that only a model with scores has.
import { showLabel } from './labels.js';
import { formatCount, formatScore } from './text.js';

/** @import { ModelEvaluation, OperatingPoint } from '../evaluate/types.js' */
/** @import { Reading } from '../read/types.js' */
/** @import { Style } from './style.js' */
/** @import { Table } from './tables.js' */

/**
 * @param {ModelEvaluation} model
 * @param {Style} style
 * @param {Reading} [reading]
 * @returns {Table[]}
 */
export const scoreTables = (model, style, reading) =>
  [operatingTable(model, style), mistakeTable(model, style, placeWord(reading))].filter(
    (table) => table !== undefined,
  );

/**
 * What a row's `line` counts: only in these forms does each row have a line of its own.
 * @param {Reading} [reading]
 */
const placeWord = (reading) =>
  ['delimited', 'aligned', 'ruled', 'json-lines'].includes(reading?.inputs[0].form ?? '')
    ? 'line'
    : 'row';

/** @param {NonNullable<OperatingPoint['goal']>} goal */
function goalName({ minPrecision, minRecall, costs }) {
  if (costs) return `least cost, FP ${costs.fp} and FN ${costs.fn}`;
  return minRecall === undefined
    ? `most recall at precision ${minPrecision}`
    : `most precision at recall ${minRecall}`;
}

/** @type {(model: ModelEvaluation, style: Style) => Table | undefined} */
function operatingTable({ scores = [], report }, { digits }) {
  const points = scores.flatMap(({ label = null, bestThreshold: point }) =>
    point ? [{ label, ...point }] : [],
  );
  const goal = points[0]?.goal;
  // The best F1 of one or two classes is among the figures.
  if (!goal && points.length <= 2) return undefined;
  const f = `F${report.beta ?? 1}`;
  const rows = points.map(({ label, rounded, precision, recall, fscore, cost, reached }) => [
    showLabel(label, 'en') + (reached === false ? ' (not reached; the closest)' : ''),
    String(rounded),
    ...[precision, recall, fscore].map((score) => formatScore(score, digits)),
    ...(cost === undefined ? [] : [formatCount(cost)]),
  ]);
  const header = [goal ? goalName(goal) : `best ${f}`, 'threshold', 'precision', 'recall', f];
  return { header: goal?.costs ? [...header, 'cost'] : header, groups: [rows] };
}

/** @type {(model: ModelEvaluation, style: Style, place: string) => Table | undefined} */
function mistakeTable({ confidentMistakes = [] }, { digits }, place) {
  if (confidentMistakes.length === 0) return undefined;
  const rows = confidentMistakes.map(({ line, truth, predicted, confidence }) => [
    `${place} ${line}`,
    showLabel(truth, 'en'),
    showLabel(predicted, 'en'),
    formatScore(confidence, digits),
  ]);
  return {
    header: ['most confident mistakes', 'true', 'predicted', 'confidence'],
    groups: [rows],
    words: [0, 1, 2],
  };
}

// What the input allows beyond the report: intervals, curves and comparisons.

import { F1Error } from '../errors.js';
import { averagePrecisionScore, rocAucScore } from '../metrics/curve-areas.js';
import { thresholdTable } from '../metrics/thresholds.js';
import { withReport } from '../read/with-report.js';
import { compareCounts } from '../stats/compare.js';

/** @import { Dataset, Model, Rows, Scores } from '../read/types.js' */
/** @import { Label } from '../types.js' */

/** @typedef {ReturnType<typeof analyse>} Analysis */

/**
 * @param {Dataset} dataset
 */
export function analyse({ models: counted, notes: readNotes, reading, rows }) {
  const models = counted.map(withReport);
  const notes = [...readNotes];
  const labels = rows?.labels ?? models.flatMap(({ matrix }) => matrix?.labels ?? []);
  const isBinary = new Set(labels.filter((label) => label !== null)).size <= 2;
  const posLabel =
    isBinary && labels.includes(reading.positive ?? NaN)
      ? (reading.positive ?? undefined)
      : undefined;
  const isWeighted = reading.inputs.some(({ columns }) =>
    columns.some(({ role }) => role === 'weight'),
  );

  /** @type {<T>(what: string, work: () => T) => T | undefined} */
  const ifAllowed = (what, work) => {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof F1Error)) throw error;
      notes.push({
        code: error.code,
        message: `No ${what}. ${error.message}`,
        details: error.details,
      });
      return undefined;
    }
  };
  const analysed = models.map((model, i) => {
    const scores = rows?.scores[i];
    const intervals = isWeighted
      ? undefined
      : ifAllowed('intervals', () => intervalsOf(model, posLabel));
    const rough = Object.values(intervals ?? {}).flatMap((interval) => interval.notes);
    notes.push(...rough.slice(-1));
    return {
      ...model,
      intervals,
      scores: rows && scores ? ifAllowed('AUC', () => areasOf(rows, scores, posLabel)) : undefined,
    };
  });
  const comparisons =
    rows && !rows.sets && !isWeighted
      ? (ifAllowed('comparison', () => compare(models, rows, posLabel)) ?? [])
      : [];
  return { models: analysed, comparisons, notes, reading };
}

/**
 * @param {Model} model
 * @param {NonNullable<Label>} [posLabel]
 */
function intervalsOf({ matrix }, posLabel) {
  if (!matrix) return undefined;
  const binary = posLabel !== undefined && {
    precision: matrix.interval('precision', { posLabel }),
    recall: matrix.interval('recall', { posLabel }),
    f1: matrix.interval('f1', { posLabel }),
  };
  return {
    ...binary,
    accuracy: matrix.interval('accuracy'),
    weightedF1: matrix.interval('f1', { average: 'weighted' }),
    macroF1: matrix.interval('f1', { average: 'macro' }),
  };
}

/**
 * For two classes, the curves' summary of each scored class or of the positive one; for more, the
 * means over the classes in the truth, each against the rest.
 * @param {Rows} rows
 * @param {Scores} scores
 * @param {Label} [positive]
 * @returns {{ label?: Label, rocAuc: number, averagePrecision: number, bestThreshold?: ReturnType<typeof thresholdTable>['best'] }[]}
 */
function areasOf(
  { truth, labels, weights: sampleWeight },
  { data, columns, labels: scored },
  positive,
) {
  const indexOf = new Map(labels.map((label, index) => [label, index]));
  const codes = scored.map((label, column) => indexOf.get(label) ?? labels.length + column);
  /** @param {number[]} kept */
  const only = (kept) => {
    if (kept.length === columns) return data;
    const picked = data.slice(0, truth.length * kept.length);
    for (let at = 0; at < picked.length; at++) {
      picked[at] = data[Math.floor(at / kept.length) * columns + kept[at % kept.length]];
    }
    return picked;
  };
  if (columns > 2) {
    const present = new Set(truth);
    const kept = [...codes.keys()].filter((column) => present.has(codes[column]));
    const matrix = { data: only(kept), columns: kept.length };
    const options = { labels: kept.map((column) => codes[column]), sampleWeight };
    return [
      {
        rocAuc: rocAucScore(truth, matrix, options),
        averagePrecision: averagePrecisionScore(truth, matrix, options),
      },
    ];
  }
  const wanted = [...scored.keys()].filter(
    (column) => !scored.includes(positive ?? NaN) || scored[column] === positive,
  );
  return wanted.map((column) => {
    const { rocAuc, averagePrecision, best } = thresholdTable(truth, only([column]), {
      posLabel: codes[column],
      sampleWeight,
    });
    return { label: scored[column], rocAuc, averagePrecision, bestThreshold: best };
  });
}

/**
 * Each model against the first, on the rows that both count.
 * @param {Model[]} models
 * @param {Rows} rows
 * @param {NonNullable<Label>} [posLabel]
 */
function compare(models, { labels, truth, predictions, weights }, posLabel) {
  const none = labels.indexOf(null);
  const isDropped = none >= 0 && models.every(({ matrix }) => !matrix?.labels.includes(null));
  const f1 = posLabel === undefined ? { average: /** @type {const} */ ('macro') } : { posLabel };
  // Each resample costs as much as there are cells.
  const resamples = labels.length > 500 ? 200 : undefined;
  return models.slice(1).flatMap(({ name }, i) => {
    const [a, b] = [predictions[0], predictions[i + 1]];
    const counts = isDropped
      ? Float64Array.from(truth, (_, row) =>
          a[row] === none || b[row] === none ? 0 : (weights?.[row] ?? 1),
        )
      : weights;
    return [
      { metric: /** @type {const} */ ('f1'), ...f1 },
      { metric: /** @type {const} */ ('accuracy') },
    ].map((options) => ({
      modelA: models[0].name,
      modelB: name,
      ...options,
      ...compareCounts({ labels, truth, a, b, counts }, { ...options, resamples }),
    }));
  });
}

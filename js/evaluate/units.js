// What counts as one draw where that is not a row with one label: the rows that share a `unit`,
// or a row's whole set of labels. Sentences and images come from the reader as units already.
import { unitsOfRows, unitsOfSets } from '../stats/unit-entries.js';
import { memo } from './memo.js';

/** @import { CountedSets, Rows } from '../read/types.js' */
/** @import { Units } from '../stats/units.js' */
/** @import { Counts, Evaluable } from './types.js' */

/** @type {(dataset: Evaluable, role: string) => boolean} */
export const hasColumn = ({ reading }, role) =>
  reading?.inputs.some(({ columns }) => columns.some((one) => one.role === role)) ?? false;

/**
 * The dataset with `units` on each model and group that needs them. They are `null` where the rows
 * that they take were not kept: an interval for independent rows would then be too narrow.
 * @param {Evaluable} dataset
 * @returns {Evaluable}
 */
export function withUnits(dataset) {
  const [first] = dataset.models;
  const isBunched = hasColumn(dataset, 'unit');
  if (
    first.units !== undefined ||
    first.entities ||
    !(isBunched || first.sets) ||
    isWeighted(dataset)
  ) {
    return dataset;
  }
  return memo(dataset, 'units', [], () => ({
    ...dataset,
    models: dataset.models.map((model, i) =>
      isBunched ? withBunches(dataset, i) : withSetUnits(model),
    ),
  }));
}

/** @param {Evaluable} dataset */
const isWeighted = (dataset) =>
  dataset.isWeighted ||
  hasColumn(dataset, 'weight') ||
  !(dataset.rows?.weights ?? dataset.models[0].sets?.sampleWeight ?? []).every(Number.isInteger);

/** @type {(counts: Counts) => Counts} */
function withSetUnits(counts) {
  const { labels, yTrue, yPred, sampleWeight } = /** @type {CountedSets} */ (counts.sets);
  const units = unitsOfSets({ labels, truth: yTrue, predicted: yPred, counts: sampleWeight });
  return { ...counts, units, groups: counts.groups?.map(withSetUnits) };
}

/** @type {(dataset: Evaluable, index: number) => Counts} */
function withBunches(dataset, index) {
  const { rows } = dataset;
  const model = dataset.models[index];
  const counts = rows && answeredCounts(rows, [index]);
  /** @type {number[][]} */
  const members = model.groups?.map(() => []) ?? [];
  for (const [row, group] of rows?.groups?.entries() ?? []) members[group].push(row);
  /** @param {number[]} [picked] */
  const unitsOf = (picked) => (rows ? unitsOfKept(rows, index, counts, picked) : null);
  const groups = model.groups?.map((group, i) => ({ ...group, units: unitsOf(members[i]) }));
  return { ...model, units: unitsOf(), groups };
}

/**
 * What each row counts for. Where missing predictions are dropped, that is 0 unless all the given
 * models answer it.
 * @param {Rows} rows
 * @param {number[]} indexes
 */
export function answeredCounts({ truth, predictions, weights, dropped }, indexes) {
  if (!dropped) return weights;
  return Float64Array.from(truth, (_, row) =>
    indexes.some((i) => dropped.includes(predictions[i][row])) ? 0 : (weights?.[row] ?? 1),
  );
}

/**
 * @param {Rows} rows
 * @param {number} model
 * @param {Float64Array} [rowCounts]
 * @param {number[]} [picked] Default: every row.
 * @returns {Units}
 */
export function unitsOfKept(rows, model, rowCounts, picked) {
  /** @type {(values?: ArrayLike<number>) => ArrayLike<number> | undefined} */
  const pick = (values) => (values && picked ? picked.map((row) => values[row]) : values);
  const [truth = [], predicted = [], units, counts] = [
    rows.truth,
    rows.predictions[model],
    rows.units,
    rowCounts,
  ].map(pick);
  const { labels, sets } = rows;
  if (!sets) return unitsOfRows({ labels, truth, predicted, units: units ?? [], counts });
  /** @param {ArrayLike<number>} codes */
  const setsOf = (codes) => Array.from(codes, (code) => sets[code]);
  return unitsOfSets({ labels, truth: setsOf(truth), predicted: setsOf(predicted), units, counts });
}

// An evaluation that was saved as JSON, read back as the counts that it holds.

import { ConfusionMatrix } from '../../count/confusion-matrix.js';
import { isReport } from '../../format/report.js';
import { withoutColumns } from '../describe.js';
import { fault } from '../messages.js';

/** @import { ModelEvaluation } from '../../evaluate/types.js' */
/** @import { BareDataset, Opened } from '../stages.js' */
/** @import { CountedModel, ReadOptions } from '../types.js' */

/** The options that need no rows. */
const USABLE = ['positive', 'encoding', 'keepRows', 'onProgress', 'signal'];

/**
 * The command's JSON, of this release or of 0.1.0.
 * @param {any} document
 */
export const isSavedEvaluation = ({ models, comparisons, notes }) =>
  [models, comparisons, notes].every(Array.isArray) &&
  models.some(
    (/** @type {any} */ one) => Object(one) === one && 'report' in one && 'matrix' in one,
  );

/** @type {(model: any) => boolean} */
function hasCounts(model) {
  const { report, allClasses = report, matrix, groups = [] } = Object(model);
  const areGroups = Array.isArray(groups) && groups.every(hasCounts);
  return isReport(report) && isReport(allClasses) && matrix !== undefined && areGroups;
}

/** @type {(inputs: Opened[], options: ReadOptions) => BareDataset} One of them is a saved evaluation. */
export function readSaved(inputs, options) {
  const { input, grids } = inputs.find((one) => one.grids[0]?.saved) ?? inputs[0];
  if (inputs.length > 1) throw fault('saved-evaluation', { reason: 'run', input });
  const saved = /** @type {any} */ (grids[0].saved);
  for (const [option, value] of Object.entries(options)) {
    if (value === undefined || value === false || USABLE.includes(option)) continue;
    throw fault('saved-evaluation', { reason: 'option', option });
  }
  const savedInputs = saved.reading?.inputs ?? [];
  if (!saved.models.every(hasCounts) || !Array.isArray(savedInputs)) {
    throw fault('saved-evaluation', { reason: 'damaged', input });
  }
  const columns = savedInputs.flatMap((one) => one?.columns);
  const hasUnits = columns.some((/** @type {any} */ one) => one?.role === 'unit');
  /** @type {CountedModel[]} */
  const models = saved.models.map((/** @type {any} */ model) => countsOf(model, hasUnits));
  const all = models.flatMap(({ matrix, outcomes }) => (matrix ?? outcomes)?.labels ?? []);
  const labels = [...new Set(all)].filter((label) => label !== null);
  const wanted = options.positive ?? saved.positive ?? saved.reading?.positive;
  const positive = labels.find((label) => String(label) === String(wanted));
  if (positive === undefined && options.positive !== undefined) {
    throw fault('saved-evaluation', { reason: 'option', option: 'positive' });
  }
  const size = labels.length;
  return {
    models,
    labels,
    saved,
    reading: {
      kind: 'matrix',
      inputs: [withoutColumns(input, { form: 'json' }, true)],
      rowsRead: size,
      rowsUsed: size,
      axes: 'truth-in-rows',
      positive,
    },
  };
}

/**
 * @param {ModelEvaluation} model
 * @param {boolean} hasUnits Its rows came in units, which are no longer known.
 * @returns {CountedModel}
 */
function countsOf(model, hasUnits) {
  const { name, matrix, report, allClasses: { classes } = report, invalid, groups } = model;
  const masks = 'masks' in report ? report.masks : undefined;
  const counts = {
    name: String(name),
    matrix: matrix && ConfusionMatrix.fromJSON(matrix),
    ...(invalid?.rows > 0 && { invalid }),
    ...(groups && { groups: groups.map((group) => countsOf(group, hasUnits)) }),
    ...((hasUnits || masks) && { units: null, masks }),
  };
  if ('mistakes' in report) {
    const { sentences, scheme, match, mistakes } = report;
    return { ...counts, entities: { sentences, scheme, match, mistakes } };
  }
  if (matrix) return counts;
  // Multi-label data has no matrix, and each class's outcomes are all that is left of it.
  const labels = classes.map(({ label }) => label);
  const outcomes = classes.flatMap(({ tp, fp, fn, tn }) => [tp, fp, fn, tn ?? NaN]);
  return {
    ...counts,
    outcomes: { labels, outcomes: Float64Array.from(outcomes), isSingleLabel: false },
  };
}

// Sources to an evaluation.

import { note } from '../read/messages.js';
import { readDataset } from '../read/read-dataset.js';
import { evaluateDataset } from './dataset.js';
import { checkAgainstData, splitOptions } from './options.js';
import { toPlain } from './plain.js';
import { classToCut, isCutByReader } from './threshold.js';

/** @import { ReadOptions, Sources } from '../read/types.js' */
/** @import { EvaluateOptions, Evaluation } from './types.js' */

/**
 * A dataset with its rows where a figure needs them: for curves and for comparisons.
 * @param {Sources} sources
 * @param {ReadOptions} options
 */
export const loadDataset = (sources, options) =>
  readDataset(
    sources,
    { ...options, keepRows: options.keepRows ?? true },
    { keepsPlainRows: false },
  );

/**
 * Every figure that applies to some predictions, the one that leads, and how the models compare.
 * Labels are cleaned as a file's are, and `null` is no prediction.
 *
 * @example
 * import { evaluate } from 'f1-metrics/evaluate';
 * const { headline } = await evaluate({ yTrue: ['yes', 'yes', 'no'], yPred: ['Yes.', null, 'no'] });
 * [headline.label, headline.value]; // ['yes', 0.6667]
 * @param {Sources} sources Whatever `read` takes.
 * @param {EvaluateOptions} [options]
 * @returns {Promise<Evaluation>}
 */
export async function evaluate(sources, options) {
  const { reading, settings } = splitOptions(options);
  const dataset = await loadDataset(sources, reading);
  checkAgainstData(dataset, settings);
  // The reader has found the class behind the spelling of `positive`.
  const positive = settings.positive === undefined ? undefined : dataset.reading.positive;
  const threshold = isCutByReader(dataset) ? undefined : settings.threshold;
  const chosen = {
    ...settings,
    threshold,
    positive: positive ?? undefined,
  };
  const evaluation = evaluateDataset(dataset, chosen);
  if (threshold === undefined || evaluation.reading?.threshold !== threshold)
    return toPlain(evaluation);
  const cut = note('cut-scores', { reason: 'anew', label: classToCut(dataset, chosen), threshold });
  return toPlain({ ...evaluation, notes: [cut, ...evaluation.notes] });
}

// What a reliability diagram has to say.
import { ConfusionMatrix } from '../count/confusion-matrix.js';

/** @import { Bin } from '../probabilities/confidence.js' */

/** Shared among the bins, the chance of calling a well calibrated model wrong. */
const ALPHA = 0.05;

/**
 * The bin that adds most to the calibration error, among those whose gap is more than chance.
 * @param {Bin[]} bins
 * @param {boolean} isWeighted Weights do not say how many rows there are, so every gap counts.
 * @returns {Bin | undefined}
 */
export function clearestGap(bins, isWeighted) {
  const filled = bins.filter(({ count }) => count > 0);
  /** @param {Bin} bin */
  const isBeyondChance = ({ count, predicted, observed }) => {
    const hits = Math.round(count * observed);
    const matrix = ConfusionMatrix.fromArray([
      [hits, Math.round(count) - hits],
      [0, 0],
    ]);
    const { low, high } = matrix.interval('accuracy', { level: 1 - ALPHA / filled.length });
    return predicted < low || predicted > high;
  };
  /** @param {Bin} bin */
  const share = ({ count, predicted, observed }) => count * Math.abs(predicted - observed);
  return filled
    .sort((a, b) => share(b) - share(a))
    .find((bin) => (isWeighted ? share(bin) > 0 : isBeyondChance(bin)));
}

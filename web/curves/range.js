// The range of a threshold slider.

const FEWEST_STEPS = 50;

/**
 * Round ends just outside the scores, so that the slider reaches both "all" and "none".
 * @param {number} lowest
 * @param {number} highest
 */
export function sliderRange(lowest, highest) {
  const span = highest - lowest || Math.abs(highest) || 1;
  const power = Math.floor(Math.log10(span / FEWEST_STEPS));
  // Read from text, a multiple of the step has no noise in its last digits.
  const times = (/** @type {number} */ steps) => Number(`${steps}e${power}`);
  const step = times(1);
  const min = times(Math.floor(lowest / step / 10) * 10);
  const above = times(Math.floor(highest / step / 10 + 1 + 1e-9) * 10);
  const isUnit = lowest >= 0 && highest <= 1;
  const snap = (/** @type {number} */ value) => times(Math.round(value / step));
  return { min, max: isUnit ? Math.min(1, above) : above, step, snap };
}

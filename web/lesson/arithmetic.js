// The little arithmetic that is no metric. Every score comes from the WebAssembly module.

/**
 * What the lesson holds the scores against.
 * @param {number[]} values
 */
export const plainMean = (values) => sum(values) / values.length;

/** @param {number[]} values */
export const sum = (values) => values.reduce((total, value) => total + value, 0);

/**
 * Whole numbers that add up to `total`, as near as can be to the proportions of `parts`.
 * @param {number[]} parts
 * @param {number} total
 */
export function apportion(parts, total) {
  const whole = sum(parts);
  const quotas = parts.map((part) => (part / whole) * total);
  const counts = quotas.map(Math.floor);
  const byRemainder = [...parts.keys()].sort((a, b) => (quotas[b] % 1) - (quotas[a] % 1));
  for (const i of byRemainder.slice(0, total - sum(counts))) counts[i]++;
  return counts;
}

/**
 * The simplest fraction that equals a score, by continued fractions. A score of small counts is one.
 * @param {number} value
 * @returns {number[]} Its numerator and denominator.
 */
export function fractionOf(value) {
  let [before, fraction] = [
    [1, 0],
    [Math.floor(value), 1],
  ];
  let rest = value;
  while (Math.abs(fraction[0] / fraction[1] - value) > 1e-14) {
    rest = 1 / (rest % 1);
    [before, fraction] = [fraction, fraction.map((part, i) => Math.floor(rest) * part + before[i])];
  }
  return fraction;
}

// Linear axes. d3's scales and shapes would add a tenth to the size of the workbench.

/**
 * @param {number[]} from The two ends of one span.
 * @param {number[]} to Those of another.
 * @returns {(value: number) => number}
 */
export const linear =
  ([from0, from1], [to0, to1]) =>
  (value) =>
    to0 + ((value - from0) / (from1 - from0 || 1)) * (to1 - to0);

/**
 * @param {number} value
 * @param {number[]} ends In either order.
 */
export const clamp = (value, ends) =>
  Math.max(Math.min(...ends), Math.min(Math.max(...ends), value));

/**
 * About `count` round numbers between two ends.
 * @param {number[]} ends
 * @param {number} count
 */
export function ticks(ends, count) {
  const [low, high] = [Math.min(...ends), Math.max(...ends)];
  const rough = (high - low) / count;
  if (!(rough > 0 && rough < Infinity)) return [low];
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => rough < 1.5 * factor * power) ?? 10);
  const [first, last] = [Math.ceil(low / step - 1e-9), Math.floor(high / step + 1e-9)];
  return Array.from({ length: last - first + 1 }, (_, i) => (first + i) * step);
}

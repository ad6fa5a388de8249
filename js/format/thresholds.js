// Thresholds as people read them and type them back.

/**
 * The shortest number that cuts the scores as `threshold` does. Plain rounding would not do: it can
 * land above the score that it came from, or below the next one.
 * @param {ArrayLike<number>} scores In any order. A Float32Array is compared in its own type.
 * @param {number} threshold
 * @param {number} [leastDigits] Keeps it close to `threshold`, where the next score is far off.
 */
export function roundThreshold(scores, threshold, leastDigits = 4) {
  const narrow = scores instanceof Float32Array ? Math.fround : Number;
  let below = -Infinity;
  for (let i = 0; i < scores.length; i++) {
    if (scores[i] < threshold && scores[i] > below) below = scores[i];
  }
  // No row is positive, and infinity cannot be typed back in.
  if (threshold === Infinity)
    return roundThreshold([below], below + Math.max(1, Math.abs(below)), 1);
  for (let digits = leastDigits; digits < 17; digits++) {
    const nearest = Number(threshold.toPrecision(digits));
    const unit = 10 ** (Math.floor(Math.log10(Math.abs(threshold))) + 1 - digits);
    const down =
      narrow(nearest) <= threshold ? nearest : Number((nearest - unit).toPrecision(digits));
    if (narrow(down) > below && narrow(down) <= threshold) return down;
  }
  return threshold;
}

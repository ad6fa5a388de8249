// How often intervals and tests are right, over many test sets.
import { range, sum } from './populations.js';

export const shareOf = (results, holds) => results.filter(holds).length / results.length;
export const coverageOf = (results, value) =>
  shareOf(results, ({ low, high }) => low <= value + 1e-12 && value - 1e-12 <= high);

/** The mean width, over 3.92 standard deviations of the estimate. */
export function widthOf(results, key) {
  const mean = sum(results.map((one) => one[key])) / results.length;
  const variance = sum(results.map((one) => (one[key] - mean) ** 2)) / (results.length - 1);
  return (
    sum(results.map(({ low, high }) => high - low)) / results.length / (3.92 * variance ** 0.5)
  );
}

/**
 * Measures every question on `runs` test sets. Of thousands of such figures, chance alone puts some
 * past a bound, so those near one are measured anew on 10 times as many.
 */
export function* measureAll(asked, draw, runs, measure) {
  const few = range(runs).map(draw);
  let many;
  for (const question of asked) {
    const first = measure(question, few);
    const isNear =
      first.coverage < 0.945 ||
      first.differenceCoverage < 0.945 ||
      first.width > question.widest - 0.06 ||
      first.falseAlarms > 0.05;
    if (isNear) many ??= range(10 * runs).map(draw);
    yield {
      group: question.group,
      widest: question.widest,
      ...(isNear ? measure(question, many) : first),
    };
  }
}

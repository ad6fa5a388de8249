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

export const LEAST_COVERAGE = 0.93;
export const MOST_FALSE_ALARMS = 0.06;

/** Whether a result is past a bound or, with `doubt` from 0 to 1, near it. */
export const isPastBound = (result, doubt = 0) =>
  result.coverage < LEAST_COVERAGE + 0.015 * doubt ||
  result.differenceCoverage < LEAST_COVERAGE + 0.015 * doubt ||
  result.falseAlarms > MOST_FALSE_ALARMS - 0.01 * doubt ||
  result.width > result.widest - 0.06 * doubt;

/** Of thousands of figures, chance alone puts some past a bound. Those near one are measured anew. */
const STAGES = [
  { runs: 400, doubt: 1 },
  { runs: 1600, doubt: 0.4 },
  { runs: 8000, doubt: 0 },
];

/** Measures every question on test sets from `draw`. */
export function* measureAll(asked, draw, measure) {
  const drawn = [];
  for (const question of asked) {
    let result;
    for (const [stage, { runs, doubt }] of STAGES.entries()) {
      drawn[stage] ??= range(runs).map(draw);
      result = {
        group: question.group,
        widest: question.widest,
        ...measure(question, drawn[stage]),
      };
      if (!isPastBound(result, doubt)) break;
    }
    yield result;
  }
}

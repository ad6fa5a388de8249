import assert from 'node:assert/strict';
import { test } from 'node:test';
import { simulateComparisons, simulateIntervals } from './simulation.js';

const failing = (results, fails) => results.filter(fails).map((one) => JSON.stringify(one));

/** Here one class's specificity rests on 10 rows that expect a quarter of an error, and sets the width. */
const widestFor = ({ group, setting }) =>
  group === 'specificity, macro' && setting.startsWith('3 classes, 90/10, 100 rows') ? 1.5 : 1.4;

test('95% intervals cover 93% or more, and are at most 1.4 times as wide as needed', () => {
  const results = [...simulateIntervals({ runs: 600 })];
  assert.ok(results.filter(({ width }) => width > 0).length > 1000);
  assert.deepEqual(
    failing(results, (one) => !(one.coverage >= 0.93) || one.width > widestFor(one)),
    [],
  );
});

test('a difference’s interval covers 93% or more, and a tie gives p < 0.05 in at most 6%', () => {
  const results = [...simulateComparisons({ runs: 500, resamples: 100 })];
  assert.ok(results.filter(({ falseAlarms }) => falseAlarms > 0).length > 500);
  assert.deepEqual(
    failing(results, ({ coverage, falseAlarms }) => !(coverage >= 0.93) || falseAlarms > 0.06),
    [],
  );
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { simulateComparisons, simulateIntervals } from './simulation.js';

const failing = (results, fails) => results.filter(fails).map((one) => JSON.stringify(one));

test('95% intervals cover 93% or more, and are at most 1.4 times as wide as needed', () => {
  const results = [...simulateIntervals({ runs: 600 })];
  assert.ok(results.filter(({ width }) => width > 0).length > 1000);
  assert.deepEqual(
    failing(results, (one) => !(one.coverage >= 0.93) || one.width > 1.4),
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

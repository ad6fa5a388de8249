import assert from 'node:assert/strict';
import { test } from 'node:test';
import { isPastBound } from './measures.js';
import { runStudy, STUDIES } from './studies.js';

/** docs/statistics.md gives this limit, and why. It may not grow. */
const isKnownMiss = ({ setting, falseAlarms }) =>
  setting === '2 groups of images, one in ten a failure' && falseAlarms < 0.14;

for (const name of Object.keys(STUDIES)) {
  test(`${name}: coverage, width and false alarms are within their bounds`, () => {
    const results = runStudy(name);
    assert.ok(results.length >= 20);
    const failing = results.filter((one) => isPastBound(one) || Object.values(one).includes(NaN));
    assert.deepEqual(
      failing.filter((one) => !isKnownMiss(one)),
      [],
    );
  });
}

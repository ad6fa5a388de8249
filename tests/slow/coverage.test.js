import assert from 'node:assert/strict';
import { test } from 'node:test';
import { isPastBound } from './measures.js';
import { runStudy, STUDIES } from './studies.js';

for (const name of Object.keys(STUDIES)) {
  test(`${name}: coverage, width and false alarms are within their bounds`, () => {
    const results = runStudy(name);
    assert.ok(results.length >= 20);
    const failing = results.filter((one) => isPastBound(one) || Object.values(one).includes(NaN));
    assert.deepEqual(failing, []);
  });
}

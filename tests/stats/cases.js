import assert from 'node:assert/strict';
import { readFixture } from '../helpers/assert.js';

const fixture = readFixture('statistics-cases.jsonl');

/** The cases of one kind, with what statsmodels or scikit-learn gives for each. */
export function casesOf(name) {
  const cases = fixture.filter(({ call }) => call === name);
  assert.ok(cases.length >= 40);
  return cases;
}

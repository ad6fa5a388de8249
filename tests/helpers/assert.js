import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';

/** Deep equality in which numbers may differ by `tolerance`, relative to their size above 1. */
export function assertClose(actual, expected, { tolerance = 1e-12, path = 'result' } = {}) {
  if (typeof expected === 'number' && Number.isFinite(expected)) {
    const allowed = tolerance * Math.max(1, Math.abs(expected));
    const isClose = typeof actual === 'number' && Math.abs(actual - expected) <= allowed;
    assert.ok(isClose, `${path} is ${actual}, not ${expected}`);
  } else if (typeof expected === 'object' && expected !== null) {
    assert.deepEqual(Object.keys(actual).sort(), Object.keys(expected).sort(), `keys of ${path}`);
    for (const key of Object.keys(expected)) {
      assertClose(actual[key], expected[key], { tolerance, path: `${path}.${key}` });
    }
  } else {
    assert.equal(actual, expected, `${path} is ${actual}, not ${expected}`);
  }
}

/** A validator for assert.throws and assert.rejects: our error, with this code and these words. */
export const refusal =
  (code, ...mentions) =>
  (error) => {
    assert.equal(error.name, 'F1Error', error.stack);
    assert.equal(error.code, code, error.message);
    for (const words of mentions) {
      assert.ok(error.message.includes(words), `"${error.message}" lacks "${words}"`);
    }
    return true;
  };

/** The lines of a file in tests/fixtures, with "NaN" and "Infinity" as numbers. */
export function readFixture(name) {
  const revive = (_, value) => (['NaN', 'Infinity', '-Infinity'].includes(value) ? +value : value);
  return readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line, revive));
}

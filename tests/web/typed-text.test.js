import assert from 'node:assert/strict';
import { test } from 'node:test';
import { narrowed, parseNumber } from '../../web/typed-text.js';

test('typed text is narrowed, unless it is too long to normalise quickly', () => {
  assert.equal(narrowed('０．５％'), '0.5%');
  const marks = `a${'\u0301\u0323'.repeat(1000)}`;
  assert.equal(narrowed(marks), marks);
});

test('a number may be typed in any usual way', () => {
  for (const text of ['0.3', '.3', '0,3', '0,300', '30%', '30 ％', '3/10', '０。３', '3e-1'])
    assert.equal(parseNumber(text), 0.3, text);
  assert.equal(parseNumber('1,200'), 1200);
  assert.equal(parseNumber('−2'), -2);
  for (const text of ['', 'x', '1/0', '1/2/3', '0x10', '1,2,3', '%'])
    assert.equal(parseNumber(text), NaN, text);
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { shorten } from '../../web/names/shorten.js';

const cut = (names, room) =>
  names.map((name) => shorten(name, names, (text) => [...text].length <= room));

test('a shared start goes first', () => {
  assert.deepEqual(cut(['product_category_toys', 'product_category_books', 'other'], 9), [
    '…toys',
    '…books',
    'other',
  ]);
});

test('names that part in two places keep both', () => {
  const names = ['north region, level 1', 'north region, level 2', 'south region, level 1'];
  assert.deepEqual(cut(names, 8), ['north …1', '…level 2', 'south r…']);
});

test('Chinese names keep the characters that differ', () => {
  assert.deepEqual(cut(['循环系统疾病急性心肌梗死', '循环系统疾病慢性心力衰竭'], 5), [
    '…病急性…',
    '…病慢性…',
  ]);
});

test('names of the same pattern are cut to fit, and stay different', () => {
  const word = fc.constantFrom('acute', 'chronic', 'mild', 'minor', 'severe');
  const name = fc.tuple(word, word).map(([a, b]) => `Diseases of the heart, ${a}, and then ${b}`);
  fc.assert(
    fc.property(fc.uniqueArray(name), fc.integer({ min: 12, max: 40 }), (names, room) => {
      const short = cut(names, room);
      return new Set(short).size === names.length && short.every(({ length }) => length <= room);
    }),
    { seed: 1 },
  );
});

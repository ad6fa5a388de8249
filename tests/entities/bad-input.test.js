import assert from 'node:assert/strict';
import { test } from 'node:test';
import { entitiesOf, entityReport } from '../../js/index.js';
import { refusal } from '../helpers/assert.js';

const names = ['O', 'B-X', '[PAD]'];
const ids = Int32Array.of(0, 1, 0);

/** What is wrong, the arguments, and then the code and words of the error. */
const REFUSALS = [
  [
    'a short sentence',
    [
      [['O'], ['O', 'O']],
      [['O'], ['O']],
    ],
    'unequal-lengths',
    'sentence 1',
    '2 tags',
  ],
  ['a lost sentence', [[['O'], ['O']], [['O']]], 'unequal-lengths', '2 sentences'],
  ['no sentence', [[], []], 'no-rows'],
  [
    'text for a sentence',
    [
      [['O'], 'O'],
      [['O'], ['O']],
    ],
    'bad-input',
    'yTrue[1]',
  ],
  [
    'a type with no letter',
    [
      [['O'], ['O', 'O']],
      [['O'], ['O', 'PER']],
    ],
    'unknown-tag',
    'yPred[1][1] is "PER"',
  ],
  ['a missing tag', [[['O', null]], [['O', 'O']]], 'unknown-tag', 'yTrue[0][1] is null'],
  [
    'a letter of another scheme',
    [[['S-X']], [['O']], { scheme: 'IOB2' }],
    'unknown-tag',
    '"S-X"',
    'IOB2',
  ],
  ['an unknown scheme', [[['O']], [['O']], { scheme: 'BIO' }], 'bad-option', 'IOB2'],
  ['an unknown match', [[['O']], [['O']], { match: 'partial' }], 'bad-option', 'overlap'],
  ['ids with no names', [ids, ids], 'unknown-tag', 'names'],
  [
    'an id past the names',
    [ids, Int32Array.of(0, 1, 9), { names, lengths: [2, 1] }],
    'unknown-tag',
    'yPred[2], in sentence 1, is 9',
  ],
  [
    'an id whose name is no tag',
    [ids, Int32Array.of(0, 2, 0), { names }],
    'unknown-tag',
    '"[PAD]"',
  ],
  [
    '-100 with no ignore',
    [Int32Array.of(0, 1, -100), ids, { names }],
    'unknown-tag',
    'ignore: -100',
  ],
  ['scores for ids', [ids, Float32Array.of(0, 0.5, 1), { names }], 'unknown-tag', 'argmax'],
  [
    'logits',
    [ids, { data: new Float32Array(9), dims: [1, 3, 3] }, { names }],
    'bad-input',
    'argmax',
  ],
  [
    'lengths that do not add up',
    [ids, ids, { names, lengths: [1, 1] }],
    'unequal-lengths',
    'add up to 2',
  ],
  [
    'a backward span',
    [[[[3, 1, 'X']]], [[]]],
    'bad-span',
    'yTrue[0][0] ends at 1, before it starts at 3',
  ],
  ['an inclusive end', [[[]], [[{ start: 2, end: 2, label: 'X' }]]], 'bad-span', 'exclusive'],
  ['a span with no type', [[[{ start: 0, end: 2 }]], [[]]], 'bad-span', 'label'],
  ['spans with no sentence', [[[0, 2, 'X']], [[0, 2, 'X']]], 'bad-input', 'each sentence'],
  ['characters against tokens', [[['B-X', 'O']], [[[0, 5, 'X']]]], 'bad-span', 'characters'],
];

for (const [fault, args, ...expected] of REFUSALS) {
  test(`entityReport refuses ${fault}`, () => {
    assert.throws(() => entityReport(...args), refusal(...expected));
  });
}

test('entitiesOf takes one sentence', () => {
  assert.throws(() => entitiesOf([['O'], ['O']]), refusal('bad-input', 'one sentence'));
  assert.deepEqual(entitiesOf([]), []);
});

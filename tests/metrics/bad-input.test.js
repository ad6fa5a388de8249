import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  accuracyScore,
  cohenKappaScore,
  f1Score,
  fbetaScore,
  formatReport,
} from '../../js/index.js';
import { refusal } from '../helpers/assert.js';

const two = [0, 1];
const weighted = (sampleWeight) => f1Score(two, two, { sampleWeight });

/** The call, the code, and words that the message must have. */
const FAULTS = [
  [() => f1Score([0, 1, 1], two), 'unequal-lengths', 'yTrue has 3', 'yPred has 2'],
  [() => weighted([1]), 'unequal-lengths', 'sampleWeight has 1'],
  [() => f1Score([], []), 'no-rows'],
  [() => f1Score('0 1', two), 'bad-input', 'yTrue is "0 1"'],
  [() => f1Score(two), 'bad-input', 'yPred is undefined'],
  [
    () =>
      accuracyScore(two, [
        [0.2, 0.8],
        [0.6, 0.4],
      ]),
    'bad-input',
    'yPred',
    'argmax',
  ],
  [() => f1Score([0, NaN], two), 'missing-label', 'yTrue[1] is NaN'],
  [() => f1Score(two, [0, null]), 'missing-label', 'yPred[1] is null'],
  [() => f1Score(['a', undefined], ['a', undefined]), 'missing-label', 'yTrue[1] is undefined'],
  [() => f1Score(two, [0.83, 1]), 'looks-like-scores', 'yPred[0] is 0.83', 'look like scores'],
  [() => f1Score(two, [0, Infinity]), 'bad-label', 'yPred[1] is Infinity'],
  [() => f1Score([0, {}], two), 'bad-label', 'yTrue[1] is an object'],
  [() => f1Score([0, Symbol('x')], two), 'bad-label', 'Symbol(x)'],
  [() => f1Score([1, 0], ['1', '0']), 'mixed-labels', 'yPred[0] is "1"', 'yTrue[0] is 1'],
  [() => f1Score(['1', 0], ['1', '0']), 'mixed-labels', 'yTrue[1] is 0'],
  [() => f1Score(two, two, { average: 'macro', labels: ['1'] }), 'mixed-labels', 'labels[0]'],
  [() => f1Score(two, two, { posLabel: '1' }), 'mixed-labels', 'posLabel is "1"'],
  [() => weighted([1, -1]), 'bad-weight', 'sampleWeight[1] is -1'],
  [() => weighted(Float32Array.of(Infinity, 1)), 'bad-weight', 'sampleWeight[0] is Infinity'],
  [() => weighted([1, '2']), 'bad-weight', 'sampleWeight[1] is "2"'],
  [() => weighted([0, 0]), 'bad-weight', 'Every sampleWeight is 0'],
  [() => weighted([1e308, 1e308]), 'too-large', 'total weight'],
  [() => f1Score([0, 1, 2], [0, 1, 2]), 'not-binary', '3 classes', '"macro"'],
  [() => f1Score(['a', 'b'], ['a', 'b']), 'unknown-label', 'by default', '"a", "b"'],
  [() => f1Score(['spam'], ['spam']), 'unknown-label', 'posLabel'],
  [() => f1Score(two, two, { posLabel: 2 }), 'unknown-label', 'posLabel is 2'],
  [() => f1Score(two, two, { zero_division: 1 }), 'unknown-option', 'did you mean zeroDivision'],
  [() => f1Score(two, two, { sampleWeights: two }), 'unknown-option', 'did you mean sampleWeight'],
  [() => f1Score(two, two, { beta: 2 }), 'unknown-option', '"beta"'],
  [() => f1Score(two, two, 'macro'), 'bad-option', 'Give an object'],
  [() => f1Score(two, two, { average: 'Macro' }), 'bad-option', '"Macro"', '"weighted"'],
  [() => f1Score(two, two, { average: 'samples' }), 'bad-option', '"samples"'],
  [() => f1Score(two, two, { average: 'macro', posLabel: 1 }), 'bad-option', 'would ignore'],
  [() => f1Score(two, two, { zeroDivision: 'warn' }), 'bad-option', '0, 1, NaN'],
  [
    () => f1Score(two, two, { average: 'macro', labels: [1, true] }),
    'bad-option',
    'labels[1] repeats',
  ],
  [() => f1Score(two, two, { average: 'macro', labels: [] }), 'bad-option', 'empty'],
  [() => fbetaScore(two, two), 'bad-option', 'beta is undefined'],
  [() => fbetaScore(two, two, { beta: -1 }), 'bad-option', 'beta is -1'],
  [() => cohenKappaScore(['low'], ['high'], { weights: 'linear' }), 'needs-labels', 'order'],
  [() => cohenKappaScore([1, 2], [2, 5], { weights: 'linear' }), 'needs-labels', '1, 2, 5'],
  [() => formatReport({}), 'bad-input', 'report'],
  [() => f1Score([1], ['\x1b[2J\u202e']), 'mixed-labels', '"\\u001b[2J\\u202e"'],
];

for (const [call, code, ...mentions] of FAULTS) {
  test(`${String(call).slice(6).replace(/\s+/g, ' ')} is refused as ${code}`, () => {
    assert.throws(call, refusal(code, ...mentions));
    assert.equal(f1Score([1, 1, 0], [1, 0, 0]), 2 / 3);
  });
}

test('a float that is no label is found at any position', () => {
  const strangers = {
    'looks-like-scores': [1.5, 2 ** -100],
    'missing-label': [NaN],
    'bad-label': [-Infinity],
  };
  for (const type of [Float32Array, Float64Array]) {
    for (const row of [0, 1, 7, 8, 15, 8191, 8192, 16_384, 20_001]) {
      for (const [code, values] of Object.entries(strangers)) {
        for (const value of values) {
          const good = new type(20_002).fill(1);
          assert.throws(() => f1Score(good, good.with(row, value)), refusal(code, `yPred[${row}]`));
        }
      }
    }
  }
});

test('a bad weight is found at any position', () => {
  const ones = new Uint8Array(70_000).fill(1);
  for (const row of [0, 255, 256, 65_536, 69_999]) {
    const sampleWeight = Float64Array.from(ones).with(row, NaN);
    assert.throws(() => f1Score(ones, ones, { sampleWeight }), refusal('bad-weight', `[${row}]`));
  }
});

test('more classes than the limit', () => {
  const ids = new Int32Array(5_000_001).map((_, row) => row);
  assert.throws(() => accuracyScore(ids, ids), refusal('too-large', '5,000,000 classes'));
  assert.equal(accuracyScore(two, two), 1);
});

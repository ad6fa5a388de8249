// Expected values are scikit-learn's, or arithmetic.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { accountFor } from '../../js/evaluate/conventions.js';
import { evaluateDataset } from '../../js/evaluate/dataset.js';
import { ConfusionMatrix } from '../../js/index.js';
import { parsePrinted } from '../../web/typed-text.js';

function accounts(rows, text, labels, settings) {
  const dataset = { models: [{ name: '', matrix: ConfusionMatrix.fromArray(rows, { labels }) }] };
  const { matches } = accountFor(
    parsePrinted(text),
    dataset,
    evaluateDataset(dataset, settings),
    0,
  );
  return matches.map(({ figure, metric, average, label, beta, leftOut, departures }) =>
    [figure?.id, average, metric, label, beta, leftOut && `without ${leftOut}`, ...departures]
      .filter((part) => part !== undefined)
      .join(' '),
  );
}

const BINARY = [
  [40, 10],
  [20, 30],
];
const SKEWED = [
  [128, 10, 2],
  [9, 39, 2],
  [5, 2, 3],
];

test('each kind of convention is named', () => {
  assert.deepEqual(accounts(SKEWED, '0.8462'), ['weighted f1']);
  assert.deepEqual(
    accounts(
      [
        [1, 3],
        [0, 1],
      ],
      '0.625',
    ).slice(0, 1),
    ['ofMacroAverages f1'],
  );
  assert.deepEqual(accounts(BINARY, '0.727'), ['binary f1 0']);
  assert.deepEqual(accounts(SKEWED, '0.8538'), ['weighted f1 swapped']);
  const onlyPredicted = [
    [1, 0, 1],
    [0, 2, 0],
    [0, 0, 0],
  ];
  assert.ok(accounts(onlyPredicted, '0.8333').includes('macro f1 trueClassesOnly'));
  const unseen = [
    [40, 10, 0],
    [20, 30, 0],
    [0, 0, 0],
  ];
  assert.deepEqual(accounts(unseen, '0.7980'), ['macro f1 zeroIsOne']);
  assert.ok(
    accounts(
      [
        [3, 1, 2],
        [0, 2, 0],
        [0, 0, 0],
      ],
      '0.8286',
      [0, 1, null],
    ).includes('macro f1 unpredictedDropped'),
  );
});

test('a number matches as it was printed', () => {
  for (const text of [
    '0.727',
    '72.7',
    '72.73 %',
    '0,7273',
    '.73',
    '0.7272',
    '０．７２７',
    '8/11',
    'tensor(0.7273)',
    String(Math.fround(8 / 11)),
  ]) {
    assert.ok(accounts(BINARY, text).includes('binary f1 0'), text);
  }
  assert.deepEqual(accounts(BINARY, '0.7270'), []);
  assert.deepEqual(accounts(BINARY, '1'), []);
  for (const text of ['', '.', 'F1', '0.7.2']) assert.equal(parsePrinted(text), undefined);
});

test('one class left out, another beta, and the figures in sight are tried too', () => {
  assert.deepEqual(accounts(SKEWED, '0.8400'), ['macro f1 without 2']);
  assert.ok(accounts(BINARY, '0.6250').includes('binary f1 1 2'));
  // F3 is 10 × 30 / (10 × 30 + 9 × 20 + 10).
  assert.deepEqual(accounts(BINARY, '0.6122', undefined, { beta: 3 }), ['f1']);
  assert.ok(accounts(SKEWED, '0.8400', undefined, { exclude: [2] }).includes('macroF1 without 2'));
});

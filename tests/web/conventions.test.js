// Expected values are scikit-learn's, or arithmetic.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { conventionsOf, matching, parsePrinted } from '../../demo/worker/conventions.js';
import { ConfusionMatrix } from '../../js/index.js';

function accounts(rows, text, labels) {
  const { matches } = matching(
    conventionsOf(ConfusionMatrix.fromArray(rows, { labels })),
    parsePrinted(text),
  );
  return matches.map(({ metric, average, label, departures }) =>
    [average, metric, label, ...departures].filter((part) => part !== undefined).join(' '),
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
  for (const text of ['0.727', '72.7', '72.73 %', '0,7273', '.73', '0.7272', '０．７２７']) {
    assert.ok(accounts(BINARY, text).includes('binary f1 0'), text);
  }
  assert.deepEqual(accounts(BINARY, '0.7270'), []);
  assert.deepEqual(accounts(BINARY, '1'), []);
  for (const text of ['', '.', 'F1', '1e3', '0.7.2']) assert.equal(parsePrinted(text), undefined);
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { evaluateDataset } from '../../js/evaluate/dataset.js';
import { pack } from '../../js/format/matrix/packed.js';
import { ConfusionMatrix } from '../../js/index.js';
import { summarise } from '../../web/summary.js';
import { pythonCall } from '../../web/variants/python.js';
import { explain } from '../../web/variants/why.js';

function summaryOf(rows, labels, settings = {}) {
  const matrix = ConfusionMatrix.fromArray(rows, { labels });
  const evaluation = evaluateDataset({ models: [{ name: '', matrix }] }, settings);
  return summarise(evaluation, evaluation.models[0], settings, pack(matrix));
}

test('the elements can be imported where there is no page', async () => {
  assert.equal(typeof (await import('../../web/index.js')).MatrixElement, 'function');
});

test('the sentence blames the class that makes the gap', () => {
  const why = (rows) => explain(summaryOf(rows, ['a', 'b', 'c']), 'en');
  assert.match(
    why([
      [9, 1, 0],
      [0, 9, 1],
      [1, 0, 9],
    ]),
    /nearly agree/,
  );
  assert.match(
    why([
      [90, 0, 0],
      [0, 8, 0],
      [2, 0, 0],
    ]),
    /Macro is below micro because “c” scores only 0\.00 and, with 2% /,
  );
  assert.match(
    why([
      [10, 0, 0],
      [0, 10, 0],
      [5, 5, 0],
    ]),
    /even the weakest: “c”/,
  );
  assert.match(
    why([
      [20, 30, 0],
      [25, 25, 0],
      [0, 0, 5],
    ]),
    /Macro is above micro because “c” scores 1\.00/,
  );
  assert.match(
    why([
      [20, 40, 40],
      [0, 30, 0],
      [0, 0, 30],
    ]),
    /Micro is below macro because “a” scores only 0\.33/,
  );
});

test('the positive class is the one asked for, the one that sounds so, or the rarer', () => {
  const positive = (labels, view) =>
    summaryOf(
      [
        [9, 1],
        [1, 2],
      ],
      labels,
      view,
    ).positive.label;
  assert.equal(positive(['ham', 'spam']), 'spam');
  assert.equal(summaryOf([[5]], [0]).positive, undefined);
  assert.equal(positive(['Yes', 'No']), 'Yes');
  assert.equal(positive([1, 0], { positive: '0' }), 0);
});

test('the scikit-learn call carries every setting that changes the number', () => {
  const rows = [
    [3, 1, 2],
    [0, 2, 0],
    [0, 0, 0],
  ];
  const summary = summaryOf(rows, ['a"', 'b', null], { beta: 2, zeroDivision: NaN });
  assert.equal(
    pythonCall('macro', summary, 'en').split('\n').at(-1),
    'fbeta_score(y_true, y_pred, beta=2, average="macro", labels=["a\\"", "b"], zero_division=float("nan"))',
  );
});

// Parts of the formulas that random cases seldom reach. Each value is worked out here.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as f1 from '../../js/index.js';
import { assertClose } from '../helpers/assert.js';
import { randomLabels } from '../helpers/random.js';

const { ConfusionMatrix, compareCounts } = f1;

test('the F1 of macro averages follows zeroDivision on both sides', () => {
  // One average is (1/2 + 1) / 2, with a 0/0 in it, and the other (1 + 0) / 2.
  const sides = [
    [0, 0],
    [0, 1],
  ];
  for (const [yTrue, yPred] of [sides, sides.toReversed()]) {
    const report = f1.classificationReport(yTrue, yPred, { zeroDivision: 1 });
    assertClose(report.f1OfMacroAverages, 2 / (1 / 0.5 + 1 / 0.75));
  }
});

test('rounding never takes a perfect MCC past 1', () => {
  for (let seed = 1; seed <= 200; seed++) {
    const labels = [0, 1, 2, 3, 4];
    const sampleWeight = labels.map((label) => 1.5 + Math.sin(seed * (label + 1)));
    const mcc = f1.matthewsCorrcoef(labels, labels, { sampleWeight });
    assert.ok(mcc <= 1 && mcc > 1 - 1e-14, `${mcc}`);
  }
});

test('both areas add up over thousands of thresholds', () => {
  // From the top, negatives and positives take turns, so every positive has precision 1/2.
  const pairs = 2500;
  const yTrue = Array.from({ length: 2 * pairs }, (_, row) => row % 2);
  const scores = yTrue.map((_, row) => -row);
  assertClose(f1.averagePrecisionScore(yTrue, scores), 0.5);
  assertClose(f1.rocAucScore(yTrue, scores), (pairs - 1) / (2 * pairs));
});

test('a class that is 0/0 widens a macro interval by its share', () => {
  const matrix = ConfusionMatrix.fromArray([
    [8e8, 2e8],
    [0, 0],
  ]);
  for (const zeroDivision of [0, 1]) {
    const { low, high } = matrix.interval('recall', { average: 'macro', zeroDivision });
    assertClose([low, high], [(0.8 + 0) / 2, (0.8 + 1) / 2], { tolerance: 1e-4 });
  }
});

test('the interval of macro F1 allows for the bias of many small classes', () => {
  // With half of the rows right, each class's true F1 is 1/2. The mean of 8 rows a class runs low.
  const classes = 20_000;
  const { yTrue, yPred } = randomLabels({ rows: 8 * classes, classes, right: 0.5 });
  const { value, high } = f1.confusionMatrix(yTrue, yPred).interval('f1', { average: 'macro' });
  assert.ok(value < 0.49 && high > 0.5, `${value} reaches up to ${high}`);
});

test('McNemar’s test of micro recall counts only the listed classes', () => {
  const rows = { labels: [0, 1], truth: [1, 0], a: [0, 0], b: [1, 1], counts: [6, 5] };
  const { pValue } = compareCounts(rows, { metric: 'recall', average: 'micro', labels: [1] });
  assertClose(pValue, 2 / 2 ** 6);
});

test('with many rows, a difference in accuracy gets the paired Wald interval', () => {
  const [both, onlyA, onlyB] = [6e7, 1e7, 3e7];
  const rows = { labels: [0, 1], truth: [1, 1, 1], a: [1, 1, 0], b: [1, 0, 1] };
  const { low, high } = compareCounts(
    { ...rows, counts: [both, onlyA, onlyB] },
    { metric: 'accuracy' },
  );
  const reach = 1.959964 * Math.sqrt((0.1 + 0.3 - 0.2 ** 2) / 1e8);
  assertClose([low, high], [0.2 - reach, 0.2 + reach], { tolerance: 1e-9 });
});

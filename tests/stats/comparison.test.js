import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { compareCounts, compareModels, f1Score } from '../../js/index.js';
import { assertClose, refusal } from '../helpers/assert.js';
import { randomLabels } from '../helpers/random.js';
import { casesOf } from './cases.js';

const METRICS = ['precision', 'recall', 'specificity', 'f1', 'iou'];

const disputed = (onlyA, onlyB) => ({
  labels: [0, 1],
  truth: [1, 1, 1, 1],
  a: [1, 1, 0, 0],
  b: [1, 0, 1, 0],
  counts: [5, onlyA, onlyB, 2],
});

test('accuracy gets statsmodels’ exact McNemar test', () => {
  for (const { arguments: wins, expected } of casesOf('mcnemar')) {
    const { pValue } = compareCounts(disputed(...wins), { metric: 'accuracy' });
    assertClose(pValue / expected, 1, { tolerance: 1e-9, path: String(wins) });
  }
});

test('each model gets scikit-learn’s score of its own predictions', () => {
  for (const one of casesOf('twoModels')) {
    const { a, b, difference } = compareModels(...one.arguments, one.options);
    const expected = [one.expected.a, one.expected.b, one.expected.b - one.expected.a];
    assertClose([a, b, difference], expected, { path: JSON.stringify(one) });
  }
});

test('with many rows, the t-test agrees with McNemar’s where both apply', () => {
  for (const [onlyA, onlyB] of [
    [5000, 5150],
    [1e12, 1e12 + 2e6],
  ]) {
    const exact = compareCounts(disputed(onlyA, onlyB), { metric: 'accuracy' });
    const near = compareCounts(disputed(onlyA, onlyB), { average: 'micro' });
    assert.deepEqual(
      [exact, near].map(({ verdict }) => verdict.details.test),
      ['mcnemar', 'paired-t'],
    );
    assertClose(near.pValue, exact.pValue, { tolerance: 0.005 });
  }
});

test('with many rows, a difference in macro F1 gets the delta method’s interval', () => {
  const truth = [0, 0, 0, 1, 1, 1, 2, 2, 2];
  const a = [0, 1, 0, 1, 2, 0, 2, 2, 1];
  const b = [0, 0, 2, 1, 1, 0, 2, 0, 2];
  const counts = [50, 9, 3, 20, 4, 2, 6, 1, 3].map((count) => count * 1e6);
  const differenceOf = (sampleWeight) =>
    f1Score(truth, b, { average: 'macro', sampleWeight }) -
    f1Score(truth, a, { average: 'macro', sampleWeight });
  const variance = counts.reduce(
    (sum, count, i) =>
      sum + count * (differenceOf(counts.with(i, count + 1)) - differenceOf(counts)) ** 2,
    0,
  );
  const { low, high } = compareCounts(
    { labels: [0, 1, 2], truth, a, b, counts },
    { average: 'macro' },
  );
  assertClose((high - low) / (2 * 1.959964 * Math.sqrt(variance)), 1, { tolerance: 1e-3 });
});

test('nine mended rows of a hundred show that B is better, in the interval too', () => {
  const { low, high, verdict } = compareCounts({
    labels: [0, 1],
    truth: [0, 0, 0, 1, 1, 1],
    a: [0, 1, 1, 0, 0, 1],
    b: [0, 0, 1, 0, 1, 1],
    counts: [66, 7, 3, 2, 2, 20],
  });
  assert.equal(verdict.code, 'b-better');
  // A paired bootstrap gives 0.067 to 0.272.
  assertClose([low, high], [0.067, 0.272], { tolerance: 0.025 });
});

test('the interval leaves out 0 exactly when the verdict names a better model', () => {
  const label = fc.nat(2);
  const cells = fc.array(fc.tuple(label, label, label, fc.integer({ min: 1, max: 25 })), {
    minLength: 1,
  });
  const options = fc.record({
    metric: fc.constantFrom('accuracy', ...METRICS),
    average: fc.constantFrom('micro', 'macro', 'weighted'),
    labels: fc.constantFrom(undefined, [1], [2, 0]),
    zeroDivision: fc.constantFrom(0, 1, NaN),
    level: fc.constantFrom(0.01, 0.5, 0.95, 0.99, 0.999999),
  });
  const agrees = fc.property(cells, options, (rows, given) => {
    const [truth, a, b, counts] = [0, 1, 2, 3].map((i) => rows.map((row) => row[i]));
    const compare = (level) =>
      compareCounts({ labels: [0, 1, 2], truth, a, b, counts }, { ...given, level });
    const { pValue } = compare(given.level);
    const atLimit = pValue > 1e-9 && pValue < 1 ? [1 - pValue] : [];
    for (const { difference, low, high, verdict } of [given.level, ...atLimit].map(compare)) {
      assert.equal(low > 0, verdict.code === 'b-better');
      assert.equal(high < 0, verdict.code === 'a-better');
      assert.ok(Number.isNaN(difference) || (low <= difference && difference <= high));
    }
    // The ends come to 0 by themselves, and are not just pushed past it.
    if (pValue > 0.001 && pValue < 0.9 && compare(0.95).verdict.details.test === 'paired-t') {
      const { low, high } = compare(1 - pValue);
      const wider = compare(1 - pValue * 0.99);
      assert.ok(Math.min(Math.abs(low), Math.abs(high)) < 1e-6 && wider.low < 0 && wider.high > 0);
    }
  });
  fc.assert(agrees, { seed: 1, numRuns: 3000 });
});

const { yTrue, yPred: a } = randomLabels({ rows: 20_000, classes: 30 });
const b = a.map((label, row) => (row % 97 === 0 ? yTrue[row] : row % 301 === 0 ? 0 : label));

test('a comparison does not depend on the rows’ order, form or counting, or on a seed', () => {
  const options = { average: 'macro', labels: [3, 4] };
  const result = compareModels(yTrue, a, b, options);
  const sides = [yTrue, a, b];
  assertClose(compareModels(...sides.map((side) => side.toReversed()), options), result);
  assertClose(compareModels(...sides.map((side) => Array.from(side, BigInt)), options), result);
  const labels = Array.from({ length: 30 }, (_, i) => 29 - i);
  const [truth, codedA, codedB] = sides.map((side) => side.map((label) => 29 - label));
  assertClose(compareCounts({ labels, truth, a: codedA, b: codedB }, options), result);
  assert.deepEqual(compareModels(...sides, { ...options, seed: 1, resamples: 10 }), result);
  const swapped = compareModels(yTrue, b, a, options);
  assertClose(
    [swapped.low, swapped.high, swapped.pValue],
    [-result.high, -result.low, result.pValue],
  );
});

test('identical predictions differ by 0, with p = 1', () => {
  for (const metric of ['accuracy', ...METRICS]) {
    const { difference, low, high, pValue, verdict } = compareModels(yTrue, a, a, {
      metric,
      average: 'macro',
    });
    assert.deepEqual([difference, pValue, verdict.code], [0, 1, 'same-predictions']);
    assert.ok(low < 0 && high > 0);
  }
});

test('the verdict follows the p-value and the level', () => {
  const verdictOf = (wins, level) =>
    compareCounts(disputed(...wins), { metric: 'accuracy', level }).verdict;
  assert.equal(verdictOf([0, 5]).code, 'no-clear-difference');
  assert.equal(verdictOf([0, 5], 0.9).code, 'b-better');
  assert.equal(verdictOf([6, 0]).code, 'a-better');
  assert.match(
    verdictOf([0, 6]).message,
    /^Model B is better: B − A in accuracy is 0.4615 \(95% .*p = 0.0313/,
  );
});

test('no prediction is a miss in a comparison, but no class', () => {
  const rows = {
    labels: [null, 'no', 'yes'],
    truth: [1, 2, 2],
    a: [1, 2, 0],
    b: [1, 2, 2],
    counts: [6, 3, 3],
  };
  assertClose(compareCounts(rows, { posLabel: 'yes' }).a, 2 / 3);
  assertClose(compareCounts(rows, { average: 'macro' }).a, 5 / 6);
  assertClose(compareCounts(rows, { metric: 'accuracy' }).a, 3 / 4);
});

test('a note names the classes with fewer than 5 rows', () => {
  assert.equal(compareModels([0, 1], [0, 0], [0, 1]).notes[0].code, 'rough-interval');
});

const two = [0, 1];
const FAULTS = [
  [() => compareModels(two, two, [0]), 'unequal-lengths', 'yPredB has 1'],
  [() => compareModels(two, [0, 0.5], two), 'looks-like-scores', 'yPredA[1]'],
  [() => compareModels(two, two, [0, null]), 'missing-label', 'yPredB[1]'],
  [() => compareModels(two, two, ['0', '1']), 'mixed-labels', 'yPredB[0]'],
  [() => compareModels(two, two, two, { sampleWeight: [1, 2] }), 'no-sample-size'],
  [() => compareModels(two, two, two, { average: 'none' }), 'bad-option', 'labels'],
  [() => compareCounts(disputed(0.5, 1)), 'no-sample-size', 'counts[1] is 0.5'],
  [() => compareCounts({ ...disputed(1, 1), b: [0, 0, 2, 0] }), 'bad-input', 'b[2] is 2'],
  [() => compareCounts({ ...disputed(1, 1), counts: [0, 0, 0, 0] }), 'no-rows'],
  [() => compareCounts({ ...disputed(1, 1), labels: [1, null] }), 'missing-label'],
];

test('bad input is refused with its cause', () => {
  for (const [call, code, ...mentions] of FAULTS) {
    assert.throws(call, refusal(code, ...mentions), String(call));
  }
});

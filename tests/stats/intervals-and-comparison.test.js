import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as f1 from '../../js/index.js';
import { assertClose, readFixture, refusal } from '../helpers/assert.js';
import { randomLabels } from '../helpers/random.js';

const { ConfusionMatrix, compareCounts, compareModels } = f1;
const fixture = readFixture('statistics-cases.jsonl');
const casesOf = (name) => {
  const cases = fixture.filter(({ call }) => call === name);
  assert.ok(cases.length >= 40);
  return cases;
};
const endsOf = ({ low, high }) => [low, high];
const codesOf = ({ notes }) => notes.map(({ code }) => code);
const METRICS = ['precision', 'recall', 'specificity', 'f1'];
const AVERAGES = ['micro', 'macro', 'weighted'];

test('proportions get statsmodels’ Clopper-Pearson interval, and F1 gets it through Jaccard', () => {
  for (const {
    arguments: [hits, rows],
    options,
    expected,
  } of casesOf('clopperPearson')) {
    const misses = rows - hits;
    const check = (metric, counts, ends) => {
      const matrix = ConfusionMatrix.fromCounts({ tp: 0, fp: 0, fn: 0, tn: 0, ...counts });
      assertClose(endsOf(matrix.interval(metric, options)), ends, {
        tolerance: 1e-10,
        path: `${metric} ${hits}/${rows}`,
      });
    };
    check('accuracy', { tn: hits, fn: misses }, expected);
    check('precision', { tp: hits, fp: misses, fn: 3 }, expected);
    check('recall', { tp: hits, fn: misses, fp: 3 }, expected);
    check('specificity', { tn: hits, fp: misses, tp: 3 }, expected);
    check(
      'f1',
      { tp: hits, fp: misses, tn: 3 },
      expected.map((end) => (2 * end) / (1 + end)),
    );
  }
});

test('with many rows, an average gets the delta method’s interval', () => {
  const table = [
    [2, 2, 2],
    [5, 70, 2],
    [0, 2, 15],
  ].map((row) => row.map((count) => count * 1e6));
  // The delta method by brute force: nudge each cell, and see how far the score moves.
  for (const metric of METRICS) {
    for (const options of AVERAGES.flatMap((average) => [
      { average },
      { average, labels: [2, 0] },
    ])) {
      if (options.labels && options.average === 'micro' && metric === 'specificity') continue;
      const scoreOf = (cells) =>
        f1[`${metric}Score`]([0, 0, 0, 1, 1, 1, 2, 2, 2], [0, 1, 2, 0, 1, 2, 0, 1, 2], {
          ...options,
          sampleWeight: cells,
        });
      const cells = table.flat();
      const variance = cells.reduce(
        (sum, count, i) => sum + count * (scoreOf(cells.with(i, count + 1)) - scoreOf(cells)) ** 2,
        0,
      );
      const { low, high } = ConfusionMatrix.fromArray(table).interval(metric, options);
      assertClose((high - low) / (2 * 1.959964 * Math.sqrt(variance)), 1, {
        tolerance: 2e-3,
        path: `${metric} ${JSON.stringify(options)}`,
      });
    }
  }
});

test('an interval holds the report’s value, also with rows that have no prediction', () => {
  const table = [
    [9, 1, 0, 2],
    [3, 6, 1, 1],
    [0, 0, 0, 0],
    [0, 0, 0, 0],
  ];
  const matrix = ConfusionMatrix.fromArray(table, { labels: ['a', 'b', 'x', null] });
  assert.equal(matrix.interval('accuracy').value, 15 / 23);
  for (const options of [
    {},
    { labels: ['b', null, 'new'] },
    { zeroDivision: NaN },
    { zeroDivision: 1 },
  ]) {
    const report = matrix.report(options);
    for (const metric of METRICS) {
      const each = matrix.interval(metric, { ...options, average: 'none' });
      assert.deepEqual(
        each.map(({ label, value }) => [label, value]),
        report.classes.map((one) => [one.label, one[metric]]),
      );
      for (const average of AVERAGES) {
        const { value, low, high } = matrix.interval(metric, { ...options, average });
        assert.ok(low >= 0 && low <= value && value <= high && high <= 1 && low < high);
        if (metric !== 'specificity') assert.equal(value, report[average][metric]);
      }
    }
  }
  const binary = ConfusionMatrix.fromArray(
    [
      [4, 1, 1],
      [1, 6, 2],
      [0, 0, 0],
    ],
    { labels: [0, 1, null] },
  );
  assert.equal(binary.interval('recall').value, 6 / 9);
});

test('a perfect score on 20 rows is not certain, and neither is a score of 0', () => {
  for (const metric of METRICS) {
    for (const average of ['binary', ...AVERAGES]) {
      const perfect = ConfusionMatrix.fromArray([
        [10, 0],
        [0, 10],
      ]).interval(metric, { average });
      assert.ok(perfect.low < 0.9 && perfect.high === 1, `${metric} ${average}`);
      const hopeless = ConfusionMatrix.fromArray([
        [0, 10],
        [10, 0],
      ]).interval(metric, { average });
      assert.ok(hopeless.low === 0 && hopeless.high > 0.1, `${metric} ${average}`);
    }
  }
});

test('intervals keep shrinking with the root of the rows, up to the most rows allowed', () => {
  for (const average of ['binary', 'macro', 'weighted']) {
    const widthAt = (scale) => {
      const counts = { tp: 4 * scale, fp: scale, fn: scale, tn: 2 * scale };
      const { low, high } = ConfusionMatrix.fromCounts(counts).interval('f1', { average });
      return (high - low) * Math.sqrt(scale);
    };
    for (let power = 7; power <= 15; power += 0.25) {
      assertClose(widthAt(Math.round(10 ** power)), widthAt(1e6), {
        tolerance: 1e-3,
        path: `${average} ${power}`,
      });
    }
  }
});

test('a note names the classes with fewer than 5 rows', () => {
  const matrix = ConfusionMatrix.fromArray(
    [
      [20, 1],
      [1, 3],
    ],
    { labels: ['common', 'rare'] },
  );
  const [note] = matrix.interval('f1', { average: 'macro' }).notes;
  assert.deepEqual([note.code, note.details.labels], ['rough-interval', ['rare']]);
  assert.deepEqual(matrix.interval('f1', { average: 'none' }).map(codesOf), [
    [],
    ['rough-interval'],
  ]);
  assert.deepEqual(codesOf(matrix.interval('accuracy')), []);
  assert.deepEqual(codesOf(compareModels([0, 1], [0, 0], [0, 1])), ['rough-interval']);
});

test('the report gives F-beta, and so do a precision and a recall', () => {
  const report = ConfusionMatrix.fromCounts({ tp: 30, fp: 10, fn: 20, tn: 40 }).report({ beta: 2 });
  assertClose(
    [report.classes[1].fbeta, report.macro.fbeta],
    [150 / 240, (150 / 240 + 200 / 260) / 2],
  );
  assertClose(
    [2, 0, Infinity].map((beta) => f1.fbetaOf(0.75, 0.6, { beta })),
    [150 / 240, 0.75, 0.6],
  );
  assert.deepEqual([f1.fbetaOf(0, 0), f1.fbetaOf(1, 0), f1.fbetaOf(1, 0, { beta: 0 })], [0, 0, 1]);
});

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

test('the permutation test comes near the p-value of all permutations', () => {
  for (const one of casesOf('permutation')) {
    const { a, b, difference, pValue } = compareModels(...one.arguments, {
      ...one.options,
      resamples: 40_000,
    });
    const path = JSON.stringify(one);
    assertClose(
      [a, b, difference],
      [one.expected.a, one.expected.b, one.expected.b - one.expected.a],
      { path },
    );
    assertClose(pValue, one.expected.pValue, { tolerance: 0.01, path });
  }
});

test('resampled cells of any size agree with McNemar, where the two tests are the same', () => {
  for (const wins of [
    [20, 33],
    [60, 68],
    [500, 560],
    [5000, 5150],
    [1e12, 1e12 + 2e6],
  ]) {
    const exact = compareCounts(disputed(...wins), { metric: 'accuracy' });
    const drawn = compareCounts(disputed(...wins), { average: 'micro', resamples: 40_000 });
    assert.deepEqual(
      [exact, drawn].map(({ verdict }) => verdict.details.test),
      ['mcnemar', 'permutation'],
    );
    assertClose(drawn.pValue, exact.pValue, { tolerance: 0.01, path: String(wins) });
  }
});

const { yTrue, yPred: a } = randomLabels({ rows: 20_000, classes: 30 });
const b = a.map((label, row) => (row % 97 === 0 ? yTrue[row] : row % 301 === 0 ? 0 : label));

test('a comparison depends on the seed, but not on the rows’ order, form or counting', () => {
  const options = { average: 'macro', labels: [3, 4] };
  const result = compareModels(yTrue, a, b, options);
  const sides = [yTrue, a, b];
  assertClose(compareModels(...sides.map((side) => side.toReversed()), options), result);
  assertClose(compareModels(...sides.map((side) => Array.from(side, BigInt)), options), result);
  const labels = Array.from({ length: 30 }, (_, i) => 29 - i);
  const [truth, codedA, codedB] = sides.map((side) => side.map((label) => 29 - label));
  assertClose(compareCounts({ labels, truth, a: codedA, b: codedB }, options), result);
  assert.notEqual(compareModels(...sides, { ...options, seed: 1 }).pValue, result.pValue);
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

const counted = ConfusionMatrix.fromArray([
  [5, 1],
  [2, 4],
]);
const two = [0, 1];
const FAULTS = [
  [
    () => ConfusionMatrix.fromCounts({ tp: 0.3, fp: 0.1, fn: 0.2, tn: 0.4 }).interval('f1'),
    'no-sample-size',
  ],
  [() => f1.confusionMatrix(two, two, { sampleWeight: [1, 2] }).interval('f1'), 'no-sample-size'],
  [() => new ConfusionMatrix().interval('f1'), 'no-rows'],
  [() => counted.interval('mcc'), 'bad-option', '"accuracy"'],
  [() => counted.interval('f1', { level: 95 }), 'bad-option', 'level is 95'],
  [() => counted.interval('f1', { average: 'samples' }), 'bad-option'],
  [() => f1.confusionMatrix([0, 1, 2], [0, 1, 2]).interval('f1'), 'not-binary'],
  [() => f1.fbetaOf(75, 0.6), 'bad-input', 'precision is 75'],
  [() => compareModels(two, two, [0]), 'unequal-lengths', 'yPredB has 1'],
  [() => compareModels(two, [0, 0.5], two), 'looks-like-scores', 'yPredA[1]'],
  [() => compareModels(two, two, [0, null]), 'missing-label', 'yPredB[1]'],
  [() => compareModels(two, two, ['0', '1']), 'mixed-labels', 'yPredB[0]'],
  [() => compareModels(two, two, two, { sampleWeight: [1, 2] }), 'no-sample-size'],
  [() => compareModels(two, two, two, { average: 'none' }), 'bad-option', 'labels'],
  [() => compareModels(two, two, two, { resamples: 0 }), 'bad-option', 'resamples'],
  [() => compareModels(two, two, two, { resamples: 1e7 }), 'too-large', 'resamples'],
  [() => compareModels(two, two, two, { seed: 0.5 }), 'bad-option', 'seed'],
  [() => compareCounts(disputed(0.5, 1)), 'no-sample-size', 'counts[1] is 0.5'],
  [() => compareCounts({ ...disputed(1, 1), b: [0, 0, 2, 0] }), 'bad-input', 'b[2] is 2'],
  [() => compareCounts({ ...disputed(1, 1), counts: [0, 0, 0, 0] }), 'no-rows'],
  [() => compareCounts({ ...disputed(1, 1), labels: [1, null] }), 'missing-label'],
];

test('bad input is refused with its cause', () => {
  for (const [call, code, ...mentions] of FAULTS) {
    assert.throws(call, refusal(code, ...mentions), String(call));
    assert.equal(counted.interval('accuracy').value, 0.75);
  }
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as f1 from '../../js/index.js';
import { assertClose, refusal } from '../helpers/assert.js';
import { casesOf } from './cases.js';

const { ConfusionMatrix } = f1;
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
    check('iou', { tp: hits, fn: misses, tn: 3 }, expected);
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

test('with many rows, kappa and MCC get the delta method’s interval', () => {
  const cells = [2, 2, 2, 5, 70, 2, 0, 2, 15].map((count) => count * 1e6);
  const matrix = ConfusionMatrix.fromArray([0, 3, 6].map((start) => cells.slice(start, start + 3)));
  const errorOf = ({ low, high }) => (high - low) / (2 * 1.959964);
  // From statsmodels' cohens_kappa.
  const kappa = matrix.interval('kappa');
  assertClose([kappa.value, errorOf(kappa) / 8.0001238e-5], [0.66979934, 1], { tolerance: 1e-3 });

  const mccOf = (sampleWeight) =>
    f1.matthewsCorrcoef([0, 0, 0, 1, 1, 1, 2, 2, 2], [0, 1, 2, 0, 1, 2, 0, 1, 2], { sampleWeight });
  const variance = cells.reduce(
    (sum, count, i) => sum + count * (mccOf(cells.with(i, count + 1)) - mccOf(cells)) ** 2,
    0,
  );
  assertClose(errorOf(matrix.interval('mcc')) / Math.sqrt(variance), 1, { tolerance: 1e-3 });
});

test('perfect agreement on 20 rows is not certain, and an MCC of 0/0 may be anything', () => {
  for (const metric of ['kappa', 'mcc']) {
    const perfect = ConfusionMatrix.fromCounts({ tp: 10, fp: 0, fn: 0, tn: 10 }).interval(metric);
    assert.ok(perfect.low < 0.8 && perfect.high === 1, metric);
  }
  const constant = ConfusionMatrix.fromCounts({ tp: 0, fp: 0, fn: 10, tn: 10 });
  assert.deepEqual(endsOf(constant.interval('mcc')), [-1, 1]);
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
  [() => counted.interval('auc'), 'bad-option', '"accuracy"', '"kappa"'],
  [() => counted.interval('f1', { level: 95 }), 'bad-option', 'level is 95'],
  [() => counted.interval('f1', { average: 'samples' }), 'bad-option'],
  [() => f1.confusionMatrix([0, 1, 2], [0, 1, 2]).interval('f1'), 'not-binary'],
  [() => f1.fbetaOf(75, 0.6), 'bad-input', 'precision is 75'],
];

test('bad input is refused with its cause', () => {
  for (const [call, code, ...mentions] of FAULTS) {
    assert.throws(call, refusal(code, ...mentions), String(call));
    assert.equal(counted.interval('accuracy').value, 0.75);
  }
});

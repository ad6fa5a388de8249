// Values that can be worked out by hand, at the places where tools commonly go wrong.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { runInNewContext } from 'node:vm';
import {
  accuracyScore,
  ConfusionMatrix,
  classificationReport,
  cohenKappaScore,
  confusionMatrix,
  f1Score,
  fbetaScore,
  jaccardScore,
  matthewsCorrcoef,
  specificityScore,
} from '../../js/index.js';
import { assertClose } from '../helpers/assert.js';

const words = (text) => text.split(' ');
const macro = { average: 'macro' };

test('shares: TP 0.3, FP 0.1, TN 0.4, FN 0.2', () => {
  const report = ConfusionMatrix.fromCounts({ tp: 0.3, fp: 0.1, tn: 0.4, fn: 0.2 }).report();
  assertClose(report.accuracy, 0.7);
  const counts = { tp: 0.3, fp: 0.1, fn: 0.2, tn: 0.4, support: 0.5 };
  const scores = { precision: 0.75, recall: 0.6, specificity: 0.8, f1: 2 / 3, iou: 0.5 };
  assertClose(report.classes[1], { label: 1, ...counts, ...scores });
});

test('always saying yes to 90% positives', () => {
  const yTrue = Array.from({ length: 100 }, (_, row) => row < 90);
  const report = classificationReport(yTrue, Array(100).fill(true));
  assertClose([report.accuracy, report.classes[0].recall, report.macro.f1], [0.9, 0, 9 / 19]);
});

test('micro F1 is the F1 of the summed tables, and accuracy when every class counts', () => {
  const sides = [words('a a a b b c c c c'), words('a b c b b c a c c')];
  assertClose(f1Score(...sides, { average: 'micro' }), 6 / 9);
  assertClose(accuracyScore(...sides), 6 / 9);
  // a: TP 1, FP 1, FN 2. b: TP 2, FP 1, FN 0.
  assertClose(f1Score(...sides, { average: 'micro', labels: ['a', 'b'] }), 6 / (6 + 2 + 2));
});

test('the two macro F1s differ', () => {
  const report = classificationReport(words('a a a a b'), words('a b b b b'));
  assertClose([report.macro.f1, report.f1OfMacroAverages], [0.4, 0.625]);
});

test('a class that is only predicted counts unless labels leaves it out', () => {
  const sides = [words('a a b b'), words('a a b x')];
  assertClose(f1Score(...sides, macro), 5 / 9);
  assertClose(f1Score(...sides, { ...macro, labels: ['a', 'b'] }), 5 / 6);
  const note = classificationReport(...sides).notes.find(({ code }) => code === 'predicted-only');
  assertClose(note.details, { labels: ['x'], macroF1: 5 / 6 });
});

test('numbers between the labels are no classes', () => {
  assert.equal(f1Score([0, 3, 3], [0, 3, 3], macro), 1);
  assert.deepEqual(confusionMatrix([7, 900000], [900000, 7]).labels, [7, 900000]);
  const many = Uint8Array.from({ length: 50000 }, (_, row) => (row % 2) * 3);
  assert.deepEqual(confusionMatrix(many, many).labels, [0, 3]);
});

test('all wrong is F1 0 under every zeroDivision', () => {
  for (const zeroDivision of [0, 1, NaN]) {
    assert.equal(f1Score([1, 1, 0, 0], [0, 0, 1, 1], { zeroDivision }), 0);
    assert.equal(classificationReport([1, 0], [0, 1], { zeroDivision }).f1OfMacroAverages, 0);
  }
});

test('one class', () => {
  assert.equal(f1Score([1, 1, 1], [1, 1, 1]), 1);
  assert.equal(jaccardScore([0], [0], { zeroDivision: NaN }), NaN);
  const { mcc, kappa, notes } = classificationReport([1, 1], [1, 1]);
  assert.deepEqual([mcc, kappa], [0, NaN]);
  const codes = notes.map(({ code }) => code);
  assert.deepEqual(codes, ['undefined-specificity', 'undefined-mcc', 'undefined-kappa']);
});

test('notes name the classes whose scores were 0/0', () => {
  const { notes } = classificationReport(words('a b c'), words('a a a'), {
    labels: words('a b z'),
  });
  assert.deepEqual(Object.fromEntries(notes.map(({ code, details }) => [code, details.labels])), {
    'undefined-precision': ['b', 'z'],
    'undefined-recall': ['z'],
    'undefined-f1': ['z'],
    'classes-left-out': ['c'],
    'undefined-mcc': undefined,
  });
});

test('MCC and kappa neither overflow nor cancel', () => {
  const report = (counts) => ConfusionMatrix.fromCounts(counts).report();
  assertClose(report({ tp: 90000, tn: 90000, fp: 10000, fn: 10000 }).mcc, 0.8);
  // Both are (TN - 1) / (2 (TN + 1)) when the other three cells are 1.
  const tn = 1e15 + 1;
  const { mcc, kappa } = report({ tp: 1, fp: 1, fn: 1, tn });
  assertClose([mcc, kappa], Array(2).fill((tn - 1) / (2 * (tn + 1))));
  for (const unit of [1e-300, 1e290]) {
    const sampleWeight = [9 * unit, unit, unit, 9 * unit];
    assertClose(matthewsCorrcoef([1, 1, 0, 0], [1, 0, 1, 0], { sampleWeight }), 0.8);
    assertClose(cohenKappaScore([1, 1, 0, 0], [1, 0, 1, 0], { sampleWeight }), 0.8);
  }
});

test('rounded weights do not hide a 0/0', () => {
  const options = { sampleWeight: [0.1, 0.7, 0.2, 0.3], zeroDivision: NaN };
  assert.equal(specificityScore([1, 1, 1, 1], [1, 0, 1, 0], options), NaN);
  assert.equal(
    matthewsCorrcoef([0, 1, 2, 3], [1, 1, 1, 1], { sampleWeight: options.sampleWeight }),
    0,
  );
});

test('a huge beta gives recall', () => {
  assertClose(fbetaScore([1, 1, 0, 0], [1, 0, 1, 1], { beta: 1e200 }), 0.5);
});

test('a large cell plus one row is exactly one more', () => {
  for (const tp of [2 ** 24, 2 ** 32, 2 ** 53 - 2]) {
    const matrix = ConfusionMatrix.fromCounts({ tp, fp: 0, fn: 0, tn: 0 }).update([1], [1]);
    assert.equal(matrix.toArray()[1][1], tp + 1);
  }
  const ones = new Uint8Array(2 ** 24 + 1).fill(1);
  assert.deepEqual(confusionMatrix(ones, ones).toArray(), [[2 ** 24 + 1]]);
});

test('byte labels 19 / 19 land in that class', () => {
  const labels = Uint8Array.from({ length: 20000 }, (_, row) => row % 20);
  assert.equal(confusionMatrix(labels, labels).toArray()[19][19], 1000);
});

test('the extremes of every type stay exact', () => {
  const extremes = [
    Int8Array.of(-128, 127),
    Int16Array.of(-32768, 32767),
    Uint16Array.of(0, 65535),
    Int32Array.of(-(2 ** 31), 2 ** 31 - 1),
    Uint32Array.of(1, 2 ** 32 - 1),
    BigInt64Array.of(-(2n ** 63n), 2n ** 53n + 1n),
    BigUint64Array.of(2n ** 63n - 1n, 2n ** 64n - 1n),
    Float32Array.of(-(2 ** 24), 2 ** 40),
    Float64Array.of(-(2 ** 53 - 1), 2 ** 53 - 1),
    [-(10n ** 30n), 10n ** 30n],
  ];
  for (const pair of extremes) {
    const rows = pair.constructor.from({ length: 640 }, (_, row) => pair[row % 2]);
    assert.deepEqual(confusionMatrix(rows, rows).labels, [...pair]);
  }
});

test('true, 1 and 1n are one class, and so are 0 and -0', () => {
  assert.deepEqual(confusionMatrix([true, 1n, -0, 2 ** 60], [1, 1, false, 2n ** 60n]).toJSON(), {
    version: 1,
    kind: 'counts',
    labels: [0, 1, '1152921504606846976'],
    cells: [
      [0, 0, 1],
      [1, 1, 2],
      [2, 2, 1],
    ],
  });
});

test('text is sorted by code point, and no name is special', () => {
  const sorted = ['', 'B', '__proto__', 'a', 'ab', 'constructor', 'ｚ', '😀', '😁'];
  assert.deepEqual(confusionMatrix(sorted.toReversed(), sorted).labels, sorted);
});

test('arrays from another realm are read', () => {
  const [typed, plain] = runInNewContext('[Int16Array.of(1, 1, 0), [1, 0, 0]]');
  assertClose(f1Score(typed, plain), 2 / 3);
});

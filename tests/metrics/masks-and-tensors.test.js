import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as f1 from '../../js/index.js';
import { assertClose, refusal } from '../helpers/assert.js';

const tensor = (Type, dims, ...values) => ({ data: Type.from(values), dims });
const macro = { average: 'macro' };

// biome-ignore format: as the pixels lie
const TRUTH = [
  [0, 0, 1, 255],
  [2, 1, 1, 255],
];
// biome-ignore format: as the pixels lie
const PREDICTED = [
  [0, 1, 1, 7],
  [2, 255, 1, 0],
];
// Class 0: TP 1, FN 1. Class 1: TP 2, FP 1, FN 1. Class 2: TP 1. Class 7 is on a void pixel alone.
const MEAN_IOU = (1 / 2 + 2 / 4 + 1) / 3;

test('ignore gives the usual mean IoU, in whatever form the masks come', () => {
  const forms = [
    (rows) => rows,
    (rows) => [rows],
    (rows) => rows.flat(),
    (rows) => rows.map((row) => Uint8Array.from(row)),
    (rows) => tensor(Uint8Array, [2, 4], ...rows.flat()),
    (rows) => tensor(BigInt64Array, [1, 1, 2, 4], ...rows.flat().map(BigInt)),
    (rows) => rows.map((row) => tensor(Int32Array, [1, 4], ...row)),
    (rows) => ({ shape: [2, 4], dataSync: () => Float32Array.from(rows.flat()) }),
  ];
  for (const first of forms) {
    for (const second of forms) {
      const iou = f1.jaccardScore(first(TRUTH), second(PREDICTED), { ...macro, ignore: 255 });
      assertClose(iou, MEAN_IOU);
    }
  }
});

test('a predicted void label is a miss and no class', () => {
  const report = f1.classificationReport(TRUTH, PREDICTED, { ignore: 255 });
  assert.deepEqual(
    report.classes.map(({ label, iou }) => [label, iou]),
    [
      [0, 0.5],
      [1, 0.5],
      [2, 1],
    ],
  );
  assertClose([report.total, report.accuracy, report.macro.iou], [6, 4 / 6, MEAN_IOU]);
  assertClose(f1.balancedAccuracyScore(TRUTH, PREDICTED, { ignore: 255 }), (1 / 2 + 2 / 3 + 1) / 3);
  assertClose(f1.f1Score([1, 1, 0, -100], [1, -100, 0, 1], { ignore: -100 }), 2 / 3);
});

test('update takes ignore, and a batch that is all void changes nothing', () => {
  const matrix = new f1.ConfusionMatrix();
  matrix.update([255, 255], [3, 4], { ignore: 255 });
  for (const [i, row] of TRUTH.entries()) matrix.update(row, PREDICTED[i], { ignore: 255 });
  assert.deepEqual(matrix.labels, [0, 1, 2, null]);
  assertClose(matrix.report().macro.iou, MEAN_IOU);
  assert.throws(() => f1.accuracyScore([255], [1], { ignore: 255 }), refusal('no-rows', '255'));
});

test('long runs of pixels with void between them count as a plain loop does', () => {
  const truth = Uint8Array.from({ length: 200_000 }, (_, i) => [3, 0, 255, 20, 254][(i >> 9) % 5]);
  truth.fill(1, 50_000, 90_000);
  const predicted = Int32Array.from(truth, (label, i) => (i % 7 === 0 ? (i % 3) - 1 : label));
  predicted.set(truth.subarray(0, 100_000));
  const matrix = f1.confusionMatrix(truth, predicted);
  const { labels } = matrix;
  const expected = labels.map(() => labels.map(() => 0));
  for (const [i, label] of truth.entries()) {
    expected[labels.indexOf(label)][labels.indexOf(predicted[i])]++;
  }
  assert.deepEqual(labels, [-1, 0, 1, 3, 20, 254, 255]);
  assert.deepEqual(matrix.toArray(), expected);
});

test('two dimensions of 0 and 1 are multi-label until flatten says that they are a mask', () => {
  const truth = tensor(Uint8Array, [2, 2], 1, 1, 0, 0);
  const predicted = tensor(Uint8Array, [2, 2], 1, 0, 0, 0);
  assert.equal(f1.accuracyScore(truth, predicted), 1 / 2);
  assert.equal(f1.accuracyScore(truth, predicted, { flatten: true }), 3 / 4);
  assertClose(f1.f1Score(truth, predicted, { flatten: true }), 2 / 3);
  assert.throws(() => f1.f1Score(truth, predicted), refusal('not-binary', 'flatten'));
  assert.throws(() => f1.confusionMatrix(truth, predicted), refusal('bad-input', 'flatten'));
});

test('one label that is not 0 or 1 makes a table a mask', () => {
  const truth = tensor(Uint8Array, [2, 2], 1, 1, 0, 0);
  assert.equal(f1.accuracyScore(truth, tensor(Uint8Array, [2, 2], 1, 1, 0, 2)), 3 / 4);
});

test('batches of unequal sizes are one list, and weights may have the shape of the mask', () => {
  const batches = [Int32Array.of(0, 1, 1), Int32Array.of(0)];
  assert.equal(f1.accuracyScore(batches, [0, 1, 0, 0]), 3 / 4);
  const sampleWeight = TRUTH.map((row) => row.map((label) => Number(label === 2)));
  assert.equal(f1.accuracyScore(TRUTH, PREDICTED, { sampleWeight }), 1);
});

test('sequences are refused as sets, and flatten scores each position', () => {
  const tags = [[['B-PER', 'I-PER', 'O']], [['O', 'I-PER', 'B-PER']]];
  const words = [
    [[], ['DET', 'NOUN', 'NOUN'], ['VERB']],
    [[], ['NOUN', 'DET', 'NOUN'], ['VERB']],
  ];
  for (const sides of [tags, words]) {
    const refused = refusal('looks-like-sequences', 'entityReport', 'flatten');
    assert.throws(() => f1.f1Score(...sides, { average: 'micro' }), refused);
  }
  assertClose(f1.accuracyScore(...tags, { flatten: true }), 1 / 3);
  assertClose(f1.accuracyScore(...words, { flatten: true }), 2 / 4);
  assert.equal(f1.accuracyScore([['B-cell', 'T-cell']], [['T-cell', 'B-cell']]), 1);
});

test('sides that would pair up wrongly are refused', () => {
  const wide = tensor(Uint8Array, [2, 3], 0, 1, 2, 0, 1, 2);
  const tall = { ...wide, dims: [3, 2] };
  const flatten = { flatten: true };
  assert.throws(() => f1.confusionMatrix(wide, tall), refusal('unequal-lengths', '2×3', '3×2'));
  assert.throws(
    () => f1.accuracyScore([['a'], ['b', 'c']], [['a', 'b'], ['c']], flatten),
    refusal('unequal-lengths', 'List 0'),
  );
  assert.throws(() => f1.accuracyScore(wide, { ...wide, dims: [7] }), refusal('bad-input', '7'));
  const half = { type: 'float16', ...tensor(Uint16Array, [1], 0x3c00) };
  assert.throws(() => f1.accuracyScore(half, [1]), refusal('bad-input', 'float16'));
});

test('scores may be a tensor', () => {
  const scores = tensor(Float32Array, [4], 0.1, 0.4, 0.35, 0.8);
  assert.equal(f1.rocAucScore(tensor(BigInt64Array, [4], 0n, 0n, 1n, 1n), scores), 0.75);
});

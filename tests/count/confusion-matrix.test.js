import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ConfusionMatrix, confusionMatrix } from '../../js/index.js';
import { assertClose, refusal } from '../helpers/assert.js';
import { randomLabels } from '../helpers/random.js';

const revive = (matrix) => ConfusionMatrix.fromJSON(JSON.parse(JSON.stringify(matrix)));
const flat = (matrix, options) => matrix.toArray(options).flat();

test('listed labels come first, and no row is lost', () => {
  const matrix = confusionMatrix([...'abcc'], [...'adcb'], { labels: ['c', 'z'] });
  assert.deepEqual(matrix.labels, [...'czabd']);
  assert.equal(matrix.report().total, 4);
  assert.deepEqual(flat(matrix, { labels: [...'cb'] }), [1, 1, 0, 0]);
  assert.deepEqual(revive(matrix).labels, [...'czabd']);
});

test('shares are taken before labels cuts classes away', () => {
  const matrix = confusionMatrix([...'aaab'], [...'abcb']);
  const labels = ['a', 'b'];
  assertClose(flat(matrix, { labels, normalize: 'true' }), [1 / 3, 1 / 3, 0, 1]);
  assertClose(flat(matrix, { labels, normalize: 'all' }), [0.25, 0.25, 0, 0.25]);
});

test('reading between batches changes nothing', () => {
  const matrix = confusionMatrix([5], [5]);
  assert.deepEqual(matrix.toArray(), [[1]]);
  matrix.labels.push(9);
  matrix.update([2], [5]).merge(matrix);
  assert.deepEqual(flat(matrix), [0, 2, 0, 2]);
});

test('thousands of small batches equal one pass', () => {
  const { yTrue, yPred } = randomLabels({ rows: 64_000, classes: 200, right: 0.3 });
  const matrix = new ConfusionMatrix();
  for (let row = 0; row < yTrue.length; row += 32) {
    matrix.update(yTrue.subarray(row, row + 32), yPred.subarray(row, row + 32));
  }
  assert.deepEqual(matrix.toJSON(), confusionMatrix(yTrue, yPred).toJSON());
});

test('a refused batch changes nothing', () => {
  const matrix = confusionMatrix([0, 1], [1, 1]);
  const before = JSON.stringify(matrix);
  const late = Array.from({ length: 100_000 }, (_, row) => (row < 99_999 ? 7 : 0.5));
  assert.throws(() => matrix.update(late, late), refusal('looks-like-scores', 'yTrue[99999]'));
  assert.throws(() => matrix.update(['a'], ['a']), refusal('mixed-labels'));
  assert.throws(() => matrix.update([5], [5], { sampleWeight: [-1] }), refusal('bad-weight'));
  const full = ConfusionMatrix.fromArray([[2 ** 53 - 1]], { labels: [8] });
  assert.throws(() => matrix.merge(full), refusal('too-large'));
  assert.equal(JSON.stringify(matrix), before);
});

test('kind is weights once any weight or share has gone in', () => {
  const counts = () => confusionMatrix([1], [1]);
  assert.equal(counts().toJSON().kind, 'counts');
  const weighted = counts().update([1], [1], { sampleWeight: [2] });
  assert.equal(revive(weighted).toJSON().kind, 'weights');
  assert.equal(counts().merge(weighted).toJSON().kind, 'weights');
  assert.equal(ConfusionMatrix.fromArray([[0.5]]).toJSON().kind, 'weights');
});

test('version 1 of the stored form opens, with "no prediction" as a miss but no class', () => {
  const stored =
    '{"version":1,"kind":"counts","labels":["a","b",null],"cells":[[0,0,3],[0,2,1],[1,1,4]]}';
  const matrix = ConfusionMatrix.fromJSON(JSON.parse(stored));
  assert.equal(JSON.stringify(matrix), stored);
  const report = matrix.report();
  assert.deepEqual(
    report.classes.map(({ label }) => label),
    ['a', 'b'],
  );
  assert.equal(report.microIsAccuracy, false);
  // Chance agreement is (4 × 3 + 4 × 4) / 64.
  const kappa = (7 / 8 - 28 / 64) / (1 - 28 / 64);
  assertClose(
    [report.accuracy, report.macro.f1, report.micro.f1, report.kappa],
    [7 / 8, 13 / 14, 14 / 15, kappa],
  );
});

test('labels past 2^53 come back exact, and text that looks like them stays text', () => {
  for (const labels of [
    [-3, 2n ** 53n + 1n],
    [2n ** 70n],
    ['9007199254740993'],
    ['12', '9007199254740993'],
  ]) {
    assert.deepEqual(revive(confusionMatrix(labels, labels)).labels, labels);
  }
});

test('an empty matrix can be stored, but has no report', () => {
  const empty = revive(new ConfusionMatrix());
  assert.deepEqual([empty.labels, empty.toArray()], [[], []]);
  assert.throws(() => empty.report(), refusal('no-rows'));
});

test('a finished matrix that is malformed is refused by place', () => {
  const { fromArray, fromCounts, fromJSON } = ConfusionMatrix;
  const stored = { version: 1, kind: 'counts', labels: [0, null], cells: [] };
  const faults = [
    [() => fromArray([[1, 2], [3]]), 'rows[1] has 1'],
    [
      () =>
        fromArray([
          [1, -2],
          [3, 4],
        ]),
      'rows[0][1] is -2',
    ],
    [() => fromArray([['1']]), 'rows[0][0] is "1"'],
    [() => fromArray([[1]], { labels: [0, 1] }), '2 classes'],
    [() => fromCounts({ tp: 1, fp: 1, fn: 1 }), 'tn is undefined'],
    [() => fromJSON('{}'), 'JSON.parse'],
    [() => fromJSON({ ...stored, version: 2 }), 'version is 2'],
    [() => fromJSON({ ...stored, cells: [[0, 2, 1]] }), 'cells[0]'],
    [() => fromJSON({ ...stored, cells: [[0, 0, 0.5]] }), 'whole number'],
    [() => fromJSON({ ...stored, cells: [[1, 0, 1]] }), 'no prediction'],
  ];
  for (const [call, words] of faults) assert.throws(call, refusal('bad-matrix', words));
});

test('too many classes for nested arrays', () => {
  const labels = Int32Array.from({ length: 10_001 }, (_, label) => label);
  const matrix = confusionMatrix(labels, labels);
  assert.throws(() => matrix.toArray(), refusal('too-large', '10,000'));
  assert.deepEqual(matrix.toArray({ labels: [10_000] }), [[1]]);
});

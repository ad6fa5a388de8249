// Every way that C has of counting, against a plain count in JavaScript.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { confusionMatrix, multilabelConfusionMatrix } from '../../js/index.js';
import { ELEMENT_TYPES } from '../../js/wasm/counter.js';
import { randomLabels } from '../helpers/random.js';

function assertCounts(yTrue, yPred, sampleWeight) {
  const cells = new Map();
  const classes = new Map();
  const add = (label, outcome, weight) => {
    if (!classes.has(label)) classes.set(label, { tp: 0, fp: 0, fn: 0 });
    classes.get(label)[outcome] += weight;
  };
  for (let row = 0; row < yTrue.length; row++) {
    const [truth, predicted] = [Number(yTrue[row]), Number(yPred[row])];
    const weight = sampleWeight?.[row] ?? 1;
    const key = `${truth} ${predicted}`;
    if (weight > 0) cells.set(key, (cells.get(key) ?? 0) + weight);
    add(truth, truth === predicted ? 'tp' : 'fn', weight);
    add(predicted, 'fp', truth === predicted ? 0 : weight);
  }
  const sorted = [...classes.keys()].sort((a, b) => a - b);
  const what = `${yTrue.constructor.name} × ${yTrue.length}, ${sorted.length} classes`;

  const { labels, cells: ours } = confusionMatrix(yTrue, yPred, { sampleWeight }).toJSON();
  assert.deepEqual(labels, sorted, what);
  assert.equal(ours.length, cells.size, what);
  assert.ok(
    ours.every(([t, p, count]) => cells.get(`${labels[t]} ${labels[p]}`) === count),
    what,
  );

  // Without cells to keep, the counter takes other paths.
  const tables = multilabelConfusionMatrix(yTrue, yPred, { sampleWeight });
  const outcomes = tables.map(([[, fp], [fn, tp]]) => ({ tp, fp, fn }));
  assert.deepEqual(
    outcomes,
    sorted.map((label) => classes.get(label)),
    what,
  );
}

const toType = (type, codes) => type.from(codes, type.name.startsWith('Big') ? BigInt : undefined);

for (const type of ELEMENT_TYPES) {
  test(`${type.name}: every tail length and window edge`, () => {
    const window = 65536 / type.BYTES_PER_ELEMENT;
    const tails = Array.from({ length: 66 }, (_, tail) => tail + 1);
    const edges = [8192, window].flatMap((edge) => [edge - 1, edge, edge + 1, edge + 17]);
    for (const classes of [2, 5]) {
      const { yTrue, yPred } = randomLabels({ rows: window + 17, classes });
      const sides = [toType(type, yTrue), toType(type, yPred)];
      for (const rows of [...tails, ...tails.map((tail) => 600 + tail), ...edges]) {
        assertCounts(...sides.map((side) => side.subarray(0, rows)));
      }
    }
  });
}

test('any number of classes, in any range', () => {
  for (const [classes, rows] of [
    [1, 9000],
    [3, 250_000],
    [10, 330_001],
    [17, 9000],
    [300, 50_000],
    [5000, 30_000],
    [40_000, 200_000],
  ]) {
    const { yTrue, yPred } = randomLabels({ rows, classes });
    for (const rename of [(code) => code - 2, (code) => code * 7919 - 32768]) {
      assertCounts(yTrue.map(rename), yPred.map(rename));
    }
  }
});

test('classes that arrive late, from above or below', () => {
  const { yTrue, yPred } = randomLabels({ rows: 100_000, classes: 400 });
  assertCounts(yTrue.toSorted(), yPred.toSorted());
  assertCounts(yTrue.toSorted().reverse(), yPred.toSorted().reverse());
  const spread = (side) => side.toSorted().map((code) => 100_003 * (200 - code));
  assertCounts(spread(yTrue), spread(yPred));
  for (const type of [Int8Array, Int32Array]) {
    for (const stranger of [-1, 2, 100, 65536, -65535]) {
      const bits = randomLabels({ rows: 70_000, classes: 2 });
      bits.yPred[66_000] = stranger;
      assertCounts(type.from(bits.yTrue), type.from(bits.yPred));
    }
  }
});

test('weights, where a class whose rows weigh nothing is still a class', () => {
  for (const classes of [4, 100, 3000]) {
    const { yTrue, yPred } = randomLabels({ rows: 30_000, classes });
    const weigh = (truth, row) => (truth === 1 || yPred[row] === 1 ? -0 : (row % 8) / 4);
    const weights = Float64Array.from(yTrue, weigh);
    assertCounts(yTrue, yPred, weights);
    assertCounts(...[yTrue, yPred].map((side) => side.map((code) => code * 100_003)), weights);
  }
});

test('text that starts alike is ordered by code point', () => {
  for (const endings of [
    ['', 'a', 'ab', 'b', 'Ｚ', '😀'],
    ['😀', '😀a', '😁', '🙂'],
  ]) {
    const sorted = endings.map((ending) => `news/world/${ending}`);
    const labels = sorted.toReversed();
    assert.deepEqual(confusionMatrix(labels, labels).labels, sorted);
    assert.deepEqual(confusionMatrix([...labels, 'n'], [...labels, 'n']).labels, ['n', ...sorted]);
  }
});

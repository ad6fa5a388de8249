import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { compareModels, confusionMatrix } from '../../js/index.js';
import { correctComparisons } from '../../js/stats/several.js';
import { unitsOfRows } from '../../js/stats/unit-entries.js';
import { compareUnits, unitInterval } from '../../js/stats/units.js';
import { assertClose } from '../helpers/assert.js';
import { randomLabels } from '../helpers/random.js';

const labels = [0, 1, 2];
const { yTrue: truth, yPred: a } = randomLabels({ rows: 6000, classes: 3 });
const b = a.map((label, row) => (row % 7 === 0 ? truth[row] : row % 31 === 0 ? 0 : label));
const units = Array.from(truth, (_, row) => row);
const widthOf = ({ low, high }) => high - low;
const QUESTIONS = ['accuracy', 'precision', 'recall', 'f1', 'iou'].flatMap((metric) => [
  ...['micro', 'macro', 'weighted'].map((average) => [metric, { average }]),
  [metric, { average: 'micro', labels: [2, 0] }],
]);

test('units of one row, however often it is copied, are as sure as the rows alone', () => {
  for (const copies of [1, 1000]) {
    const counts = units.map(() => copies);
    const [ofA, ofB] = [a, b].map((predicted) =>
      unitsOfRows({ labels, truth, predicted, units, counts }),
    );
    for (const [metric, options] of QUESTIONS) {
      const path = `${copies} ${metric} ${JSON.stringify(options)}`;
      const [own, plain] = [
        unitInterval(ofA, metric, options),
        confusionMatrix(truth, a).interval(metric, options),
      ];
      assertClose(own.value, plain.value, { path });
      assertClose(widthOf(own) / widthOf(plain), 1, { tolerance: 0.02, path });
      const paired = compareUnits(ofA, ofB, { metric, ...options });
      const byRows = compareModels(truth, a, b, { metric, ...options });
      assertClose(paired.difference, byRows.difference, { path });
      assertClose(widthOf(paired) / widthOf(byRows), 1, { tolerance: 0.05, path });
    }
  }
});

test('a unit that is repeated counts as so many units', () => {
  const kinds = [
    [0, 3, 1, 0],
    [1, 0, 2, 1],
    [0, 5, 0, 0],
  ];
  const repeats = Float64Array.of(7, 4, 9);
  const listed = kinds.flatMap((kind, i) => new Array(repeats[i]).fill(kind));
  const unitsOf = (list) => ({
    labels: [0, 1],
    entries: Uint32Array.from(list.flatMap((kind, unit) => [unit, ...kind])),
  });
  for (const average of ['none', 'micro', 'macro', 'weighted', 'samples']) {
    assertClose(
      unitInterval({ ...unitsOf(kinds), repeats }, 'f1', { average }),
      unitInterval(unitsOf(listed), 'f1', { average }),
      { tolerance: 1e-9 },
    );
  }
  const { value } = unitInterval(unitsOf(listed), 'f1', { average: 'samples' });
  assertClose(value, (7 * (6 / 7) + 4 * 0 + 9 * 1) / 20);
});

test('with too few units there is a score, no interval, and a note that says why', () => {
  const nine = units.map((row) => row % 9);
  const [ofA, ofB] = [a, b].map((predicted) =>
    unitsOfRows({ labels, truth, predicted, units: nine }),
  );
  const { value, low, high, notes } = unitInterval(ofA, 'accuracy');
  assert.deepEqual([value, low, high], [confusionMatrix(truth, a).report().accuracy, NaN, NaN]);
  assert.deepEqual([notes[0].code, notes[0].details], ['too-few-units', { units: 9, fewest: 10 }]);
  const { pValue, verdict } = compareUnits(ofA, ofB, { average: 'macro' });
  assert.deepEqual([pValue, verdict.code], [NaN, 'no-clear-difference']);
  assert.match(verdict.message, /too few units/);
});

test('a class that two units hold is rough, however many rows it has', () => {
  const rows = {
    truth: [...Array(20).fill(0), 1, 1],
    units: [...Array(22).keys()],
    counts: Array(22).fill(1e5),
  };
  const [, rare] = unitInterval(
    unitsOfRows({ labels: [0, 1], ...rows, predicted: rows.truth }),
    'iou',
    { average: 'none' },
  );
  assert.ok(rare.value === 1 && rare.low < 0.2);
  assert.deepEqual(
    [rare.notes[0].code, rare.notes[0].details.labels],
    ['rough-unit-interval', [1]],
  );
});

test('a comparison of units agrees with its verdict, also after Holm’s correction', () => {
  const label = fc.nat(2);
  const row = fc.tuple(fc.nat(29), fc.integer({ min: 1, max: 40 }), label, label, label, label);
  const options = fc.record({
    metric: fc.constantFrom('accuracy', 'precision', 'recall', 'f1', 'iou'),
    average: fc.constantFrom('micro', 'macro', 'weighted'),
    labels: fc.constantFrom(undefined, [1], [2, 0]),
  });
  const levels = fc.constantFrom(0.2, 0.6, 0.95);
  const codes = new Set();
  const rows = fc.array(row, { minLength: 15, maxLength: 80, size: 'max' });
  const agrees = fc.property(rows, options, levels, (list, asked, given) => {
    const [units, counts, truth, ...models] = [0, 1, 2, 3, 4, 5].map((i) =>
      list.map((one) => one[i]),
    );
    const [a, ...others] = models.map((predicted) =>
      unitsOfRows({ labels: [0, 1, 2], truth, predicted, units, counts }),
    );
    const comparers = others.map((b) => (level) => compareUnits(a, b, { ...asked, level }));
    for (const { low, high, verdict } of [
      comparers[0](given),
      ...correctComparisons(comparers, given),
    ]) {
      assert.equal(low > 0, verdict.code === 'b-better');
      assert.equal(high < 0, verdict.code === 'a-better');
      codes.add(verdict.code);
    }
  });
  fc.assert(agrees, { seed: 1, numRuns: 600 });
  assert.equal(codes.size, 3);
});

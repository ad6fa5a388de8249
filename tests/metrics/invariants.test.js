import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import * as f1 from '../../js/index.js';
import { assertClose } from '../helpers/assert.js';
import { METRICS, MULTILABEL_METRICS, TABLE_NAMES } from '../helpers/metric-table.js';

fc.configureGlobal({ seed: 1, numRuns: 40 });

const labels = [0, 1, 2, 3, 4];
const label = fc.constantFrom(...labels);
const row = fc.record({
  truth: label,
  predicted: label,
  weight: fc.integer({ min: 1, max: 4 }),
  key: fc.nat(),
});
const rowLists = fc.array(row, { minLength: 2, maxLength: 300, size: 'max' });
const sidesOf = (rows) => [rows.map(({ truth }) => truth), rows.map(({ predicted }) => predicted)];

const CONTAINERS = [
  ...[
    Int8Array,
    Uint8Array,
    Uint8ClampedArray,
    Int16Array,
    Uint16Array,
    Int32Array,
    Uint32Array,
    Float32Array,
    Float64Array,
  ].map((type) => (values) => type.from([9, ...values]).subarray(1)),
  (values) => BigInt64Array.from(values, BigInt),
  (values) => BigUint64Array.from(values, BigInt),
  (values) => values.map(BigInt),
  (values) => values.map((value) => [value]),
  (values) => ({ data: Int32Array.from(values), columns: 1 }),
];
const container = fc.constantFrom(...CONTAINERS);
const newNames = fc.oneof(
  ...[
    fc.integer(),
    fc.integer({ min: -9, max: 9 }),
    fc.bigInt(),
    fc.string({ unit: 'binary' }),
  ].map((name) => fc.uniqueArray(name, { minLength: labels.length, maxLength: labels.length })),
);

/** Each takes a metric and gives a property. */
const INVARIANTS = {
  'row order': ({ score }) =>
    fc.property(rowLists, (rows) => {
      const shuffled = rows.toSorted((a, b) => a.key - b.key);
      assertClose(score(...sidesOf(shuffled), { labels }), score(...sidesOf(rows), { labels }));
    }),
  relabelling: ({ score }) =>
    fc.property(rowLists, newNames, (rows, names) => {
      const renamed = sidesOf(rows).map((side) => side.map((code) => names[code]));
      assertClose(score(...renamed, { labels: names }), score(...sidesOf(rows), { labels }));
    }),
  'container type': ({ score }) =>
    fc.property(rowLists, container, container, (rows, wrapTruth, wrapPredicted) => {
      const [yTrue, yPred] = sidesOf(rows);
      const wrapped = score(wrapTruth(yTrue), wrapPredicted(yPred), { labels });
      assertClose(wrapped, score(yTrue, yPred, { labels }));
    }),
  'weights in place of repeated rows': ({ score }) =>
    fc.property(rowLists, container, (rows, wrap) => {
      const sampleWeight = wrap(rows.map(({ weight }) => weight));
      const repeated = rows.flatMap((one) => Array(one.weight).fill(one));
      assertClose(
        score(...sidesOf(rows), { labels, sampleWeight }),
        score(...sidesOf(repeated), { labels }),
      );
    }),
};

for (const [change, invariant] of Object.entries(INVARIANTS)) {
  test(`no metric depends on ${change}`, () => {
    for (const metric of METRICS.filter((one) => one.takesWeights || !change.includes('weights'))) {
      assert.doesNotThrow(() => fc.assert(invariant(metric)), metric.name);
    }
  });
}

test('no multi-label metric depends on row order, form, names, or weights in place of repeats', () => {
  const ids = fc.subarray(labels);
  const setRows = fc.array(
    fc.record({ truth: ids, predicted: ids, weight: fc.integer({ min: 1, max: 4 }) }),
  );
  // One row has every label, so that each form shows them all.
  const full = { truth: labels, predicted: [0], weight: 1 };
  for (const { name, score } of MULTILABEL_METRICS) {
    const property = fc.property(setRows, newNames, (someRows, names) => {
      const rows = [full, ...someRows];
      const repeated = rows.flatMap((one) => Array(one.weight).fill(one));
      const flags = sidesOf(repeated).map((side) =>
        side.map((row) => labels.map((id) => +row.includes(id))),
      );
      const reversed = rows.toReversed();
      const sets = sidesOf(reversed).map((side) =>
        side.map((row) => new Set(row.map((id) => names[id]))),
      );
      const sampleWeight = reversed.map(({ weight }) => weight);
      assertClose(score(...sets, { labels: names, sampleWeight }), score(...flags, { labels }));
    });
    assert.doesNotThrow(() => fc.assert(property), name);
  }
});

test('batches, and shards that travel as JSON, add up to the one-pass result', () => {
  const property = fc.property(
    fc.array(rowLists, { minLength: 1, maxLength: 5 }),
    newNames,
    (batches, names) => {
      const named = (rows) => sidesOf(rows).map((side) => side.map((code) => names[code]));
      const whole = f1.confusionMatrix(...named(batches.flat()));
      const updated = new f1.ConfusionMatrix();
      const merged = new f1.ConfusionMatrix();
      for (const batch of batches) {
        updated.update(...named(batch));
        const shard = JSON.stringify(f1.confusionMatrix(...named(batch)));
        merged.merge(f1.ConfusionMatrix.fromJSON(JSON.parse(shard)));
      }
      for (const matrix of [updated, merged]) {
        assert.deepEqual(matrix.toJSON(), whole.toJSON());
        assert.deepEqual(matrix.report(), f1.classificationReport(...named(batches.flat())));
        // A cell is a row with a weight, so every metric can be had from the merged matrix.
        const { cells } = matrix.toJSON();
        const sides = [0, 1].map((side) => cells.map((cell) => matrix.labels[cell[side]]));
        const sampleWeight = cells.map((cell) => cell[2]);
        for (const { score } of METRICS.filter(({ takesWeights }) => takesWeights)) {
          const onePass = score(...named(batches.flat()), { labels: names });
          assertClose(score(...sides, { labels: names, sampleWeight }), onePass);
        }
      }
    },
  );
  fc.assert(property);
});

test('every exported metric is in the table', () => {
  const others = [
    'ConfusionMatrix',
    'EntityCounter',
    'F1Error',
    'argmax',
    'calibration',
    'confidentMistakes',
    'topKAccuracyScore',
    'compareCounts',
    'entitiesOf',
    'entityReport',
    'fbetaOf',
    'formatReport',
  ];
  assert.deepEqual(Object.keys(f1).sort(), [...TABLE_NAMES, ...others].sort());
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ConfusionMatrix, compareCounts } from '../../js/index.js';
import {
  correctComparisons,
  meanAndSd,
  worseGroups,
  worseUnitGroups,
} from '../../js/stats/several.js';
import { unitsOfRows } from '../../js/stats/unit-entries.js';
import { assertClose } from '../helpers/assert.js';

/** Of 50 rows, B alone is right on these, so McNemar's p is 2 / 2 ** wins. */
const winning = (wins) => (level) =>
  compareCounts(
    { labels: [0, 1], truth: [1, 1], a: [1, 0], b: [1, 1], counts: [50 - wins, wins] },
    { metric: 'accuracy', level },
  );

test('Holm’s correction gives statsmodels’ p-values, and intervals that agree with them', () => {
  const results = correctComparisons([7, 6, 6, 10, 2].map(winning));
  assertClose(
    results.map(({ pValue }) => pValue),
    [0.0625, 0.09375, 0.09375, 0.009765625, 0.5],
  );
  assert.deepEqual(
    results.map(({ low }) => low > 0),
    [false, false, false, true, false],
  );
  assert.deepEqual(
    results.map(({ verdict }) => verdict.code === 'b-better'),
    [false, false, false, true, false],
  );
  assertClose(results[0].uncorrectedPValue, 2 / 2 ** 7);
  assert.match(results[3].verdict.message, /95% interval .* corrected for 5 comparisons/);
});

test('one comparison needs no correction', () => {
  const plain = winning(6)(0.95);
  assert.deepEqual(correctComparisons([winning(6)]), [
    { ...plain, uncorrectedPValue: plain.pValue },
  ]);
});

test('the spread across groups is the sample standard deviation, without those that are 0/0', () => {
  assertClose(meanAndSd([0.5, NaN, 0.7, 0.9]), { mean: 0.7, sd: 0.2 });
  assert.deepEqual(meanAndSd([0.5]), { mean: 0.5, sd: NaN });
});

const group = (right, wrong) =>
  ConfusionMatrix.fromCounts({ tp: right, tn: right, fp: wrong, fn: wrong });

test('a group is marked when it is worse by more than chance, and not for being small', () => {
  const groups = [group(90, 10), group(60, 40), group(88, 12), group(2, 1), group(99, 1)];
  assert.deepEqual(worseGroups(groups, 'f1', { average: 'macro' }), [
    false,
    true,
    false,
    false,
    false,
  ]);
  assert.deepEqual(worseGroups([group(1, 99)], 'accuracy'), [false]);
});

test('one bad group is found among a hundred', () => {
  const groups = Array.from({ length: 100 }, (_, i) =>
    i === 7 ? group(50, 50) : group(88 + (i % 5), 10),
  );
  const marks = worseGroups(groups, 'f1', { average: 'macro' });
  assert.deepEqual([marks.indexOf(true), marks.lastIndexOf(true)], [7, 7]);
});

test('a group is not worse for lacking a class', () => {
  const negatives = ConfusionMatrix.fromCounts({ tp: 0, fn: 0, tn: 900, fp: 100 });
  assert.deepEqual(worseGroups([group(900, 100), negatives], 'f1', { average: 'macro' }), [
    false,
    false,
  ]);
});

test('a group of units is worse for many bad units, and not for one large one', () => {
  const patients = (first, bad) => {
    const units = Array.from({ length: 30 }, (_, i) => first + i);
    const predicted = units.map((_, i) => (i < bad ? 0 : 1));
    return unitsOfRows({
      labels: [0, 1],
      truth: units.map(() => 1),
      predicted,
      units,
      counts: units.map(() => 1000),
    });
  };
  const groups = [patients(0, 0), patients(30, 1), patients(60, 0)];
  assert.deepEqual(worseUnitGroups(groups, 'accuracy'), [false, false, false]);
  assert.deepEqual(worseUnitGroups([...groups, patients(90, 15)], 'f1', { average: 'macro' }), [
    false,
    false,
    false,
    true,
  ]);
});

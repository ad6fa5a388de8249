import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as f1 from '../../js/index.js';
import { assertClose, readFixture, refusal } from '../helpers/assert.js';
import { seededRandom } from '../helpers/random.js';

const cases = readFixture('score-cases.jsonl');

function run(call, yTrue, scores, options) {
  const result = f1[call](yTrue, scores, options);
  if (call !== 'thresholdTable') return result;
  return Object.fromEntries(
    ['tp', 'fp', 'fn', 'tn', 'thresholds'].map((key) => [key, [...result[key]]]),
  );
}

const FORMS = {
  arrays: (scores) => scores,
  'Float32 rows': (scores) => scores.map((row) => Float32Array.from([row].flat())),
  '{ data, columns }': (scores) => ({
    data: Float32Array.from(scores.flat()),
    columns: scores[0].length ?? 1,
  }),
};

for (const name of new Set(cases.map(({ call }) => call))) {
  test(`${name} agrees with scikit-learn`, () => {
    for (const one of cases.filter(({ call }) => call === name)) {
      for (const [form, wrap] of Object.entries(FORMS)) {
        const actual = run(name, one.arguments[0], wrap(one.arguments[1]), one.options);
        assertClose(actual, one.expected, { path: `${form} ${JSON.stringify(one)}` });
      }
    }
  });
}

test('areas still agree when the rows are repeated past a window', () => {
  const repeat = (values) => values && Array(700).fill(values).flat();
  for (const one of cases.filter(({ call }) => call.endsWith('Score'))) {
    const options = { ...one.options, sampleWeight: repeat(one.options.sampleWeight) };
    assertClose(f1[one.call](...one.arguments.map(repeat), options), one.expected, {
      path: JSON.stringify(one),
    });
  }
});

/** The outcomes at each distinct score, from JavaScript's own sort. */
function plainTable(yTrue, scores, weights) {
  const table = { thresholds: [], tp: [], fp: [] };
  const sums = [0, 0];
  const order = Array.from(yTrue, (_, row) => row).sort((a, b) => scores[b] - scores[a]);
  for (const [i, row] of order.entries()) {
    sums[yTrue[row]] += weights?.[row] ?? 1;
    if (scores[order[i + 1]] === scores[row]) continue;
    table.thresholds.push(scores[row] + 0);
    table.tp.push(sums[1]);
    table.fp.push(sums[0]);
  }
  return table;
}

const SPREADS = {
  even: (random) => random(),
  tied: (random) => Math.round(random() * 20 - 10) / 10,
  'of every size': (random) => (random() - 0.5) * 10 ** (random() * 70 - 40),
  'a few digits apart': (random) =>
    random() < 0.001 ? -1 : 1 + Math.floor(random() * 1e5) * 2 ** -52,
};

for (const [name, draw] of Object.entries(SPREADS)) {
  test(`long lists of scores that are ${name} come out in order`, () => {
    const random = seededRandom(3);
    for (const [type, rows, isWeighted] of [
      [Float32Array, 160_000, false],
      [Float64Array, 160_000, false],
      [Float64Array, 5000, true],
    ]) {
      const yTrue = new Uint8Array(rows).map(() => random() < 0.1);
      const scores = new type(rows).map(() => draw(random));
      const sampleWeight = isWeighted ? yTrue.map(() => 1 + random() * 3) : undefined;
      const table = f1.thresholdTable(yTrue, scores, { sampleWeight });
      for (const [key, expected] of Object.entries(plainTable(yTrue, scores, sampleWeight))) {
        assert.deepEqual(table[key], Float64Array.from(expected));
      }
    }
  });
}

test('the ROC curve keeps only the ends of a straight run, however long', () => {
  const scores = Array.from({ length: 10_000 }, (_, row) => row);
  const yTrue = scores.map((score) => score >= 10_000 - 2048);
  assert.deepEqual(f1.rocCurve(yTrue, scores).thresholds, [Infinity, 9999, 7952, 0]);
});

test('tied scores are one threshold, wherever the positive stands', () => {
  assert.equal(f1.averagePrecisionScore([1, 0, 0], [0.7, 0.7, 0.7]), 1 / 3);
  assert.equal(f1.averagePrecisionScore([0, 0, 1], [0.7, 0.7, 0.7]), 1 / 3);
  assert.equal(f1.rocAucScore([0, 1], [-0, 0]), 0.5);
});

test('doubles keep their last digit and their whole range', () => {
  assert.equal(f1.rocAucScore([0, 1], [0.5, 0.5 + 2 ** -53]), 1);
  assert.equal(
    f1.rocAucScore([0, 0, 1, 1], [-Number.MAX_VALUE, 0, Number.MIN_VALUE, Number.MAX_VALUE]),
    1,
  );
  assert.equal(f1.rocAucScore([0, 1], Int32Array.of(2 ** 30, 2 ** 30 + 1)), 1);
  assert.equal(f1.rocAucScore([0, 1, 1], [1, 2, 0], { sampleWeight: [1e299, 3e299, 1e299] }), 0.75);
});

test('the table holds the rates, areas and best threshold of its counts', () => {
  const table = f1.thresholdTable([0, 0, 1, 1], [0.1, 0.4, 0.35, 0.8], { beta: 2 });
  assertClose([...table.precision], [1, 1 / 2, 2 / 3, 1 / 2]);
  assertClose([...table.recall], [1 / 2, 1 / 2, 1, 1]);
  assertClose([...table.fpr], [0, 1 / 2, 1 / 2, 1]);
  assertClose([...table.fscore], [5 / 9, 1 / 2, 10 / 11, 5 / 6]);
  assertClose([table.rocAuc, table.averagePrecision], [3 / 4, 5 / 6]);
  assertClose(table.best, { threshold: 0.35, fscore: 10 / 11, precision: 2 / 3, recall: 1 });
});

test('a threshold is compared in the scores’ own type', () => {
  const at = (scores, threshold) => f1.confusionMatrixAt([0, 1], scores, threshold).toArray()[1];
  assert.ok(Math.fround(0.7) < 0.7);
  assert.deepEqual(at(Float32Array.of(0.1, 0.7), 0.7), [0, 1]);
  assert.deepEqual(at([0.1, Math.fround(0.7)], 0.7), [1, 0]);
  assert.deepEqual(at(Uint8Array.of(1, 3), 3.00000001), [1, 0]);
});

test('the matrix at a threshold has the truth’s labels, and counts only without weights', () => {
  const at = (yTrue, options) => f1.confusionMatrixAt(yTrue, [0.9, 0.6, 0.2], 0.5, options);
  const options = { posLabel: 'a' };
  assert.deepEqual(
    at(['a', 'b', 'b'], options).toJSON(),
    f1.confusionMatrix(['a', 'b', 'b'], ['a', 'a', 'b']).toJSON(),
  );
  assert.deepEqual(
    at(['a', 'b', 'c'], options).toJSON(),
    f1.confusionMatrix([1, 0, 0], [1, 1, 0]).toJSON(),
  );
  assert.equal(at([1, 0, 0], { sampleWeight: [1, 2, 3] }).toJSON().kind, 'weights');
});

test('posLabel picks a column of a score matrix, and numeric classes need no labels', () => {
  const scores = [
    [0.9, 0.1],
    [0.4, 0.3],
    [0.5, 0.2],
  ];
  assert.equal(f1.rocAucScore(['a', 'b', 'a'], scores, { labels: ['b', 'a'], posLabel: 'a' }), 0);
  assert.deepEqual(f1.rocAucScore([5, 9, 5], scores, { average: 'none' }), [1, 1]);
  assert.equal(f1.bestThreshold([0, 1, 0], scores).threshold, 0.3);
});

test('a score that is not finite is refused by position', () => {
  const yTrue = new Uint8Array(40_000).fill(1);
  for (const type of [Float32Array, Float64Array]) {
    for (const row of [0, 3, 16_383, 16_384, 39_999]) {
      for (const value of [NaN, Infinity, -Infinity]) {
        const scores = new type(40_000).with(row, value);
        assert.throws(
          () => f1.rocAucScore(yTrue, scores),
          refusal('bad-score', `scores[${row}] is ${value}`),
        );
      }
    }
  }
});

const pairs = [
  [0.2, 0.8],
  [0.6, 0.4],
];
const FAULTS = [
  [() => f1.rocAucScore([0, 1], [0.1, '0.2']), 'bad-score', 'scores[1] is "0.2"'],
  [
    () =>
      f1.rocAucScore(
        [0, 1],
        [
          [1, 0],
          [null, 1],
        ],
      ),
    'bad-score',
    'scores[1][0] is null',
  ],
  [() => f1.rocAucScore([0, 1], [[1, 2], [1]]), 'bad-input', 'scores[1] has 1'],
  [() => f1.rocAucScore([0, 1], { data: [1, 2, 3], columns: 2 }), 'bad-input', 'columns'],
  [() => f1.rocAucScore([0, 1], [0.1]), 'unequal-lengths', 'scores has 1'],
  [() => f1.rocAucScore([], []), 'no-rows'],
  [() => f1.rocAucScore([0.1, 0.9], [0, 1]), 'looks-like-scores', 'yTrue[0]'],
  [() => f1.rocAucScore([1, 2], [0.1, 0.2]), 'needs-positive', '1, 2'],
  [() => f1.rocCurve(['a', 'b'], [0.1, 0.2], { posLabel: 'c' }), 'unknown-label', '"c"'],
  [() => f1.rocAucScore(['a', 'b'], pairs), 'needs-labels', '2 columns'],
  [
    () =>
      f1.rocAucScore(
        [1, 2],
        [
          [1, 2, 3],
          [1, 2, 3],
        ],
      ),
    'needs-labels',
    '3 columns',
  ],
  [() => f1.rocAucScore(['a', 'b'], pairs, { labels: ['a', 'c'] }), 'unknown-label', '"b"'],
  [() => f1.rocAucScore([0, 1], pairs, { labels: [0, 1, 2] }), 'bad-option', '2 columns'],
  [() => f1.rocAucScore([0, 1], pairs, { average: 'macro', posLabel: 1 }), 'bad-option', 'ignore'],
  [
    () =>
      f1.rocAucScore(
        [
          [0, 1],
          [2, 0],
        ],
        pairs,
      ),
    'bad-label',
    'yTrue[1][0] is 2',
  ],
  [() => f1.rocAucScore([0, 1], [0, 1], { sampleWeight: [1, -1] }), 'bad-weight', '[1]'],
  [() => f1.rocAucScore([0], new Uint8Array(100_000_001)), 'too-large', '100,000,000 scores'],
  [() => f1.confusionMatrixAt([0, 1], [0, 1], '0.5'), 'bad-input', 'threshold is "0.5"'],
];

test('bad input is refused with its cause', () => {
  for (const [call, code, ...mentions] of FAULTS) {
    assert.throws(call, refusal(code, ...mentions), String(call));
    assert.equal(f1.rocAucScore([0, 1], [0.1, 0.2]), 1);
  }
});

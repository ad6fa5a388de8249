import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as f1 from '../../js/index.js';
import { assertClose, readFixture, refusal } from '../helpers/assert.js';

const cases = readFixture('multilabel-cases.jsonl');

function run(call, sides, options) {
  const result = f1[call](...sides, options);
  if (call !== 'classificationReport') return result;
  const { classes, micro, macro, weighted, samples } = result;
  return [...classes, micro, macro, weighted, samples].map((row) => [
    row.precision,
    row.recall,
    row.f1,
    row.support,
  ]);
}

const flatAs =
  (type, convert = Number) =>
  (rows) => ({ data: type.from(rows.flat(), convert), columns: rows[0].length });
const FLAG_FORMS = [
  (rows) => rows,
  (rows) => rows.map((row) => row.map(Boolean)),
  (rows) => rows.map((row) => Float32Array.from(row)),
  ...[Array, Uint8Array, Int32Array, Float64Array].map((type) => flatAs(type)),
  flatAs(BigInt64Array, BigInt),
];
const idsOf = (row) => row.flatMap((flag, column) => (flag ? [column] : []));

for (const name of new Set(cases.map(({ call }) => call))) {
  test(`${name} agrees with scikit-learn on multi-label data in every form`, () => {
    for (const one of cases.filter(({ call }) => call === name)) {
      const check = (wrap, options) =>
        assertClose(run(name, one.arguments.map(wrap), options), one.expected, {
          path: `${wrap} ${JSON.stringify(one)}`,
        });
      for (const wrap of FLAG_FORMS) check(wrap, one.options);

      // Sets do not show a label that is in no row, unless it is listed.
      const columns = one.arguments[0][0].map((_, column) => column);
      const isComplete = new Set(one.arguments.flat().flatMap(idsOf)).size === columns.length;
      if (!isComplete && /accuracy|hamming/.test(name)) continue;
      const labels = one.options.labels ?? (isComplete ? undefined : columns);
      check((rows) => rows.map((row) => new Set(idsOf(row).reverse())), {
        ...one.options,
        ...(labels && { labels }),
      });
    }
  });
}

test('scores still agree when the rows are repeated past a window', () => {
  const repeat = (values) => values && Array(1500).fill(values).flat();
  for (const one of cases.filter(({ call }) => /f1Score|accuracy|hamming/.test(call))) {
    const options = { ...one.options, sampleWeight: repeat(one.options.sampleWeight) };
    assertClose(run(one.call, one.arguments.map(repeat), options), one.expected, {
      path: JSON.stringify(one),
    });
  }
});

test('rows of names may be empty, or have one name each on one side', () => {
  const report = f1.classificationReport([['b'], ['a'], ['b']], [['b', 'a'], [], ['b']], {
    beta: 2,
  });
  assert.deepEqual(
    report.classes.map(({ label, tp, fp, fn, tn }) => [label, tp, fp, fn, tn]),
    [
      ['a', 0, 1, 1, 1],
      ['b', 2, 0, 0, 1],
    ],
  );
  assertClose([report.total, report.accuracy, report.hammingLoss], [3, 1 / 3, 1 / 3]);
  assertClose(report.samples, {
    precision: 1 / 2,
    recall: 2 / 3,
    f1: 5 / 9,
    fbeta: 11 / 18,
    iou: 1 / 2,
    support: 3,
  });
  assert.deepEqual(
    ['mcc', 'kappa', 'balancedAccuracy'].filter((key) => key in report),
    [],
  );
  assert.deepEqual(
    report.notes.map(({ code, details }) => [code, details]),
    [['undefined-samples', { precision: 1, recall: 0, f1: 0, zeroDivision: 0 }]],
  );
  assert.match(
    f1.formatReport(report),
    /micro avg .*\n.*\n.*\n samples avg +0.50 +0.67 +0.56 +3\n$/,
  );
});

test('one name a row on both sides is a vector', () => {
  assert.equal(f1.classificationReport([['a'], ['b']], [['a'], ['b']]).mcc, 1);
});

test('a label in every row has 0/0 specificity, whatever the weights', () => {
  const options = { average: 'none', sampleWeight: [0.1, 0.2, 0.7], zeroDivision: NaN };
  assert.deepEqual(
    f1.specificityScore(
      [
        [1, 0],
        [1, 0],
        [1, 0],
      ],
      [
        [1, 0],
        [0, 0],
        [1, 0],
      ],
      options,
    ),
    [NaN, 1],
  );
});

test('50,000 labels take no dense table', () => {
  const sets = (shift) =>
    Array.from({ length: 50_000 }, (_, row) => new Set([row, (row + shift) % 50_000]));
  assert.equal(f1.f1Score(sets(1), sets(2), { average: 'macro' }), 0.5);
});

const flags = [
  [1, 0],
  [1, 1],
];
const micro = (yTrue, yPred, options) => f1.f1Score(yTrue, yPred, { average: 'micro', ...options });
const FAULTS = [
  [() => f1.f1Score(flags, flags), 'not-binary', 'multi-label', '"samples"'],
  [
    () =>
      micro(flags, [
        [1, 0],
        [0.8, 1],
      ]),
    'looks-like-scores',
    'yPred[1][0] is 0.8',
  ],
  [() => micro([[0, 1], [1]], flags), 'bad-input', 'yTrue[1] has 1', 'Set'],
  [
    () =>
      micro(flags, [
        [1, 0],
        [1, null],
      ]),
    'missing-label',
    'yPred[1][1]',
  ],
  [
    () =>
      micro(flags, [
        [1, 0, 0],
        [1, 0, 0],
      ]),
    'unequal-lengths',
    '2 columns',
    'yPred has 3',
  ],
  [() => micro(flags, [[1, 0]]), 'unequal-lengths', 'yPred has 1'],
  [() => micro(flags, [['a', 'b'], []]), 'bad-input', 'one form'],
  [() => micro(flags, [0, 1]), 'bad-input', 'both sides'],
  [() => micro([['a', 'b'], 'a'], [[], []]), 'bad-input', 'yTrue[1] is "a"'],
  [() => micro([['a', 1]], [[]]), 'mixed-labels', 'yTrue[0]'],
  [() => micro([new Set([1])], [['1', '2']]), 'mixed-labels', 'yPred[0]'],
  [() => micro([[]], [[]]), 'needs-labels'],
  [() => micro(flags, flags, { labels: [2] }), 'unknown-label', '0 to 1'],
  [() => micro(flags, flags, { sampleWeight: [1, NaN] }), 'bad-weight', '[1] is NaN'],
  [() => micro(flags, flags, { sampleWeight: [0, 0] }), 'bad-weight', 'Every'],
  ...['matthewsCorrcoef', 'cohenKappaScore', 'balancedAccuracyScore', 'confusionMatrix'].flatMap(
    (name) =>
      [flags, [new Set([1])], { data: [0, 1], columns: 2 }].map((rows) => [
        () => f1[name](rows, rows),
        'bad-input',
        'Multi-label',
      ]),
  ),
];

test('bad input is refused with its cause', () => {
  for (const [call, code, ...mentions] of FAULTS) {
    assert.throws(call, refusal(code, ...mentions), String(call));
    assert.equal(micro(flags, flags), 1);
  }
});

test('a row that weighs 0 gives the samples average no value', () => {
  const options = { average: 'samples', sampleWeight: [1, 0], zeroDivision: NaN };
  assert.equal(f1.f1Score([[], ['a', 'b']], [[], ['a']], options), NaN);
});

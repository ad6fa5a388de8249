import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as f1 from '../../js/index.js';
import { assertClose, refusal } from '../helpers/assert.js';

const yTrue = [0, 1, 0, 1];
const logits = [
  [5, 3],
  [-3, -1],
  [6, 4],
  [-2, 0],
];
const oneHot = [
  [1, 0],
  [0, 1],
  [1, 0],
  [0, 1],
];

test('logits are refused until they are named, and then rank as their probabilities do', () => {
  for (const truth of [yTrue, oneHot]) {
    for (const call of [
      f1.rocAucScore,
      f1.averagePrecisionScore,
      f1.rocCurve,
      f1.bestThreshold,
      f1.logLoss,
    ]) {
      assert.throws(
        () => call(truth, logits),
        refusal('not-probabilities', '[0][0] is 5', 'logits'),
      );
    }
    assert.equal(f1.rocAucScore(truth, logits, { logits: true }), 1);
    assert.equal(f1.rocAucScore(truth, logits, { logits: false, posLabel: 1 }), 0);
    assert.equal(f1.topKAccuracyScore(truth, logits, { k: 1 }), 1);
    assertClose(f1.logLoss(truth, logits, { logits: true }), Math.log(1 + Math.exp(-2)));
  }
});

test('a lone logit is the log-odds of its class, and huge ones neither overflow nor tie', () => {
  assertClose(f1.brierScoreLoss([1, 0], [Math.log(3), 0], { logits: true }), (1 / 16 + 1 / 4) / 2);
  assert.equal(f1.brierScoreLoss([0], [[9000, -9000]], { logits: true, labels: [0, 1] }), 0);
  assert.equal(f1.rocAucScore([0, 1], [50, 60], { logits: true }), 1);
});

test('a sure mistake costs what the type of the scores allows', () => {
  assertClose(f1.logLoss([1], [0]), 52 * Math.LN2);
  assertClose(f1.logLoss(new Uint8Array(99), new Float32Array(99).fill(1)), 23 * Math.LN2);
});

test('bins are closed on the right, and two columns bin the positive one', () => {
  const scores = [0, 0.5, 0.75, 1];
  const expected = {
    ece: (0.5 + 0.75) / 4,
    bins: [
      { low: 0, high: 0.5, count: 2, predicted: 0.25, observed: 0.5 },
      { low: 0.5, high: 1, count: 2, predicted: 0.875, observed: 0.5 },
    ],
  };
  assert.deepEqual(f1.calibration(yTrue, scores, { bins: 2 }), expected);
  assert.deepEqual(
    f1.calibration(
      yTrue,
      scores.map((score) => [1 - score, score]),
      { bins: 2 },
    ),
    expected,
  );
});

test('the surest mistakes come first, with their rows in the input', () => {
  const truth = Array(20_000).fill('cat').with(7, 'pad').with(12, 'owl');
  const scores = truth.map(() => [0.25, 0.5, 0.25]);
  Object.assign(scores, { 3: [0.75, 0.25, 0], 7: [0, 0, 0], 19999: [0, 0.125, 0.875] });
  const options = { labels: ['owl', 'cat', 'dog'], ignore: 'pad', count: 2 };
  assert.deepEqual(f1.confidentMistakes(truth, scores, options), [
    { row: 19_999, truth: 'cat', predicted: 'dog', confidence: 0.875, trueProbability: 0.125 },
    { row: 3, truth: 'cat', predicted: 'owl', confidence: 0.75, trueProbability: 0.25 },
  ]);
  assert.deepEqual(f1.confidentMistakes(['no', 'yes'], [0.25, 0.25], { posLabel: 'yes' }), [
    { row: 1, truth: 'yes', predicted: 'no', confidence: 0.75, trueProbability: 0.25 },
  ]);
});

test('a padded batch has its classes on the last axis', () => {
  const truth = { data: BigInt64Array.of(0n, 1n, 0n, -100n), dims: [2, 2] };
  const scores = { data: Float32Array.from(logits.flat()), dims: [2, 2, 2] };
  assertClose(
    f1.logLoss(truth, scores, { ignore: -100, logits: true }),
    Math.log(1 + Math.exp(-2)),
  );
  const channelsFirst = { data: new Float32Array(12), dims: [3, 2, 2] };
  assert.throws(
    () => f1.logLoss(truth, channelsFirst, { flatten: true }),
    refusal('unequal-lengths', '3×2×2'),
  );
});

test('each label of multi-label scores gets a threshold of its own', () => {
  const truth = [
    [1, 1, 0],
    [0, 1, 1],
    [0, 0, 1],
  ];
  const scores = [
    [0.9, 0.3, 0.5],
    [0.8, 0.2, 0.7],
    [0.1, 0.1, 0.6],
  ];
  const best = f1.bestThreshold(truth, scores, { average: 'none' });
  assert.deepEqual(
    best.map(({ threshold }) => threshold),
    [0.9, 0.2, 0.6],
  );
  assert.throws(() => f1.bestThreshold(truth, scores), refusal('needs-positive', "'none'"));
});

test('a bound that no threshold reaches says how close the best comes', () => {
  assert.throws(() => f1.bestThreshold([0, 1, 1, 0], [0.9, 0.8, 0.7, 0.1], { minPrecision: 0.9 }), {
    code: 'unreachable',
    details: {
      label: 1,
      rate: 'precision',
      bound: 0.9,
      closest: { threshold: 0.7, fscore: 0.8, precision: 2 / 3, recall: 1 },
    },
  });
});

test('probabilities that were rounded for print are taken as they are', () => {
  assertClose(f1.logLoss([0], [[0.33, 0.33, 0.33]], { labels: [0, 1, 2] }), -Math.log(0.33));
});

test('bad input is refused with its row', () => {
  const many = new Float32Array(40_000).fill(0.5);
  const halves = (index, value) => ({ data: many.with(index, value), columns: 2 });
  const zeros = new Uint8Array(20_000).with(0, 1);
  const faults = [
    [() => f1.logLoss(zeros, halves(39_001, 1.5)), 'not-probabilities', 'scores[19500][1] is 1.5'],
    [
      () => f1.calibration(zeros, halves(39_001, 0.25)),
      'not-probabilities',
      '[19500] adds up to 0.75',
    ],
    [() => f1.brierScoreLoss(zeros, halves(16_384, NaN)), 'bad-score', 'scores[8192][0] is NaN'],
    [
      () => f1.brierScoreLoss([9, 0, 1], [0, 0.5, -0.1], { ignore: 9 }),
      'not-probabilities',
      'scores[2]',
    ],
    [
      () => f1.rocAucScore([0, 1], BigInt64Array.of(2n ** 53n, 2n ** 53n + 1n)),
      'bad-score',
      'scores[1]',
      'exactly',
    ],
    [() => f1.logLoss([[1, 1]], [[0.5, 0.5]]), 'bad-input', 'not one-hot'],
    [() => f1.logLoss(['a', 'b'], [0.1, 0.2]), 'needs-positive'],
    [() => f1.topKAccuracyScore(yTrue, logits, { k: 0 }), 'bad-option', 'k is 0'],
    [() => f1.rocAucScore(yTrue, yTrue, { maxFpr: 0 }), 'bad-option', 'maxFpr'],
    [
      () => f1.rocAucScore(yTrue, oneHot, { multiClass: 'ovo', average: 'micro' }),
      'bad-option',
      'ovo',
    ],
    [() => f1.bestThreshold(yTrue, yTrue, { minRecall: 90 }), 'bad-option', 'from 0 to 1'],
    [
      () => f1.bestThreshold(yTrue, yTrue, { minRecall: 1, minPrecision: 1 }),
      'bad-option',
      'only one',
    ],
    [() => f1.bestThreshold(yTrue, yTrue, { costs: { fp: 1 } }), 'bad-option', 'both costs'],
  ];
  for (const [call, ...expected] of faults) assert.throws(call, refusal(...expected), String(call));
});

test('a lone score of 0.5 predicts its class, and equal confidences go by the truth’s probability', () => {
  const rowsOf = (mistakes) => mistakes.map(({ row }) => row);
  assert.deepEqual(rowsOf(f1.confidentMistakes([0, 1], [0.5, 0.5])), [0]);
  assert.deepEqual(rowsOf(f1.confidentMistakes([1, 1, 0], [1e-20, 1e-30, 0])), [1, 0]);
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { evaluate, formatEvaluation } from '../../js/evaluate/index.js';
import { roundThreshold } from '../../js/format/thresholds.js';
import { assertClose, refusal } from '../helpers/assert.js';
import { seededRandom } from '../helpers/random.js';

const BINARY = `y_true,prob
0,0.1
0,0.9
1,0.35
1,0.8`;

const PETS = `label,p_owl,p_cat,p_dog
cat,0.1,0.7,0.2
dog,0.1,0.6,0.3
owl,0.9,0.05,0.05`;

const modelOf = async (source, options) => (await evaluate(source, options)).models[0];

test('probabilities get their losses, whatever the order of the columns', async () => {
  const { logLoss, brier, ece, topK } = (await modelOf(PETS)).probabilities;
  assertClose(logLoss, -Math.log(0.7 * 0.3 * 0.9) / 3);
  assertClose(brier, (0.14 + 0.86 + 0.015) / 3);
  assertClose(ece, (0.3 + 0.6 + 0.1) / 3);
  assert.deepEqual(topK, { 2: 1 });
});

test('the surest mistakes are printed with their lines', async () => {
  const text = formatEvaluation(await evaluate(BINARY));
  assert.match(text, /line 3 +0 +1 +0\.9000\n +line 4 +1 +0 +0\.6500\n/);
});

test('a row that the threshold gets right is no mistake', async () => {
  const { confidentMistakes } = await modelOf(BINARY, { threshold: 0.3 });
  assert.deepEqual(
    confidentMistakes.map(({ line }) => line),
    [3],
  );
});

test('a goal picks the threshold, and one out of reach says how close the best comes', async () => {
  const point = async (goal) => (await modelOf(BINARY, goal)).scores[0].bestThreshold;
  assert.equal((await point({ minRecall: 1 })).threshold, 0.35);
  assert.equal((await point({ costs: { fp: 1, fn: 4 } })).cost, 1);
  const evaluation = await evaluate(BINARY, { minPrecision: 0.9 });
  assert.equal(evaluation.models[0].scores[0].bestThreshold.reached, false);
  assert.match(formatEvaluation(evaluation), /not reached.*The most is 0\.6667, at 0\.35/s);
  await assert.rejects(
    evaluate('true,pred\n1,1\n0,1', { minRecall: 1 }),
    refusal('bad-option', 'scores'),
  );
});

test('with more classes, a goal gives each its threshold', async () => {
  const { scores } = await modelOf(PETS, { minRecall: 1 });
  assert.deepEqual(
    scores.slice(1).map(({ label, bestThreshold }) => [label, bestThreshold.threshold]),
    [
      ['owl', 0.9],
      ['cat', 0.7],
      ['dog', 0.3],
    ],
  );
});

test('a printed threshold, typed back in, gives the printed F1', async () => {
  const random = seededRandom(4);
  for (const scale of [1e-9, 1e-3, 1]) {
    const rows = Array.from({ length: 200 }, () => {
      const truth = Number(random() < 0.2);
      return `${truth},${scale * (0.5 + (random() + truth / 2) * 1e-6)}`;
    });
    const text = `y_true,score\n${rows.join('\n')}`;
    const [, threshold, f1] = /at threshold (\S+) +(\S+)/.exec(
      formatEvaluation(await evaluate(text)),
    );
    const { headline } = await evaluate(text, { threshold: Number(threshold) });
    assert.equal(headline.value.toFixed(4), f1);
  }
});

test('a threshold is rounded no further than its neighbours allow', () => {
  assert.equal(roundThreshold([0.123456, 0.1], 0.123456), 0.1234);
  assert.equal(roundThreshold([0.123456, 0.12345], 0.123456), 0.123456);
  assert.equal(roundThreshold([-2.34512, -3], -2.34512), -2.346);
  assert.equal(roundThreshold(Float32Array.of(0.7, 0.6999), Math.fround(0.7)), 0.7);
  assert.equal(roundThreshold([0.7012, 0.68], 0.7012, 1), 0.7);
});

test('an excluded class leaves the mean areas, and its rows stay as negatives', async () => {
  // Against all other rows, the ROC AUC is 1 for a, 3/4 for b and 0 for c.
  const table = `y_true,prob_a,prob_b,prob_c
a,0.7,0.1,0.2
a,0.6,0.2,0.2
b,0.2,0.6,0.2
b,0.3,0.3,0.4
c,0.5,0.4,0.1
c,0.4,0.5,0.1`;
  const areaWithout = async (...exclude) =>
    (await evaluate(table, { exclude })).models[0].scores[0].rocAuc;
  assertClose(await areaWithout(), 7 / 12);
  assertClose(await areaWithout('c'), 7 / 8);
  assertClose(await areaWithout('a', 'c'), 3 / 4);
});

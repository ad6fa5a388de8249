import assert from 'node:assert/strict';
import { test } from 'node:test';
import { evaluate, formatEvaluation } from '../../js/evaluate/index.js';
import { assertClose } from '../helpers/assert.js';
import { seededRandom } from '../helpers/random.js';
import { npyOf } from '../read/helpers.js';

/** Each kind of scores, with its header, a row made from three chances, and the options it needs. */
const KINDS = {
  'a lone column': ['y_true,score', ([a, b]) => [+(a > b), a]],
  'the other class’s column': ['y_true,prob_1', ([a, b]) => [+(a > b), a], { positive: 0 }],
  'two columns': ['y_true,p_no,p_yes', ([a, b]) => [a > b ? 'yes' : 'no', 1 - a, a]],
  'a lone logit': ['y_true,score', ([a, b]) => [+(a > b), 9 * a - 4], { logits: true }],
  'two logits': ['y_true,score_0,score_1', ([a, b, c]) => [+(a > b), 3 * c - 2, 9 * a - 4]],
  confidences: ['y_true,y_pred,score', ([a, b]) => [+(a > b), +(a > 0.5), Math.max(a, 1 - a)]],
  'scores beside named predictions': [
    'y_true,y_pred,score',
    ([a, b]) => [+(a > b), +(a > 0.7), a],
    { pred: 'y_pred' },
  ],
  'three columns': [
    'y_true,p_a,p_b,p_c',
    ([a, b, c]) => [a > b ? 'a' : c > 0.5 ? 'b' : 'c', a, (1 - a) * c, (1 - a) * (1 - c)],
  ],
  'several labels': [
    'true_a,true_b,pred_a,pred_b',
    ([a, b, c]) => [+(a > b), +(c > b), a, c],
    { multilabel: true },
  ],
};
const GOALS = [{}, { minPrecision: 0.8 }, { minRecall: 0.9 }, { costs: { fp: 1, fn: 3 } }];

for (const [name, [header, rowOf, options = {}]] of Object.entries(KINDS)) {
  test(`every threshold of ${name}, typed back in, gives its figures`, async () => {
    const random = seededRandom(15);
    const rows = Array.from({ length: 150 }, () => rowOf([random(), random(), random()]));
    const text = [header, ...rows].join('\n');
    let checked = 0;
    for (const goal of GOALS) {
      const { models } = await evaluate(text, { ...options, ...goal });
      for (const { label, bestThreshold: point } of models[0].scores) {
        if (!point) continue;
        const positive = options.multilabel ? undefined : label;
        const again = await evaluate(text, { ...options, positive, threshold: point.rounded });
        const found = again.models[0].report.classes.find((one) => one.label === label);
        assertClose([found.precision, found.recall], [point.precision, point.recall]);
        checked++;
      }
    }
    assert.ok(checked >= 3);
  });
}

test('each label of multi-label scores gets its own best threshold', async () => {
  const text = `true_cat,true_dog,true_owl,pred_cat,pred_dog,pred_owl
1,0,0,0.3,0.7,0.1
1,1,0,0.4,0.9,0.2
0,1,1,0.2,0.8,0.6`;
  const evaluation = await evaluate(text, { multilabel: true });
  const [mean, ...labels] = evaluation.models[0].scores;
  assert.equal(mean.rocAuc, 1);
  assert.deepEqual(
    labels.map(({ bestThreshold }) => bestThreshold.threshold),
    [0.3, 0.8, 0.6],
  );
  assert.match(formatEvaluation(evaluation), /dog +0\.8 +1\.0000/);
});

test('where it costs least to predict no positives, the threshold is still a number', async () => {
  const text = 'y_true,score\n0,0.9\n1,0.2\n0,0.1';
  const { models } = await evaluate(text, { costs: { fp: 9, fn: 1 } });
  const { rounded, cost } = models[0].scores[0].bestThreshold;
  assert.equal(cost, 1);
  assert.ok(rounded > 0.9 && rounded < 10);
});

const recallsOf = ({ models }) => models[0].report.classes.map(({ recall }) => recall);

test('a score that equals the threshold reaches it, as 1 − p and in Float32', async () => {
  const other = await evaluate('y_true,prob_1\n0,0.9\n1,0.95', { positive: 0, threshold: 0.1 });
  assert.deepEqual(recallsOf(other), [1, 1]);
  const yPred = npyOf('<f4', '3, 3', Float32Array.of(0.7, 0.2, 0.1, 0.1, 0.6, 0.3, 0.6, 0.1, 0.3));
  // The last row falls below the threshold, and gets the likelier of the other classes.
  const narrow = await evaluate({ yTrue: [0, 1, 2], yPred }, { positive: 0, threshold: 0.7 });
  assert.deepEqual(recallsOf(narrow), [1, 1, 1]);
});

test('weights count in the curves, the thresholds and the losses', async () => {
  const { models } = await evaluate(
    'y_true,score,sample_weight\n1,0.9,1\n0,0.6,3\n1,0.4,2\n0,0.2,1',
  );
  const [{ rocAuc, bestThreshold }] = models[0].scores;
  assertClose(rocAuc, (1 * 4 + 2 * 1) / (3 * 4));
  assertClose(bestThreshold.precision, 3 / 6);
  assertClose(models[0].probabilities.brier, (0.01 + 3 * 0.36 + 2 * 0.36 + 0.04) / 7);
});

test('a stray prediction does not turn the threshold to the other class', async () => {
  const text = 'y_true,y_pred,p_no,p_yes\nyes,yes,0.1,0.9\nyes,maybe,0.7,0.3\nno,no,0.8,0.2';
  assert.deepEqual(recallsOf(await evaluate(text, { pred: 'y_pred', threshold: 0.25 })), [1, 1]);
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { evaluate } from '../../js/evaluate/index.js';
import { npyOf } from './helpers.js';

const csv = (...lines) => lines.join('\n');
const jsonLines = (records) => records.map((record) => JSON.stringify(record)).join('\n');
const near = (found, expected) => assert.ok(Math.abs(found - expected) < 1e-12, `${found}`);
const codesOf = ({ notes }) => notes.map(({ code }) => code);
const aucOf = ({ models }) => models[0].scores?.[0].rocAuc;
const refusalOf = (source, options) =>
  evaluate(source, options).then(assert.fail, (error) => error);
const logistic = (logit) => 1 / (1 + Math.exp(-logit));

const LOGITS = csv('y_true,score_0,score_1', '0,5,3', '1,-3,-1', '0,6,4.5', '1,-2,0.5');

test('a matrix of logits becomes probabilities before its columns are ranked', async () => {
  const evaluation = await evaluate(LOGITS);
  assert.equal(aucOf(evaluation), 1);
  assert.ok(codesOf(evaluation).includes('logits'));
  const losses = [2, 2, 1.5, 2.5].map((margin) => -Math.log(logistic(margin)));
  near(evaluation.models[0].probabilities.logLoss, losses.reduce((a, b) => a + b) / 4);
  assert.equal(aucOf(await evaluate(LOGITS, { logits: false })), 0);
});

test('the threshold of logits is a probability', async () => {
  const { models } = await evaluate(LOGITS, { threshold: 0.9 });
  assert.deepEqual(
    models[0].report.classes.map(({ recall }) => recall),
    [1, 0.5],
  );
  await assert.rejects(evaluate(LOGITS, { threshold: 0 }), { code: 'bad-option' });
});

test('a lone column of logits is asked about, with its first line outside 0 to 1', async () => {
  const text = csv('y_true,score', '1,0.5', '0,-2', '1,3', '0,0');
  const { details } = await refusalOf(text);
  assert.equal(details.line, 3);
  const { headline, models } = await evaluate(text, details.choices[0].options);
  assert.equal(headline.value, 1);
  near(models[0].scores[0].bestThreshold.threshold, logistic(0.5));
});

test('percentages and probabilities with a stray value are no logits', async () => {
  const percent = await evaluate(csv('y_true,p_0,p_1', '0,90.5,9.5', '1,20,80', '1,45,55'));
  assert.ok(!codesOf(percent).includes('logits'));
  const stray = csv('y_true,p_0,p_1', '0,0.9,0.1', '1,0.2,0.8', '1,0.3,7', '0,0.6,0.4');
  const { code, details } = await refusalOf(stray);
  assert.deepEqual([code, details.line, details.value], ['not-probabilities', 4, 7]);
});

test('a row that does not add up is named, and gets no log loss', async () => {
  const { models, notes } = await evaluate(csv('y_true,p_0,p_1', '0,0.9,0.1', '1,0.2,0.5'));
  assert.equal(models[0].probabilities, undefined);
  assert.equal(notes.find(({ code }) => code === 'not-probabilities').details.line, 3);
});

/** As scores of POS, 0.9 and 0.3 against 0.6 and 0.05: three of four pairs are in order. */
const CHOSEN = [
  ['POS', 'POS', 0.9],
  ['POS', 'NEG', 0.7],
  ['NEG', 'POS', 0.6],
  ['NEG', 'NEG', 0.95],
];
const SCALES = { shares: (p) => p, percentages: (p) => 100 * p, 'log-probabilities': Math.log };

for (const [name, scaled] of Object.entries(SCALES)) {
  test(`confidences in the chosen label, as ${name}, need no option`, async () => {
    const rows = CHOSEN.map(([truth, label, p]) => ({ true: truth, label, score: scaled(p) }));
    for (const options of [{ pred: 'label' }, { score: 'score', positive: 'POS' }]) {
      const evaluation = await evaluate(jsonLines(rows), options);
      assert.equal(aucOf(evaluation), 0.75);
      near(evaluation.models[0].probabilities.brier, (0.01 + 0.49 + 0.36 + 0.0025) / 4);
    }
  });
}

test('high scores that a threshold sets apart by accident are asked about', async () => {
  const text = csv('y_true,y_pred,score', '1,1,0.9', '0,1,0.8', '1,0,0.7', '0,0,0.6');
  assert.equal(aucOf(await evaluate(text)), undefined);
  const { details } = await refusalOf(text, { score: 'score' });
  const answers = details.choices.map(({ options }) =>
    evaluate(text, { score: 'score', ...options }),
  );
  assert.deepEqual((await Promise.all(answers)).map(aucOf), [0.5, 0.75]);
});

test('many high scores that a threshold sets apart are the positive class’s', async () => {
  const rows = Array.from({ length: 20 }, (_, i) => `${+(i >= 8)},${+(i >= 10)},${0.6 + i / 100}`);
  assert.equal(aucOf(await evaluate(csv('y_true,y_pred,score', ...rows))), 1);
});

test('confidences among three classes give calibration and the surest mistakes', async () => {
  const rows = ['cat,cat,0.95', 'dog,owl,0.65', 'owl,cat,0.85', 'dog,dog,0.45'];
  const { models } = await evaluate(csv('y_true,y_pred,score', ...rows));
  near(models[0].probabilities.ece, (0.05 + 0.65 + 0.85 + 0.55) / 4);
  assert.deepEqual(
    models[0].confidentMistakes.map(({ line, truth, predicted }) => [line, truth, predicted]),
    [
      [4, 'owl', 'cat'],
      [3, 'dog', 'owl'],
    ],
  );
  const feature = await evaluate(csv('y_true,y_pred,toxicity_score', ...rows));
  assert.equal(feature.models[0].probabilities, undefined);
});

const ARRAYS = [
  [0, [0.7, 0.2, 0.1]],
  [1, [0.1, 0.6, 0.3]],
  [2, [0.5, 0.25, 0.25]],
];
const hot = (label) => [0, 1, 2].map((column) => Number(column === label));
const ARRAY_FORMS = {
  'JSON Lines': jsonLines(ARRAYS.map(([label, probs]) => ({ label, probs }))),
  'a CSV of lists': csv('label,probs', ...ARRAYS.map(([y, p]) => `${y},"[${p.join(', ')}]"`)),
  'a CSV of NumPy arrays': csv('probs,label', ...ARRAYS.map(([y, p]) => `[${p.join(' ')}],${y}`)),
  'records with a one-hot truth': ARRAYS.map(([y, probs]) => ({ y_true: hot(y), probs })),
};

for (const [name, source] of Object.entries(ARRAY_FORMS)) {
  test(`a column of arrays in ${name} is a score for each class`, async () => {
    for (const options of [{}, { score: 'probs' }]) {
      const { models } = await evaluate(source, options);
      near(models[0].probabilities.logLoss, -Math.log(0.7 * 0.6 * 0.25) / 3);
    }
  });
}

test('an array of another length is refused by its line', async () => {
  const rows = Array(1200).fill('0,"[0.9, 0.1]"\n1,"[0.2, 0.8]"');
  const { details } = await refusalOf(csv('label,probs', ...rows, '1,"[0.1, 0.2, 0.7]"'));
  assert.deepEqual([details.reason, details.line], ['not-an-array', 2402]);
});

test('a one-hot array beside a score matrix has one label a row', async () => {
  const { models } = await evaluate({
    yTrue: npyOf('|u1', '3, 3', Uint8Array.from(ARRAYS.flatMap(([label]) => hot(label)))),
    yPred: npyOf('<f8', '3, 3', Float64Array.from(ARRAYS.flatMap(([, scores]) => scores))),
  });
  near(models[0].report.accuracy, 2 / 3);
  near(models[0].probabilities.logLoss, -Math.log(0.7 * 0.6 * 0.25) / 3);
});

test('whole numbers that a double would tie are refused', async () => {
  const text = csv('y_true,score', '0,9007199254740992', '1,9007199254740993', '0,5');
  const { code, details } = await refusalOf(text, { threshold: 10 });
  assert.deepEqual([code, details.line], ['bad-score', 3]);
});

test('whole-number logits are scores, by their signs or by their name', async () => {
  const logits = JSON.parse('[[5, 3], [-3, -1], [6, 4], [-2, 0]]');
  assert.equal(aucOf(await evaluate({ yTrue: [0, 1, 0, 1], yPred: logits })), 1);
  const records = logits.map((row, i) => ({ label: i % 2, out: row.map((one) => one + 9) }));
  assert.equal(aucOf(await evaluate(jsonLines(records), { score: 'out' })), 1);
});

test('the option score takes an object with a score for each class', async () => {
  const records = ARRAYS.map(([y, [a, b, c]]) => ({ label: 'abc'[y], probs: { c, b, a } }));
  const { models } = await evaluate(jsonLines(records), { score: 'probs' });
  near(models[0].probabilities.logLoss, -Math.log(0.7 * 0.6 * 0.25) / 3);
});

test('each model gets the confidence that shares its name', async () => {
  const rows = CHOSEN.map(([truth, label, p]) => [truth, label, truth, p, 0.8].join());
  const { models } = await evaluate(csv('y_true,pred_a,pred_b,conf_a,conf_b', ...rows));
  assert.deepEqual(
    models.map(({ scores }) => scores[0].rocAuc),
    [0.75, 1],
  );
});

test('arrays of multi-label scores fit a truth of 0/1, of ids or of names', async () => {
  const probs = JSON.parse('[[0.7, 0.2, 0.6], [0.1, 0.6, 0.3], [0.4, 0.7, 0.35]]');
  const truths = [
    ['[[1, 0, 1], [0, 1, 0], [0, 1, 1]]'],
    ['[[0, 2], [1], [1, 2]]'],
    ['[["a", "c"], ["b"], ["b", "c"]]', ['a', 'b', 'c']],
  ];
  for (const [truth, labels] of truths) {
    const records = JSON.parse(truth).map((y_true, i) => ({ y_true, probs: probs[i] }));
    if (labels) {
      const { details } = await refusalOf(jsonLines(records), { multilabel: true });
      assert.deepEqual(details.choices[0].options, { labels });
    }
    const { models } = await evaluate(jsonLines(records), { multilabel: true, labels });
    near(models[0].report.micro.f1, 8 / 9);
    assert.equal(models[0].scores[3].bestThreshold.threshold, 0.35);
  }
});

test('a confidence with no predicted label favours neither class', async () => {
  const { models } = await evaluate(csv('y_true,y_pred,score', ...CHOSEN, 'POS,,0.99'));
  near(models[0].probabilities.brier, (0.01 + 0.49 + 0.36 + 0.0025 + 0.25) / 5);
});

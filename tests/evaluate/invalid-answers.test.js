import assert from 'node:assert/strict';
import { test } from 'node:test';
import { evaluate, formatEvaluation } from '../../js/evaluate/index.js';
import { assertClose, refusal } from '../helpers/assert.js';
import { ANIMALS, csv } from './helpers.js';

const REFUSAL = 'I cannot help with that request';
/** One more cat is missed, which takes its F1 from 3/4 to 2/3. */
const withAnswer = (answer) => `${ANIMALS}cat,${answer}\n`;
const OVER_TRUE_CLASSES = (2 / 3 + 2 / 3 + 4 / 5) / 3;

test('a refusal is wrong, and no class', async () => {
  const [{ report, invalid, matrix }] = (await evaluate(withAnswer(REFUSAL))).models;
  assertClose([report.macro.f1, report.accuracy], [OVER_TRUE_CLASSES, 8 / 12]);
  assert.deepEqual(invalid, { rows: 1, examples: [REFUSAL] });
  assert.deepEqual(matrix.labels, ['cat', 'dog', 'owl', null]);
});

test('refusals stay wrong where missing predictions are dropped', async () => {
  const { models } = await evaluate(`${withAnswer(REFUSAL)}dog,\n`, { missing: 'drop' });
  assertClose(models[0].report.accuracy, 8 / 12);
});

test('unasked, an invalid answer has 20 characters, and over twice those of any true label', async () => {
  const invalidRows = async (label, answer) => {
    const table = csv('y_true,y_pred', [`${label},${label}`, 5], ['b,b', 5], [`b,${answer}`]);
    return (await evaluate(table)).models[0].invalid.rows;
  };
  assert.equal(await invalidRows('a', 'x'.repeat(19)), 0);
  assert.equal(await invalidRows('a', 'x'.repeat(20)), 1);
  assert.equal(await invalidRows('a'.repeat(15), 'x'.repeat(30)), 0);
  assert.equal(await invalidRows('a'.repeat(15), 'x'.repeat(31)), 1);
});

test('two classes and refusals are still two classes', async () => {
  const table = csv('y_true,y_pred', ['1,1', 3], ['0,0', 4], [`1,${REFUSAL}`, 2]);
  const { headline } = await evaluate(table);
  assertClose([headline.id, String(headline.label), headline.value], ['f1', '1', 6 / 8]);
});

test('a stray word is a class, as in scikit-learn, and every table shows both means', async () => {
  const evaluation = await evaluate(withAnswer('fox'));
  const [{ report, trueClasses }] = evaluation.models;
  assertClose([report.macro.f1, trueClasses.f1], [(OVER_TRUE_CLASSES * 3) / 4, OVER_TRUE_CLASSES]);
  for (const format of ['text', 'markdown', 'csv', 'latex', 'html']) {
    assert.match(
      formatEvaluation(evaluation, { format, notes: false }),
      /0\.5333.*0\.7111/s,
      format,
    );
  }
});

test('with classes, any other answer is invalid, and a listed one never is', async () => {
  const classes = ['cat', 'dog', 'owl'];
  const closed = await evaluate(withAnswer('fox'), { classes });
  assertClose([closed.headline.value, closed.models[0].invalid.rows], [OVER_TRUE_CLASSES, 1]);
  const open = await evaluate(withAnswer(REFUSAL), { classes: [...classes, REFUSAL] });
  assert.equal(open.models[0].invalid.rows, 0);
});

test('classes must list every true class', async () => {
  await assert.rejects(
    evaluate(ANIMALS, { classes: ['cat', 'dog'] }),
    refusal('unlisted-truth', 'owl'),
  );
});

test('an invalid label in a set makes its row wrong', async () => {
  const table = csv('y_true,y_pred', ['a;b,a;b'], ['b,b;zzz']);
  const [model] = (await evaluate(table, { multilabel: true, classes: ['a', 'b'] })).models;
  assertClose([model.report.macro.f1, model.report.accuracy, model.invalid.rows], [1, 1 / 2, 1]);
});

test('classes cannot be listed for entities', async () => {
  const tags = 'Ann B-PER B-PER\nLee I-PER O\nin O O\nRome B-LOC B-LOC\n';
  await assert.rejects(evaluate(tags, { classes: ['PER'] }), refusal('bad-option', 'entities'));
});

test('multi-label rows with the same invalid answer are each counted', async () => {
  const yTrue = [['a', 'b'], ['a', 'b'], ['a', 'b'], ['b']];
  const yPred = [['a', 'x'], ['a', 'x'], ['a', 'x'], ['b']];
  const { models } = await evaluate({ yTrue, yPred }, { classes: ['a', 'b'] });
  assert.equal(models[0].invalid.rows, 3);
});

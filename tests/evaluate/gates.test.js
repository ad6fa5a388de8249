import assert from 'node:assert/strict';
import { test } from 'node:test';
import { evaluate } from '../../js/evaluate/index.js';
import { assertClose, refusal } from '../helpers/assert.js';
import { ANIMALS, csv, SPAM } from './helpers.js';

const checksOf = async (table, options) => (await evaluate(table, options)).checks;
const passes = async (table, failUnder) =>
  (await checksOf(table, { failUnder })).map(({ passed }) => passed);

test('a check says what it held against what, and by how much it failed', async () => {
  const [{ metric, value, bound, passed, message }] = await checksOf(ANIMALS, {
    failUnder: 'recall:owl=0.9',
  });
  assertClose([metric, value, bound, passed], ['recall:owl', 2 / 3, 0.9, false]);
  assert.equal(message, 'recall of owl is 0.6667, 0.2333 under the bound of 0.9.');
});

test('a bound is text, an object, or a number for the headline', async () => {
  // Macro F1 is 0.7389.
  const bounds = ['macro-f1=0.73', 'macro_F1=0.74', { accuracy: 0.7, 'f1:dog': 0.7 }, 0.73, '0.74'];
  assert.deepEqual(await passes(ANIMALS, bounds), [true, false, true, false, true, false]);
});

test('a score that equals its bound passes', async () => {
  assert.deepEqual(await passes(ANIMALS, 'f1:owl=0.8'), [true]);
});

test('a class may have a colon or an equals sign in its name', async () => {
  const table = csv(
    'y_true,y_pred',
    ['pay:<=50K,pay:<=50K'],
    ['pay:>50K,pay:<=50K'],
    ['pay:>50K,pay:>50K'],
  );
  assert.deepEqual(await passes(table, ['recall:pay:<=50K=1', 'recall:pay:>50K=1']), [true, false]);
});

test('the last model is checked, over the classes in the truth', async () => {
  assert.deepEqual(await passes(SPAM, 'f1=1'), [true]);
  const [{ value }] = await checksOf(`${ANIMALS}cat,fox\n`, { failUnder: 'macro-f1=0.7' });
  assertClose(value, (2 / 3 + 2 / 3 + 4 / 5) / 3);
});

test('a check that cannot be made is an error', async () => {
  const refused = [
    [ANIMALS, { failUnder: 'recall:fox=0' }, 'fox'],
    [`${ANIMALS}cat,fox\n`, { failUnder: 'recall:fox=0.5', zeroDivision: 1 }, 'fox'],
    [ANIMALS, { failUnder: 'roc-auc=0.5' }, 'macro-f1'],
    [ANIMALS, { failUnder: 'f1=0.5' }, 'macro-f1'],
    [ANIMALS, { failUnder: 'macro-f1=0.5', beta: 2 }, 'macro-f2'],
    [ANIMALS, { failUnder: 'macro-f1=80' }, '0.8'],
    [ANIMALS, { failUnder: 'macro-f1=' }, '0.8'],
    [ANIMALS, { failUnder: { accuracy: undefined } }, '0.8'],
    ['y_true,y_pred\na,a\na,a\n', { failUnder: 'kappa=0' }, '0/0'],
    [ANIMALS, { failIfWorse: true }, 'one model'],
    [SPAM, { failIfWorse: true, compare: false }, 'no paired test'],
  ];
  for (const [table, options, word] of refused) {
    await assert.rejects(evaluate(table, options), refusal('bad-option', word));
  }
});

test('failIfWorse fails only a model that the paired test finds worse', async () => {
  const passed = async (table, pred) =>
    (await checksOf(table, { pred, failIfWorse: true }))[0].passed;
  assert.equal(await passed(SPAM, ['pred_old', 'pred_new']), true);
  assert.equal(await passed(SPAM, ['pred_new', 'pred_old']), false);
  const oneRowWorse = csv('y_true,pred_a,pred_b', ['1,1,1', 20], ['1,1,0'], ['0,0,0', 20]);
  assert.equal(await passed(oneRowWorse, ['pred_a', 'pred_b']), true);
});

test('a figure that both classes have is checked for the positive one', async () => {
  // The one spam row ranks third of four, so its average precision is 1/3. That of wanted is 29/36.
  const table = csv(
    'y_true,prob_spam,prob_wanted',
    ['wanted,0.9,0.1'],
    ['wanted,0.8,0.2'],
    ['spam,0.7,0.3'],
    ['wanted,0.1,0.9'],
  );
  const [{ value, passed }] = await checksOf(table, { failUnder: 'average-precision=0.6' });
  assertClose([value, passed], [1 / 3, false]);
});

test('a stray answer does not move a bare bound to a kinder figure', async () => {
  // The F1 of spam is 2/3, and macro F1 over the two true classes is over 0.8.
  const rows = [
    ['spam,spam', 5],
    ['spam,ham', 5],
    ['ham,ham', 89],
  ];
  assert.deepEqual(await passes(csv('y_true,y_pred', ...rows), 0.8), [false]);
  const stray = csv('y_true,y_pred', ...rows, ['ham,unsure']);
  await assert.rejects(passes(stray, 0.8), refusal('bad-option', 'names no figure'));
  const [{ passed }] = await checksOf(stray, { failUnder: 0.8, positive: 'spam' });
  assert.equal(passed, false);
});

test('a figure to compare by is refused for one model, since no gate would use it', async () => {
  const options = { compared: 'accuracy', failUnder: 0.7 };
  await assert.rejects(evaluate(ANIMALS, options), refusal('bad-option', 'only one'));
});

test('a mean that is exactly the bound passes, whatever its last bit', async () => {
  // The recalls are 0.1, 0.7 and 0.4, whose mean in doubles is just under 0.4.
  const rows = [['a,a'], ['a,b', 9], ['b,b', 7], ['b,c', 3], ['c,c', 4], ['c,a', 6]];
  assert.deepEqual(await passes(csv('y_true,y_pred', ...rows), 'macro-recall=0.4'), [true]);
});

test('macro recall is a mean over the true classes', async () => {
  const table = csv('y_true,y_pred', ['a,a', 3], ['a,x'], ['b,b', 4], ['c,c', 4]);
  const [{ value }] = await checksOf(table, { failUnder: 'macro-recall=0.5' });
  assertClose(value, (3 / 4 + 1 + 1) / 3);
});

test('a loss takes no lower bound, which a worse model would pass', async () => {
  const table = csv('y_true,score', ['1,0.9'], ['0,0.2'], ['1,0.4'], ['0,0.6']);
  await assert.rejects(passes(table, 'log-loss=0.1'), refusal('bad-option', 'no score'));
});

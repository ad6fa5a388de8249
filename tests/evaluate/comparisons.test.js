import assert from 'node:assert/strict';
import { test } from 'node:test';
import { evaluate } from '../../js/evaluate/index.js';
import { assertClose, refusal } from '../helpers/assert.js';
import { csv, SPAM } from './helpers.js';

test('two models are ranked and compared by the headline, and by accuracy', async () => {
  const { ranking, comparisons } = await evaluate(SPAM);
  assertClose(
    ranking.map(({ rank, model, value }) => [rank, model, value]),
    [
      [1, 'pred_new', 1],
      [2, 'pred_old', 4 / 7],
    ],
  );
  const [f1, accuracy] = comparisons;
  assertClose([f1.posLabel, f1.difference, f1.verdict.code], ['spam', 3 / 7, 'b-better']);
  assert.doesNotMatch(f1.verdict.message, /micro/);
  // McNemar: 12 rows differ, all one way.
  assertClose([accuracy.difference, accuracy.pValue], [12 / 50, 2 * 0.5 ** 12]);
});

test('the baseline and the figure can be chosen', async () => {
  const { comparisons } = await evaluate(SPAM, { baseline: 'pred_new', compared: 'macro-f1' });
  const [{ modelA, average, difference }] = comparisons;
  assertClose([modelA, average, difference], ['pred_new', 'macro', (4 / 7 + 5 / 6) / 2 - 1]);
  await assert.rejects(evaluate(SPAM, { baseline: 'best' }), refusal('bad-option', 'pred_old'));
  await assert.rejects(evaluate(SPAM, { compared: 'speed' }), refusal('bad-option', 'macro-f1'));
});

/** Model a misses two cats, and names one of them a fox. Model b misses three dogs. */
const STRAY = csv(
  'y_true,pred_a,pred_b',
  ['cat,cat,cat', 8],
  ['cat,fox,cat'],
  ['cat,owl,cat'],
  ['dog,dog,dog', 7],
  ['dog,dog,owl', 3],
  ['owl,owl,owl', 10],
);

test('every model is averaged over the classes in the truth', async () => {
  const { ranking, comparisons } = await evaluate(STRAY);
  const [a, b] = [(16 / 18 + 1 + 20 / 21) / 3, (1 + 14 / 17 + 20 / 23) / 3];
  assertClose(
    ranking.map(({ model, value }) => [model, value]),
    [
      ['pred_a', a],
      ['pred_b', b],
    ],
  );
  assertClose([comparisons[0].a, comparisons[0].b], [a, b]);
});

test('the classes that gained and lost most are named', async () => {
  const { gained, lost } = (await evaluate(STRAY)).comparisons[0].classes;
  const changes = [...gained, ...lost].map(({ label, difference }) => [label, difference]);
  assertClose(changes, [
    ['cat', 1 / 9],
    ['dog', -3 / 17],
    ['owl', 20 / 23 - 20 / 21],
  ]);
});

test('with three models, the p-values get Holm’s correction', async () => {
  const table = csv('y_true,pred_a,pred_b,pred_c', ['1,0,1,1', 6], ['1,0,1,0', 4], ['0,0,0,0', 20]);
  const { comparisons } = await evaluate(table, { pred: ['pred_a', 'pred_b', 'pred_c'] });
  const pValues = comparisons.filter(({ id }) => id === 'accuracy').map(({ pValue }) => pValue);
  // The smaller of two is doubled.
  assertClose(pValues, [2 * 2 * 0.5 ** 10, 2 * 0.5 ** 6]);
});

test('equal scores share a rank', async () => {
  const table = csv('y_true,pred_a,pred_b', ['1,1,0'], ['1,0,1'], ['0,0,0', 3]);
  assert.deepEqual(
    (await evaluate(table)).ranking.map(({ rank }) => rank),
    [1, 1],
  );
});

test('with missing predictions dropped, the pairs are the rows that both models answer', async () => {
  const { comparisons } = await evaluate(`${SPAM}${'spam,,ham\n'.repeat(5)}`, { missing: 'drop' });
  assertClose(comparisons[0].difference, 3 / 7);
});

test('with beta, models are still ranked by F1', async () => {
  assertClose((await evaluate(SPAM, { beta: 2 })).ranking[1].value, 4 / 7);
});

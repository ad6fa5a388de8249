// A page reads once, and evaluates again for each click.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { evaluateDataset } from '../../js/evaluate/dataset.js';
import { evaluate } from '../../js/evaluate/index.js';
import { toPlain } from '../../js/evaluate/plain.js';
import { loadDataset } from '../../js/evaluate/sources.js';
import { ConfusionMatrix } from '../../js/index.js';
import { assertClose } from '../helpers/assert.js';
import { csv, SPAM } from './helpers.js';

const SCORES = csv(
  'y_true,score,site',
  ['0,0.1,north', 3],
  ['0,0.4,south', 2],
  ['1,0.35,north'],
  ['1,0.35,south'],
  ['1,0.8,north', 2],
  ['0,0.7,south'],
);

test('settings that change in any order give what a fresh reading gives', async () => {
  const dataset = await loadDataset(SPAM, {});
  const changes = [{}, { beta: 2 }, { positive: 'ham' }, { exclude: ['ham'] }, { baseline: 1 }];
  for (const settings of [...changes, { zeroDivision: NaN }, ...changes.toReversed()]) {
    const { reading, ...kept } = toPlain(evaluateDataset(dataset, settings));
    const { reading: _, ...fresh } = await evaluate(SPAM, settings);
    assert.deepEqual(kept, fresh);
  }
});

test('a moved threshold gives what reading at that threshold gives, in each group too', async () => {
  const dataset = await loadDataset(SCORES, { by: ['site'] });
  for (const threshold of [0.35, 0.75]) {
    const { models } = toPlain(evaluateDataset(dataset, { threshold }));
    assert.deepEqual(models, (await evaluate(SCORES, { by: ['site'], threshold })).models);
  }
  assertClose(evaluateDataset(dataset, { threshold: 0.35 }).headline.value, 8 / 11);
});

test('what has not changed is not computed again', async () => {
  const dataset = await loadDataset(SPAM, {});
  const quick = evaluateDataset(dataset, { compare: false });
  assert.deepEqual(quick.comparisons, []);
  assert.equal(evaluateDataset(dataset).models[0], quick.models[0]);
  assert.equal(evaluateDataset(dataset, { beta: 2 }).models[0].matrix, quick.models[0].matrix);
});

test('a matrix is dataset enough, and a view may name classes that it lacks', () => {
  const matrix = ConfusionMatrix.fromCounts({ tp: 30, fp: 10, fn: 20, tn: 40 });
  const view = { positive: 'gone', exclude: ['gone'] };
  assertClose(evaluateDataset({ models: [{ name: '', matrix }] }, view).headline.value, 2 / 3);
});

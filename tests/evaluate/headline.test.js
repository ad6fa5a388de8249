import assert from 'node:assert/strict';
import { test } from 'node:test';
import { FIGURES } from '../../js/evaluate/figures.js';
import { evaluate, figureName } from '../../js/evaluate/index.js';
import { assertClose, refusal } from '../helpers/assert.js';
import { ANIMALS, codesOf, csv, scoreOf } from './helpers.js';

const leading = async (...args) => {
  const { id, label, value } = (await evaluate(...args)).headline;
  return [id, label ?? null, value];
};
/** F1 is 12/15 for the common class and 2/5 for the rare one. */
const twoClasses = (common, rare) => ({
  yTrue: [...Array(8).fill(common), rare, rare],
  yPred: [...Array(6).fill(common), rare, rare, rare, common],
});

test('with many classes, macro F1 leads', async () => {
  assertClose(await leading(ANIMALS), ['macroF1', null, (3 / 4 + 2 / 3 + 4 / 5) / 3]);
});

test('the positive class is the one given, else one named like yes, else the rarer', async () => {
  assertClose(await leading(twoClasses('ham', 'spam')), ['f1', 'spam', 0.4]);
  assertClose(await leading(twoClasses('Yes', 'No')), ['f1', 'Yes', 0.8]);
  assertClose(await leading(twoClasses(1, 0)), ['f1', 1, 0.8]);
  assertClose(await leading(twoClasses('ham', 'spam'), { positive: 'ham' }), ['f1', 'ham', 0.8]);
  assertClose(await leading(twoClasses(true, false), { positive: 'false' }), ['f1', 0, 0.4]);
});

test('a positive class among many gets its figures, and does not lead', async () => {
  const { headline, models } = await evaluate(ANIMALS, { positive: 'owl' });
  assertClose([headline.id, scoreOf(models[0], 'recall')], ['macroF1', 2 / 3]);
});

test('arrays are cleaned as files are, and null is no prediction', async () => {
  const yTrue = ['positive', 'positive', 'negative'];
  assertClose(await leading({ yTrue, yPred: ['Positive.', null, 'negative'] }), [
    'f1',
    'positive',
    2 / 3,
  ]);
});

test('beta gives F-beta, which has no interval', async () => {
  const { headline } = await evaluate(twoClasses('ham', 'spam'), { beta: 2 });
  // 5 TP / (5 TP + 4 FN + FP)
  assertClose(headline.value, 5 / 11);
  assert.deepEqual([figureName(headline), headline.low], ['F2 of spam', undefined]);
});

test('zeroDivision reaches the figures', async () => {
  const never = { yTrue: [1, 0, 0], yPred: [0, 0, 0] };
  for (const [zeroDivision, precision] of [
    [0, 0],
    [1, 1],
    [NaN, null],
  ]) {
    const { models } = await evaluate(never, { zeroDivision });
    assert.equal(scoreOf(models[0], 'precision'), precision);
  }
});

test('an excluded class leaves the averages, and mistakes with it still count', async () => {
  const { headline, models } = await evaluate(ANIMALS, { exclude: ['dog'] });
  assertClose([headline.value, models[0].report.accuracy], [(3 / 4 + 4 / 5) / 2, 8 / 11]);
  assert.equal(models[0].allClasses.classes.length, 3);
});

test('a misspelt option or class is refused', async () => {
  await assert.rejects(evaluate(ANIMALS, { exclude: ['dgo'] }), refusal('unknown-label', 'dgo'));
  await assert.rejects(
    evaluate(ANIMALS, { exclude: ['cat', 'dog', 'owl'] }),
    refusal('bad-option'),
  );
  await assert.rejects(evaluate(ANIMALS, { exclude: 'dog' }), refusal('bad-option', 'array'));
  await assert.rejects(
    evaluate(ANIMALS, { fail_under: 1 }),
    refusal('unknown-option', 'failUnder'),
  );
});

test('weights have scores, and a note in the place of intervals', async () => {
  const evaluation = await evaluate(
    csv('y_true,y_pred,sample_weight', ['1,1,0.5'], ['1,0,1.5'], ['0,0,1']),
  );
  assertClose(evaluation.headline.value, 0.4);
  assert.equal(evaluation.models[0].intervals, undefined);
  assert.ok(codesOf(evaluation).includes('no-sample-size'));
});

test('multi-label data has its own figures', async () => {
  const { models } = await evaluate(csv('y_true,y_pred', ['a;b,a'], ['b,b']), { multilabel: true });
  assertClose(
    ['subsetAccuracy', 'samplesF1', 'hammingLoss'].map((id) => scoreOf(models[0], id)),
    [1 / 2, (2 / 3 + 1) / 2, 1 / 4],
  );
  assert.equal(scoreOf(models[0], 'kappa'), undefined);
});

test('every figure has a name in both languages', () => {
  for (const id of Object.keys(FIGURES)) {
    const figure = { id, label: 'x', threshold: 0.5 };
    assert.match(figureName(figure, 'zh'), /\p{Script=Han}|[A-Z]{2}|Dice|IoU/u, id);
    assert.doesNotMatch(figureName(figure), /[{}]/, id);
  }
});

test('an option that a table of outcomes cannot take is noted', async () => {
  const table = 'class,tp,fp,fn,tn\ncat,5,2,1,20\ndog,7,2,3,16\nowl,9,1,1,17';
  const { notes } = await evaluate(table, {
    ignore: 'cat',
    rename: { dog: 'fox' },
    entities: true,
    positive: 'dog',
  });
  const unused = notes.filter(({ code }) => code === 'unused-option');
  assert.deepEqual(
    unused.map(({ details }) => details.option),
    ['ignore', 'rename', 'entities', 'positive'],
  );
});

test('beside entity F1, token F1 leaves out the tag O', async () => {
  const yTrue = [
    ['B-PER', 'I-PER', 'O', 'O'],
    ['O', 'B-LOC'],
  ];
  const yPred = [
    ['B-PER', 'O', 'O', 'O'],
    ['O', 'B-LOC'],
  ];
  const { headline, models } = await evaluate({ yTrue, yPred });
  assertClose([headline.value, scoreOf(models[0], 'tokenF1')], [1 / 2, 4 / 5]);
});

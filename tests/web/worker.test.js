import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Evaluator } from '../../demo/worker/evaluator.js';

async function evaluatorWith(sources, latest = 'yTrue') {
  const evaluator = new Evaluator(() => {});
  return { evaluator, loaded: await evaluator.load({ sources, options: {}, latest }) };
}

test('plain rows are read again for a cell, from the box that was used', async () => {
  const { evaluator, loaded } = await evaluatorWith(
    { yTrue: 'a', yPred: 'true,pred\na,a\na,b\nb,b\na,b' },
    'yPred',
  );
  assert.deepEqual([loaded.hasRows, loaded.notes[0].code], [true, 'box-not-used']);
  const { rows } = await evaluator.rowsBehind({}, { truth: 'a', predicted: 'b' });
  assert.deepEqual(
    rows.map(({ line, text }) => `${line} ${text}`),
    ['3 a,b', '5 a,b'],
  );
});

test('past ten million plain rows, the counts stand and a note says that the rows do not', async () => {
  const { evaluator, loaded } = await evaluatorWith({
    yTrue: `true,pred\n${'a,a\nb,a\n'.repeat(5_000_001)}`,
  });
  assert.deepEqual(
    [loaded.hasRows, loaded.notes.map(({ code }) => code)],
    [false, ['rows-not-kept']],
  );
  assert.equal(evaluator.evaluate({}).summary.report.accuracy, 0.5);
});

test('a class’s 0/0 scores are marked even when it is out of the averages', async () => {
  const { evaluator } = await evaluatorWith({ yTrue: 'a a b d', yPred: 'a c b b' });
  assert.deepEqual(evaluator.evaluate({ excluded: ['c', 'd'] }).summary.zeroByZero, {
    precision: ['d'],
    recall: ['c'],
    fbeta: [],
    specificity: [],
  });
});

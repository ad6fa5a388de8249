import assert from 'node:assert/strict';
import { test } from 'node:test';
import { FIGURES } from '../../js/evaluate/figures.js';
import { evaluate, formatEvaluation } from '../../js/evaluate/index.js';
import { runCommand } from '../helpers/command.js';
import { ANIMALS, csv, SPAM } from './helpers.js';

const CASES = {
  'two models': [SPAM, { failIfWorse: true }, ['--fail-if-worse']],
  'a refusal, and 0/0 left out': [
    `${ANIMALS}fox,I cannot help with that request\n`,
    { zeroDivision: NaN, exclude: ['dog'] },
    ['--zero-division', 'nan', '--exclude', 'dog'],
  ],
  scores: [
    csv('y_true,score', ['0,0.1'], ['0,0.4'], ['1,0.35'], ['1,0.8']),
    { beta: 2 },
    ['--beta', '2'],
  ],
  'labels past 2^53': [
    csv('y_true,y_pred', ['9007199254740993,9007199254740993', 3], ['2,9007199254740993'], ['2,2']),
    {},
    [],
  ],
  'sets of labels': [
    csv('y_true,y_pred', ['a;b,a'], ['b,b']),
    { multilabel: true },
    ['--multilabel'],
  ],
};

for (const [name, [table, options, flags]] of Object.entries(CASES)) {
  test(`${name}: the import and the command give one evaluation, which is plain data`, async () => {
    const evaluation = await evaluate(table, options);
    assert.deepEqual(
      JSON.parse(runCommand(table, '--format', 'json', ...flags).stdout),
      evaluation,
    );
    assert.deepEqual(structuredClone(evaluation), evaluation);
    assert.equal(
      runCommand(table, '--format', 'markdown', ...flags).stdout,
      formatEvaluation(evaluation, { format: 'markdown' }),
    );
  });
}

test('an evaluation holds none of the other columns', async () => {
  const evaluation = await evaluate(
    csv('text,y_true,y_pred', ['my secret,a,a'], ['your secret,b,a']),
  );
  assert.doesNotMatch(JSON.stringify(evaluation), /secret/);
});

test('a new entry in the table of figures is in the result and its views, and can be a gate', async (t) => {
  FIGURES.halfAccuracy = { value: ({ report }) => report.accuracy / 2 };
  t.after(() => delete FIGURES.halfAccuracy);
  const evaluation = await evaluate(SPAM, { failUnder: 'half-accuracy=0.6' });
  assert.deepEqual(evaluation.models[1].figures.at(-1), { id: 'halfAccuracy', value: 0.5 });
  assert.equal(evaluation.checks[0].passed, false);
  for (const format of ['text', 'markdown', 'latex', 'html']) {
    assert.match(formatEvaluation(evaluation, { format }), /halfAccuracy\D+0\.3800/, format);
  }
});

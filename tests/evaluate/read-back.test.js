// The command's JSON, given as an input.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { evaluate, formatEvaluation } from '../../js/evaluate/index.js';
import { read } from '../../js/read/index.js';
import { assertClose, refusal } from '../helpers/assert.js';
import { ANIMALS, codesOf, csv, SPAM } from './helpers.js';

const saved = async (source, options) =>
  formatEvaluation(await evaluate(source, options), { format: 'json' });

const CASES = {
  'two models, compared': [SPAM, { failIfWorse: true }],
  'a refusal, and 0/0 with no value': [
    `${ANIMALS}fox,I cannot help with that request\n`,
    { zeroDivision: NaN, exclude: ['dog'], beta: 2 },
  ],
  probabilities: [
    csv('y_true,p_a,p_b,p_c', ['a,0.7,0.2,0.1'], ['b,0.5,0.3,0.2'], ['c,0.1,0.1,0.8']),
  ],
  groups: [csv('y_true,y_pred,site', ['a,a,x', 4], ['b,a,x'], ['b,b,y', 3]), { by: 'site' }],
  'sets of labels': [csv('y_true,y_pred', ['a;b,a'], ['b,b']), { multilabel: true }],
  entities: ['Ann B-PER B-PER\nLee I-PER O\nin O O\nRome B-LOC B-LOC\n'],
  'thousands of classes': [
    csv('y_true,y_pred', ...Array.from({ length: 3000 }, (_, i) => [`c${i},c${i - (i % 2)}`, 3])),
  ],
};

for (const [name, [source, options]] of Object.entries(CASES)) {
  test(`${name}: a saved evaluation comes back as it was`, async () => {
    const json = await saved(source, options);
    assert.deepEqual(await evaluate(json), JSON.parse(json));
  });
}

test('read gives its models', async () => {
  const { models } = await read(await saved(SPAM));
  assertClose(
    models.map(({ name, report }) => [name, report.accuracy]),
    [
      ['pred_old', 38 / 50],
      ['pred_new', 1],
    ],
  );
});

test('it can be gated', async () => {
  const { checks } = await evaluate(await saved(SPAM, { pred: ['pred_new', 'pred_old'] }), {
    failUnder: 0.6,
    failIfWorse: true,
  });
  assertClose(
    checks.map(({ value, passed }) => [value, passed]),
    [
      [4 / 7, false],
      [4 / 7, false],
    ],
  );
});

test('another setting scores its counts again, and says what that leaves out', async () => {
  const evaluation = await evaluate(await saved(SPAM), { positive: 'ham' });
  assertClose(evaluation.ranking[1].value, 5 / 6);
  assert.deepEqual(evaluation.comparisons, []);
  assert.ok(codesOf(evaluation).includes('rescored'));
});

test('the JSON of 0.1.0 is scored from its counts', async () => {
  const { models, notes, reading } = await evaluate(SPAM);
  const old = models.map(({ name, matrix, report }) => ({ name, matrix, report }));
  const json = JSON.stringify({ models: old, comparisons: [], notes, reading }, null, 2);
  assertClose((await evaluate(json)).ranking[1].value, 4 / 7);
});

test('what needs its rows is refused', async () => {
  const json = await saved(SPAM);
  await assert.rejects(evaluate(json, { by: 'lang' }), refusal('saved-evaluation', '"by"'));
  await assert.rejects(
    evaluate({ files: { old: json, new: ANIMALS } }),
    refusal('saved-evaluation', 'no rows to pair'),
  );
});

test('scored again, rows that came in units get no interval, which would be too narrow', async () => {
  const visits = Array.from({ length: 30 }, (_, i) => [`${i % 2},${Number(i % 3 > 0)},p${i}`, 4]);
  const json = await saved(csv('y_true,y_pred,patient', ...visits), { unit: 'patient' });
  assert.ok((await evaluate(json)).headline.low > 0);
  assert.equal((await evaluate(json, { positive: 0 })).headline.low, undefined);
});

test('scored again, it still leaves out the classes that it excluded', async () => {
  const json = await saved(ANIMALS, { exclude: ['owl'] });
  assertClose((await evaluate(json, { zeroDivision: 1 })).headline.value, (3 / 4 + 2 / 3) / 2);
});

/** The path of every field, and of the first item of every list. */
function pathsIn(value, path = []) {
  const keys = Object(value) === value ? Object.keys(value) : [];
  return keys
    .slice(0, Array.isArray(value) ? 1 : undefined)
    .flatMap((key) => [[...path, key], ...pathsIn(value[key], [...path, key])]);
}

test('with any one field damaged, it is shown or refused, and never crashes', async () => {
  const table = csv(
    'y_true,score_a,score_b,lang',
    ['1,0.9,0.4,en', 3],
    ['0,0.2,0.3,en', 3],
    ['1,0.3,0.8,zh', 2],
    ['0,0.6,0.1,zh', 4],
  );
  const json = await saved(table, { by: 'lang', failUnder: 0.1 });
  for (const path of pathsIn(JSON.parse(json)).filter(({ length }) => length <= 5)) {
    const damaged = JSON.parse(json);
    path.slice(0, -1).reduce((part, key) => part[key], damaged)[path.at(-1)] = 'x';
    await evaluate(JSON.stringify(damaged))
      .then((evaluation) => formatEvaluation(evaluation, { format: 'html' }))
      .catch((error) => assert.equal(error.name, 'F1Error', `${path.join('.')}: ${error.stack}`));
  }
});

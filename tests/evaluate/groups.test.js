import assert from 'node:assert/strict';
import { test } from 'node:test';
import { evaluate, formatEvaluation } from '../../js/evaluate/index.js';
import { assertClose } from '../helpers/assert.js';
import { codesOf, csv } from './helpers.js';

/** Each class has 50 rows in each language. F1 is 0.9 in de, 0.88 in en and 0.5 in zh. */
const LANGUAGES = csv(
  'y_true,y_pred,lang',
  ...Object.entries({ de: 45, en: 44, zh: 25 }).flatMap(([lang, right]) => [
    [`yes,yes,${lang}`, right],
    [`yes,no,${lang}`, 50 - right],
    [`no,no,${lang}`, right],
    [`no,yes,${lang}`, 50 - right],
  ]),
);
const byLanguage = (table) => evaluate(table, { by: ['lang'] });
const groupOf = ({ models }, name) => models[0].groups.find((group) => group.name === name);

test('each group has its scores, beside their mean, their spread and the pooled score', async () => {
  const { models, headline } = await byLanguage(LANGUAGES);
  const [{ groups, acrossGroups }] = models;
  assertClose(
    groups.map(({ name, headline: { value } }) => [name, value]),
    [
      ['de', 0.9],
      ['en', 0.88],
      ['zh', 0.5],
    ],
  );
  const sd = Math.sqrt((0.14 ** 2 + 0.12 ** 2 + 0.26 ** 2) / 2);
  assertClose([acrossGroups.mean, acrossGroups.sd, headline.value], [0.76, sd, 0.76]);
  // The Clopper-Pearson interval of 50 in 100.
  const { low, high } = groups[2].intervals.accuracy;
  assertClose([low, high], [0.3983, 0.6017], { tolerance: 5e-5 });
});

test('only a group that is worse by more than chance is marked, and it comes first', async () => {
  const evaluation = await byLanguage(`${LANGUAGES}yes,no,fr\nno,no,fr\nyes,yes,fr\n`);
  const worse = evaluation.models[0].groups.filter(({ isWorse }) => isWorse);
  assert.deepEqual(
    worse.map(({ name }) => name),
    ['zh'],
  );
  assert.match(formatEvaluation(evaluation), /zh \(worse\) .*\n +fr .*\n +en .*\n +de /);
  assert.match(formatEvaluation(evaluation, { format: 'markdown' }), /^.*worse on "zh"/);
  assert.match(formatEvaluation(evaluation, { format: 'csv' }), /^group,class,.*\nzh,yes,0\.5000/s);
});

test('a refusal is no class in its group either', async () => {
  const de = groupOf(await byLanguage(`${LANGUAGES}yes,I would rather not answer that,de\n`), 'de');
  assertClose([de.report.macro.f1, de.invalid.rows], [(90 / 101 + 0.9) / 2, 1]);
});

test('a group with no row of the positive class is pointed out', async () => {
  const evaluation = await byLanguage(`${LANGUAGES}no,no,fr\n`);
  assert.ok(codesOf(evaluation).includes('group-lacks-class'));
  assert.equal(groupOf(evaluation, 'fr').isWorse, false);
});

test('the mean across groups is of macro F1, whatever the sizes of the classes', async () => {
  const table = csv('y_true,y_pred,fold', ['a,a,x', 8], ['b,a,x'], ['b,b,x'], ['a,a,y'], ['b,b,y']);
  const { models } = await evaluate(table, { by: 'fold' });
  assertClose(models[0].acrossGroups.mean, ((16 / 17 + 2 / 3) / 2 + 1) / 2);
});

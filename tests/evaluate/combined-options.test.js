// Options in random combinations, held against plain arithmetic on the rows.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { evaluate } from '../../js/evaluate/index.js';
import { assertClose } from '../helpers/assert.js';
import { seededRandom } from '../helpers/random.js';

const CLASSES = ['cat', 'dog', 'fox', 'owl'];
const REFUSAL = 'I am sorry but I cannot tell you that';
const BY_MACRO_F1 = { compared: 'macro-f1', failUnder: 'macro-f1=0.5' };
const sum = (values) => values.reduce((total, value) => total + value, 0);

/** Picks among its arguments. */
function chooser(seed) {
  const random = seededRandom(seed);
  return (...choices) => choices[Math.floor(random() * choices.length)];
}

/** The mean F1 of the classes that are true in these rows and not excluded. */
function macroF1(rows, exclude = []) {
  const weightOf = (isCounted) => sum(rows.filter(isCounted).map(({ weight }) => weight));
  const scores = [...new Set(rows.map(({ truth }) => truth))]
    .filter((label) => !exclude.includes(label))
    .map((label) => {
      const hits = weightOf(({ truth, answer }) => truth === label && answer === label);
      const [actual, claimed] = ['truth', 'answer'].map((side) =>
        weightOf((row) => row[side] === label),
      );
      return (2 * hits) / (actual + claimed);
    });
  return sum(scores) / scores.length;
}

function assertScores(model, rows, exclude) {
  assertClose(model.trueClasses.f1, macroF1(rows, exclude));
  assert.equal(model.groups.length, 2);
  for (const { name, trueClasses } of model.groups) {
    const own = rows.filter(({ lang }) => lang === name);
    assertClose(trueClasses.f1, macroF1(own, exclude));
  }
}

test('runs and groups keep their scores under any mix of options', async () => {
  for (let seed = 1; seed <= 60; seed++) {
    const pick = chooser(seed);
    const answerTo = (gold) => pick(gold, gold, gold, pick(...CLASSES, REFUSAL, 'unsure', null));
    const records = Array.from({ length: 120 }, (_, i) => {
      const gold = pick(...CLASSES);
      const [old, next] = [answerTo(gold), answerTo(gold)];
      return { gold, old, next, lang: pick('en', 'zh'), w: pick(0.5, 2), patient: `p${i >> 2}` };
    });
    const options = {
      ignore: pick(undefined, 'owl'),
      exclude: pick(undefined, ['cat']),
      classes: pick(undefined, CLASSES),
      rename: pick(undefined, { fox: 'dog' }),
      missing: pick('wrong', 'drop'),
      ...pick({}, { weight: 'w' }, { unit: 'patient' }),
    };
    const columns = { true: 'gold', pred: ['old', 'next'], by: 'lang' };
    const evaluation = await evaluate(records, {
      ...columns,
      ...options,
      ...BY_MACRO_F1,
    });

    const renamed = (label) => options.rename?.[label] ?? label;
    const [old, next] = columns.pred.map((run) =>
      records
        .filter((one) => one.gold !== options.ignore && (one[run] || options.missing === 'wrong'))
        .map((one) => ({
          truth: renamed(one.gold),
          answer: renamed(one[run]),
          lang: one.lang,
          weight: options.weight ? one.w : 1,
        })),
    );
    assertScores(evaluation.models[0], old, options.exclude);
    assertScores(evaluation.models[1], next, options.exclude);
    assertClose(evaluation.checks[0].value, macroF1(next, options.exclude));
    if (options.weight || options.missing === 'drop') continue;
    const difference = macroF1(next, options.exclude) - macroF1(old, options.exclude);
    assertClose(evaluation.comparisons[0].difference, difference);
  }
});

test('a threshold remakes the predictions of every group', async () => {
  for (let seed = 1; seed <= 30; seed++) {
    const pick = chooser(seed);
    const records = Array.from({ length: 80 }, (_, i) => {
      const score = pick(0.1, 0.3, 0.4, 0.7, 0.9);
      const [y_true, y_pred] = [pick(0, 1, 1, 9), Number(score >= 0.5)];
      return { y_true, y_pred, score, lang: pick('en', 'zh'), w: pick(0.5, 2), site: `s${i >> 2}` };
    });
    const options = pick({}, { weight: 'w' }, { unit: 'site' });
    const columns = { score: 'score', by: 'lang', ignore: 9, positive: 1 };
    const { models } = await evaluate(records, { ...columns, ...options, threshold: 0.3 });
    const rows = records
      .filter(({ y_true }) => y_true !== 9)
      .map(({ y_true, score, lang, w }) => ({
        truth: y_true,
        answer: Number(score >= 0.3),
        lang,
        weight: options.weight ? w : 1,
      }));
    assertScores(models[0], rows);
  }
});

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { apportion } from '../../web/lesson/arithmetic.js';
import { exercisesOf } from '../../web/lesson/exercises/generate.js';
import { mark, rightAnswers } from '../../web/lesson/exercises/mark.js';
import { readAnswer } from '../../web/lesson/exercises/read-answer.js';
import { questionsOf } from '../../web/lesson/exercises/solve.js';
import { placesBeforeRounding, placesOf } from '../../web/lesson/text.js';

const SETS = readFileSync(new URL('../fixtures/lesson-sets.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));
const QUESTIONS = Array.from({ length: 300 }, (_, i) => exercisesOf(`class ${i}`))
  .flat()
  .flatMap((exercise) => questionsOf(exercise, 'en'));

test('a seed gives the exercises that it has always given', () => {
  for (const { seed, exercises } of SETS) assert.deepEqual(exercisesOf(seed), exercises, seed);
  assert.deepEqual(exercisesOf(' '), SETS[0].exercises);
});

test('the answers are those of scikit-learn, in both languages', () => {
  for (const { seed, exercises, answers } of SETS) {
    for (const language of ['en', 'zh']) {
      const ours = exercises.flatMap((exercise) => questionsOf(exercise, language));
      assert.equal(ours.length, answers.flat().length);
      for (const [i, expected] of answers.flat().entries()) {
        assert.ok(Math.abs(ours[i].answer - expected) < 1e-12, `${seed}: ${ours[i].name}`);
      }
    }
  }
});

/** Works a formula out as a student would, from what is printed. */
function byHand({ symbols, filled, values = {} }) {
  const sum = (filled || symbols)
    .replace(/\[([^\]]+)\]|\p{L}[\p{L}\p{N}_]*/gu, (name, inside) => values[inside ?? name])
    .replace(/[{}×]/g, (sign) => ({ '{': '(', '}': ')', '×': '*' })[sign]);
  return Function(`return ${sum}`)();
}

test('every printed step of the working comes to its printed result', () => {
  const formulas = QUESTIONS.flatMap(({ working }) => working).filter((step) => step.name);
  assert.ok(formulas.length > 5000);
  for (const formula of formulas) {
    assert.ok(Math.abs(byHand(formula) - formula.result) < 0.0005, JSON.stringify(formula));
  }
});

test('a rounded answer is right, and a usual slip never is', () => {
  for (const question of QUESTIONS) {
    const { answer, slips, isCount } = question;
    const forms = isCount ? [`${answer}`] : [answer.toFixed(2), `${Math.round(answer * 100)}%`];
    for (const text of forms) assert.equal(mark(text, question).verdict, 'right', text);
    // The generator is older than the slips inside a formula, and does not keep them apart.
    for (const [slip, value] of Object.entries(slips).filter(
      ([name]) => !/^(noTwo|unsquared)/.test(name),
    )) {
      assert.equal(mark(value.toFixed(2), question).slip, slip, `${question.name}: ${slip}`);
    }
  }
});

test('answers are read as students type them', () => {
  const question = { answer: 2 / 3, slips: {} };
  const right = `0.67|.67|0.667|0.666|0.6667|0,67|0, 67|2/3| 2 / 3 |60/90|2÷3|⅔|67%|66.7 %|66,7%|67/100|2.0/3|０．６７|０，６７|６７％|２／３|0。67|2、3|3分之2|百分之67|=0.67|≈0.67|约0.67|F1 = 2/3 ≈ 0.67|0.666…|0.67。`;
  for (const text of right.split('|')) assert.equal(mark(text, question).verdict, 'right', text);
  for (const text of [
    '',
    'two',
    '2/0',
    '0/0',
    '-0.67',
    '0.6.7',
    '6 7',
    '1e0',
    '2/(2+1',
    '2+',
    '分之二',
    '7'.repeat(1e6),
  ]) {
    assert.equal(readAnswer(text), undefined, text.slice(0, 10));
  }
});

test('a sum is worked out, and numerals and words are read', () => {
  const question = { answer: 6 / 7, slips: {} };
  for (const text of [
    '18/(18+3)',
    '18 ÷ （18＋3）',
    '18/(18+3) =',
    '2×9/(2×9+1+2)',
    '2·9/(2·9+1+2)',
    '2*0.75*1/(0.75+1)',
    '2(0.75)(1)/[0.75+1]',
    '(1+2²)×6/35',
    '1-1/7',
    '6 out of 7',
    '86 percent',
    '85.7 per cent',
    '0·86',
    '七分之六',
    '二十一分之十八',
    '一百零五分之九十',
    '百分之八十六',
    '百分之八十五点七',
    '零点八六',
  ]) {
    assert.equal(mark(text, question).verdict, 'right', text);
  }
  assert.equal(mark('18/18+3', question).verdict, 'range');
  assert.equal(mark('两个', { answer: 2, isCount: true, slips: {} }).verdict, 'right');
});

test('a 2 that is left out, or a β that is not squared, gets its hint', () => {
  const [f1, f2] = questionsOf({ kind: 'rates', precision: 0.2, recall: 0.9 }, 'en');
  const ofCounts = questionsOf(
    {
      kind: 'story',
      rows: [
        [12, 9],
        [4, 27],
      ],
    },
    'en',
  )[2];
  for (const [question, text, slip] of [
    [f1, '0.2×0.9/(0.2+0.9)', 'noTwoAbove'],
    [f2, '(1+2)×0.2×0.9/(2×0.2+0.9)', 'unsquared'],
    [f2, '(1+2)×0.2×0.9/(4×0.2+0.9)', 'unsquaredAbove'],
    [f2, '(1+4)×0.2×0.9/(2×0.2+0.9)', 'unsquaredBelow'],
    [ofCounts, '12/(12+4+9)', 'noTwos'],
    [ofCounts, '0.32', 'noTwoAbove'],
    [ofCounts, '24/25', 'noTwoBelow'],
  ]) {
    assert.equal(mark(text, question).slip, slip, text);
  }
});

test('the key prints what the screen marks right, and its working rounds to that', () => {
  const keyOf = (answer) => Object.values(rightAnswers({ answer, slips: {} }));
  assert.deepEqual(keyOf(55 / 101), ['55/101', ['0.54'], true]);
  assert.deepEqual(keyOf(5 / 8), ['5/8', ['0.63', '0.62'], true]);
  assert.deepEqual(keyOf((12 / 13 + 2 / 3 + 1 / 2) / 3), ['163/234', ['0.70'], true]);
  assert.equal(mark('0.55', { answer: 55 / 101, slips: {} }).verdict, 'close');
  for (const question of QUESTIONS.filter(({ isCount }) => !isCount)) {
    const { answer } = question;
    const { exact, decimals } = rightAnswers(question);
    assert.equal(mark(exact, question).verdict, 'right', exact);
    const worked = answer.toFixed(placesBeforeRounding(answer));
    const roundedAtSchool = (Math.round(`${worked}e2`) / 100).toFixed(2);
    assert.equal(roundedAtSchool, decimals[0] ?? `${exact}.00`, exact);
  }
});

test('a near miss is told what to mend', () => {
  const verdicts = { 0.66: 'close', 0.7: 'coarse', 67: 'percent', '3/2': 'range', 0.5: 'wrong' };
  // A wrong fraction is wrong, however near it lies.
  for (const [text, verdict] of Object.entries({ ...verdicts, '61/91': 'wrong' })) {
    assert.deepEqual(mark(text, { answer: 2 / 3, slips: {} }), { verdict }, text);
  }
  for (const text of ['0.62', '0.63']) {
    assert.equal(mark(text, { answer: 5 / 8, slips: {} }).verdict, 'right');
  }
  const count = { answer: 4, isCount: true, slips: {} };
  const marks = ['４', '4封', '0.4', '5'].map((text) => mark(text, count).verdict);
  assert.deepEqual(marks, ['right', 'right', 'whole', 'wrong']);
});

test('scores are written as on paper', () => {
  assert.deepEqual([1, 0.6, 0.1 + 0.2, 9 / 16, 2 / 3, NaN].map(placesOf), [0, 1, 1, 4, 3, 3]);
});

test('dots keep their proportions and their total', () => {
  assert.deepEqual(apportion([0.3, 0.2, 0.1, 0.4], 100), [30, 20, 10, 40]);
  assert.deepEqual(apportion([0.29, 0.57, 0, 0.14], 100), [29, 57, 0, 14]);
  assert.deepEqual(apportion([1, 1, 0, 1], 100), [34, 33, 0, 33]);
});

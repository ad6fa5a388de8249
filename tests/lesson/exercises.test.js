import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { apportion } from '../../web/lesson/arithmetic.js';
import { exercisesOf } from '../../web/lesson/exercises/generate.js';
import { mark, readAnswer } from '../../web/lesson/exercises/mark.js';
import { questionsOf } from '../../web/lesson/exercises/solve.js';
import { placesOf } from '../../web/lesson/text.js';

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
    for (const [slip, value] of Object.entries(slips)) {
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
    '2/3/1',
    '7'.repeat(1e6),
  ]) {
    assert.equal(readAnswer(text), undefined, text.slice(0, 10));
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

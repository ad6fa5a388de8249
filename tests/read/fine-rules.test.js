// Reading rules that decide a number, each with an input that the opposite rule would misread.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { refusal } from '../helpers/assert.js';
import { assertRead, readAny } from './helpers.js';

/** The input, its cells, and any options. */
const READINGS = {
  'True is not 1 beside other classes': [
    'true,pred\nTrue,1\n1,1\nmaybe,maybe',
    'True>1:1|1>1:1|maybe>maybe:1',
  ],
  'a leading zero stays': [
    'true,pred\n01.0,01\n01,01\n+02,02\n02,02',
    '01.0>01:1|01>01:1|+02>02:1|02>02:1',
  ],
  'a score in percent is a share': ['true,prob\n1,85%\n1,30%\n0,10%', '1>1:1|1>0:1|0>0:1'],
  'a last row is data if its totals word is a class': [
    'true,pred\nall,1\n1,1\n2,2\nall,2',
    'all>1:1|1>1:1|2>2:1|all>2:1',
  ],
  'a class of a matrix may be called all': [
    ',some,all\nsome,5,1\nall,2,7',
    'some>some:5|some>all:1|all>some:2|all>all:7',
  ],
  'a bare matrix loses its totals': ['5 1 6\n2 7 9\n7 8 15', '0>0:5|0>1:1|1>0:2|1>1:7'],
  'a threshold cuts the positive class’s column': [
    ['0\n0\n1', '0.9,0.1\n0.35,0.65\n0.2,0.8'],
    '0>0:2|1>1:1',
    { positive: 0, threshold: 0.3 },
  ],
  'inputs that are named the other way round are swapped': [
    ['y_pred\na\na\nb', 'y_true\na\nb\nb'],
    'a>a:1|b>a:1|b>b:1',
  ],
  'a tie of two scores is not the positive class': [
    'true,prob_1,prob_0\n1,0.5,0.5\n1,0.9,0.1\n0,0.2,0.8',
    '1>0:1|1>1:1|0>0:1',
  ],
};

for (const [name, [input, cells, options]] of Object.entries(READINGS)) {
  test(name, () => assertRead(input, cells, options));
}

test('multi-label columns pair by name', async () => {
  const table = 'true_a,true_b,pred_b,pred_a\n1,0,0,1\n0,1,1,0\n1,0,0,1';
  const { models } = await readAny(table, { multilabel: true });
  assert.equal(models[0].report.accuracy, 1);
});

const REFUSALS = {
  'a count of 1.234 beside semicolons': ['true;pred;count\na;a;1.234\na;b;5\nb;b;7', 'bad-row'],
  'a lone score of the negative class': [
    'true,prob_negative\n1,0.1\n0,0.8\n1,0.3',
    'unclear-classes',
  ],
  'scores below 0 without a threshold': ['true,score\n1,0.4\n0,-0.8\n1,0.3', 'needs-threshold'],
};

for (const [name, [input, code]] of Object.entries(REFUSALS)) {
  test(`${name} is refused`, () => assert.rejects(readAny(input), refusal(code)));
}

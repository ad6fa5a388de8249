import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ConfusionMatrix, classificationReport, formatReport } from '../../js/index.js';
import { refusal } from '../helpers/assert.js';

const report = ConfusionMatrix.fromCounts({ tp: 0.3, fp: 0.1, tn: 0.4, fn: 0.2 }).report();
const rowOf = (label, format, line) =>
  formatReport(classificationReport([label], [label]), { format }).split('\n')[line];

test('CSV', () => {
  assert.equal(
    formatReport(report, { format: 'csv', digits: 3 }),
    `class,precision,recall,f1-score,support
0,0.667,0.800,0.727,0.5
1,0.750,0.600,0.667,0.5
accuracy,,,0.700,1
macro avg,0.708,0.700,0.697,1
weighted avg,0.708,0.700,0.697,1
`,
  );
});

test('Markdown', () => {
  assert.deepEqual(formatReport(report, { format: 'markdown' }).split('\n').slice(0, 3), [
    '| class | precision | recall | f1-score | support |',
    '| :-- | --: | --: | --: | --: |',
    '| 0 | 0.67 | 0.80 | 0.73 | 0.5 |',
  ]);
});

test('LaTeX', () => {
  const lines = formatReport(report, { format: 'latex' }).trim().split('\n');
  assert.deepEqual(
    [lines[0], lines[5], lines.at(-1)],
    ['\\begin{tabular}{lrrrr}', '1 & 0.75 & 0.60 & 0.67 & 0.5 \\\\', '\\end{tabular}'],
  );
});

test('Chinese labels take two columns a character', () => {
  assert.equal(rowOf('体育', 'text', 2), rowOf('abcd', 'text', 2).replace('abcd', '体育'));
  assert.equal(rowOf('e\u0301', 'text', 2), rowOf('x', 'text', 2).replace('x', 'e\u0301'));
});

test('an exact tie rounds to the even digit, as in Python', () => {
  const accuracy = (tp, digits) => {
    const eighths = ConfusionMatrix.fromCounts({ tp, fp: 8 - tp, fn: 0, tn: 0 }).report();
    return formatReport(eighths, { format: 'csv', digits }).match(/accuracy,,,(.*),/)[1];
  };
  assert.deepEqual(
    [accuracy(5, 2), accuracy(3, 2), accuracy(2, 1), accuracy(4, 0)],
    ['0.62', '0.38', '0.2', '0'],
  );
});

test('a report that has been through JSON prints the same', () => {
  const undefinedScores = classificationReport([1, 0], [1, 1], { zeroDivision: NaN });
  assert.equal(
    formatReport(JSON.parse(JSON.stringify(undefinedScores))),
    formatReport(undefinedScores),
  );
});

test('labels stay text in every format', () => {
  const starts = [
    ['=1+1', 'csv', 1, "'=1+1,"],
    ['-1', 'csv', 1, '-1,'],
    ['a,"b"', 'csv', 1, '"a,""b""",'],
    ['<b>x</b>|*y*', 'markdown', 2, '| \\<b\\>x\\</b\\>\\|\\*y\\* |'],
    ['a\nb', 'markdown', 2, '| a\\\\nb |'],
    ['\\input{x}_5%&', 'latex', 4, '\\textbackslash{}input\\{x\\}\\_5\\%\\& &'],
    ['[1]', 'latex', 4, '{[}1] &'],
    ['\x1b[31mred', 'text', 2, '\\u001b[31mred '],
  ];
  for (const [label, format, line, start] of starts) {
    assert.equal(rowOf(label, format, line).slice(0, start.length), start);
  }
});

test('bad options', () => {
  assert.throws(() => formatReport(report, { format: 'html' }), refusal('bad-option', '"latex"'));
  assert.throws(() => formatReport(report, { digits: 1.5 }), refusal('bad-option', 'digits'));
});

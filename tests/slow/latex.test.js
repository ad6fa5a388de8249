// The LaTeX compiles with no more than its own comments ask for, and stays on the page.
// It needs pdflatex with booktabs and CJK, and pdftotext; .ci/run installs them.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { evaluate, formatEvaluation } from '../../js/evaluate/index.js';
import { csv } from '../evaluate/helpers.js';

const folder = mkdtempSync(join(tmpdir(), 'f1-latex-'));
after(() => rmSync(folder, { recursive: true }));

/** Does as the comments say, and gives the text of the PDF. */
function compile(latex) {
  const packages = new Set(latex.match(/\\usepackage(\[\w+\])?\{(?!ctex)\w+\}/g));
  const [open = '', close = ''] = latex.match(/\\begin\{CJK\*\}\S+|\\end\{CJK\*\}/g) ?? [];
  const document = `\\documentclass{article}${[...packages].join('')}\\setlength{\\parindent}{0pt}
\\begin{document}${open}\n${latex}\n${close}\\end{document}\n`;
  writeFileSync(join(folder, 'report.tex'), document);
  const inFolder = { cwd: folder, encoding: 'utf8' };
  execFileSync('pdflatex', ['-interaction=nonstopmode', '-halt-on-error', 'report.tex'], inFolder);
  const log = readFileSync(join(folder, 'report.log'), 'latin1');
  assert.deepEqual(log.match(/Overfull \\hbox.*|Missing character.*/g), null);
  return execFileSync('pdftotext', ['report.pdf', '-'], inFolder);
}

const CASES = {
  'marks that mean something to TeX': [['a_b', '100%', '#1 & {2}', '$~^\\', '[x]*', '<|>'], '100%'],
  'Greek and relations': [['α-helix', 'β-sheet', '≥ 65', '≤ 18', '−1'], '≥'],
  'accented letters': [['café', 'Straße', 'łąka', 'þing'], 'ing'],
  Chinese: [['体育', '财经（股票）', '娱乐'], '体育'],
  'long names': [
    [
      'card_payment_wrong_exchange_rate_after_a_refund_from_abroad',
      'The customer asks why the transfer has not arrived after three days',
      'Pneumonoultramicroscopicsilicovolcanoconiosis',
    ],
    'customer',
  ],
  'eight classes': [
    ['billing', 'login', 'outage', 'refund', 'shipping', 'warranty', 'returns', 'other'],
    'warranty',
  ],
};

test('a full ranking fits the page with its words whole', async () => {
  const table = csv(
    'y_true,pred_zero_shot,pred_few_shot,pred_tuned',
    ['cat,cat,cat,dog', 40],
    ['dog,cat,dog,dog', 30],
    ['owl,owl,fox,owl', 20],
    ['owl,I cannot help with that request,owl,owl', 5],
  );
  const text = compile(formatEvaluation(await evaluate(table), { format: 'latex' }));
  assert.match(text.slice(0, text.indexOf('accuracy')), /difference.*baseline/s);
});

for (const [name, [labels, expected]] of Object.entries(CASES)) {
  test(name, async () => {
    const rows = labels.flatMap((label) => [
      [`${label},${label},${label}`, 1200],
      [`${label},${labels[0]},${label}`, 300],
    ]);
    const table = csv('y_true,pred_baseline_2024_logistic_regression,pred_new', ...rows);
    const evaluation = await evaluate(table, { multilabel: false });
    for (const booktabs of [false, true]) {
      const text = compile(formatEvaluation(evaluation, { format: 'latex', booktabs }));
      assert.ok(text.includes(expected), text);
    }
  });
}

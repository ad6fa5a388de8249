import assert from 'node:assert/strict';
import { test } from 'node:test';
import { evaluate, formatEvaluation } from '../../js/evaluate/index.js';
import { ANIMALS, csv, SPAM } from '../evaluate/helpers.js';
import { refusal } from '../helpers/assert.js';

const written = async (source, style, options) =>
  formatEvaluation(await evaluate(source, options), style);
/** Each label is right twice, and once taken for the first. */
const withLabels = (...labels) => ({
  yTrue: [...labels, ...labels, ...labels],
  yPred: [...labels, ...labels, ...labels.map(() => labels[0])],
});

test('Markdown leads with the verdict, the checks and the ranking, and folds the rest', async () => {
  const markdown = await written(SPAM, { format: 'markdown' }, { failUnder: 0.9 });
  const [verdict, checks, ranking] = markdown.split('\n\n');
  assert.match(verdict, /^\*\*pred\\_new is better than pred\\_old\.\*\* .* \+0\.4286/);
  assert.match(checks, /^- \*\*Passed:\*\*/);
  assert.match(ranking, /\| pred\\_new \| \*\*1\.0000\*\* \|.*\n\| pred\\_old \| 0\.5714 \|/);
  assert.doesNotMatch(markdown.replace(/<details>.*?<\/details>/gs, ''), /precision|predicted/);
});

test('Markdown holds the notes, outside the folds', async () => {
  const markdown = await written(`${ANIMALS}cat,I cannot help with that\n`, { format: 'markdown' });
  assert.match(markdown.split('<details>')[0], /1 answer names no class.*I cannot help with that/);
});

test('LaTeX sets the best in bold, and has a booktabs form', async () => {
  assert.match(
    await written(SPAM, { format: 'latex' }),
    /\\hline\npred\\_new & \\textbf\{1\.0000\}/,
  );
  const latex = await written(SPAM, { format: 'latex', booktabs: true });
  assert.match(latex, /usepackage\{booktabs\}.*\\toprule.*\\midrule.*\\bottomrule/s);
  assert.doesNotMatch(latex, /hline/);
});

test('a report follows the beta and the order that a page shows', async () => {
  const table = await written(
    withLabels('c1', 'c10', 'c2'),
    { format: 'csv', order: 'name' },
    { beta: 2 },
  );
  assert.deepEqual(table.split('\n').slice(0, 4), [
    'class,precision,recall,f2-score,support',
    'c1,0.6000,1.0000,0.8824,3',
    'c2,1.0000,0.6667,0.7143,3',
    'c10,1.0000,0.6667,0.7143,3',
  ]);
});

test('joined emoji take two columns in a terminal', async () => {
  const text = await written(withLabels('👨‍👩‍👧', '体育', 'abc'), {});
  assert.match(text, /^ {14}👨‍👩‍👧 /mu);
  assert.match(text, /^ {12}体育 /m);
});

test('SVG is a picture of each model’s matrix', async () => {
  const svg = await written(SPAM, { format: 'svg' });
  assert.match(svg, /^<svg .*>pred_old<.*>30<.*>10<.*>pred_new<.*>40<.*<\/svg>\n$/s);
  const sets = written(
    csv('y_true,y_pred', ['a;b,a'], ['b,b']),
    { format: 'svg' },
    { multilabel: true },
  );
  await assert.rejects(sets, refusal('bad-option', 'no matrix'));
});

test('HTML has the results, and asks nothing of the network', async () => {
  const page = await written(SPAM, { format: 'html' });
  assert.match(page, /<h1>pred_new is better than pred_old\.<\/h1>.*0\.5714.*<figure><svg/s);
  assert.doesNotMatch(page, /<script|<link|src=|href=|url\(/);
});

test('the names of classes, models and groups stay text in every format', async () => {
  const name = '<b>\u009b\u202e\\x';
  const table = csv(
    `y_true,${name},# two,site`,
    [`${name},${name},${name},${name} one`, 6],
    [`b,b,${name},${name} two`, 9],
    [`b,${name} is an answer that names no class,b,${name} two`],
  );
  const evaluation = await evaluate(table, {
    header: true,
    pred: [2, 3],
    by: 'site',
    failUnder: 0.9,
  });
  assert.equal(evaluation.models[0].invalid.rows, 1);
  for (const format of ['text', 'json', 'markdown', 'csv', 'latex', 'svg', 'html']) {
    assert.doesNotMatch(formatEvaluation(evaluation, { format }), /[\u009b\u202e]/, format);
  }
  for (const format of ['markdown', 'svg', 'html']) {
    assert.doesNotMatch(formatEvaluation(evaluation, { format }), /<b>\\/, format);
  }
  const latex = formatEvaluation(evaluation, { format: 'latex' });
  assert.doesNotMatch(latex.replace(/^%.*/gm, ''), /\\x|[^\\]#/);
  assert.deepEqual(JSON.parse(formatEvaluation(evaluation, { format: 'json' })), evaluation);
});

test('what is no evaluation is refused', () => {
  assert.throws(() => formatEvaluation(evaluate(ANIMALS)), refusal('bad-input', 'await'));
});

test('the ranking has the invalid answers, and both macro F1s where they differ', async () => {
  const table = csv(
    'y_true,pred_a,pred_b',
    ['cat,cat,cat', 3],
    ['cat,fox,I cannot help with that request'],
    ['dog,dog,dog', 4],
    ['owl,owl,owl', 4],
  );
  const [, ranking] = (await written(table, { format: 'markdown' })).split('\n\n');
  assert.match(ranking, /^\| model \| macro F1 over true classes \|.* macro F1 \| invalid \|\n/);
  assert.match(ranking, /pred\\_a \| \*\*0\.9524\*\* .* 0\.7143 \| 0 \|\n.* 0\.9524 \| 1 \|$/);
});

test('the groups of several models stand side by side, outside the folds', async () => {
  const table = csv(
    'y_true,pred_a,pred_b,lang',
    ['1,1,1,en', 2],
    ['0,0,0,en'],
    ['1,1,0,zh'],
    ['1,1,1,zh'],
    ['0,0,0,zh'],
  );
  const [open] = (await written(table, { format: 'markdown' }, { by: 'lang' })).split('<details>');
  assert.match(open, /\| zh \| 1\.0000 \| 0\.6667 \|\n\| en \| 1\.0000 \| 1\.0000 \|/);
});

test('Markdown folds a long table of classes', async () => {
  const labels = Array.from({ length: 30 }, (_, i) => `class${i}`);
  const markdown = await written(withLabels(...labels), { format: 'markdown' });
  assert.ok(markdown.indexOf('| class29 |') > markdown.indexOf('<details>'));
});

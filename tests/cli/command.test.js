import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, openSync } from 'node:fs';
import { test } from 'node:test';
import { parseArguments } from '../../js/cli/arguments.js';
import { progressLine } from '../../js/cli/files.js';
import { FLAGS } from '../../js/cli/flags.js';
import { explain } from '../../js/cli/help.js';
import { F1Error } from '../../js/index.js';
import { READ_OPTIONS } from '../../js/read/options.js';
import { assertClose } from '../helpers/assert.js';
import { COMMAND, manifest, runCommand as run } from '../helpers/command.js';

const json = (input, ...args) => JSON.parse(run(input, '-', '--format', 'json', ...args).stdout);

test('text has the matrix, the report and intervals; notes go to standard error', () => {
  const { stdout, stderr, status } = run('40 10\n20 30');
  assert.equal(status, 0);
  assert.match(stdout, /0 +40 +10\n +1 +20 +30/);
  assert.match(stdout, /1 +0\.7500 +0\.6000 +0\.6667 +50/);
  // The Clopper-Pearson interval of 70 in 100.
  assert.match(stdout, /accuracy +0\.7000 +0\.6002 to 0\.7876/);
  assert.match(stderr, /\[guessed-axes\]/);
});

test('many classes show the commonest confusions', () => {
  const rows = Array.from({ length: 30 }, (_, i) => `c${i},c${i}\n`).join('');
  assert.match(
    run(`y,pred\n${rows}c1,c2\nc3,c4\nc3,c4`).stdout,
    /rows\n +c3 +c4 +2\n +c1 +c2 +1\n/,
  );
});

test('scores give AUC, average precision and the best threshold', () => {
  const [scores] = json('y,score\n-1,0.1\n-1,0.4\n1,0.35\n1,0.8').models[0].scores;
  assertClose(
    [scores.rocAuc, scores.averagePrecision, scores.bestThreshold.threshold],
    [0.75, 5 / 6, 0.35],
  );
});

test('two models are compared, in counted pairs too', () => {
  const { comparisons } = json('y,pred_a,pred_b,n\n1,0,1,6\n0,0,0,2');
  const { difference, pValue } = comparisons.find(({ metric }) => metric === 'accuracy');
  assertClose([difference, pValue], [0.75, 2 * 0.5 ** 6]);
});

test('a label stays text in each format', () => {
  const input = 'y,pred\n=1+1,=1+1\n<b>\x07,=1+1';
  assert.match(run(input, '--format', 'csv').stdout, /^'=1\+1,/m);
  assert.doesNotMatch(run(input, '--format', 'markdown').stdout, /<b>/);
  assert.ok(!run(input).stdout.includes('\x07'));
});

test('refused input exits with 1, and wrong usage with 2', () => {
  const { status, stdout, stderr } = run('y_true,y_pred\n');
  assert.deepEqual([status, stdout, stderr], [1, '', 'f1-metrics: There are no rows. [no-rows]\n']);
  assert.equal(run('', 'no-such-file.csv').status, 1);
  for (const args of [['--bogus'], ['--missing', 'skip'], ['--threshold', 'x'], ['-', '-']]) {
    assert.equal(run('', ...args).status, 2);
  }
});

test('a value may be negative', () => {
  assert.equal(json('y,pred\n-1,1\n1,1', '--positive', '-1').reading.positive, -1);
});

test('--help and --version', () => {
  assert.match(run('', '--help').stdout, /^Usage: f1-metrics/);
  assert.equal(run('', '--version').stdout, `${manifest.version}\n`);
});

test('the progress line waits half a second, and is cleared', () => {
  const written = [];
  let time = 0;
  const line = progressLine({ write: (text) => written.push(text) }, () => time);
  line.update({ bytes: 1e6, totalBytes: 8e6 });
  time = 600;
  line.update({ bytes: 2e6, totalBytes: 8e6 });
  line.clear();
  assert.deepEqual(written, ['\rRead 2 MB (25%)\x1b[K', '\r\x1b[K']);
});

test('a failed check prints the result, says by how much, and exits with 3', () => {
  const { status, stdout, stderr } = run('40 10\n20 30', '--fail-under', 'accuracy=0.75');
  assert.equal(status, 3);
  assert.match(stdout, /macro avg/);
  assert.match(stderr, /accuracy is 0\.7000, 0\.0500 under the bound of 0\.75\. \[check-failed\]/);
  assert.equal(run('40 10\n20 30', '--fail-under', 'accuracy=0.7').status, 0);
  assert.equal(run('40 10\n20 30', '--fail-under', 'recall:spam=0.7').status, 2);
});

test('a full disk is one clear line', { skip: !existsSync('/dev/full') && 'Linux only' }, () => {
  const stdio = ['pipe', openSync('/dev/full', 'w'), 'pipe'];
  const { status, stderr } = spawnSync(process.execPath, [COMMAND], { input: '4 1\n2 3', stdio });
  assert.equal(status, 1);
  assert.equal(
    `${stderr}`,
    'f1-metrics: Cannot write the output: the disk is full. [unwritable-output]\n',
  );
});

test('every option of the reader has a flag', () => {
  const lacking = READ_OPTIONS.filter((name) => !(name in FLAGS));
  assert.deepEqual(lacking, ['onProgress', 'signal']);
});

test('a question’s choices are flags that give its options back', () => {
  const options = {
    true: 'gold label',
    pred: ["it's", '$HOME'],
    score: [],
    count: false,
    positive: '-x',
    labels: ['a,b', 'c'],
    rename: { '<=50K': 'low', 1: '0' },
    header: true,
    separator: '\t',
  };
  const choices = [{ options, description: 'One way to read it.' }];
  const lines = explain(new F1Error('unclear-columns', 'Which?', { choices })).split('\n');
  assert.deepEqual(lines.slice(2, 4), [
    `  --true 'gold label' --pred 'it'\\''s' --pred '$HOME' --no-score --no-count --positive=-x --labels '"a,b",c' --rename 1=0 --rename '<=50K=low' --header --separator tab`,
    '      One way to read it.',
  ]);
  const words = lines[2].match(/(?:'[^']*'|\\'|\S)+/g);
  const args = words.map((word) => word.replace(/'([^']*)'|\\(')/g, '$1$2'));
  assert.deepEqual(parseArguments(args).options, options);
});

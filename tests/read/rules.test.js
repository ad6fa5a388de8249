import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { read } from '../../js/read/index.js';
import { ERRORS, NOTES } from '../../js/read/messages.js';
import { assertClose, refusal } from '../helpers/assert.js';
import { assertRead, npyOf, readAny } from './helpers.js';

/** Rows are set apart by a slash. */
const csv = (text) => text.replaceAll('/', '\n');
const many = (count, line) => Array.from({ length: count }, (_, i) => line(i)).join('\n');

/** The input, its cells, and the options with the notes that it must give. */
const RULES = {
  'a weak name takes the role that is left': ['label,truth/a,b/b,b', 'b>a:1|b>b:1'],
  'beside expected, actual is the prediction': ['actual,expected/a,b/b,b', 'b>a:1|b>b:1'],
  'values overrule a name': ['target,label,pred/tax,a,a/rail,b,a', 'a>a:1|b>a:1'],
  'unknown words are a header': [
    'x1,x2/a,b/b,b',
    'a>b:1|b>b:1',
    { notes: ['guessed-columns', 'guessed-header'] },
  ],
  'options take positions': ['a,b,c/x,y,y/y,y,x', 'y>x:1|x>y:1', { true: 3, pred: 'a' }],
  'features change nothing': ['y,pred,weight,n/a,a,2,7/a,a,3,8', 'a>a:2'],
  'sample_weight weights': [
    'y,pred,sample_weight/a,a,0.5/a,a,2',
    'a>a:2.5',
    { notes: ['weighted'] },
  ],
  'tables join on an id': [
    ['id,y/7,a/8,b/9,b', 'ID,y/9,a/7,a/5,b'],
    'a>a:1|b>a:1|b>null:1',
    { notes: ['joined', 'missing-truth'] },
  ],
  'exactly 0.5 is negative': [
    'y_true;y_pred/1;0,5/1;0,6/0;0,1',
    '1>0:1|1>1:1|0>0:1',
    { notes: ['cut-scores'] },
  ],
  'a threshold counts as positive': ['y,score/1,0/0,-2', '1>1:1|0>0:1', { threshold: 0 }],
  'a score belongs to the class in its header': [
    'y,prob_ham/ham,0.9/spam,0.2',
    'ham>ham:1|spam>spam:1',
  ],
  'the highest score predicts': ['y,p_b,p_a,p_c/a,.1,.8,.1/b,.1,.2,.7', 'a>a:1|b>c:1'],
  'unclear scores beside predictions': [
    'y,pred,score/a,a,.9/b,a,.6',
    'a>a:1|b>a:1',
    { notes: ['scores-left-out'] },
  ],
  'a 0/1 feature is no prediction': ['y_true,score,member/1,.9,0/0,.2,1/1,.7,1', '1>1:2|0>0:1'],
  'numbers have one spelling': ['y,pred/1,1.0/１,1.000e+00/0,False', '1>1:2|0>0:1'],
  'codes stay apart': [
    'y,pred/01,1/1.1,1.10/1.10,1.1',
    '01>1:1|1.1>1.10:1|1.10>1.1:1',
    { recode: false },
  ],
  'long ids stay exact in JSON': [
    ['[9007199254740993]', '[9007199254740992]'],
    '9007199254740993>9007199254740992:1',
  ],
  'labels are normalised': [
    'y,pred/\u00e9t\u00e9,\x1b[32me\u0301te\u0301\x1b[0m',
    '\u00e9t\u00e9>\u00e9t\u00e9:1',
  ],
  'case and a final period merge': [
    'y,pred/cat,Cat./A,a',
    'cat>cat:1|A>a:1',
    { recode: false, notes: ['merged-spellings'] },
  ],
  'true spellings stay apart': [
    'y,pred/AA,aa/Aa,Aa',
    'AA>aa:1|Aa>Aa:1',
    { notes: ['similar-labels'] },
  ],
  'NA among numbers is missing': [
    'y,pred/NA,1/1,None/1,1',
    '1>null:1|1>1:1',
    { notes: ['missing-truth', 'missing-prediction'] },
  ],
  'None among text is a class': [
    'y,pred/None,None/Mild,None',
    'None>None:1|Mild>None:1',
    { notes: ['missing-word-as-class'] },
  ],
  'a bare NA among quoted labels is missing': ['y,pred/NA,"a"/"a","a"', 'a>a:1'],
  'missing predictions can be dropped': ['y,pred/a,/b,b', 'b>b:1', { missing: 'drop' }],
  'a blank line in a list is missing': [['a/b/a', 'a//a'], 'a>a:2|b>null:1'],
  'so is one at its start': [['/a/b/a', 'b/a/b/a'], 'a>a:2|b>b:1'],
  'a totals word that occurs elsewhere is a class': [
    'y,pred/all,all/a,a/all,all',
    'all>all:2|a>a:1',
  ],
  'booleans are no counts': ['true,pred/true,false/false,false/true,true', '1>0:1|0>0:1|1>1:1'],
  'a column of outcomes changes nothing': [
    'y,pred,kind/1,1,TP/0,1,FP/1,0,FN/0,0,TN',
    '1>1:1|0>1:1|1>0:1|0>0:1',
  ],
  'a class may have a column’s name': [
    ['real, fake, fake', 'fake, fake, real'],
    'real>fake:1|fake>fake:1|fake>real:1',
  ],
  'different codings': ['y,pred/0,1/1,2', '0>1:1|1>2:1', { recode: false }],
  'a 2×2 of 0 and 1 is two rows': ['1,0/1,1', '1>0:1|1>1:1'],
  'shares of each row': [
    '0.9 0.1/0.2 0.8',
    '0>0:0.9|0>1:0.1|1>0:0.2|1>1:0.8',
    { notes: ['normalized-matrix'] },
  ],
};
for (const [name, [input, cells, options]] of Object.entries(RULES)) {
  test(name, () => assertRead(Array.isArray(input) ? input.map(csv) : csv(input), cells, options));
}

const LONG = `id,y_true,y_pred\n${many(60_000, (i) => `${i},${i % 2},${i % 2}`)}\n`;
test('a class and a totals row may come long after the head', () =>
  assertRead(`${LONG}x,late,0\nTotal,9,9\n${',,\n'.repeat(5000)}`, '0>0:30000|1>1:30000|late>0:1'));

const REFUSALS = [
  ['shortened', ['[1 0 ... 1]', '[1 1 ... 0]']],
  ['shortened', csv('   y_true  y_pred/0       1       1/..    ...     .../99      0       1')],
  ['unequal-lengths', ['1 0 1', '1 0'], {}, '3 true', '2 pred'],
  ['bad-row', `${LONG}5,1\n`, {}, 'Line 60002'],
  ['bad-row', `${LONG}a,b,1,1\n`, {}, 'Line 60002'],
  ['bad-row', `${LONG}"5,1,1\n${LONG}`, {}, 'line 60002'],
  ['bad-row', csv('y,pred,count/a,a,4/a,b,NaN/b,b,2'), {}, 'Line 3'],
  ['bad-row', csv('{"y":1,"pred":1}//{"y":1,'), {}, 'Line 3'],
  ['no-rows', 'y_true,y_pred\n'],
  ['one-list', '[1, 0, 1]'],
  ['bad-encoding', Buffer.from('y,pred\n\xb2\xc6,a', 'latin1'), {}, 'gbk'],
  ['bad-file', gzipSync(LONG).subarray(0, 900)],
  ['bad-file', [npyOf('<i4', [9], Int32Array.of(1)), '1']],
  ['unclear-columns', csv('p1,q,r/a,a,b/b,b,b'), {}, '"q"'],
  ['unknown-column', LONG, { true: 'gold' }, '"y_true"'],
  ['unclear-count', csv('y,pred,total/a,a,40/a,b,7'), {}, '"count"'],
  ['coded-differently', csv('y,pred/0,1/1,2')],
  ['duplicate-id', [csv('id,y/1,a/2,b'), csv('id,y/2,a/2,b')], { id: 'id' }],
  ['unclear-classes', csv('y,score/a,0.1/b,0.9')],
  ['needs-threshold', csv('y,score/0,-1.5/1,2.5')],
  ['needs-multilabel', ['[[1,0],[0,1]]', '[[1,1],[0,1]]']],
  ['not-labels', LONG, { true: 'id' }],
  ['not-labels', `${LONG}x,1,0.7\n`],
  ['bad-matrix', 'TP=1 FP=2 FN=3', {}, 'TN'],
  ['too-large', `y,pred\na,${'b'.repeat(40_000)}`],
  ['too-large', '['.repeat(500)],
  ['bad-option', LONG, { missing: 'skip' }],
  ['bad-source', 12],
];
for (const [i, [code, input, options, ...words]] of REFUSALS.entries()) {
  test(`refusal ${i}: ${code}`, () =>
    assert.rejects(readAny(input, options), refusal(code, ...words)));
}

test('an error says which input and line caused it', () =>
  assert.rejects(readAny(['a\nb', 'a\n"b']), ({ details: { reason, line, input } }) => {
    assert.deepEqual([reason, line, input], ['unclosed-quote', 2, 'yPred']);
    return true;
  }));

test('a bare 2×2 gives the F1 of both layouts', async () => {
  const [{ details }] = (await read('30 10\n20 40')).notes;
  assertClose([details.f1, details.otherF1], [80 / 110, 60 / 90]);
});

// TP 2, FP 1 and FN 1 in each.
const MULTILABEL = [
  [csv(`y,pred/"['a', 'b']",['a']/['b'],"['a', 'b']"`)],
  [csv('y,pred/a;b,a/b,a;b'), { multilabel: true }],
  [csv('true_a,true_b,pred_b,pred_a/1,1,0,1/0,1,1,1'), { multilabel: true }],
  [['[[1,1],[0,1]]', '[[0.9,0.2],[0.7,0.8]]'], { multilabel: true }],
  [['1 1\n0 1', '1 0\n1 1'], { multilabel: true }],
];
for (const [i, [input, options]] of MULTILABEL.entries()) {
  test(`multi-label form ${i}`, async () => {
    const [{ matrix, report }] = (await readAny(input, options)).models;
    assertClose([matrix, report.micro.f1, report.samples.precision], [null, 4 / 6, 0.75]);
  });
}

test('kept rows have codes, scores and lines', async () => {
  const { rows, reading } = await read(csv('y,pred,prob_b/b,b,0.75//,a,0.1/b,a,0.25/a,,0.5'), {
    keepRows: true,
  });
  assert.deepEqual(structuredClone(rows), {
    length: 3,
    labels: ['a', 'b', null],
    truth: Int32Array.of(1, 1, 0),
    predictions: [Int32Array.of(1, 0, 2)],
    scores: [{ data: Float64Array.of(0.75, 0.25, 0.5), columns: 1, labels: ['b'] }],
    lines: Uint32Array.of(2, 5, 6),
  });
  assert.deepEqual([reading.rowsRead, reading.rowsUsed, reading.positive], [4, 3, 'b']);
});

test('a confidence in the chosen class is no score of class 1', async () => {
  const { rows } = await read(csv('y,pred,score/1,1,0.7/0,0,0.9/0,1,0.6'), { keepRows: true });
  assert.deepEqual(rows.scores, [null]);
});

test('progress reaches the total, and a signal stops a stalled stream', async () => {
  let last;
  await read(LONG, {
    onProgress(progress) {
      last = progress;
    },
  });
  assert.deepEqual(last, { bytes: LONG.length, totalBytes: LONG.length });
  const controller = new AbortController();
  setTimeout(() => controller.abort());
  await assert.rejects(read(new ReadableStream(), { signal: controller.signal }), {
    name: 'AbortError',
  });
});

test('the docs list every code', () => {
  const docs = readFileSync(new URL('../../docs/reading.md', import.meta.url), 'utf8');
  assert.deepEqual(
    Object.keys({ ...ERRORS, ...NOTES }).filter((code) => !docs.includes(`\`${code}\``)),
    [],
  );
});

// Input that cannot be read gets an error that names the cause.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { ERRORS } from '../../js/read/wordings/errors.js';
import { NOTES } from '../../js/read/wordings/notes.js';
import { refusal } from '../helpers/assert.js';
import { assertRead, npyOf, readAny } from './helpers.js';

const many = (count, line) => Array.from({ length: count }, (_, i) => line(i)).join('\n');
const LONG = `id,y_true,y_pred\n${many(60_000, (i) => `${i},${i % 2},${i % 2}`)}\n`;
test('a class and a totals row may come long after the head', () =>
  assertRead(`${LONG}x,late,0\nTotal,9,9\n${',,\n'.repeat(5000)}`, '0>0:30000|1>1:30000|late>0:1'));

const REFUSALS = [
  ['shortened', ['[1 0 ... 1]', '[1 1 ... 0]']],
  ['shortened', '   y_true  y_pred\n0       1       1\n..    ...     ...\n99      0       1'],
  ['unequal-lengths', ['1 0 1', '1 0'], {}, '3 true', '2 pred'],
  ['bad-row', `${LONG}5,1\n`, {}, 'Line 60002'],
  ['bad-row', `${LONG}a,b,1,1\n`, {}, 'Line 60002'],
  ['bad-row', `${LONG}"5,1,1\n${LONG}`, {}, 'line 60002'],
  ['bad-row', 'y,pred,count\na,a,4\na,b,NaN\nb,b,2', {}, 'Line 3'],
  ['bad-row', '{"y":1,"pred":1}\n\n{"y":1,', {}, 'Line 3'],
  ['no-rows', 'y_true,y_pred\n'],
  ['one-list', '[1, 0, 1]'],
  ['bad-encoding', Buffer.from('y,pred\n\xb2\xc6,a', 'latin1'), {}, 'gbk'],
  ['bad-file', gzipSync(LONG).subarray(0, 900)],
  ['bad-file', [npyOf('<i4', [9], Int32Array.of(1)), '1']],
  ['unclear-columns', 'p1,q,r\na,a,b\nb,b,b', {}, '"q"'],
  ['unknown-column', LONG, { true: 'gold' }, '"y_true"'],
  ['unclear-count', 'y,pred,total\na,a,40\na,b,7', {}, '"count"'],
  ['coded-differently', 'y,pred\n0,1\n1,2'],
  ['duplicate-id', ['id,y\n1,a\n2,b', 'id,y\n2,a\n2,b'], { id: 'id' }],
  ['unclear-classes', 'y,score\na,0.1\nb,0.9'],
  ['needs-threshold', 'y,score\n0,-1.5\n1,2.5'],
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

test('an option of the wrong type is refused by name', async () => {
  for (const name of ['keepRows', 'separator', 'rename', 'by']) {
    await assert.rejects(readAny('true,pred\na,a', { [name]: Symbol() }), new RegExp(name));
  }
});

test('the docs list every code', () => {
  const docs = readFileSync(new URL('../../docs/reading.md', import.meta.url), 'utf8');
  assert.deepEqual(
    Object.keys({ ...ERRORS, ...NOTES }).filter((code) => !docs.includes(`\`${code}\``)),
    [],
  );
});

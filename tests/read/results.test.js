// What a result holds besides a matrix: label sets, kept rows, notes and progress.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { read } from '../../js/read/index.js';
import { assertClose } from '../helpers/assert.js';
import { readAny } from './helpers.js';

const LONG = `y_true,y_pred\n${'0,0\n1,1\n'.repeat(150_000)}`;

test('a bare 2×2 gives the F1 of both layouts', async () => {
  const [{ details }] = (await read('30 10\n20 40')).notes;
  assertClose([details.f1, details.otherF1], [80 / 110, 60 / 90]);
});

// TP 2, FP 1 and FN 1 in each.
const MULTILABEL = [
  [`y,pred\n"['a', 'b']",['a']\n['b'],"['a', 'b']"`],
  ['y,pred\na;b,a\nb,a;b', { multilabel: true }],
  ['true_a,true_b,pred_b,pred_a\n1,1,0,1\n0,1,1,1', { multilabel: true }],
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
  const { rows, reading } = await read('y,pred,prob_b\nb,b,0.75\n\n,a,0.1\nb,a,0.25\na,,0.5', {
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
  const { rows } = await read('y,pred,score\n1,1,0.7\n0,0,0.9\n0,1,0.6', { keepRows: true });
  assert.deepEqual([...rows.scores[0].data], [1 - 0.7, 0.7, 0.9, 1 - 0.9, 1 - 0.6, 0.6]);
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

test('multi-label columns pair by name', async () => {
  const table = 'true_a,true_b,pred_b,pred_a\n1,0,0,1\n0,1,1,0\n1,0,0,1';
  const { models } = await readAny(table, { multilabel: true });
  assert.equal(models[0].report.accuracy, 1);
});

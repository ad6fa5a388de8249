import assert from 'node:assert/strict';
import { test } from 'node:test';
import { drop, press, textOf, variants, workbench } from '../helpers/workbench.js';
import { npyOf } from '../read/helpers.js';

const open = await workbench();
const mask = (row) => npyOf('|u1', [4, 5], Uint8Array.from(Array(4).fill(row).flat()));

test('two masks give Dice and IoU, once the void label is settled', async (t) => {
  const page = await open(t);
  await drop(page, { 'truth.npy': mask([0, 1, 1, 2, 255]), 'pred.npy': mask([0, 1, 0, 2, 2]) });
  await press(page, 'Leave out the pixels whose true label is 255');
  // Classes 0 and 1 have Dice 2/3 and IoU 1/2, and class 2 is perfect.
  assert.equal((await variants(page)).macro, '0.7778');
  assert.match(await textOf(page, 'f1-variants dl'), /Mean IoU\s*0\.6667/);
  assert.match(await textOf(page, 'f1-classes thead'), /Dice\s*IoU/);
});

test('masks that are dropped one after the other are scored together', async (t) => {
  const page = await open(t);
  const truth = Array(4).fill([0, 1, 1, 0, 1]).flat();
  const predicted = Array(4).fill([0, 1, 0, 0, 1]).flat();
  for (const shape of [
    [4, 5],
    [2, 2, 5],
  ]) {
    await press(page, 'Clear');
    await drop(page, { 'a.npy': npyOf('|u1', shape, Uint8Array.from(truth)) });
    assert.match(await textOf(page, '#fault'), /Now add the other/);
    await drop(page, { 'b.npy': npyOf('|u1', shape, Uint8Array.from(predicted)) });
    if (shape.length === 2) await press(page, 'Each value is a row of its own, as in a mask');
    assert.equal((await variants(page)).binary, '0.8000');
  }
});

test('a square mask passes for a matrix, so the second one brings a question', async (t) => {
  const page = await open(t);
  const square = (row) => npyOf('|u1', [5, 5], Uint8Array.from(Array(5).fill(row).flat()));
  await drop(page, { 'a.npy': square([0, 1, 1, 0, 1]) });
  await drop(page, { 'b.npy': square([0, 1, 0, 0, 1]) });
  await press(page, 'Each value is a row of its own, as in a mask');
  assert.equal((await variants(page)).binary, '0.8000');
});

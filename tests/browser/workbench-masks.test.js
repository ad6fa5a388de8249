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

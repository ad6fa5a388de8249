// A matrix that is typed in. Expected scores are arithmetic.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertAccessible } from '../helpers/page.js';
import {
  box,
  cells,
  choose,
  enter,
  pasteBoth,
  press,
  textOf,
  variants,
  workbench,
} from '../helpers/workbench.js';

const open = await workbench();

test('a matrix is typed into a grid, which keeps its counts through other tabs and sizes', async (t) => {
  const page = await open(t);
  await press(page, 'Type a matrix');
  await box(page, 'True 1, predicted 1').fill('x');
  assert.match(await page.getByRole('alert').textContent(), /a number, 0 or more/);
  assert.deepEqual(await variants(page), {});
  await box(page, 'True 1, predicted 1').fill('60');
  assert.equal((await variants(page)).binary, '0.8000');
  await choose(page, 'Classes', '3');
  await box(page, 'True A, predicted A').fill('7');
  await assertAccessible(page);
  await choose(page, 'Classes', '2');
  await press(page, 'Labels or files');
  assert.equal(await cells(page), '30 20 10 40');
  await press(page, 'Type a matrix');
  await choose(page, 'Classes', '3');
  assert.equal(await cells(page), '60 20 0 10 40 0 0 0 7');
});

test('neither counts nor names turn the grid round, and an empty class is not scored', async (t) => {
  const page = await open(t);
  await pasteBoth(page, 'cat dog dog', 'cat dog cat');
  await press(page, 'Type a matrix');
  await box(page, 'True cat, predicted cat').fill('50');
  await box(page, 'True dog, predicted dog').fill('7');
  assert.equal(await cells(page), '50 0 1 7');
  await enter(page, 'Their names', '0, 1');
  assert.equal(await cells(page), '50 0 1 7');
  const { binary, macro } = await variants(page);
  assert.deepEqual([binary, macro], ['0.9333', '0.9617']);
  await enter(page, 'Their names', '0, 1, 2');
  assert.equal((await variants(page)).macro, '0.9617');
  assert.match(await textOf(page, '.typed'), /no counts: “2”/);
});

test('cells take shares as people type them, and rows that sum to 1 get their note', async (t) => {
  const page = await open(t);
  await press(page, 'Type a matrix');
  const typed = {
    '1, predicted 1': '0,7',
    '1, predicted 0': '30%',
    '0, predicted 1': '1/10',
    '0, predicted 0': '0。9',
  };
  for (const [cell, text] of Object.entries(typed)) {
    await box(page, `True ${cell}`).clear();
    await box(page, `True ${cell}`).pressSequentially(text);
  }
  assert.equal(await cells(page), '0.7 0.3 0.1 0.9');
  assert.match(await textOf(page, '.input .notes'), /row/);
});

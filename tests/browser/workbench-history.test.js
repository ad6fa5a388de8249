// The address, the tab's history and the screen stay in step.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  box,
  cells,
  copyLink,
  drop,
  pasteBoth,
  press,
  settled,
  TRUE,
  textOf,
  variants,
  workbench,
} from '../helpers/workbench.js';

const open = await workbench();
const OWN_CELLS = '1 0 3 1';
const pasteOwn = (page) => pasteBoth(page, 'a a a a b', 'a b b b b');

async function go(page, how, ...args) {
  await page[how](...args);
  await settled(page);
}

test('Back and Forward show what each entry showed', async (t) => {
  const page = await open(t);
  const link = await copyLink(page);
  await pasteOwn(page);
  await go(page, 'goto', link);
  assert.equal(await cells(page), '30 20 10 40');
  assert.equal(await box(page, TRUE).inputValue(), '');
  await go(page, 'goBack');
  assert.equal(await cells(page), OWN_CELLS);
  assert.equal(await box(page, TRUE).inputValue(), 'a a a a b');
  await go(page, 'goForward');
  await pasteOwn(page);
  assert.equal(new URL(page.url()).hash, '');
  await press(page, 'Three skewed classes');
  await go(page, 'goBack');
  assert.equal(await cells(page), OWN_CELLS);
  await go(page, 'goBack');
  assert.equal(page.url(), link);
  assert.equal(await cells(page), '30 20 10 40');
});

test('a reload keeps a paste and its view for that tab alone, and says that a file is gone', async (t) => {
  const page = await open(t);
  await pasteOwn(page);
  await press(page, 'By row');
  await go(page, 'reload');
  assert.equal(await cells(page), '100% 0 75% 25%');
  const otherTab = await page.context().newPage();
  await go(otherTab, 'goto', page.url());
  assert.equal(await cells(otherTab), '30 20 10 40');
  await otherTab.close();

  await drop(page, { 'mine.csv': 'true,pred\na,a\nb,a\n' });
  await go(page, 'reload');
  assert.deepEqual(await variants(page), {});
  assert.match(await page.getByRole('alert').textContent(), /not kept/);
  assert.equal(await page.getByPlaceholder('mine.csv').count(), 1);
});

test('a link shows the comparison that its sender saw, and says what it lacks', async (t) => {
  const page = await open(t);
  await press(page, 'Two real models');
  await page.getByRole('button', { name: /^Best F1/ }).click();
  await settled(page);
  const other = await open(t, {}, await copyLink(page));
  assert.deepEqual(await variants(other), await variants(page));
  assert.match(await textOf(other, '#comparison'), /0\.8465/);
  assert.equal(
    await textOf(other, '#comparison [role=status]'),
    await textOf(page, '#comparison [role=status]'),
  );
  assert.match(await textOf(other, '.input'), /cut at 0\.388.*no scores/s);
});

// The rows behind a cell, and names that are too long for their place.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { assertAccessible } from '../helpers/page.js';
import {
  download,
  drop,
  paste,
  press,
  settled,
  TRUE,
  textOf,
  workbench,
} from '../helpers/workbench.js';

const open = await workbench();

async function rowsBehind(page, cell) {
  await page.getByTitle(cell).first().click();
  await settled(page);
  return textOf(page, '.rows');
}

test('rows have their places in a list, and their content in any table', async (t) => {
  const page = await open(t);
  const places = (await rowsBehind(page, 'True 1, predicted 0'))
    .match(/at ([\d, ]+)/)[1]
    .split(', ');
  const [truth, predicted] = await Promise.all(
    ['#yTrue', '#yPred'].map(async (id) => (await page.inputValue(id)).split(', ')),
  );
  const misses = truth.flatMap((label, i) =>
    label === '1' && predicted[i] === '0' ? `${i + 1}` : [],
  );
  assert.deepEqual(places, misses);
  await press(page, 'Close');
  assert.ok(
    await page.getByTitle('True 1, predicted 0').evaluate((cell) => cell.matches(':focus')),
  );

  const records = [
    { text: 'meow', true: 'cat', pred: 'cat' },
    { text: 'purr', true: 'cat', pred: 'dog' },
    { text: 'woof', true: 'dog', pred: 'dog' },
  ];
  for (const indent of [0, 2]) {
    await paste(page, TRUE, JSON.stringify(records, null, indent));
    assert.match(await rowsBehind(page, 'True cat, predicted dog'), /purr/);
  }
  await drop(page, {
    'five.xlsx': readFileSync(new URL('../fixtures/five-rows.xlsx', import.meta.url)),
  });
  await rowsBehind(page, 'True a, predicted b');
  assert.equal(await page.locator('.rows code', { hasText: /a.*b/ }).count(), 3);
});

test('the rows of a tall matrix come into sight', async (t) => {
  const page = await open(t);
  await paste(
    page,
    TRUE,
    `true,pred\n${Array.from({ length: 44 }, (_, i) => `c${i % 22},c${i % 22}`).join('\n')}`,
  );
  await rowsBehind(page, 'True c0, predicted c0');
  await page.waitForFunction(
    () => document.querySelector('.rows').getBoundingClientRect().bottom <= innerHeight + 1,
  );
});

test('long names keep what tells them apart, a tap shows the rest, and exports keep all', async (t) => {
  const page = await open(t, { viewport: { width: 360, height: 740 }, hasTouch: true });
  const endings = ['stroke', 'heart disease, acute', 'heart disease, chronic'];
  const names = endings.map((ending) => `Diseases of the circulatory system: ischaemic ${ending}`);
  await paste(
    page,
    TRUE,
    `true\tpred\n${[...names, ...names].map((name) => `${name}\t${name}`).join('\n')}`,
  );
  for (const part of ['f1-classes', '#matrix [scope=row]', '#matrix [scope=col]']) {
    const cut = page.locator(`${part} [data-short]`);
    await cut.first().waitFor();
    const shown = await cut.evaluateAll((all) => all.map((one) => one.dataset.short));
    assert.match(shown.join(' | '), /acu.* \| .*chr.* \| .*str/, part);
  }
  const name = page.locator('f1-classes bdi').first();
  await name.tap();
  assert.ok(await name.evaluate((one) => one.scrollWidth <= one.clientWidth));
  assert.equal(await page.locator('f1-classes input:checked').count(), 3);
  await assertAccessible(page);
  const picture = String(await download(page, 'SVG'));
  for (const whole of names) assert.ok(picture.includes(whole), whole);
});

test('records of JSON are numbered as rows, since they are not lines', async (t) => {
  const page = await open(t);
  const records = ['cat', 'dog', 'dog', 'cat'].map((y_pred) => ({ y_true: 'cat', y_pred }));
  await drop(page, { 'log.json': JSON.stringify(records, null, 2) });
  await page.getByTitle(/^True cat, predicted dog/).click();
  await settled(page);
  assert.match(await textOf(page, '#matrix .rows'), /Row In the input 2 cat \| dog 3 cat \| dog/);
});

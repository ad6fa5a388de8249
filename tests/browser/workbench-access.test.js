import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertAccessible } from '../helpers/page.js';
import { press, settled, textOf, workbench } from '../helpers/workbench.js';

const open = await workbench();

const SETTINGS = {
  'English, light, on a desk': { locale: 'en-GB', colorScheme: 'light' },
  'Chinese, dark, at 360 px': {
    locale: 'zh-CN',
    colorScheme: 'dark',
    viewport: { width: 360, height: 740 },
  },
};

for (const [name, settings] of Object.entries(SETTINGS)) {
  test(`each example fits and has no axe-core violation: ${name}`, async (t) => {
    const page = await open(t, settings);
    await page.locator('.examples .link').click();
    const examples = await page.locator('.examples button').all();
    assert.ok(examples.length > 6);
    const checked = new Set();
    for (const example of examples) {
      await example.click();
      await settled(page);
      // axe-core is slow, so it sees each set of cards once.
      const cards = `${await page.locator('.card h2, .one-label span').allTextContents()}`;
      if (!checked.has(cards)) {
        await page.locator('[data-variant=weighted] summary').click();
        await assertAccessible(page);
      }
      checked.add(cards);
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    }
  });
}

test('the first screen has one line of examples, and only the cards that any data needs', async (t) => {
  const page = await open(t);
  assert.ok((await page.locator('.toolbar').boundingBox()).height < 40);
  const cards = await page.locator('#results .card').evaluateAll((all) => all.map(({ id }) => id));
  assert.deepEqual(cards, ['matrix', 'variants', 'classes', 'elsewhere', 'export']);
});

test('the language follows the browser, can be switched, and survives a reload', async (t) => {
  const page = await open(t, { locale: 'zh-TW' });
  assert.match(await textOf(page, '.why'), /微平均等于准确率/);
  await press(page, 'English');
  assert.match(await textOf(page, '.why'), /Micro equals accuracy/);
  await page.reload();
  assert.equal(await page.getAttribute('html', 'lang'), 'en');
});

test('the keyboard alone reaches a cell’s rows', async (t) => {
  const page = await open(t);
  const first = page.getByTitle('True 1, predicted 1');
  for (let presses = 0; !(await first.evaluate((cell) => cell.matches(':focus'))); presses++) {
    assert.ok(presses < 40);
    await page.keyboard.press('Tab');
  }
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  assert.match(await textOf(page, '.rows h3'), /True “0”, predicted “1” · 10 rows/);
});

test('a button that goes when it is pressed leaves the keyboard in its card', async (t) => {
  const page = await open(t);
  await page.getByRole('checkbox').first().uncheck();
  await page.getByRole('button', { name: 'Tick all' }).press('Enter');
  await settled(page);
  assert.equal(await page.evaluate(() => document.activeElement.id), 'classes');
});

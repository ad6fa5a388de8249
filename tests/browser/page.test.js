import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { launchChromium } from '../helpers/chromium.js';
import { startSite } from '../helpers/site.js';

const browser = await launchChromium();
const site = await startSite();
after(() => Promise.all([browser.close(), site.stop()]));

async function paste(truth, predicted) {
  const page = await browser.newPage();
  await page.goto(site.url);
  await page.getByLabel('True labels').fill(truth);
  await page.getByLabel('Predicted labels').fill(predicted);
  return page;
}

test('two pasted lists give the matrix and the F1 variants', async () => {
  const page = await paste('a\na\na\na\nb', 'a, b, b, b, b');
  const cells = (name) => page.getByRole('table', { name }).locator('td').allTextContents();
  assert.deepEqual(await cells('Confusion matrix'), ['1', '3', '0', '1']);
  assert.deepEqual(await cells('F1 variants'), ['0.4000', '0.4000', '0.4000', '0.6250']);
});

test('lists of unequal length give an error and no numbers', async () => {
  const page = await paste('a b c', 'a b');
  assert.match(await page.getByRole('alert').textContent(), /3 rows.* 2/);
  assert.equal(await page.getByRole('table').count(), 0);
});

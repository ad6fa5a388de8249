// "Got a different number elsewhere?" knows whatever the page itself shows.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { enter, press, settled, textOf, variants, workbench } from '../helpers/workbench.js';

const open = await workbench();

async function accountFor(page, number) {
  await page.locator('#elsewhere input').fill(String(number));
  await settled(page);
  const answer = await textOf(page, '#elsewhere [role=status]');
  assert.match(answer, /^On this data, that number is/);
  return answer;
}

test('a float32 in full, F2, and an average without one class are accounted for', async (t) => {
  const page = await open(t);
  assert.match(await accountFor(page, Math.fround(2 / 3)), /F1 with “1” as the positive class/);
  await enter(page, 'β: how many times as much recall matters as precision', '2');
  assert.match(await accountFor(page, (await variants(page)).macro), /Macro F2/);

  await enter(page, 'β: how many times as much recall matters as precision', '1');
  await press(page, 'Three skewed classes');
  const withoutOwl = ((256 / 282 + 78 / 101) / 2).toFixed(4);
  assert.match(await accountFor(page, withoutOwl), /Macro F1, leaving out “owl”/);
  await page.locator('f1-classes [type=checkbox]').first().uncheck();
  assert.match(await accountFor(page, (await variants(page)).weighted), /leaving out “cat”/);
});

test('so are the other model’s figure and the best threshold’s', async (t) => {
  const page = await open(t);
  await press(page, 'Two real models');
  assert.match(await accountFor(page, '0.9007'), /for “pred_size”/);
  assert.match(await accountFor(page, '0.8465'), /at threshold 0\.388/);
});

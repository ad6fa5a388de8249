import assert from 'node:assert/strict';
import { test } from 'node:test';
import { csv } from '../evaluate/helpers.js';
import { assertAccessible } from '../helpers/page.js';
import {
  cells,
  choose,
  drop,
  enter,
  paste,
  press,
  settled,
  TRUE,
  textOf,
  variants,
  workbench,
} from '../helpers/workbench.js';

const open = await workbench();
const column = (page, selector) => page.locator(`${selector} tbody th button`).allTextContents();

/** 40 rows, of which the first 20 are "yes". The run gets these ids wrong. */
function run(isWrong) {
  const rows = Array.from({ length: 40 }, (_, id) => {
    const [truth, other] = id < 20 ? ['yes', 'no'] : ['no', 'yes'];
    return [`r${id},${truth},${isWrong(id) ? other : truth}`];
  });
  return csv('id,y_true,y_pred', ...rows);
}

test('runs are ranked, and the rows on which two of them differ open', async (t) => {
  const page = await open(t);
  await drop(page, {
    'a.csv': run((id) => id < 12),
    'b.csv': run((id) => id === 39),
    'c.csv': run((id) => id < 10),
  });
  assert.deepEqual(await column(page, '#comparison'), ['b.csv', 'c.csv', 'a.csv']);
  // F1 goes from 16/28 to 40/41.
  assert.match(await textOf(page, '#comparison'), /“b\.csv” is better than “a\.csv”.*\+0\.4042/);
  await press(page, '1 row that “a.csv” gets right and “b.csv” wrong');
  assert.match(await textOf(page, '#comparison .rows'), /41 no yes/);
  await assertAccessible(page);

  await choose(page, 'Baseline', 'c.csv');
  assert.match(await textOf(page, '#comparison'), /2 rows that “c\.csv” gets right and “a\.csv”/);
  await page.locator('.ranking').getByRole('button', { name: 'b.csv' }).click();
  await settled(page);
  assert.match(await textOf(page, '#comparison'), /10 rows that “b\.csv” gets right and “c\.csv”/);
});

test('the ranking names the threshold and the classes left out further down', async (t) => {
  const page = await open(t);
  await press(page, 'Two real models');
  await page.getByRole('button', { name: /^Best F1/ }).click();
  await page.getByRole('checkbox').first().uncheck();
  await settled(page);
  assert.match(await textOf(page, '#comparison .banner'), /cut at 0\.388.*leave out “0”/);
});

const MARKED_UP = '<img src=x>';
const SITES = csv(
  'y_true,y_pred,site',
  ...Object.entries({ north: 45, south: 44, [MARKED_UP]: 25 }).flatMap(([site, right]) => [
    [`yes,yes,${site}`, right],
    [`yes,no,${site}`, 50 - right],
    [`no,no,${site}`, 48],
    [`no,yes,${site}`, 2],
  ]),
);

test('a column is offered as groups, and a group narrows the matrix and its rows', async (t) => {
  const page = await open(t);
  assert.equal(await page.locator('#groups').count(), 0);
  await paste(page, TRUE, SITES);
  await press(page, 'site');
  assert.deepEqual(await column(page, '#groups'), [MARKED_UP, 'south', 'north']);
  assert.match(await textOf(page, '#groups .worse'), /^<img src=x> worse 100 0\.6494/);

  await press(page, MARKED_UP);
  assert.equal(await cells(page), '25 25 2 48');
  assert.equal((await variants(page)).binary, '0.6494');
  await page.locator('#matrix .face').nth(2).click();
  await settled(page);
  assert.match(await textOf(page, '#matrix .rows'), /· 2 rows.* 300 .* 301 /);
  await assertAccessible(page);

  await enter(page, 'The other number', '0.6494');
  assert.match(await textOf(page, '#elsewhere'), /F1 of “yes”, in the group “<img src=x>”/);
  assert.match(await textOf(page, '#export'), /The matrix is that of “<img src=x>” alone/);

  await press(page, 'Show all rows');
  assert.equal(await cells(page), '114 36 6 144');
  await enter(page, 'The other number', ((50 / 77 + 88 / 96 + 90 / 97) / 3).toFixed(4));
  assert.match(await textOf(page, '#elsewhere'), /averaged over the groups/);
});

test('refusals are shown with their rows, and a stray word can join them', async (t) => {
  const page = await open(t);
  const refusal = 'I cannot help with that request';
  const answers = [
    ['cat,cat', 4],
    ['dog,dog', 4],
    ['owl,owl', 4],
    [`cat,${refusal}`],
    ['dog,unsure'],
  ];
  await paste(page, TRUE, csv('y_true,y_pred', ...answers));
  assert.match(
    await textOf(page, '#invalid'),
    /1 answer \(7\.1%\).*I cannot help.*“unsure” is never/,
  );
  assert.equal((await variants(page)).macro, '0.6944');
  await press(page, 'Keep to the true classes');
  assert.equal((await variants(page)).macro, '0.9259');
  await press(page, 'Show the rows');
  assert.match(await textOf(page, '#invalid .rows'), /14 cat I cannot help.* 15 dog unsure/);
  await assertAccessible(page);
});

test('the example of runs speaks the page’s language, and fits a phone', async (t) => {
  const page = await open(t, { locale: 'zh-CN', viewport: { width: 360, height: 740 } });
  await press(page, '大模型评测');
  assert.match(await textOf(page, '#groups .worse'), /^电话 明显较差/);
  assert.match(await textOf(page, '#invalid'), /很抱歉/);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
});

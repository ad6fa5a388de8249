// Expected scores are from scikit-learn 1.9.1 and statsmodels, or arithmetic.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertAccessible } from '../helpers/page.js';
import {
  box,
  cells,
  choose,
  copyLink,
  download,
  paste,
  pasteBoth,
  press,
  settled,
  TRUE,
  textOf,
  variants,
  workbench,
} from '../helpers/workbench.js';

const open = await workbench();

test('the matrix is normalised, shows a class’s regions, and opens a cell’s rows', async (t) => {
  const page = await open(t);
  await paste(page, TRUE, 'text,true,pred\nmeow,cat,cat\npurr,cat,dog\nwoof,dog,dog\nhoot,owl,dog');
  await press(page, 'By row');
  assert.equal(await cells(page), '50% 50% 0 0 100% 0 0 100% 0');
  await press(page, 'By column');
  assert.equal(await cells(page), '100% 33.3% 0 0 33.3% 0 0 33.3% 0');
  await page.getByRole('rowheader', { name: 'dog', exact: true }).getByRole('button').click();
  assert.equal(
    (await page.locator('#matrix .tag').allTextContents()).join(' '),
    'TN FP TN FN TP FN TN FP TN',
  );
  await page.getByTitle('True cat, predicted dog').click();
  assert.match(await textOf(page, '.rows'), /1 row.* 3 purr,cat,dog/);
  await assertAccessible(page);
});

test('a variant opens its formula and its scikit-learn call, and beta changes both', async (t) => {
  const page = await open(t);
  const binary = page.locator('[data-variant=binary]');
  const formula = async () => (await binary.locator('math').allTextContents()).join('');
  await binary.locator('summary').click();
  assert.equal(await formula(), '2×TP2×TP+FP+FN=2×302×30+10+20=0.6667');
  assert.equal(await binary.locator('code').textContent(), 'f1_score(y_true, y_pred, pos_label=1)');
  assert.match(await binary.locator('summary').innerText(), /0\.5\d\d–0\.7\d\d/);
  await assertAccessible(page);
  await page.getByRole('textbox', { name: 'β' }).fill('2');
  assert.equal((await variants(page)).binary, '0.6250');
  assert.match(
    await binary.locator('code').textContent(),
    /^fbeta_score\(y_true, y_pred, beta=2, /,
  );
});

test('the page says why the variants differ, and a class can leave the averages', async (t) => {
  const page = await open(t);
  await press(page, 'Three skewed classes');
  const { micro, macro, weighted } = await variants(page);
  assert.deepEqual([micro, macro, weighted], ['0.8500', '0.6777', '0.8462']);
  assert.match(
    await textOf(page, '.why'),
    /“owl” scores only 0\.35.* 5% .*33\.3%.*equals accuracy/,
  );
  await press(page, 'F1');
  assert.deepEqual(await page.locator('f1-classes bdi').allTextContents(), ['owl', 'dog', 'cat']);
  await page.getByLabel('Count owl in the averages').uncheck();
  assert.equal((await variants(page)).macro, '0.8400');
  assert.match(await textOf(page, '.why'), /need not equal accuracy/);
  await page.getByText('Every class counts the same').click();
  assert.match(
    await page.locator('[data-variant=macro] code').textContent(),
    /labels=\["cat", "dog"\]/,
  );
});

test('0/0 is marked, and another tool’s number is accounted for', async (t) => {
  const page = await open(t);
  await pasteBoth(page, 'a a b b', 'a c b b');
  assert.equal(await page.locator('f1-classes td.recall mark').count(), 1);
  await box(page, 'The other number').fill('83.3%');
  await settled(page);
  assert.match(
    await textOf(page, '.conventions'),
    /0\.8333 Macro F1, leaving out classes that are only predicted/,
  );
});

test('multi-label data has a samples average and a table for each label', async (t) => {
  const page = await open(t);
  await press(page, 'More');
  await press(page, 'Multi-label');
  const { micro, macro, weighted, samples } = await variants(page);
  assert.deepEqual([micro, macro, weighted, samples], ['0.8205', '0.7446', '0.7869', '0.8028']);
  await choose(page, 'Label', 'romance');
  assert.equal(await cells(page), '1 2 0 9');
});

test('scores give a threshold and curves, and two models a verdict', async (t) => {
  const page = await open(t);
  await press(page, 'Two real models');
  assert.equal((await variants(page)).binary, '0.8271');
  assert.match(await textOf(page, 'f1-curves .panels'), /Average precision 0\.8724.*AUC 0\.9371/);
  await page.getByRole('slider').fill('0.2');
  assert.equal(await cells(page), '198 14 83 274');
  await press(page, 'Best F1: 0.8465 at 0.388');
  assert.equal((await variants(page)).binary, '0.8465');
  await press(page, 'pred_size');
  assert.equal(await page.getByRole('slider').inputValue(), '0.39');
  await press(page, 'Undo');
  assert.equal((await variants(page)).binary, '0.9007');
  assert.match(
    await textOf(page, '#comparison'),
    /“pred_size” is better than “pred_shape”.*\+0\.0737/,
  );
  await choose(page, 'Compare by', 'Accuracy');
  assert.match(await textOf(page, '#comparison'), /p = 0\.001, exact McNemar/);
});

test('a thousand classes have an overview, search, and the commonest confusions', async (t) => {
  const page = await open(t, { viewport: { width: 360, height: 740 } });
  const rows = Array.from(
    { length: 1000 },
    (_, i) => `c${i},c${i},5\nc${i},c${(i + 7) % 1000},${i === 412 ? 9 : 1}`,
  );
  await paste(page, TRUE, `true,pred,count\n${rows.join('\n')}`);
  assert.equal(await textOf(page, 'f1-matrix-overview li >> nth=0'), 'c412 → c419 9');
  await press(page, 'Zoom in');
  assert.match(await textOf(page, 'f1-matrix-overview .across'), /^c334 .* c666$/);
  await page.getByLabel('Find a class').fill('c412');
  assert.equal(await cells(page), '5 9 0 0 5 0 1 0 5');
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  await assertAccessible(page);
});

test('labels stay text in every export', async (t) => {
  const page = await open(t);
  await paste(page, TRUE, 'true,pred\n=1+1,=1+1\n<b>x</b>,=1+1\n<b>x</b>,<b>x</b>');
  assert.equal(await page.locator('b', { hasText: /^x$/ }).count(), 0);
  const svg = String(await download(page, 'SVG'));
  const texts = await page.evaluate(
    (source) =>
      [...new DOMParser().parseFromString(source, 'image/svg+xml').querySelectorAll('text')].map(
        (one) => one.textContent,
      ),
    svg,
  );
  assert.ok(texts.includes('<b>x</b>') && texts.includes('=1+1'));
  const png = await download(page, 'PNG');
  assert.equal(Math.max(png.readUInt32BE(16), png.readUInt32BE(20)), 2400);
  assert.match(String(await download(page, 'CSV')), /^'=1\+1,0\.5000,1\.0000,0\.6667,1$/m);
  assert.match(String(await download(page, 'Markdown')), /\\<b\\>x\\<\/b\\>/);
  assert.match(String(await download(page, 'LaTeX')), /\\textless\{\}b/);
  assert.deepEqual(JSON.parse(await download(page, 'JSON')).models[0].matrix.labels, [
    '<b>x</b>',
    '=1+1',
  ]);
});

test('a link carries the counts and the view, and no row', async (t) => {
  const page = await open(t);
  await paste(page, TRUE, 'note,true,pred\nsecret,a,a\nsecret,a,b\nsecret,b,b\nsecret,c,c');
  await press(page, 'By row');
  await page.getByLabel('Count c in the averages').uncheck();
  const link = await copyLink(page);
  assert.doesNotMatch(String(Buffer.from(link.split('#v1=')[1], 'base64url')), /secret/);

  const other = await open(t, {}, link);
  assert.equal(await cells(other), '50% 50% 0 0 100% 0 0 0 100%');
  assert.equal((await variants(other)).macro, '0.6667');
  await other.goto(link.slice(0, -9));
  assert.match(await other.getByRole('alert').textContent(), /cut short/);
  assert.deepEqual(await variants(other), {});
});

test('an opened variant stays the open one when the variants change', async (t) => {
  const page = await open(t);
  await page.locator('[data-variant=macro] summary').click();
  await pasteBoth(page, 'a b c', 'a b b');
  await page.locator('[data-variant=binary]').waitFor({ state: 'detached' });
  assert.equal(await page.locator('[data-variant][open]').getAttribute('data-variant'), 'macro');
});

test('an exported report has the β and the order of the screen', async (t) => {
  const page = await open(t);
  await pasteBoth(page, 'c1 c10 c2 c2', 'c1 c10 c2 c1');
  await page.getByRole('textbox', { name: 'β' }).fill('2');
  await settled(page);
  const [header, ...rows] = String(await download(page, 'CSV')).split('\n');
  assert.match(header, /f2/i);
  assert.deepEqual(
    rows.slice(0, 3).map((row) => row.split(',')[0]),
    ['c1', 'c2', 'c10'],
  );
  // c2 has TP 1 and FN 1, so its F2 is 5 / (5 + 4).
  assert.match(rows[1], /0\.5556/);
});

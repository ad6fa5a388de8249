import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertAccessible } from '../helpers/page.js';
import { seededRandom } from '../helpers/random.js';
import { PHONE, swipe } from '../helpers/touch.js';
import {
  cells,
  choose,
  download,
  enter,
  pickFile,
  press,
  settled,
  textOf,
  variants,
  workbench,
} from '../helpers/workbench.js';

const open = await workbench();

async function openWith(t, lines, options) {
  const page = await open(t, options);
  await pickFile(page, 'scores.csv', lines.join('\n'));
  return page;
}

const times = (count, line) => Array(count).fill(line);
const exact = (page) => page.getByRole('textbox', { name: 'Exact threshold' });
const sliderCells = async (page) =>
  (await page.locator('#curves .face b').allTextContents()).join(' ');

async function typeThreshold(page, text) {
  await exact(page).fill(text);
  await exact(page).press('Enter');
  await settled(page);
}

test('the slider starts at the cut that gives the matrix above, where scores tie at 0.5', async (t) => {
  const page = await openWith(t, ['y_true,score', '1,0.7', '1,0.6', '1,0.5', '0,0.5', '0,0.1']);
  assert.equal(await exact(page).inputValue(), '0.6');
  assert.deepEqual([await cells(page), await sliderCells(page)], ['2 1 0 2', '2 1 0 2']);
  await typeThreshold(page, '0.5');
  assert.deepEqual([await cells(page), await sliderCells(page)], ['3 0 1 1', '3 0 1 1']);
  await typeThreshold(page, '0.6');
  assert.equal(await cells(page), '2 1 0 2');
});

test('given predictions show their threshold, or that none gives them', async (t) => {
  const rows = ['y_true,score,y_pred', '1,0.9,1', '0,0.71,1', '1,0.69,0', '0,0.2,0', '0,0.1,0'];
  const page = await openWith(t, rows);
  assert.equal(await exact(page).inputValue(), '0.7');
  assert.equal(await sliderCells(page), await cells(page));
  await pickFile(page, 'other.csv', [...rows, '1,0.45,1'].join('\n'));
  assert.match(await textOf(page, '#curves .origin'), /^No threshold gives the predictions/);
});

test('the slider spans tiny scores, and the best threshold can be typed back in', async (t) => {
  const rows = ['0,0.0001', '0,0.001234564', '1,0.001234566', '1,0.003'];
  const page = await openWith(t, ['y_true,score', ...rows]);
  assert.ok(Number(await page.getByRole('slider').getAttribute('max')) < 0.005);
  const button = await page.getByRole('button', { name: /^Best F1: 1\.0000/ }).innerText();
  await typeThreshold(page, button.split(' ').at(-1));
  assert.equal((await variants(page)).binary, '1.0000');
});

test('the slider follows the positive class, also beside a lone column', async (t) => {
  const page = await openWith(t, ['y_true,score', '1,0.9', '1,0.4', '0,0.3', '0,0.2', '0,0.1']);
  await choose(page, 'Scores for class', '0');
  await typeThreshold(page, '0.8');
  assert.deepEqual([await cells(page), await sliderCells(page)], ['2 1 0 2', '2 1 0 2']);
});

test('the slider stays under the pointer, and its threshold outlives a change of model', async (t) => {
  const page = await open(t, { viewport: { width: 1200, height: 900 } });
  await press(page, 'Two real models');
  const slider = page.getByRole('slider');
  await slider.evaluate((one) => one.scrollIntoView({ block: 'end' }));
  const { x, y, width, height } = await slider.boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  for (const share of [0.3, 0, 1, 0.7]) {
    await page.mouse.move(x + width * share, y + height / 2);
    await settled(page);
    await page.evaluate(() => new Promise(requestAnimationFrame));
    assert.ok(Math.abs((await slider.boundingBox()).y - y) < 2, `at ${share}`);
  }
  await page.mouse.up();
  const threshold = await exact(page).inputValue();
  await press(page, 'pred_size');
  assert.equal(await exact(page).inputValue(), threshold);
  assert.equal(await sliderCells(page), await cells(page));
});

test('a goal finds its threshold, and one out of reach says how close it gets', async (t) => {
  const page = await openWith(t, ['y_true,score', '0,0.9', '1,0.8', '1,0.7', '0,0.3', '1,0.2']);
  await choose(page, 'Goal', 'The most recall');
  assert.match(await textOf(page, '.goal'), /comes closest\. At 0\.7: precision 0\.6667/);
  await enter(page, 'Precision at least', '60%');
  await press(page, 'Go to 0.2');
  assert.equal(await cells(page), '3 0 2 0');
  await choose(page, 'Goal', 'The least cost');
  await enter(page, 'Cost of an FN', '0.9');
  assert.match(await textOf(page, '.goal'), /At 0\.7: .* cost 1\.9\./);
});

test('the reliability diagram names its gap, and the mistakes show their rows', async (t) => {
  const page = await open(t);
  assert.equal(await page.locator('#calibration, #mistakes, #curves').count(), 0);
  const rows = [...times(50, '1,0.85,a'), ...times(49, '0,0.85,b'), '1,0.01,<b>odd</b>'];
  await pickFile(page, 'a.csv', ['y_true,score,text', ...rows].join('\n'));
  assert.match(await textOf(page, '#calibration .says'), /too high.*85%, 51% of 99 rows/);
  assert.match(await textOf(page, '#mistakes tbody >> nth=0'), /^101 1 0 0.9900 1,0.01,<b>odd</);
  await assertAccessible(page);
  await pickFile(page, 'b.csv', ['y_true,score', ...times(8, '1,0.8'), '0,0.8'].join('\n'));
  assert.match(await textOf(page, '#calibration .says'), /^No gap/);
  await pickFile(page, 'c.csv', 'y_true,y_pred,score\n1,1,3.5\n0,0,-2.5\n1,0,-0.5');
  assert.deepEqual(await page.locator('#calibration, #mistakes, #curves').count(), 1);
});

test('multi-label scores list a threshold for each label', async (t) => {
  const rows = ['1,0,0.3,0.7', '1,1,0.4,0.9', '0,1,0.2,0.8'];
  const page = await openWith(t, ['true_cat,true_dog,pred_cat,pred_dog', ...rows]);
  await page.getByRole('button', { name: /set of labels/ }).click();
  await settled(page);
  assert.match(await textOf(page, '#curves .rows tbody'), /^cat 0\.3 1\.0000.* dog 0\.8 1\.0000/);
});

test('several models share a plot, and every plot saves in light colours', async (t) => {
  const random = seededRandom(3);
  const rows = Array.from({ length: 40 }, (_, i) => [i % 2, (i % 2) * 0.5 + 0.2, random()]);
  const page = await openWith(t, ['y_true,score_<a>,score_b', ...rows], { colorScheme: 'dark' });
  assert.match(await textOf(page, 'f1-plot[file=roc] ul'), /^score_<a>: 1\.0000 score_b: 0\./);
  const titles = await page.locator('f1-plot').evaluateAll((all) => all.map(({ label }) => label));
  assert.equal(titles.length, 4);
  for (const title of titles) {
    const png = await download(page, `Save “${title}” as PNG`);
    assert.equal(png.readUInt32BE(16), 2400);
  }
  const svg = String(await download(page, 'Save “ROC curve” as SVG'));
  assert.match(svg, />score_&lt;a&gt;: 1\.0000</);
  assert.match(svg, /stroke="rgb\(31, 95, 168\)"/);
  assert.doesNotMatch(svg, /var\(|class=/);
});

test('the plot of groups saves as a picture too', async (t) => {
  const rows = [...times(9, 'north,1,1'), 'north,0,1', ...times(5, '<south>,1,0'), '<south>,0,0'];
  const page = await openWith(t, ['site,y_true,y_pred', ...rows]);
  await press(page, 'site');
  const svg = String(await download(page, 'Save “F1 of “1”” as SVG'));
  assert.match(svg, />&lt;south&gt;<.*>0\.0000<.*>north<.*>0\.9474</s);
});

test('scrolling over the slider leaves predictions that no threshold gives', async (t) => {
  const lines = ['y_true,y_pred,score', '1,1,0.9', '1,1,0.8', '1,1,0.4', '0,0,0.6', '0,0,0.1'];
  const page = await openWith(t, lines, PHONE);
  assert.ok((await swipe(page, page.getByRole('slider'), [4, -90], [0.9, 0.5])) > 0);
  assert.equal(await cells(page), '3 0 0 2');
  assert.equal(await page.locator('#matrix .banner').count(), 0);
  await swipe(page, page.getByRole('slider'), [-40, 4]);
  await settled(page);
  assert.match(await textOf(page, '#matrix .banner'), /cut at/);
});

test('a threshold is typed as any other number is', async (t) => {
  const page = await openWith(t, ['y_true,score', '1,0.9', '1,0.35', '0,0.32', '0,0.1']);
  for (const text of ['0,3', '30%', '3/10', 'much']) {
    await typeThreshold(page, text);
    assert.deepEqual([await exact(page).inputValue(), await cells(page)], ['0.3', '2 0 1 1']);
  }
});

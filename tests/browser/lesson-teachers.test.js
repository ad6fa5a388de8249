// The lesson as a teacher hands it out: links, paper, tags and frames.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { WIDGET_IDS } from '../../demo/learn/course.js';
import { frameCode } from '../../demo/learn/frame.js';
import { elementsScript } from '../../scripts/lib/elements-script.js';
import {
  answer,
  browser,
  button,
  openHosted,
  openWidget,
  results,
  save,
  single,
} from '../helpers/lesson.js';
import { openPage } from '../helpers/page.js';

save('elements.bundle.js', await elementsScript());

const pageCount = async (page, format) =>
  (await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g).length;

test('a link holds the set of exercises, and the worksheet has the same one', async (t) => {
  const page = await openHosted(t, '?seed=7B#exercises');
  const rates = page.locator('#exercises f1-lesson-exercise').nth(3);
  // The fixture has these numbers for the seed.
  const task = /precision 0\.6 and recall 0\.9/;
  assert.match(await rates.locator('p').first().innerText(), task);
  assert.match(await answer(rates, 'F1', '0.72'), /Right/);
  const sheetLink = await page
    .getByRole('link', { name: 'Open the worksheet' })
    .getAttribute('href');
  const sheet = await openPage(t, browser, sheetLink);
  assert.equal(await sheet.getByText(task).count(), 1);

  await button(page, 'New set').click();
  assert.match(page.url(), /\?seed=\d{5}#exercises$/);
  assert.equal(await rates.getByRole('textbox').first().inputValue(), '');
  const tasks = () => page.locator('#exercises f1-formula .result').allTextContents();
  const drawn = await tasks();
  await page.reload();
  assert.deepEqual(await tasks(), drawn);
});

test('Back returns to the set before, and answers outlast a visit to the workbench', async (t) => {
  const page = await openHosted(t, '?seed=7b');
  const rates = page.locator('#exercises f1-lesson-exercise').nth(3);
  const headerLink = (name) => page.getByRole('link', { name, exact: true });
  const assertAsLeft = async () => {
    await rates.getByText('precision 0.6 and recall 0.9').waitFor();
    assert.equal(new URL(page.url()).searchParams.get('seed'), '7b');
    assert.match(await rates.getByRole('status').first().innerText(), /Right/);
    assert.equal(await rates.getByRole('textbox').last().inputValue(), '9/');
    assert.match(await page.locator('#accuracy .reply').innerText(), /Right/);
  };
  await button(page, '99%').click();
  await answer(rates, 'F1', '0.72');
  await rates.getByRole('textbox').last().fill('9/');
  await button(page, 'New set').click();
  assert.match(await headerLink('Lesson').getAttribute('href'), /\?seed=\d{5}$/);
  await button(page, 'English').click();
  await page.goBack();
  await assertAsLeft();
  assert.match(page.url(), /lang=en/);
  await headerLink('Workbench').click();
  await page.waitForURL(/index/);
  await headerLink('Lesson').click();
  await assertAsLeft();
});

test('a link for the class never leads to the teacher’s own computer', async (t) => {
  const page = await openHosted(t, '?seed=7b');
  const link = page.getByLabel('Link to this set');
  const home = page.getByLabel('The lesson’s web address');
  assert.equal(await link.count(), 0);
  assert.equal(await page.getByText('have students type “7b”').count(), 1);
  for (const address of ['school.example', 'http://localhost:8000/learn.html', single]) {
    await home.fill(address);
    await home.press('Enter');
    assert.equal(await home.getAttribute('aria-invalid'), 'true');
    assert.equal(await link.count(), 0);
  }
  const published = 'https://school.example/f1/learn.html';
  await home.fill(`${published}#f1`);
  await home.press('Enter');
  assert.equal(await link.inputValue(), `${published}?seed=7b#exercises`);
  assert.ok(
    (await page.getByLabel('Code to embed').inputValue()).includes(`${published}?widget=outcomes`),
  );

  const body = readFileSync(new URL(single));
  await page.route('https://school.example/**', (route) =>
    route.fulfill({ body, contentType: 'text/html' }),
  );
  await page.goto(`${published}?seed=8`);
  assert.equal(await link.inputValue(), `${published}?seed=8#exercises`);
  assert.equal(await home.count(), 0);
});

test('the worksheet and its key print on a page each', async (t) => {
  for (const [lang, format] of [
    ['en', 'Letter'],
    ['zh', 'A4'],
  ]) {
    const page = await openWidget(t, `worksheet&seed=3&lang=${lang}`, { colorScheme: 'dark' });
    assert.equal(await pageCount(page, format), 2);
    await page.locator('.segments button').nth(1).click();
    assert.equal(await pageCount(page, format), 1);
    assert.deepEqual(await results(page), []);
    await page.emulateMedia({ media: 'print' });
    const ink = await page.locator('h2').evaluate((heading) => getComputedStyle(heading).color);
    assert.equal(ink, 'rgb(27, 32, 40)');
  }
});

test('the key gives each fraction, and a working that rounds to it', async (t) => {
  const page = await openWidget(t, 'worksheet&seed=3');
  const answers = (await page.locator('.answers span').allInnerTexts()).join('; ');
  assert.match(answers, /Precision = 3\/5 = 0\.60; Recall = 7\/8 ≈ 0\.88 or 0\.87;/);
  assert.match(answers, /Micro F1 = 33\/41 ≈ 0\.80;/);
  assert.ok((await results(page)).includes('0.8049'));
});

test('each widget works as a tag with the plain script, and in a frame', async (t) => {
  const tags = WIDGET_IDS.map((id) => `<f1-lesson-${id} class="bare"></f1-lesson-${id}>`);
  const course = `<!doctype html><meta charset="utf-8"><script src="elements.bundle.js"></script>${tags.join('')}
    <f1-lesson-precision-recall id="own" lang="zh" counts="[[8, 2], [8, 82]]"></f1-lesson-precision-recall>
    <f1-lesson-averages id="bad" counts="[[1, 2], [3, 4]]"></f1-lesson-averages>
    <iframe src="learn.html?widget=precision-recall&amp;counts=[[1,3],[1,0]]"></iframe>`;
  const page = await openPage(t, browser, save('course.html', course));
  assert.equal(await page.locator('body > .bare').count(), 14);
  for (const tag of await page.locator('body > .bare').all())
    assert.ok(await tag.getByRole('button').count());
  assert.deepEqual(await results(page.locator('#own')), ['0.5', '0.8']);
  assert.equal(await button(page.locator('#own'), '召回率').count(), 1);
  assert.match(await page.locator('#bad').getByRole('alert').innerText(), /3 rows of 3/);
  const frame = page.frameLocator('iframe');
  assert.deepEqual(await results(frame), ['0.5', '0.25']);
  assert.equal(await frame.getByRole('navigation').count(), 0);
});

test('the snippet in the docs works when saved as it stands', async (t) => {
  const docs = readFileSync(new URL('../../docs/lesson.md', import.meta.url), 'utf8');
  const page = await openPage(t, browser, save('snippet.html', /```html\n(.+?)```/s.exec(docs)[1]));
  const exercise = page.locator('f1-lesson-exercise').nth(3);
  assert.match(await answer(exercise, 'F1', '0。01'), /还不对/);
});

test('a widget has a width in a flex layout, and still fits a narrow one', async (t) => {
  const widget = '<f1-lesson-threshold></f1-lesson-threshold>';
  const layouts = `<!doctype html><script src="elements.bundle.js"></script>
    <div style="display: flex">${widget}</div>
    <div style="display: flex"><div>${widget}</div></div>
    <div style="display: flex; flex-direction: column; align-items: center">${widget}</div>
    <div style="display: grid; grid-template-columns: 1fr; place-items: center">${widget}</div>`;
  const page = await openPage(t, browser, save('layouts.html', layouts));
  for (const [width, least] of [
    [1200, 700],
    [360, 340],
  ]) {
    await page.setViewportSize({ width, height: 800 });
    for (const one of await page.locator('f1-lesson-threshold').all()) {
      const box = await one.boundingBox();
      assert.ok(box.width > least && box.width < width, `${box.width} of ${width}`);
    }
  }
});

test('the code to embed fits its frame to the widget as that grows', async (t) => {
  const code = frameCode('averages', 'learn.html?widget=averages', 'Many classes');
  const page = await openPage(t, browser, save('frame.html', code), {
    viewport: { width: 400, height: 800 },
  });
  const [, frame] = page.frames();
  const fits = () =>
    frame.waitForFunction(() => Math.abs(document.body.scrollHeight - innerHeight) <= 1);
  await fits();
  await button(frame, 'Next step').dblclick();
  await frame.locator('.says').waitFor();
  await fits();
});

test('where scripts are stripped, the frame’s own height holds each widget', async (t) => {
  const page = await openWidget(t, 'f1', { viewport: { width: 800, height: 300 } });
  for (const id of WIDGET_IDS.filter((one) => one !== 'worksheet')) {
    await page.goto(`${single}?widget=${id}`);
    if (id === 'averages') await button(page, 'Next step').dblclick();
    const { height } = await page.locator('main').boundingBox();
    const given = Number(/height="(\d+)"/.exec(frameCode(id, '', ''))[1]);
    assert.ok(height <= given, `${id} needs ${height}`);
  }
});

test('a link to an unknown widget names the real ones', async (t) => {
  const page = await openWidget(t, 'treshold');
  assert.match(await page.getByRole('alert').innerText(), /threshold/);
});

// The site as `npm run build:site` writes it, the elements' script file, and Firefox.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import puppeteer from 'puppeteer-core';
import { elementsScript } from '../../scripts/lib/elements-script.js';
import { ROOT, run } from '../../scripts/lib/run.js';
import { findProgram, launchChromium } from '../helpers/chromium.js';
import { runMainFlows } from '../helpers/main-flows.js';
import { assertAccessible, openPage } from '../helpers/page.js';
import { box, cells, pickFile, press, variants, variantsInSight } from '../helpers/workbench.js';

const folder = mkdtempSync(join(tmpdir(), 'f1-site-'));
run(process.execPath, ['scripts/build-site.js', folder]);
const browser = await launchChromium();

const WORKBOOK = join(ROOT, 'tests/fixtures/five-rows.xlsx');
const PREFIX = '/some/sub-path/';
const server = createServer(({ url }, response) => {
  assert.ok(url.startsWith(PREFIX), url);
  const name = url.slice(PREFIX.length).split('?')[0] || 'index.html';
  response.setHeader('content-type', `text/${name.split('.').pop().replace('js', 'javascript')}`);
  response.end(readFileSync(join(folder, 'hosted', name)));
});
await once(server.listen(0, '127.0.0.1'), 'listening');
after(async () => {
  await browser.close();
  server.close();
  rmSync(folder, { recursive: true });
});

const FORMS = {
  'under a sub-path': `http://127.0.0.1:${server.address().port}${PREFIX}`,
  'as one file': pathToFileURL(join(folder, 'single', 'index.html')).href,
};

for (const [form, url] of Object.entries(FORMS)) {
  test(`the workbench reads a workbook and links to the lesson ${form}`, async (t) => {
    const page = await openPage(t, browser, url);
    const policy = await page.getAttribute('[http-equiv=Content-Security-Policy]', 'content');
    assert.match(policy, /^default-src 'none'/);
    assert.doesNotMatch(policy, /unsafe-inline|'unsafe-eval|connect-src/);
    await page.context().setOffline(url.startsWith('file:'));
    await pickFile(page, 'labels.xlsx', readFileSync(WORKBOOK));
    assert.equal((await variants(page)).ofMacroAverages, '0.6250');
    await press(page, '中文');
    await page.getByRole('link', { name: '教程', exact: true }).click();
    await page.waitForURL(/learn\.html/);
    await page.getByRole('link', { name: '工作台', exact: true }).first().click();
    assert.equal(await cells(page), '30 20 10 40');
  });

  test(`the workbench reads Parquet ${form}`, async (t) => {
    const page = await openPage(t, browser, url);
    await page.context().setOffline(url.startsWith('file:'));
    const file = readFileSync(join(ROOT, 'tests/fixtures/parquet/polars.parquet'));
    await pickFile(page, 'labels.parquet', file);
    assert.equal((await variants(page)).ofMacroAverages, '0.7083');
  });
}

test('the policy binds the worker too, so it cannot ask even its own server for data', async (t) => {
  const page = await browser.newPage();
  t.after(() => page.close());
  const url = FORMS['under a sub-path'];
  const [worker] = await Promise.all([page.waitForEvent('worker'), page.goto(url)]);
  await assert.rejects(
    worker.evaluate((own) => fetch(own), url),
    /Failed to fetch/,
  );
});

test('each form credits the packages that it holds', () => {
  for (const path of ['hosted/assets/index/licences.txt', 'single/index.html']) {
    const text = readFileSync(join(folder, path), 'utf8');
    for (const name of ['lit-html', 'comlink', 'd3-scale', 'fflate'])
      assert.match(text, new RegExp(`^== (.*, )?${name}\\b`, 'm'));
  }
});

test('the elements’ script file is ASCII', async () => {
  assert.doesNotMatch(await elementsScript(), /\P{ASCII}/u);
});

test('the main flows work in Firefox, in both forms', async (t) => {
  const executablePath = process.env.FIREFOX ?? findProgram('firefox-esr', 'firefox');
  assert.ok(executablePath, 'Put firefox-esr on PATH, or set FIREFOX to its path.');
  // Playwright drives only its own build of Firefox; Puppeteer drives any, through WebDriver BiDi.
  const firefox = await puppeteer.launch({ browser: 'firefox', executablePath });
  t.after(() => firefox.close());
  for (const url of Object.values(FORMS)) {
    const page = await firefox.newPage();
    await runMainFlows(url, {
      open: (address) => page.goto(address),
      reload: () => page.reload(),
      run: (script, ...args) => page.evaluate(script, ...args),
      type: (selector, text) => page.type(selector, text),
    });
  }
});

test('the examples in docs/embedding.md work with the plain script file', async (t) => {
  const manual = readFileSync(join(ROOT, 'docs', 'embedding.md'), 'utf8');
  const examples = [...manual.matchAll(/^```html\n(.*?)^```/gms)].map(([, code]) => code).join('');
  writeFileSync(join(folder, 'elements.bundle.js'), await elementsScript());
  const path = join(folder, 'embedding.html');
  writeFileSync(
    path,
    `<!doctype html><html lang="en"><meta charset="utf-8"><title>A</title><main><h1>A</h1><h2>B</h2><div style="display: flex; flex-wrap: wrap">${examples}</div></main>`,
  );
  const page = await openPage(t, browser, pathToFileURL(path).href);
  assert.equal((await variantsInSight(page)).binary, '0.6667');
  await box(page, 'True spam, predicted spam').fill('60');
  assert.equal((await variantsInSight(page)).binary, '0.8000');
  assert.match(await page.locator('f1-curves .panels').innerText(), /AUC 0\.7500/);
  for (const name of ['#counts', '#scores', '#curves']) {
    assert.ok((await page.locator(name).boundingBox()).width > 300, name);
  }
  await assertAccessible(page);
  await page.locator('f1-variants').evaluate((element) => element.setAttribute('lang', 'zh'));
  await page.getByText('宏平均 F1').waitFor();
});

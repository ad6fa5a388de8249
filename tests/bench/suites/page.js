// The workbench's budgets, in Chromium, on the site as it is built.
import assert from 'node:assert/strict';
import { appendFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { launchChromium } from '../../helpers/chromium.js';
import { randomLabels } from '../../helpers/random.js';
import { startSite } from '../../helpers/site.js';
import { settled } from '../../helpers/workbench.js';
import { median } from '../measure.js';
import { budget } from '../table.js';

/** Rows of a CSV file, about 80% right. */
function csvRows(rows, classes) {
  const { yTrue, yPred } = randomLabels({ rows, classes });
  return Array.from(yTrue, (truth, row) => `class_${truth},class_${yPred[row]}\n`).join('');
}

/** All that a browser fetches before the first result. */
async function firstLoadKilobytes(browser, url) {
  const page = await browser.newPage();
  const paths = new Set();
  page.context().on('request', (request) => paths.add(request.url()));
  await page.goto(url);
  await settled(page);
  await page.close();
  let bytes = 0;
  for (const path of [...paths].filter((one) => one.startsWith(url))) {
    bytes += gzipSync(await (await fetch(path)).arrayBuffer()).length;
  }
  return bytes / 1000;
}

/** From the paste event until the frame with the new results has been drawn. */
async function pasteMilliseconds(page) {
  await page.evaluate(
    (text) => navigator.clipboard.writeText(text),
    `true,pred\n${csvRows(10_000, 10)}`,
  );
  await page.locator('#yTrue').focus();
  await page.evaluate(() => {
    globalThis.painted = new Promise((resolve) => {
      const watch = (start) => {
        const isShown = document.querySelector('.reading p').textContent.includes('10,000 rows');
        // A task that is queued in a frame's callback runs once that frame is drawn.
        if (isShown) setTimeout(() => resolve(performance.now() - start));
        else requestAnimationFrame(() => watch(start));
      };
      addEventListener('paste', (event) => watch(event.timeStamp), { capture: true, once: true });
    });
  });
  await page.keyboard.press('ControlOrMeta+v');
  return page.evaluate('painted');
}

/** The longest wait between two timer ticks, which no main-thread task can be longer than. */
async function longestTask(page, work) {
  await page.evaluate(() => {
    globalThis.longest = 0;
    let last = performance.now();
    setInterval(() => {
      globalThis.longest = Math.max(globalThis.longest, performance.now() - last);
      last = performance.now();
    });
  });
  await work();
  await settled(page);
  assert.ok(await page.locator('#matrix').isVisible());
  await page.waitForTimeout(300);
  return page.evaluate('longest');
}

export default async function* pageBudgets() {
  const [browser, site] = await Promise.all([launchChromium(), startSite()]);
  const folder = mkdtempSync(join(tmpdir(), 'f1-page-'));
  const onFreshPage = async (measure) => {
    const page = await browser.newPage({
      locale: 'en-US',
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    await page.goto(site.url);
    await settled(page);
    // The driver puts its script into the page when it first needs it, which is not the page's time.
    await page.locator('main').evaluate(() => {});
    await page.waitForTimeout(500);
    return measure(page).finally(() => page.close());
  };
  const openFile = (rows, copies, then) => {
    const path = join(folder, 'rows.csv');
    writeFileSync(path, 'true,pred\n');
    for (let copy = 0; copy < copies; copy++) appendFileSync(path, rows);
    return onFreshPage((page) =>
      longestTask(page, async () => {
        await page.locator('#yTrue-file').setInputFiles(path);
        await then?.(page);
      }),
    );
  };
  try {
    const kilobytes = await firstLoadKilobytes(browser, site.url);
    yield budget('The workbench’s first load, gzipped', kilobytes, 250, 'KB');

    const times = [];
    for (let round = 0; round < 7; round++) times.push(await onFreshPage(pasteMilliseconds));
    yield budget('Paste of 10,000 rows to painted result', median(times), 100, 'ms');

    const millionLines = await onFreshPage(async (page) => {
      await page.evaluate(
        (text) => navigator.clipboard.writeText(text),
        `true,pred\n${csvRows(1_000_000, 10)}`,
      );
      return longestTask(page, () => page.locator('#yTrue').press('ControlOrMeta+v'));
    });
    yield `| Longest task while a million lines (16 MB) are pasted |  | ${millionLines.toFixed(0)} ms |  |  |  |  |`;

    const tenMegabytes = csvRows(625_000, 10);
    yield budget(
      'Longest task while a 500 MB file is read',
      await openFile(tenMegabytes, 50),
      100,
      'ms',
    );
    // Finding controls by role or label would be a long task of the driver's own.
    const explore = async (page) => {
      await page.locator('#matrix .segments button').nth(1).click();
      await page.locator('#matrix [type=search]').fill('class_500');
    };
    const manyClasses = await openFile(csvRows(1_000_000, 1000), 1, explore);
    yield budget('Longest task while 1,000 classes are shown', manyClasses, 100, 'ms');
  } finally {
    rmSync(folder, { recursive: true });
    site.stop();
    await browser.close();
  }
}

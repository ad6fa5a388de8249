// Using the workbench as a person does.
import { readFile } from 'node:fs/promises';
import { after } from 'node:test';
import { launchChromium } from './chromium.js';
import { openPage } from './page.js';
import { startSite } from './site.js';

export const TRUE = 'True labels';
export const PREDICTED = 'Predicted labels';

/** Waits until the page shows the outcome of all that was done to it. */
export const settled = (page) =>
  page.locator('#results[aria-busy=false]').waitFor({ state: 'attached' });

/** Starts a browser and the site for one test file, and gives a function that opens the workbench. */
export async function workbench() {
  const [browser, site] = await Promise.all([launchChromium(), startSite()]);
  after(() => Promise.all([browser.close(), site.stop()]));
  return async (t, options, url = site.url) => {
    const permissions = ['clipboard-read', 'clipboard-write'];
    const page = await openPage(t, browser, url, { permissions, ...options });
    await settled(page);
    return page;
  };
}

export const box = (page, name) => page.getByRole('textbox', { name, exact: true });

export async function paste(page, name, text) {
  await page.evaluate((content) => navigator.clipboard.writeText(content), text);
  await box(page, name).press('ControlOrMeta+a');
  await box(page, name).press('ControlOrMeta+v');
  await settled(page);
}

export async function pasteBoth(page, truth, predicted) {
  await paste(page, TRUE, truth);
  await paste(page, PREDICTED, predicted);
}

export async function press(page, name) {
  await page.getByRole('button', { name, exact: true }).click();
  await settled(page);
}

export async function choose(page, name, label) {
  await page.getByRole('combobox', { name, exact: true }).selectOption({ label });
  await settled(page);
}

export async function pickFile(page, name, content) {
  await page
    .locator('#yTrue-file')
    .setInputFiles({ name, mimeType: '', buffer: Buffer.from(content) });
  await settled(page);
}

/** Drops files, given as contents by name, on the page or on one part of it. */
export async function drop(page, files, selector = 'h1') {
  const dataTransfer = await page.evaluateHandle(
    (entries) => {
      const transfer = new DataTransfer();
      for (const [name, bytes] of entries)
        transfer.items.add(new File([Uint8Array.from(bytes)], name));
      return transfer;
    },
    Object.entries(files).map(([name, content]) => [name, [...Buffer.from(content)]]),
  );
  await page.dispatchEvent(selector, 'drop', { dataTransfer });
  await settled(page);
}

export async function enter(page, name, text) {
  await box(page, name).fill(text);
  await box(page, name).press('Enter');
  await settled(page);
}

export async function copyLink(page) {
  await press(page, 'Copy a link');
  await page.getByText('Copied.').waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

export const variants = (page) => settled(page).then(() => variantsInSight(page));

/** Each variant's score, by name. */
export async function variantsInSight(page) {
  const entries = await page
    .locator('[data-variant]:visible')
    .evaluateAll((rows) =>
      rows.map((row) => [row.dataset.variant, row.querySelector('.figures b').textContent]),
    );
  return Object.fromEntries(entries);
}

/** The large figure of each cell, in reading order. */
export async function cells(page) {
  await settled(page);
  return (await page.locator('#matrix .face b').allTextContents()).join(' ');
}

export const textOf = async (page, selector) =>
  (await page.locator(selector).innerText()).replace(/\s+/g, ' ');

export async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, name)]);
  return readFile(await file.path());
}

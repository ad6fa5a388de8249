// What the lesson's browser tests share: the page, hosted and as a single file, and ways to work it.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';
import { pathToFileURL } from 'node:url';
import { singlePage } from '../../scripts/lib/site.js';
import { decodeLink } from '../../web/share-link.js';
import { launchChromium } from './chromium.js';
import { openPage } from './page.js';
import { startSite } from './site.js';

export const browser = await launchChromium();
const site = await startSite();
const folder = mkdtempSync(join(tmpdir(), 'f1-lesson-'));
after(async () => {
  await Promise.all([browser.close(), site.stop()]);
  rmSync(folder, { recursive: true });
});

export function save(name, text) {
  writeFileSync(join(folder, name), text);
  return pathToFileURL(join(folder, name)).href;
}

export const single = save('learn.html', await singlePage('learn.html'));
export const openHosted = (t, rest = '', options) =>
  openPage(t, browser, `${site.url}learn.html${rest}`, options);
export const openWidget = (t, name, options) =>
  openPage(t, browser, `${single}?widget=${name}`, options);

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const results = (scope) => scope.locator('f1-formula .result').allTextContents();
export const says = (page) => page.locator('.says').innerText();

export async function sharedBy(page) {
  const href = await page.getByRole('link', { name: 'Open in the workbench' }).getAttribute('href');
  const { models, view } = decodeLink(href.slice(href.indexOf('#')));
  return { rows: models[0].matrix.toArray(), view };
}

/** Types an answer, hands it in with Enter, and gives the reply. */
export async function answer(scope, name, text) {
  const field = scope.getByRole('textbox', { name, exact: true });
  await field.fill(text);
  await field.press('Enter');
  return field.locator('..').getByRole('status').innerText();
}

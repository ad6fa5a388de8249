// Writes docs/workbench.png, the README's picture. Set CHROMIUM if it is not /usr/bin/chromium.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { ROOT, run } from './lib/run.js';

const MARGIN = 14;

run(process.execPath, ['scripts/build-site.js']);
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium',
});
const viewport = { width: 1200, height: 1000 };
const page = await browser.newPage({ locale: 'en-US', viewport, deviceScaleFactor: 1.5 });
await page.goto(pathToFileURL(join(ROOT, '.build', 'site', 'single', 'index.html')).href);
await page.getByRole('button', { name: 'Three skewed classes' }).click();
await page.getByText('“owl” scores only').waitFor();
await page.mouse.move(0, 0);
const { y = 0, height = 0 } = (await page.locator('#variants').boundingBox()) ?? {};
await page.screenshot({
  path: join(ROOT, 'docs', 'workbench.png'),
  clip: { x: 0, y: 0, width: viewport.width, height: y + height + MARGIN },
  animations: 'disabled',
});
await browser.close();

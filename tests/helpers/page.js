// What the browser tests of every page share.
import assert from 'node:assert/strict';
import axe from 'axe-core';

/**
 * Opens a page for one test, which fails if the page logs an error (as a breach of its
 * Content-Security-Policy does) or asks the network for anything but the site's own files.
 */
export async function openPage(t, browser, url, options) {
  const context = await browser.newContext({ locale: 'en-US', ...options });
  const page = await context.newPage();
  page.setDefaultTimeout(20_000);
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.stack));
  page.on('console', (line) => line.type() === 'error' && faults.push(line.text()));
  context.on('request', (request) => {
    const { origin, protocol, search } = new URL(request.url());
    const isOwnFile = origin === new URL(url).origin && !search && request.method() === 'GET';
    const isLocal = request.isNavigationRequest() || ['blob:', 'data:'].includes(protocol);
    if (!isOwnFile && !isLocal) faults.push(`Fetched ${request.url()}`);
  });
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(url);
  return page;
}

export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  // Colours are judged once they have stopped changing.
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const { violations } = await page.evaluate('axe.run({ preload: false })');
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.slice(0, 3).map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
  assert.deepEqual(found, []);
}

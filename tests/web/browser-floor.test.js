import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { BROWSERS, bundle } from '../../scripts/lib/browser-bundle.js';

test('the docs name the browsers that the pages are built for', () => {
  const docs = readFileSync(new URL('../../docs/limits.md', import.meta.url), 'utf8');
  const [, chrome, firefox, safari] = docs.match(/the pages \| (\S+) \| (\S+) \| (\S+) \|/);
  assert.deepEqual(BROWSERS, [`chrome${chrome}`, `firefox${firefox}`, `safari${safari}`]);
});

test('the pages and the elements do without Intl.Segmenter, which needs Firefox 125', async () => {
  const entryPoints = [
    'demo/workbench/page.js',
    'demo/worker/main.js',
    'demo/learn/main.js',
    'web/index.js',
  ];
  const { outputFiles } = await bundle({ entryPoints, outdir: 'unwritten' });
  for (const { path, text } of outputFiles) assert.ok(!text.includes('Intl.Segmenter'), path);
});

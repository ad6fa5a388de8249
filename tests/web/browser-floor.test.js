import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { BROWSERS } from '../../scripts/lib/browser-bundle.js';

test('the docs name the browsers that the pages are built for', () => {
  const docs = readFileSync(new URL('../../docs/limits.md', import.meta.url), 'utf8');
  const [, chrome, firefox, safari] = docs.match(/the pages \| (\S+) \| (\S+) \| (\S+) \|/);
  assert.deepEqual(BROWSERS, [`chrome${chrome}`, `firefox${firefox}`, `safari${safari}`]);
});

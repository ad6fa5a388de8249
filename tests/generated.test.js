import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { isDeepStrictEqual } from 'node:util';
import { FINGERPRINT_FILE, fingerprintSources } from '../scripts/lib/fingerprint.js';
import {
  ELEMENTS_FILE,
  elementsScript,
  NODE_FOLDER,
  nodeFiles,
  readFiles,
  TYPES_FOLDER,
  typeFiles,
} from '../scripts/lib/package-files.js';

const generated = new URL('../js/generated/', import.meta.url);

test('the committed WebAssembly is built from these sources', () => {
  assert.equal(
    readFileSync(FINGERPRINT_FILE, 'utf8'),
    fingerprintSources(),
    'Run npm run build:wasm.',
  );
});

test('each embedded module equals its raw file', async () => {
  const modules = readdirSync(generated).filter((file) => file.endsWith('.wasm'));
  assert.ok(modules.includes('metrics.wasm'));
  for (const file of modules) {
    const { base64 } = await import(new URL(file.replace('.wasm', '-wasm.js'), generated));
    assert.ok(readFileSync(new URL(file, generated)).equals(Buffer.from(base64, 'base64')), file);
  }
});

test('the Node bundle and the types are built from these sources', async () => {
  assert.ok(isDeepStrictEqual(readFiles(NODE_FOLDER), await nodeFiles()), 'Run npm run build:js.');
  assert.ok(isDeepStrictEqual(readFiles(TYPES_FOLDER), typeFiles()), 'Run npm run build:js.');
});

test('the script file of the elements is built from these sources', async () => {
  assert.ok(
    readFileSync(ELEMENTS_FILE, 'utf8') === (await elementsScript()),
    'Run npm run build:js.',
  );
});

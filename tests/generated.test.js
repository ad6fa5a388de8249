import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { base64 } from '../js/generated/metrics-wasm.js';
import { fingerprintSources } from '../scripts/lib/fingerprint.js';
import { GENERATED } from '../scripts/lib/run.js';

test('the committed WebAssembly is built from these sources', () => {
  const modules = readdirSync(GENERATED).filter((file) => file.endsWith('-wasm.js'));
  assert.ok(modules.includes('metrics-wasm.js'));
  for (const file of modules) {
    const text = readFileSync(join(GENERATED, file), 'utf8');
    assert.ok(text.includes(fingerprintSources()), `${file} is stale. Run npm run build:wasm.`);
  }
});

test('the module that is offered as a file is the embedded one', () => {
  assert.ok(readFileSync(join(GENERATED, 'metrics.wasm')).equals(Buffer.from(base64, 'base64')));
});

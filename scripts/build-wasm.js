// Builds the WebAssembly modules into js/generated. --pinned insists on the pinned toolchain.
import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { emscriptenEnvironment } from './lib/emscripten.js';
import { fingerprintSources } from './lib/fingerprint.js';
import { GENERATED, ROOT, run } from './lib/run.js';

const { values } = parseArgs({ options: { pinned: { type: 'boolean', default: false } } });
const build = join(ROOT, '.build', 'wasm');

const env = emscriptenEnvironment(values);
rmSync(build, { recursive: true, force: true });
run('emcmake', ['cmake', '-S', '.', '-B', build, '--log-level=WARNING'], env);
run('cmake', ['--build', build, '--parallel', '2'], env);

for (const file of readdirSync(build).filter((name) => name.endsWith('.wasm'))) {
  const bytes = readFileSync(join(build, file));
  writeFileSync(
    join(GENERATED, `${basename(file, '.wasm')}-wasm.js`),
    `// Written by \`npm run build:wasm\` from the sources with the hash ${fingerprintSources()}.\n` +
      `/** @type {string} */\nexport const base64 =\n  '${bytes.toString('base64')}';\n`,
  );
  console.log(`${file}: ${bytes.length} bytes`);
}
// The package also offers this module as a file, for hosts other than JavaScript.
copyFileSync(join(build, 'metrics.wasm'), join(GENERATED, 'metrics.wasm'));

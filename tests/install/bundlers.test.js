// The packed package in browsers: through each bundler with no configuration, and with none.
import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { promisify } from 'node:util';
import { build, context } from 'esbuild';
import webpack from 'webpack';
import { launchChromium } from '../helpers/chromium.js';
import { CALL, install, pack, run, tool } from './project.js';

const project = install(pack());
const write = (path, text) => writeFileSync(join(project, path), text);

const browser = await launchChromium();
const server = await context({});
const { port } = await server.serve({ servedir: project, host: '127.0.0.1', port: 0 });
after(() => Promise.all([browser.close(), server.dispose()]));

/** What the page's script leaves in `globalThis.result`. */
async function resultOf(path) {
  const page = await browser.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  await page.goto(`http://127.0.0.1:${port}/${path}`);
  assert.deepEqual(errors, []);
  return page.evaluate(() => globalThis.result);
}

mkdirSync(join(project, 'src'));
write('src/worker.js', `import { f1Score } from 'f1-metrics'; postMessage(${CALL});`);
write(
  'src/index.js',
  `import { f1Score } from 'f1-metrics';
  import 'f1-metrics/elements';
  import { read } from 'f1-metrics/read';
  const worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
  globalThis.result = Promise.all([
    ${CALL},
    new Promise((resolve, reject) => Object.assign(worker, { onmessage: ({ data }) => resolve(data), onerror: reject })),
    read({ yTrue: 'a a b b', yPred: 'a b b b' }).then(({ models }) => models[0].report.accuracy),
    customElements.get('f1-matrix') !== undefined,
  ]);`,
);

/** Each builds the app and gives the path of its page. */
const BUNDLERS = {
  Vite() {
    write('index.html', '<script type="module" src="/src/index.js"></script>');
    run(project, tool('vite'), 'build', '--base', './', '--outDir', 'vite');
    return 'vite/';
  },
  async webpack() {
    const stats = await promisify(webpack)({
      context: project,
      mode: 'production',
      output: { path: join(project, 'dist') },
    });
    assert.deepEqual(stats.toJson().errors, []);
    write('webpack.html', '<script src="dist/main.js"></script>');
    return 'webpack.html';
  },
  esbuild() {
    const flags = ['--bundle', '--format=esm', '--outdir=esbuild', '--log-level=error'];
    run(project, tool('esbuild'), 'src/index.js', 'src/worker.js', ...flags);
    write('esbuild.html', '<script type="module" src="esbuild/index.js"></script>');
    return 'esbuild.html';
  },
};

for (const [name, bundle] of Object.entries(BUNDLERS)) {
  test(`${name}: the metrics, a Web Worker, the reader and the elements`, async () => {
    assert.deepEqual(await resultOf(await bundle()), [0.4, 0.4, 0.75, true]);
  });
}

test('a plain script tag', async () => {
  write(
    'plain.html',
    `<script src="node_modules/f1-metrics/js/generated/elements.bundle.js"></script>
    <script>result = [f1Metrics.${CALL}, customElements.get('f1-matrix') !== undefined];</script>`,
  );
  assert.deepEqual(await resultOf('plain.html'), [0.4, true]);
});

test('a module script with no bundler', async () => {
  const source = './node_modules/f1-metrics/js/index.js';
  write(
    'module.html',
    `<script type="module">import { f1Score } from '${source}'; globalThis.result = ${CALL};</script>`,
  );
  assert.equal(await resultOf('module.html'), 0.4);
});

test('importing f1Score pulls in no reader, element, dependency or other module', async () => {
  const { metafile } = await build({
    stdin: { contents: "export { f1Score } from 'f1-metrics';", resolveDir: project },
    absWorkingDir: project,
    bundle: true,
    format: 'esm',
    metafile: true,
    write: false,
  });
  const files = Object.keys(Object.values(metafile.outputs)[0].inputs).filter(
    (file) => file !== '<stdin>',
  );
  const isCore = (file) => /^node_modules\/f1-metrics\/js\/(?!read|cli)/.test(file);
  assert.deepEqual(
    files.filter((file) => !isCore(file)),
    [],
  );
  assert.deepEqual(
    files.filter((file) => file.endsWith('-wasm.js')),
    ['node_modules/f1-metrics/js/generated/metrics-wasm.js'],
  );
});

// The files that the package ships but nobody writes by hand. They are committed, because an install
// from a git URL runs no build.
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { build } from 'esbuild';
import { standaloneScript, toAscii } from './browser-bundle.js';
import { ROOT, run } from './run.js';

export const NODE_FOLDER = join(ROOT, 'js', 'generated', 'node');
export const TYPES_FOLDER = join(ROOT, 'js', 'generated', 'types');
export const ELEMENTS_FILE = join(ROOT, 'js', 'generated', 'elements.bundle.js');

/** What Node loads: the key is the name in NODE_FOLDER. */
const NODE_ENTRIES = { index: 'js/index.js', read: 'js/read/index.js', cli: 'js/cli/main.js' };

/** Node can require an ES module, but TypeScript's older settings want to find a CommonJS file. */
const COMMONJS_ENTRIES = {
  index: './index.js',
  read: './read.js',
  elements: '../../../web/index.js',
};

/**
 * One set of declarations serves `import` and `require`. An ES module may import from CommonJS, so
 * those of js/ count as CommonJS. Those of web/ cannot, because lit's are ES modules.
 */
const TYPE_BRIDGES = {
  'js/package.json': '{ "type": "commonjs" }\n',
  'js/index.d.mts': "export * from './index.js';\n",
  'js/read/index.d.mts': "export * from './index.js';\n",
  'web/index.d.cts':
    "declare const elements: typeof import('./index.js', { with: { 'resolution-mode': 'import' } });\nexport = elements;\n",
};

/** @typedef {Record<string, string>} Files Contents by path. */

/**
 * Node takes about a millisecond to load each file, so it gets the sources joined into a few.
 * @returns {Promise<Files>}
 */
export async function nodeFiles() {
  const { outputFiles } = await build({
    absWorkingDir: ROOT,
    entryPoints: NODE_ENTRIES,
    // With all of the core in every entry, it becomes one shared file and not one for each overlap.
    inject: [NODE_ENTRIES.index],
    ignoreAnnotations: true,
    outdir: NODE_FOLDER,
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    packages: 'external',
    banner: { js: '// Written by `npm run build:js` from the sources in js/.' },
    write: false,
  });
  return Object.fromEntries([
    ...outputFiles.map(({ path, text }) => [relative(NODE_FOLDER, path), text]),
    ...Object.entries(COMMONJS_ENTRIES).map(([name, target]) => [
      `${name}.cjs`,
      `module.exports = require('${target}');\n`,
    ]),
  ]);
}

/** The custom elements for a plain script tag. It is ASCII, so the page's encoding does not matter. */
export const elementsScript = async () =>
  toAscii(await standaloneScript('web/standalone.js', { globalName: 'f1Metrics' }));

/**
 * Type declarations with the JSDoc comments in them, which is what editors show on hover.
 * @returns {Files}
 */
export function typeFiles() {
  const folder = mkdtempSync(join(tmpdir(), 'f1-types-'));
  try {
    const tsc = join(ROOT, 'node_modules', 'typescript', 'bin', 'tsc');
    run(process.execPath, [tsc, '-p', 'scripts/tsconfig.types.json', '--outDir', folder]);
    writeFiles(folder, TYPE_BRIDGES);
    return readFiles(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/**
 * @param {string} folder
 * @returns {Files}
 */
export function readFiles(folder) {
  return Object.fromEntries(
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((path) => statSync(join(folder, path)).isFile())
      .map((path) => [path, readFileSync(join(folder, path), 'utf8')]),
  );
}

/**
 * @param {string} folder
 * @param {Files} files
 */
export function writeFiles(folder, files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
}

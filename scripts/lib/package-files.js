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
import { bundleForBrowsers } from './browser-bundle.js';
import { ROOT, run } from './run.js';

export const NODE_FOLDER = join(ROOT, 'js', 'generated', 'node');
export const TYPES_FOLDER = join(ROOT, 'js', 'generated', 'types');
export const ELEMENTS_FILE = join(ROOT, 'js', 'generated', 'elements.bundle.js');

/** What Node loads: the key is the name in NODE_FOLDER. */
const NODE_ENTRIES = { index: 'js/index.js', read: 'js/read/index.js', cli: 'js/cli/main.js' };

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
  return Object.fromEntries(
    outputFiles.map(({ path, text }) => [relative(NODE_FOLDER, path), text]),
  );
}

/** The custom elements for a plain script tag. It is ASCII, so the page's encoding does not matter. */
export const elementsScript = () =>
  bundleForBrowsers('web/standalone.js', { globalName: 'f1Metrics', charset: 'ascii' });

/**
 * Type declarations with the JSDoc comments in them, which is what editors show on hover.
 * @returns {Files}
 */
export function typeFiles() {
  const folder = mkdtempSync(join(tmpdir(), 'f1-types-'));
  try {
    const tsc = join(ROOT, 'node_modules', 'typescript', 'bin', 'tsc');
    run(process.execPath, [tsc, '-p', 'scripts/tsconfig.types.json', '--outDir', folder]);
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

// A page's script. Its whole text is the function `pageProgram`, so that it can start a copy of itself
// as a worker: without a request, and without a second copy of the metrics to download.
import { basename, join } from 'node:path';
import { minifySync } from 'vite';
import { BROWSERS, bundleForBrowsers } from './browser-bundle.js';
import { compactModules } from './compact-modules.js';
import { slimWorkbookReader } from './slim-workbook-reader.js';

/** @import { Plugin } from 'esbuild' */
/** @typedef {(name: string, code: string) => string} SavePart Gives the part's address. */

const CREDITS =
  '/*! Uses Lit (BSD-3-Clause, © Google LLC), and read-excel-file, saxen and fflate (MIT). */';

/**
 * Makes each `import()` a script of its own, for demo/load-part.js.
 * @param {SavePart} save
 * @returns {Plugin}
 */
const separateParts = (save) => ({
  name: 'separate-parts',
  setup({ onResolve }) {
    onResolve({ filter: /./ }, async ({ kind, path, resolveDir }) => {
      if (kind !== 'dynamic-import') return undefined;
      const isOurs = path.startsWith('.');
      const code = await bundleForBrowsers(isOurs ? join(resolveDir, path) : path, {
        globalName: 'loadedPart',
        plugins: [slimWorkbookReader],
      });
      const name = isOurs ? basename(path, '.js') : path.split('/')[0];
      return { path: `part:${save(name, code)}`, external: true };
    });
  },
});

/**
 * @param {string} entry
 * @param {SavePart} [savePart] Without it, the script holds everything.
 */
export async function pageProgram(entry, savePart) {
  const bundle = await bundleForBrowsers(entry, {
    format: 'esm',
    minify: false,
    plugins: [compactModules, savePart ? separateParts(savePart) : slimWorkbookReader],
  });
  const body = bundle
    .replace('leaveProgram();', 'return;')
    .replaceAll('import("part:', 'loadPart("');
  // What this minifier writes gzips 4% smaller than what esbuild's does.
  const { code, errors } = minifySync(entry, `function pageProgram(){'use strict';${body}}`, {
    compress: { target: BROWSERS },
  });
  if (errors.length > 0) throw new Error(errors[0].message);
  // Inside a script element, these would end it, or hide its end.
  return `(${code.replace(/<(?=!--|\/script)/gi, '\\x3c')})()\n${CREDITS}`;
}

// A page's script. Its whole text is the function `pageProgram`, so that it can start a copy of itself
// as a worker: without a request, and without a second copy of the metrics to download.
import { minifySync } from 'vite';
import { BROWSERS, bundleForBrowsers } from './browser-bundle.js';
import { compactModules } from './compact-modules.js';
import { ROOT } from './run.js';

const LIBRARY = 'read-excel-file/universal';
/** The call in demo/worker/workbook-reader.js, which each form of the site replaces. */
export const LOAD_READER = 'loadWorkbookReader()';

/** @param {string} entry */
export async function pageProgram(entry) {
  const body = await bundleForBrowsers(entry, {
    format: 'esm',
    minify: false,
    alias: { [LIBRARY]: './demo/worker/workbook-reader.js' },
    plugins: [compactModules],
  });
  // What this minifier writes gzips 4% smaller than what esbuild's does.
  const { code, errors } = minifySync(
    entry,
    `function pageProgram(){'use strict';${body.replace('leaveProgram();', 'return;')}}`,
    { compress: { target: BROWSERS } },
  );
  if (errors.length > 0) throw new Error(errors[0].message);
  return `(${code})()\n/*! Includes Lit: Copyright Google LLC, BSD-3-Clause. */`;
}

/** The xlsx library, as a script that defines `readWorkbook`. */
export const workbookReader = () =>
  bundleForBrowsers('', {
    entryPoints: [],
    stdin: {
      contents: `import read from '${LIBRARY}'; globalThis.readWorkbook = read;`,
      resolveDir: ROOT,
    },
  });

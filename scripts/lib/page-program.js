// A page's script. Its whole text is the function `pageProgram`, so that it can start a copy of itself
// as a worker: without a request, and without a second copy of the metrics to download.
import { minifySync } from 'vite';
import { BROWSERS, bundleForBrowsers } from './browser-bundle.js';

const CREDITS =
  '/*! Includes Lit (BSD-3-Clause, © Google LLC), and read-excel-file, saxen and fflate (MIT). */';

/** @param {string} entry */
export async function pageProgram(entry) {
  const body = await bundleForBrowsers(entry, {
    format: 'esm',
    minify: false,
  });
  // What this minifier writes gzips 4% smaller than what esbuild's does.
  const { code, errors } = minifySync(
    entry,
    `function pageProgram(){'use strict';${body.replace('leaveProgram();', 'return;')}}`,
    { compress: { target: BROWSERS } },
  );
  if (errors.length > 0) throw new Error(errors[0].message);
  // Inside a script element, these would end it, or hide its end.
  return `(${code.replace(/<(?=!--|\/script)/gi, '\\x3c')})()\n${CREDITS}`;
}

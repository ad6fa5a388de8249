import { readFile } from 'node:fs/promises';
import { build } from 'esbuild';
import { ROOT } from './run.js';

/** @import { BuildOptions, Plugin } from 'esbuild' */

/**
 * A minifier must keep the indentation inside templates, but none of ours depends on it.
 * @type {Plugin}
 */
const unindent = {
  name: 'unindent',
  setup({ onLoad }) {
    onLoad({ filter: /[\\/](web|demo)[\\/].*\.js$/ }, async ({ path }) => {
      if (!/^[\\/]?(web|demo)[\\/]/.test(path.slice(ROOT.length))) return undefined;
      return { contents: (await readFile(path, 'utf8')).replace(/^ +/gm, '') };
    });
  },
};

/**
 * A script or stylesheet with all that it imports, minified for the browsers that we support.
 * @param {string} entry
 * @param {BuildOptions} [options]
 */
export async function bundleForBrowsers(entry, options) {
  const { outputFiles } = await build({
    absWorkingDir: ROOT,
    entryPoints: [entry],
    bundle: true,
    minify: true,
    charset: 'utf8',
    target: ['chrome115', 'firefox113', 'safari16.4'],
    plugins: [unindent],
    logLevel: 'silent',
    ...options,
    write: false,
  });
  // Inside a script element, this would open a comment that hides the closing tag.
  return outputFiles[0].text.replaceAll('<!--', '\\x3c!--');
}

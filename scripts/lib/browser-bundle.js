import { readFile } from 'node:fs/promises';
import { build } from 'esbuild';
import { ROOT } from './run.js';

/** @import { BuildOptions, Plugin } from 'esbuild' */

/**
 * A minifier must keep the white space inside templates, but ours need no indentation, and their
 * CSS needs no padding.
 * @type {Plugin}
 */
const unindent = {
  name: 'unindent',
  setup({ onLoad }) {
    onLoad({ filter: /[\\/](web|demo)[\\/].*\.js$/ }, async ({ path }) => {
      if (!/^[\\/]?(web|demo)[\\/]/.test(path.slice(ROOT.length))) return undefined;
      const source = (await readFile(path, 'utf8')).replace(/^ +/gm, '');
      return {
        contents: source.replace(/(?<=\bcss`)[^`]*/g, (rules) =>
          rules.replace(/\s*([{};])\s+|(:) /g, '$1$2'),
        ),
      };
    });
  },
};

export const BROWSERS = ['chrome115', 'firefox113', 'safari16.4'];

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
    target: BROWSERS,
    logLevel: 'silent',
    ...options,
    plugins: [unindent, ...(options?.plugins ?? [])],
    write: false,
  });
  return outputFiles[0].text;
}

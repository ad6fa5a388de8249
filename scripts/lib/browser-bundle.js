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

/** Moves bytes past the control characters and quotation marks, which would need escapes. */
const SHIFT = 40;

/**
 * Base64 hides a module's repeats from gzip. With a character a byte, it travels a fifth smaller.
 * @type {Plugin}
 */
const compactModules = {
  name: 'compact-modules',
  setup({ onLoad, initialOptions }) {
    if (initialOptions.charset !== 'utf8') return;
    onLoad({ filter: /generated[\\/]\w+-wasm\.js$/ }, async ({ path }) => {
      const bytes = await readFile(path.replace(/-wasm\.js$/, '.wasm'));
      const text = JSON.stringify(
        Array.from(bytes, (byte) => String.fromCharCode(byte + SHIFT)).join(''),
      );
      const unshift = `(character) => String.fromCharCode(character.charCodeAt(0) - ${SHIFT})`;
      return {
        contents: `export const base64 = /* @__PURE__ */ (() => btoa(Array.from(${text}, ${unshift}).join('')))();`,
      };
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
    plugins: [unindent, compactModules],
    logLevel: 'silent',
    ...options,
    write: false,
  });
  // Inside a script element, this would open a comment that hides the closing tag.
  return outputFiles[0].text.replaceAll('<!--', '\\x3c!--');
}

// Builds the pages in demo/, for the server and for `npm run build:site` alike.
// A page names its sources: `<script src="x.js" defer></script>`, `<link rel="stylesheet" href="x.css">`.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import { bundleForBrowsers } from './browser-bundle.js';
import { pageProgram } from './page-program.js';
import { ROOT } from './run.js';

/** @import { Files } from './package-files.js' */

const DEMO = join(ROOT, 'demo');
const SOURCE = /<script src="([^"]+)" defer><\/script>|<link rel="stylesheet" href="([^"]+)">/g;
const CHARSET = '<meta charset="utf-8">';

export const pageNames = () => readdirSync(DEMO).filter((name) => name.endsWith('.html'));

/**
 * Nothing may be fetched, so nothing can be sent. Workers start from a blob of the page's own script.
 * @param {string} scripts
 * @param {string} styles
 */
const policy = (scripts, styles) =>
  `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src ${scripts} 'wasm-unsafe-eval'; style-src ${styles}; worker-src blob:; img-src data: blob:; base-uri 'none'; form-action 'none'">`;

/** @type {(text: string, encoding: 'base64' | 'hex') => string} */
const digest = (text, encoding) => createHash('sha256').update(text).digest(encoding);

/**
 * One page in both forms. It has the same name in each, so links between pages work in each.
 * @param {string} name
 * @returns {Promise<{ hosted: Files, single: string }>}
 */
export async function buildPage(name) {
  const page = readFileSync(join(DEMO, name), 'utf8');
  if (!page.includes(CHARSET)) throw new Error(`demo/${name} needs ${CHARSET}.`);
  const assets = await Promise.all(
    [...page.matchAll(SOURCE)].map(async ([tag, script, style]) => {
      const source = script ?? style;
      const text = await (script ? pageProgram : bundleForBrowsers)(join(DEMO, source));
      const path = `assets/${basename(name, '.html')}-${digest(text, 'hex').slice(0, 8)}${extname(source)}`;
      return { tag, source, text, path, isScript: Boolean(script) };
    }),
  );

  let hosted = page.replace(CHARSET, CHARSET + policy("'self'", "'self'"));
  for (const { tag, source, path } of assets)
    hosted = hosted.replace(tag, tag.replace(source, path));

  /** @param {boolean} isScript */
  const hashes = (isScript) =>
    assets
      .filter((asset) => asset.isScript === isScript)
      .map(({ text }) => `'sha256-${digest(text, 'base64')}'`)
      .join(' ');
  // An inline script cannot be deferred, but a module always is.
  const single = page
    .replace(CHARSET, CHARSET + policy(hashes(true), hashes(false)))
    .replace(SOURCE, (tag) => {
      const { text, isScript } = assets.filter((asset) => asset.tag === tag)[0];
      return isScript ? `<script type="module">${text}</script>` : `<style>${text}</style>`;
    });
  return {
    hosted: { [name]: hosted, ...Object.fromEntries(assets.map(({ path, text }) => [path, text])) },
    single,
  };
}

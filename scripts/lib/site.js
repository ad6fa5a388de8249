// Builds the pages in demo/, for the server and for `npm run build:site` alike.
// A page names its sources: `<script src="x.js" defer></script>`, `<link rel="stylesheet" href="x.css">`.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import { bundleForBrowsers } from './browser-bundle.js';
import { pageProgram } from './page-program.js';
import { ROOT } from './run.js';

/** @import { Files } from './package-files.js' */
/** @import { SavePart } from './page-program.js' */

const DEMO = join(ROOT, 'demo');
const SOURCE = /<script src="([^"]+)" defer><\/script>|<link rel="stylesheet" href="([^"]+)">/g;
const CHARSET = '<meta charset="utf-8">';

export const pageNames = () => readdirSync(DEMO).filter((name) => name.endsWith('.html'));

/**
 * Nothing may be fetched but the page's own files. Workers start from a blob of its script.
 * @param {string} scripts
 * @param {string} styles
 */
const policy = (scripts, styles) =>
  `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src ${scripts} 'wasm-unsafe-eval'; style-src ${styles}; worker-src blob:; img-src data: blob:; base-uri 'none'; form-action 'none'">`;

/** @type {(text: string, encoding: 'base64' | 'hex') => string} */
const digest = (text, encoding) => createHash('sha256').update(text).digest(encoding);

/** @type {(name: string, text: string, ending: string) => string} */
const assetPath = (name, text, ending) =>
  `assets/${name}-${digest(text, 'hex').slice(0, 8)}${ending}`;

/**
 * A page's text, and the scripts and stylesheets that it names.
 * @param {string} name
 * @param {SavePart} [savePart]
 */
async function bundlePage(name, savePart) {
  const page = readFileSync(join(DEMO, name), 'utf8');
  if (!page.includes(CHARSET)) throw new Error(`demo/${name} needs ${CHARSET}.`);
  const assets = await Promise.all(
    [...page.matchAll(SOURCE)].map(async ([tag, script, style]) => {
      const source = script ?? style;
      const path = join(DEMO, source);
      const text = await (script ? pageProgram(path, savePart) : bundleForBrowsers(path));
      return { tag, source, text, isScript: Boolean(script) };
    }),
  );
  return { page, assets };
}

/**
 * A page as static files: those that it always loads, and the parts that it may ask for.
 * @param {string} name
 */
export async function hostedPage(name) {
  /** @type {Files} */
  const parts = {};
  const { page, assets } = await bundlePage(name, (part, code) => {
    const path = assetPath(part, code, '.js');
    parts[path] = code;
    return path;
  });
  const files = { [name]: page.replace(CHARSET, CHARSET + policy("'self'", "'self'")) };
  for (const { tag, source, text } of assets) {
    const path = assetPath(basename(name, '.html'), text, extname(source));
    files[name] = files[name].replace(tag, tag.replace(source, path));
    files[path] = text;
  }
  return { files, parts };
}

/**
 * A page as one file. It keeps its name, so links between pages work here too.
 * @param {string} name
 */
export async function singlePage(name) {
  const { page, assets } = await bundlePage(name);
  /** @param {boolean} isScript */
  const hashes = (isScript) =>
    assets
      .filter((asset) => asset.isScript === isScript)
      .map(({ text }) => `'sha256-${digest(text, 'base64')}'`)
      .join(' ');
  // An inline script cannot be deferred, but a module always is.
  return page
    .replace(CHARSET, CHARSET + policy(hashes(true), hashes(false)))
    .replace(SOURCE, (tag) => {
      const { text, isScript } = assets.filter((asset) => asset.tag === tag)[0];
      return isScript ? `<script type="module">${text}</script>` : `<style>${text}</style>`;
    });
}

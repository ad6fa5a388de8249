// Builds the pages in demo/, for the server and for `npm run build:site` alike.
// A page names its sources: `<script src="x.js" defer></script>`, `<link rel="stylesheet" href="x.css">`.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import { bundleForBrowsers } from './browser-bundle.js';
import { LOAD_READER, pageProgram, workbookReader } from './page-program.js';
import { ROOT } from './run.js';

/** @import { Files } from './package-files.js' */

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

/** @typedef {{ tag: string, source: string, text: string, isScript: boolean }} Asset */

/**
 * One page in both forms. It has the same name in each, so links between pages work in each.
 * @param {string} name
 * @returns {Promise<{ hosted: Files, onDemand: Files, single: string }>} `onDemand` holds the files
 *   that the hosted page does not load at first.
 */
export async function buildPage(name) {
  const page = readFileSync(join(DEMO, name), 'utf8');
  if (!page.includes(CHARSET)) throw new Error(`demo/${name} needs ${CHARSET}.`);
  const assets = await Promise.all(
    [...page.matchAll(SOURCE)].map(async ([tag, script, style]) => {
      const source = script ?? style;
      const text = await (script ? pageProgram : bundleForBrowsers)(join(DEMO, source));
      return { tag, source, text, isScript: Boolean(script) };
    }),
  );
  const reader = assets.some(({ text }) => text.includes(LOAD_READER))
    ? await workbookReader()
    : '';
  const readerPath = assetPath('xlsx', reader, '.js');
  /** @param {string} code */
  const loadingBy = (code) =>
    assets.map((asset) => ({ ...asset, text: asset.text.replace(LOAD_READER, () => code) }));
  return {
    // A worker's own address is a blob's, so the page gives it its address as a name.
    hosted: hostedPage(name, page, loadingBy(`importScripts(new URL('${readerPath}',self.name))`)),
    onDemand: reader ? { [readerPath]: reader } : {},
    single: singlePage(page, loadingBy(`(()=>{${reader}})()`)),
  };
}

/**
 * @param {string} name
 * @param {string} page
 * @param {Asset[]} assets
 */
function hostedPage(name, page, assets) {
  const files = { [name]: page.replace(CHARSET, CHARSET + policy("'self'", "'self'")) };
  for (const { tag, source, text } of assets) {
    const path = assetPath(basename(name, '.html'), text, extname(source));
    files[name] = files[name].replace(tag, tag.replace(source, path));
    files[path] = text;
  }
  return files;
}

/**
 * @param {string} page
 * @param {Asset[]} assets
 */
function singlePage(page, assets) {
  // Inside a script element, these would end it, or hide its end.
  const inline = assets.map((asset) => ({
    ...asset,
    text: asset.text.replace(/<(?=!--|\/script)/gi, '\\x3c'),
  }));
  /** @param {boolean} isScript */
  const hashes = (isScript) =>
    inline
      .filter((asset) => asset.isScript === isScript)
      .map(({ text }) => `'sha256-${digest(text, 'base64')}'`)
      .join(' ');
  // An inline script cannot be deferred, but a module always is.
  return page
    .replace(CHARSET, CHARSET + policy(hashes(true), hashes(false)))
    .replace(SOURCE, (tag) => {
      const { text, isScript } = inline.filter((asset) => asset.tag === tag)[0];
      return isScript ? `<script type="module">${text}</script>` : `<style>${text}</style>`;
    });
}

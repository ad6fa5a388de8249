// Builds the pages in demo/, for the server and for `npm run build:site` alike. A page names its
// sources in `<script type="…" src="…">` and `<link rel="stylesheet" href="…">`.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join, posix, relative, sep } from 'node:path';
import { bundle, licencesOf, standaloneScript } from './browser-bundle.js';
import { ROOT } from './run.js';

/** @typedef {{ tag: string, path: string, entry: string, isScript: boolean }} Source */

const DEMO = join(ROOT, 'demo');
const SOURCE = /<script [^>]*src="([^"]+)"><\/script>|<link rel="stylesheet" href="([^"]+)">/g;
const CHARSET = '<meta charset="utf-8">';

export const pageNames = () => readdirSync(DEMO).filter((name) => name.endsWith('.html'));

/**
 * Static files for any path of any server. What a script imports on demand is a file of its own.
 * @param {string} name The page's file in demo/.
 * @returns {Promise<Record<string, string>>} Contents by path.
 */
export async function hostedPage(name) {
  let { page, sources } = readPage(name);
  const folder = `assets/${basename(name, '.html')}`;
  const { outputFiles, metafile } = await bundle({
    entryPoints: sources.map(({ entry }) => entry),
    outdir: folder,
    entryNames: '[name]-[hash]',
    format: 'esm',
    splitting: true,
  });
  for (const [output, { entryPoint }] of Object.entries(metafile.outputs)) {
    const source = sources.find(({ entry }) => entry === entryPoint);
    if (source) page = page.replace(source.tag, source.tag.replace(source.path, output));
  }
  const assets = outputFiles.map(({ path, text }) => [
    relative(ROOT, path).replaceAll(sep, '/'),
    text,
  ]);
  return {
    [name]: withPolicy(page, { scripts: "'self'", styles: "'self'", workers: "'self' blob:" }),
    [`${folder}/licences.txt`]: licencesOf([metafile]),
    ...Object.fromEntries(assets),
  };
}

/**
 * One file that holds everything, and so works offline.
 * @param {string} name The page's file in demo/.
 */
export async function singlePage(name) {
  let { page, sources } = readPage(name);
  const allowed = { scripts: '', styles: '', workers: 'blob:' };
  for (const { tag, path, entry, isScript } of sources) {
    const text = isScript
      ? // Inside a script element, the start of a comment can hide the element's end.
        (await standaloneScript(entry)).replaceAll('<!--', '\\x3c!--')
      : (await bundle({ entryPoints: [entry] })).outputFiles[0].text;
    const hash = createHash('sha256').update(text).digest('base64');
    allowed[isScript ? 'scripts' : 'styles'] += ` 'sha256-${hash}'`;
    page = page.replace(tag, () =>
      isScript ? tag.replace(` src="${path}">`, () => `>${text}`) : `<style>${text}</style>`,
    );
  }
  return withPolicy(page, allowed);
}

/**
 * @param {string} name
 * @returns {{ page: string, sources: Source[] }}
 */
function readPage(name) {
  const page = readFileSync(join(DEMO, name), 'utf8');
  if (!page.includes(CHARSET)) throw new Error(`demo/${name} needs ${CHARSET}.`);
  const sources = [...page.matchAll(SOURCE)].map(([tag, script, style]) => {
    const path = script ?? style;
    return { tag, path, entry: posix.join('demo', path), isScript: Boolean(script) };
  });
  return { page, sources };
}

/**
 * A page may load its own code and styles, and may make no other request, so no data can leave it.
 * @param {string} page
 * @param {{ scripts: string, styles: string, workers: string }} allowed
 */
function withPolicy(page, { scripts, styles, workers }) {
  const policy = [
    "default-src 'none'",
    `script-src ${scripts.trim()} 'wasm-unsafe-eval'`,
    `style-src ${styles.trim()}`,
    `worker-src ${workers}`,
    'img-src data: blob:',
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
  return page.replace(
    CHARSET,
    `${CHARSET}<meta http-equiv="Content-Security-Policy" content="${policy}">`,
  );
}

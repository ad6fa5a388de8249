// Scripts and stylesheets for browsers, and the licences of the packages that are in them.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { ROOT } from './run.js';

/** @import { BuildOptions, Metafile } from 'esbuild' */

export const BROWSERS = ['chrome115', 'firefox115', 'safari16.4'];
const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;

/**
 * Entries with all that they import, minified for the browsers that we support. Nothing is written.
 * @param {BuildOptions} options
 */
export const bundle = (options) =>
  build({
    absWorkingDir: ROOT,
    bundle: true,
    minify: true,
    charset: 'utf8',
    legalComments: 'none',
    target: BROWSERS,
    logLevel: 'silent',
    ...options,
    metafile: true,
    write: false,
  });

/**
 * The licence of each package that has code in a bundle. Packages with the same text share it.
 * @param {Metafile[]} metafiles
 */
export function licencesOf(metafiles) {
  const folders = metafiles
    .flatMap(({ outputs }) => Object.values(outputs))
    .flatMap(({ inputs }) => Object.entries(inputs))
    .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
    .flatMap(([path]) => path.match(PACKAGE_FOLDER)?.[0] ?? []);
  /** @type {Map<string, string[]>} */
  const namesByText = new Map();
  for (const folder of new Set(folders.sort())) {
    const file = readdirSync(join(ROOT, folder)).find((name) => /^licen[cs]e/i.test(name));
    if (!file) throw new Error(`${folder} has no licence file.`);
    const text = readFileSync(join(ROOT, folder, file), 'utf8')
      .replaceAll('\r', '')
      .trim();
    namesByText.set(text, [
      ...(namesByText.get(text) ?? []),
      folder.replace(/.*node_modules\//, ''),
    ]);
  }
  return [...namesByText].map(([text, names]) => `== ${names.join(', ')}\n\n${text}\n`).join('\n');
}

/**
 * One script that holds all that its entry imports, and ends with their licences.
 * @param {string} entry
 * @param {BuildOptions} [options]
 */
export async function standaloneScript(entry, options) {
  const { outputFiles, metafile } = await bundle({ entryPoints: [entry], ...options });
  return `${outputFiles[0].text}/*!\n${licencesOf([metafile])}*/\n`;
}

/**
 * A script that means the same in every encoding. esbuild's own `charset: 'ascii'` leaves regular
 * expressions and tagged templates as they are.
 * @param {string} script
 */
export const toAscii = (script) =>
  script.replace(
    /[\x80-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

// The WebAssembly modules in a form that gzips as well as their bytes do. Base64 hides their
// repeats, and travels half as large again.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './run.js';

/** @import { Plugin } from 'esbuild' */

const GENERATED = join(ROOT, 'js', 'generated');
/** They lie side by side in this order, in which gzip's short window sees the code that they share. */
const MODULES = ['scanner', 'metrics', 'statistics'];
/** The commonest bytes take one printable character each, and the rest one of two more before it. */
const FIRST = '#'.charCodeAt(0);
const SINGLES = 90;

/** @param {number} rank */
function spell(rank) {
  const page = Math.floor(rank / SINGLES);
  const last = String.fromCharCode(FIRST + (rank % SINGLES));
  return page === 0 ? last : String.fromCharCode(FIRST + SINGLES + page - 1) + last;
}

/**
 * `atob` asks for the text when a module is first needed, so an unused one is never expanded.
 * @param {number[]} ranking Bytes, commonest first.
 */
const expander = (ranking) => `
  const bytes = ${JSON.stringify(String.fromCharCode(...ranking))};
  export const expand = (text) => ({
    toString() {
      let binary = '';
      for (let i = 0; i < text.length; i++) {
        let rank = text.charCodeAt(i) - ${FIRST};
        if (rank >= ${SINGLES}) rank = (rank - ${SINGLES - 1}) * ${SINGLES} + text.charCodeAt(++i) - ${FIRST};
        binary += bytes[rank];
      }
      return btoa(binary);
    },
  });`;

/** @type {Plugin} */
export const compactModules = {
  name: 'compact-modules',
  setup({ onResolve, onLoad }) {
    const modules = MODULES.map((name) => readFileSync(join(GENERATED, `${name}.wasm`)));
    const counts = new Uint32Array(256);
    for (const byte of Buffer.concat(modules)) counts[byte]++;
    const ranking = [...counts.keys()].sort((a, b) => counts[b] - counts[a]);
    const spellings = [...counts.keys()].map((byte) => spell(ranking.indexOf(byte)));
    const texts = modules.map((bytes) => Array.from(bytes, (byte) => spellings[byte]).join(''));
    const all = MODULES.map(
      (name, i) => `export const ${name} = /* @__PURE__ */ expand(${JSON.stringify(texts[i])});`,
    );

    onResolve({ filter: /^compact-modules$/ }, ({ path }) => ({ path, namespace: 'compact' }));
    onLoad({ filter: /./, namespace: 'compact' }, () => ({
      contents: [expander(ranking), ...all].join('\n'),
    }));
    onLoad({ filter: /generated[\\/]\w+-wasm\.js$/ }, ({ path }) => ({
      contents: `export { ${/(\w+)-wasm\.js$/.exec(path)?.[1]} as base64 } from 'compact-modules';`,
    }));
  },
};

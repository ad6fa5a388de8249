// On a hosted page, the build turns each `import()` into a call of this, which a single file never makes.
// Browsers remember a failed `import()`, and Firefox 113 has none in workers.
import { ownMessage } from './workbench/words/messages.js';

/** @type {Map<string, unknown>} */
const parts = new Map();

/** @param {string} path A script that leaves its exports in `loadedPart`. */
const run = (path) =>
  new Promise((resolve, onerror) => {
    const onload = () => resolve(parts.set(path, globalThis.loadedPart));
    if (typeof document === 'undefined') {
      // A worker's own address is a blob's, so the page gives it its address as a name.
      globalThis.importScripts(new URL(path, self.name));
      onload();
    } else {
      document.head.append(
        Object.assign(document.createElement('script'), { src: path, onload, onerror }),
      );
    }
  });

globalThis.loadPart = async (path) => {
  if (!parts.has(path)) await run(path).catch(() => Promise.reject(ownMessage('not-loaded')));
  return parts.get(path);
};

import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { ROOT } from './run.js';

/** A hash of everything that the WebAssembly modules are built from. */
export function fingerprintSources() {
  const sources = readdirSync(join(ROOT, 'src'), { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.(c|h|exports|cmake)$/.test(name))
    .map((name) => `src/${name.replaceAll(sep, '/')}`);
  const hash = createHash('sha256');
  for (const path of ['CMakeLists.txt', ...sources.sort()]) {
    hash.update(`${path}\0`).update(readFileSync(join(ROOT, path)));
  }
  return hash.digest('hex');
}

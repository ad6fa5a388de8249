// npm run build:site [-- FOLDER]: writes FOLDER/hosted, static files for any path of any server, and
// FOLDER/single, one self-contained file a page. FOLDER is .build/site unless it is given.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { ROOT } from './lib/run.js';
import { hostedPage, pageNames, singlePage } from './lib/site.js';

/**
 * @param {string} folder
 * @param {Record<string, string>} files Contents by path.
 */
function writeFiles(folder, files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
}

const folder = resolve(process.argv[2] ?? join(ROOT, '.build', 'site'));
for (const name of pageNames()) {
  writeFiles(join(folder, 'hosted'), await hostedPage(name));
  writeFiles(join(folder, 'single'), { [name]: await singlePage(name) });
}
console.log(`Static files: ${join(folder, 'hosted')}\nSingle files: ${join(folder, 'single')}`);

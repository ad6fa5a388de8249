// npm run build:site [-- FOLDER]: writes FOLDER/hosted, static files for any path of any server, and
// FOLDER/single, one self-contained file a page. FOLDER is .build/site unless it is given.
import { join, resolve } from 'node:path';
import { writeFiles } from './lib/package-files.js';
import { ROOT } from './lib/run.js';
import { hostedPage, pageNames, singlePage } from './lib/site.js';

const folder = resolve(process.argv[2] ?? join(ROOT, '.build', 'site'));
for (const name of pageNames()) {
  writeFiles(join(folder, 'hosted'), await hostedPage(name));
  writeFiles(join(folder, 'single'), { [name]: await singlePage(name) });
}
console.log(`Static files: ${join(folder, 'hosted')}\nSingle files: ${join(folder, 'single')}`);

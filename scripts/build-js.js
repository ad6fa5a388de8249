// Writes the Node bundle and the type declarations into js/generated.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { NODE_FOLDER, nodeFiles, TYPES_FOLDER, typeFiles } from './lib/package-files.js';

/**
 * @param {string} folder
 * @param {Record<string, string>} files
 */
function replaceFolder(folder, files) {
  rmSync(folder, { recursive: true, force: true });
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
}

replaceFolder(NODE_FOLDER, await nodeFiles());
replaceFolder(TYPES_FOLDER, typeFiles());

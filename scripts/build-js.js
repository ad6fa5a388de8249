// Writes the Node bundle, the type declarations and the elements' script file into js/generated.
import { rmSync, writeFileSync } from 'node:fs';
import {
  ELEMENTS_FILE,
  elementsScript,
  NODE_FOLDER,
  nodeFiles,
  TYPES_FOLDER,
  typeFiles,
  writeFiles,
} from './lib/package-files.js';

/**
 * @param {string} folder
 * @param {Record<string, string>} files
 */
function replaceFolder(folder, files) {
  rmSync(folder, { recursive: true, force: true });
  writeFiles(folder, files);
}

replaceFolder(NODE_FOLDER, await nodeFiles());
replaceFolder(TYPES_FOLDER, typeFiles());
writeFileSync(ELEMENTS_FILE, await elementsScript());

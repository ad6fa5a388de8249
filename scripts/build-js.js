// Writes the type declarations and the elements' script file into js/generated.
import { writeFileSync } from 'node:fs';
import { ELEMENTS_FILE, elementsScript } from './lib/package-files.js';
import { writeDeclarations } from './lib/declarations.js';

writeDeclarations();
writeFileSync(ELEMENTS_FILE, await elementsScript());

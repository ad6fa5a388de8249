// Writes the type declarations and the elements' script file into js/generated.
import { writeFileSync } from 'node:fs';
import { writeDeclarations } from './lib/declarations.js';
import { ELEMENTS_FILE, elementsScript } from './lib/elements-script.js';

writeDeclarations();
writeFileSync(ELEMENTS_FILE, await elementsScript());

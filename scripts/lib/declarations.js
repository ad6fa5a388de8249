// The public types, rolled up into one file for each entry point. The JSDoc comments stay in them,
// which is what editors show on hover.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Extractor, ExtractorConfig } from '@microsoft/api-extractor';
import { GENERATED, ROOT, run } from './run.js';

const BUILD = join(ROOT, '.build', 'types');
const BANNER = '// Written by `npm run build:js`.\n';

/**
 * @param {string} folder The folder of the entry's index.js.
 * @returns {string}
 */
function rollUp(folder) {
  const entry = join(BUILD, folder, 'index.d.ts');
  const output = join(BUILD, 'rolled-up.d.ts');
  const compilerOptions = { target: 'es2023', module: 'preserve', skipLibCheck: true, types: [] };
  const config = ExtractorConfig.prepare({
    configObject: {
      projectFolder: ROOT,
      mainEntryPointFilePath: entry,
      compiler: { overrideTsconfig: { compilerOptions, files: [entry] } },
      dtsRollup: { enabled: true, untrimmedFilePath: output },
      newlineKind: 'lf',
    },
    configObjectFullPath: undefined,
    packageJsonFullPath: join(ROOT, 'package.json'),
  });
  if (!Extractor.invoke(config).succeeded) throw new Error(`The types of ${folder} are broken.`);
  // With this marker, one entry's ConfusionMatrix would not be the same type as another's.
  return readFileSync(output, 'utf8').replaceAll('    #private;\n', '');
}

/** @type {(file: string, text: string) => void} */
const write = (file, text) => writeFileSync(join(GENERATED, file), BANNER + text);

/**
 * An ES module may import from CommonJS, so one set of declarations serves `import` and `require`.
 * @type {(name: string, folder: string) => void}
 */
function writePair(name, folder) {
  write(`${name}.d.cts`, rollUp(folder));
  write(`${name}.d.ts`, `export * from './${name}.cjs';\n`);
}

export function writeDeclarations() {
  rmSync(BUILD, { recursive: true, force: true });
  const tsc = join(ROOT, 'node_modules', 'typescript', 'bin', 'tsc');
  run(process.execPath, [tsc, '-p', 'scripts/tsconfig.types.json', '--outDir', BUILD]);
  writePair('index', 'js');
  writePair('read', 'js/read');
  writePair('evaluate', 'js/evaluate');

  // Lit's types are ES modules, so here CommonJS has to borrow.
  write('elements.d.ts', rollUp('web'));
  write(
    'elements.d.cts',
    "declare const elements: typeof import('./elements.js', { with: { 'resolution-mode': 'import' } });\nexport = elements;\n",
  );
}

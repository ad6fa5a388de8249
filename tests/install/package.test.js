// The package as users get it: installed outside the checkout, with no Emscripten.
import assert from 'node:assert/strict';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../../scripts/lib/run.js';
import { CALL, install, pack, run, tool } from './project.js';

const tarball = pack();
const projects = { tarball: install(tarball), 'git URL': install(`git+${pathToFileURL(ROOT)}`) };

for (const [source, project] of Object.entries(projects)) {
  const node = (file, program) => {
    writeFileSync(join(project, file), program);
    return run(project, process.execPath, file);
  };

  test(`import and require work from a ${source}`, () => {
    assert.equal(
      node('a.mjs', `import { f1Score } from 'f1-metrics'; console.log(${CALL})`),
      '0.4',
    );
    assert.equal(
      node('a.cjs', `const { f1Score } = require('f1-metrics'); console.log(${CALL})`),
      '0.4',
    );
  });

  test(`the reader, evaluate and the command work from a ${source}`, () => {
    const program = `const { ConfusionMatrix } = require('f1-metrics');
      require('f1-metrics/read').read('gold,pred\\na,a\\na,b\\nb,b\\nb,b').then(({ models }) =>
        console.log(new ConfusionMatrix().merge(models[0].matrix).report().accuracy));`;
    assert.equal(node('read.cjs', program), '0.75');
    const evaluating = `require('f1-metrics/evaluate').evaluate({ yTrue: [1, 1, 0], yPred: [1, 1, 1] })
      .then(({ headline }) => console.log(headline.value));`;
    assert.equal(node('evaluate.cjs', evaluating), '0.8');
    writeFileSync(join(project, 'rows.csv'), 'gold,pred\na,a\na,b\nb,b\nb,b\n');
    const printed = run(project, 'node_modules/.bin/f1-metrics', 'rows.csv', '--format', 'json');
    assert.equal(JSON.parse(printed).models[0].report.accuracy, 0.75);
  });

  test(`the raw module is there from a ${source}`, () => {
    const bytes = "require('fs').readFileSync(require.resolve('f1-metrics/f1-metrics.wasm'))";
    assert.equal(node('raw.cjs', `console.log(WebAssembly.validate(${bytes}))`), 'true');
  });
}

test('every link in the installed READMEs leads to an installed file', () => {
  const installed = join(projects.tarball, 'node_modules', 'f1-metrics');
  for (const name of ['README.md', 'README.zh.md']) {
    const links = readFileSync(join(installed, name), 'utf8').match(/(?<=\]\()[^)#]+/g);
    assert.ok(links.length > 3);
    for (const link of links) assert.ok(existsSync(join(installed, link)), link);
  }
});

const TYPED = `import { confusionMatrix, type ConfusionMatrix, f1Score, type Report } from 'f1-metrics';
  import { MatrixElement } from 'f1-metrics/elements';
  import { evaluate } from 'f1-metrics/evaluate';
  import { read } from 'f1-metrics/read';
  export const leading: Promise<number> = evaluate([], { by: 'fold' }).then(({ headline }) => headline.value);
  export const element: HTMLElement = MatrixElement.prototype;
  export const matrix: Promise<ConfusionMatrix | null | undefined> = read('').then(({ models }) => models[0].matrix);
  export const one: number = ${CALL};
  export const each: number[] = f1Score(new Int32Array(1), [true], { average: 'none' });
  export const report: Report = confusionMatrix([1n], [1]).report();
  // @ts-expect-error
  f1Score([1], [1], { average: 'mean' });`;

for (const [file, module] of [
  ['typed.mts', 'nodenext'],
  ['typed.cts', 'node16'],
  ['typed.ts', 'preserve'],
]) {
  test(`strict TypeScript knows the results and catches mistakes in ${file}`, () => {
    writeFileSync(join(projects.tarball, file), TYPED);
    const flags = ['--strict', '--noEmit', '--module', module];
    assert.equal(run(projects.tarball, tool('tsc'), ...flags, file), '');
  });
}

test('publint and attw find nothing', () => {
  assert.match(run(ROOT, tool('publint'), '--strict', tarball), /All good/);
  // These two exports are files to serve, not modules to import.
  const files = ['--exclude-entrypoints', 'elements.bundle.js', 'f1-metrics.wasm'];
  const verdict = run(ROOT, tool('attw'), tarball, '--format', 'ascii', ...files);
  assert.match(verdict, /No problems found/);
});

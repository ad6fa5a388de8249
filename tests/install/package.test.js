// The package as users get it: installed outside the checkout, with no Emscripten.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../../scripts/lib/run.js';

const scratch = mkdtempSync(join(tmpdir(), 'f1-install-'));
after(() => rmSync(scratch, { recursive: true }));

const run = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, encoding: 'utf8' }).trim();
const CALL = "f1Score([...'aaaab'], [...'abbbb'], { average: 'macro' })";

function install(name, source) {
  const project = join(scratch, name);
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{ "private": true }');
  run(project, 'npm', 'install', '--prefer-offline', source);
  return project;
}

const tarball = run(ROOT, 'npm', 'pack', '--silent', '--pack-destination', scratch);
const projects = {
  tarball: install('tarball', join(scratch, tarball)),
  'git URL': install('git', `git+${pathToFileURL(ROOT)}`),
};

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

  test(`the raw module is there from a ${source}`, () => {
    const bytes = "require('fs').readFileSync(require.resolve('f1-metrics/f1-metrics.wasm'))";
    assert.equal(node('raw.cjs', `console.log(WebAssembly.validate(${bytes}))`), 'true');
  });
}

test('strict TypeScript knows the results and catches mistakes', () => {
  writeFileSync(
    join(projects.tarball, 'typed.mts'),
    `import { confusionMatrix, f1Score, type Report } from 'f1-metrics';
    export const one: number = ${CALL};
    export const each: number[] = f1Score(new Int32Array(1), [true], { average: 'none' });
    export const report: Report = confusionMatrix([1n], [1]).report();
    // @ts-expect-error
    f1Score([1], [1], { average: 'mean' });`,
  );
  const tsc = join(ROOT, 'node_modules', '.bin', 'tsc');
  assert.equal(
    run(projects.tarball, tsc, '--strict', '--noEmit', '--module', 'nodenext', 'typed.mts'),
    '',
  );
});

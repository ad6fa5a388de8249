// Runs the examples in the docs and in the JSDoc comments. A line that ends in `; // VALUE` is checked.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import * as f1 from '../js/index.js';
import { ROOT } from '../scripts/lib/run.js';
import { assertClose } from './helpers/assert.js';

const filesIn = (folder, ending) =>
  readdirSync(join(ROOT, folder), { recursive: true })
    .filter((name) => name.endsWith(ending) && !name.startsWith('generated'))
    .map((name) => join(folder, name));

function examplesIn(path) {
  const text = readFileSync(join(ROOT, path), 'utf8');
  const pattern = path.endsWith('.md')
    ? /^```js\n(.*?)^```/gms
    : /@example\n(.*?)^ *\*(?: @|\/)/gms;
  return [...text.matchAll(pattern)].map(([, code]) => code.replace(/^ *\* ?/gm, ''));
}

const sourceOf = (entry = '') => pathToFileURL(join(ROOT, 'js', entry, 'index.js'));
const AsyncFunction = (async () => {}).constructor;

async function runExample(example) {
  let checks = 0;
  const check = (actual, expected) => {
    checks++;
    assertClose(actual, expected, { tolerance: 5e-5 });
  };
  const program = example
    .replace(/^import .* from 'node:(?:test|assert\/strict)';$/gm, '')
    .replace(
      /^import (\{.*?\}) from 'f1-metrics(?:\/(\w+))?';/gms,
      (_, names, entry) => `const ${names} = await load('${sourceOf(entry)}');`,
    )
    .replace(/^(?!const )(\S.*); \/\/ ((?:[-\d['{]|true|false|null|NaN).*)$/gm, 'check($1, $2);');
  const node = { test: (_, run) => run(), assert: { deepEqual: check } };
  const scope = { ...f1, ...node, check, load: (url) => import(url), console: { log() {} } };
  await new AsyncFunction(...Object.keys(scope), `{${program}\n}`)(...Object.values(scope));
  assert.ok(checks > 0, `This example shows no value:\n${example}`);
}

const readmes = readdirSync(ROOT).filter((name) => name.startsWith('README'));
const paths = [...readmes, ...filesIn('docs', '.md'), ...filesIn('js', '.js')];

test('the README has an example', () => assert.ok(examplesIn('README.md').length > 0));

for (const path of paths.filter((one) => examplesIn(one).length > 0)) {
  test(`the examples in ${path} give the values that they show`, async () => {
    for (const example of examplesIn(path)) await runExample(example);
  });
}

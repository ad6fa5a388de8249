// Checks the C code with clang-format and clang-tidy. --fix formats it first.
import { execSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { emscriptenSysroot } from './lib/emscripten.js';
import { ROOT, run } from './lib/run.js';

const files = ['src', 'tests/c'].flatMap((folder) =>
  readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.[ch]$/.test(name))
    .map((name) => join(folder, name)),
);
run('clang-format', [
  ...(process.argv.includes('--fix') ? ['-i'] : ['--dry-run', '--Werror']),
  ...files,
]);

// As WebAssembly, so that the SIMD code is read too.
const target = [
  '--target=wasm32-unknown-emscripten',
  '-msimd128',
  `--sysroot=${emscriptenSysroot()}`,
];
const sources = files.filter((name) => name.endsWith('.c'));
const flags = ['--', '-std=c11', '-Isrc', ...target].join(' ');
// clang-tidy uses one core, so each file gets a process of its own.
execSync(`xargs -P ${availableParallelism()} -I FILE clang-tidy --quiet FILE ${flags}`, {
  cwd: ROOT,
  input: sources.join('\n'),
  stdio: ['pipe', 'inherit', 'inherit'],
});

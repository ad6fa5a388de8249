// Checks the C code with clang-format and clang-tidy. --fix formats it first.
import { readdirSync } from 'node:fs';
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
run('clang-tidy', ['--quiet', ...sources, '--', '-std=c11', '-Isrc', ...target]);

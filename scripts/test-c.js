// Runs the C tests under ASan and UBSan: natively for the portable kernels, then as WebAssembly for
// the SIMD ones. Last, builds the example against an installed copy of the library.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { emscriptenEnvironment } from './lib/emscripten.js';
import { ROOT, run } from './lib/run.js';

/**
 * @param {string} name
 * @param {string[]} configure The command, up to its folder arguments.
 * @param {NodeJS.ProcessEnv} [env]
 */
function build(name, [program, ...args], env) {
  const folder = join(ROOT, '.build', name);
  rmSync(folder, { recursive: true, force: true });
  run(program, [...args, '-S', '.', '-B', folder, '--log-level=WARNING'], env);
  run('cmake', ['--build', folder, '--parallel', '2'], env);
  return folder;
}

/** @param {string} folder */
function runTests(folder) {
  run('ctest', ['--test-dir', folder, '--output-on-failure', '--no-tests=error', '-j', '2']);
}

const sanitized = ['cmake', '-DF1_BUILD_TESTS=ON', '-DF1_SANITIZE=ON'];
runTests(build('native-tests', sanitized));
runTests(build('wasm-tests', ['emcmake', ...sanitized], emscriptenEnvironment({ pinned: false })));

const library = build('native', ['cmake', '-DCMAKE_INSTALL_LIBDIR=lib']);
const prefix = join(library, 'installed');
const example = join(prefix, 'example');
run('cmake', ['--install', library, '--prefix', prefix]);
run('cc', [
  'tests/c/example.c',
  `-I${prefix}/include`,
  `-L${prefix}/lib`,
  '-lf1',
  '-lm',
  '-o',
  example,
]);
run(example, []);

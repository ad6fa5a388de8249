import { execFileSync } from 'node:child_process';
import { delimiter, join } from 'node:path';
import { condaPrograms } from './conda.js';
import { isOnPath, ROOT, run } from './run.js';

const VERSION = '4.0.9';
// The compiler is a package of its own, and another one would emit other bytes.
const PACKAGES = [`emscripten=${VERSION}`, 'clang=21.1.8', 'lld=21.1.8'];

/**
 * The environment in which `emcmake` runs: the caller's own if it has one, else the pinned one.
 * @param {{ pinned: boolean }} options `pinned` passes over an `emcmake` on PATH.
 * @returns {NodeJS.ProcessEnv}
 */
export function emscriptenEnvironment({ pinned }) {
  if (!isOnPath('cmake')) throw new Error('Building the C code needs CMake 3.20 or later on PATH.');
  if (!pinned && isOnPath('emcmake')) return process.env;

  const programs = condaPrograms(`emscripten-${VERSION}`, PACKAGES, 'emcmake');
  return {
    ...process.env,
    PATH: `${programs}${delimiter}${process.env.PATH}`,
    // The binaryen that conda-forge pairs with this Emscripten is too old for it.
    EM_BINARYEN_ROOT: join(ROOT, 'node_modules', 'binaryen'),
  };
}

/** The folder with Emscripten's C headers. */
export function emscriptenSysroot() {
  const env = emscriptenEnvironment({ pinned: false });
  run('embuilder', ['build', 'sysroot'], env);
  return join(execFileSync('em-config', ['CACHE'], { env, encoding: 'utf8' }).trim(), 'sysroot');
}

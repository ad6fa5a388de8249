import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { CACHE, isOnPath, ROOT, run } from './run.js';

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

  const prefix = join(CACHE, `emscripten-${VERSION}`);
  if (!existsSync(join(prefix, 'bin', 'emcmake'))) {
    if (!isOnPath('micromamba')) {
      throw new Error(
        `Install micromamba, which then sets up the pinned toolchain, or put emcmake from Emscripten ${VERSION} on PATH.`,
      );
    }
    run('micromamba', ['create', '-y', '-q', '-p', prefix, '-c', 'conda-forge', ...PACKAGES]);
  }
  return {
    ...process.env,
    PATH: `${join(prefix, 'bin')}${delimiter}${process.env.PATH}`,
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

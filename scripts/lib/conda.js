import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { CACHE, isOnPath, run } from './run.js';

/**
 * Sets up packages from conda-forge in the cache, unless that was done before.
 * @param {string} name Of their folder.
 * @param {string[]} packages
 * @param {string} program One that they bring.
 * @returns {string} The folder of their programs.
 */
export function condaPrograms(name, packages, program) {
  const prefix = join(CACHE, name);
  if (!existsSync(join(prefix, 'bin', program))) {
    if (!isOnPath('micromamba')) {
      throw new Error(`Install micromamba, which then sets up ${packages.join(', ')}.`);
    }
    run('micromamba', ['create', '-y', '-q', '-p', prefix, '-c', 'conda-forge', ...packages]);
  }
  return join(prefix, 'bin');
}

import { execFileSync, spawnSync } from 'node:child_process';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const GENERATED = join(ROOT, 'js', 'generated');

/** Toolchains live outside the checkout, so that every clone shares them. */
export const CACHE = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'f1-metrics');

/**
 * Runs a program from the project's root, and throws if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 */
export function run(program, args, env = process.env) {
  execFileSync(program, args, { cwd: ROOT, env, stdio: 'inherit' });
}

/** @param {string} program */
export function isOnPath(program) {
  return spawnSync(program, ['--version'], { stdio: 'ignore' }).error === undefined;
}

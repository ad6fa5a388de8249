// Runs the *.test.js files of one folder. Node 20 and later versions read a folder argument differently.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './lib/run.js';

/** These need more than Node, so they run only when named. */
const SLOW_FOLDERS = /^(browser|install|slow)[\\/]/;

const [folder, ...flags] = process.argv.slice(2);
const files = readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' })
  .filter((path) => path.endsWith('.test.js') && !SLOW_FOLDERS.test(path))
  .map((path) => join(folder, path));
if (files.length === 0) throw new Error(`${folder} holds no test.`);

const args = ['--test', '--test-reporter=spec', ...flags, ...files];
process.exitCode = spawnSync(process.execPath, args, { cwd: ROOT, stdio: 'inherit' }).status ?? 1;

// Installs the dependencies if they are missing or the lock file has changed.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './lib/run.js';

const lock = readFileSync(join(ROOT, 'package-lock.json'), 'utf8');
const installed = join(ROOT, 'node_modules', '.installed-lock.json');

if (!existsSync(installed) || readFileSync(installed, 'utf8') !== lock) {
  execSync('npm ci --include=dev --ignore-scripts', { cwd: ROOT, stdio: 'inherit' });
  writeFileSync(installed, lock);
}

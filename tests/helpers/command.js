import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/lib/run.js';

export const manifest = JSON.parse(readFileSync(join(ROOT, 'package.json')));
export const COMMAND = join(ROOT, manifest.bin['f1-metrics']);

export const runCommand = (input, ...args) =>
  spawnSync(process.execPath, [COMMAND, ...args], { input, encoding: 'utf8' });

// A user's project, outside the checkout.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';
import { ROOT } from '../../scripts/lib/run.js';

const scratch = mkdtempSync(join(tmpdir(), 'f1-install-'));
after(() => rmSync(scratch, { recursive: true }));

/** Its value is 0.4. */
export const CALL = "f1Score([...'aaaab'], [...'abbbb'], { average: 'macro' })";

export const tool = (name) => join(ROOT, 'node_modules', '.bin', name);

export const run = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, encoding: 'utf8' }).trim();

export const pack = () =>
  join(scratch, run(ROOT, 'npm', 'pack', '--silent', '--pack-destination', scratch));

export function install(...packages) {
  const project = mkdtempSync(join(scratch, 'project-'));
  writeFileSync(join(project, 'package.json'), '{ "private": true }');
  run(project, 'npm', 'install', '--prefer-offline', ...packages);
  return project;
}

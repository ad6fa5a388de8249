// npm run fuzz [-- SECONDS]: fuzzes the C scanner under ASan and UBSan. Needs clang with libFuzzer.
// Without SECONDS it makes a short seeded run.
import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, run } from './lib/run.js';

const folder = join(ROOT, '.build', 'fuzz');
const program = join(folder, 'fuzz_scanner');
const scanner = readdirSync(join(ROOT, 'src', 'scan'))
  .filter((name) => name.endsWith('.c'))
  .map((name) => `src/scan/${name}`);
const flags = ['-O1', '-g', '-fsanitize=fuzzer,address,undefined', '-fno-sanitize-recover=all'];

mkdirSync(folder, { recursive: true });
run('clang', [...flags, '-Isrc', 'tests/c/fuzz/fuzz_scanner.c', ...scanner, '-o', program]);

const [seconds] = process.argv.slice(2);
const length = seconds ? [`-max_total_time=${seconds}`] : ['-seed=1', '-runs=200000'];
run(program, [
  ...length,
  '-max_len=1024',
  '-dict=tests/c/fuzz/tokens.dict',
  '-timeout=10',
  '-verbosity=0',
  '-print_final_stats=1',
  `-artifact_prefix=${folder}/`,
]);

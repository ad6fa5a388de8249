// Cases that the real programs write. Each script takes a JSON list of `{ seed, columns, names }`,
// and gives `{ form, inputs }` for each, with the inputs in base64, or none if the form does not fit.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { condaPrograms } from '../../scripts/lib/conda.js';
import { sampleOf } from './sample.js';

const PACKAGES = [
  'python=3.11',
  'pandas=3.0',
  'polars=1.44',
  'numpy=2.4',
  'python-duckdb=1.5',
  'openpyxl',
  'xlsxwriter',
  'tabulate',
  'r-base=4.5',
  'r-jsonlite',
];

const SCRIPTS = { python: 'write.py', Rscript: 'write.R' };

/** R has a fifth of the seeds. */
const programOf = (seed) => (seed % 5 === 0 ? 'Rscript' : 'python');

function casesFrom(program, seeds) {
  const samples = seeds.map(sampleOf);
  const output = execFileSync(
    join(condaPrograms('survey', PACKAGES, 'Rscript'), program),
    [fileURLToPath(new URL(`programs/${SCRIPTS[program]}`, import.meta.url))],
    {
      input: JSON.stringify(
        samples.map(({ columns, names }, i) => ({ seed: seeds[i], columns, names })),
      ),
      env: { ...process.env, LC_ALL: 'C.UTF-8' },
      maxBuffer: Infinity,
    },
  );
  return JSON.parse(output).map(({ form, inputs }, i) => ({
    seed: seeds[i],
    form,
    sample: samples[i],
    inputs: inputs.map((input) => Buffer.from(input, 'base64')),
  }));
}

/** The cases of the seeds from `first` on. */
export function programCases(first, count) {
  const seeds = Array.from({ length: count }, (_, i) => first + i);
  return Object.keys(SCRIPTS)
    .flatMap((program) =>
      casesFrom(
        program,
        seeds.filter((seed) => programOf(seed) === program),
      ),
    )
    .filter(({ inputs }) => inputs.length > 0);
}

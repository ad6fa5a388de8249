#!/usr/bin/env node
import { createRequire } from 'node:module';
import { F1Error, printable } from '../errors.js';
import { readDataset } from '../read/read-dataset.js';
import { analyse } from './analysis.js';
import { HELP, parseArguments, wrongUsage } from './arguments.js';
import { openFile, progressLine } from './files.js';
import { render } from './output.js';

/** Curves and comparisons need every row. Past these sizes, flat memory comes first. */
const MOST_BYTES_KEPT = 500e6;
const LEAST_VALUES_KEPT = 4e6;

/** @param {string[]} args */
async function run(args) {
  const { files, options, output: style, help, version } = parseArguments(args);
  if (help) return { output: HELP, remarks: '' };
  if (version) {
    const manifest = createRequire(import.meta.url)('f1-metrics/package.json');
    return { output: `${manifest.version}\n`, remarks: '' };
  }
  if (files.length === 0 && process.stdin.isTTY) throw wrongUsage('Give a file.');

  const sources = (files.length > 0 ? files : ['-']).map(openFile);
  const bytes = sources.reduce((sum, { size = 0 }) => sum + size, 0);
  const keepRows =
    options.keepRows ?? Math.max(LEAST_VALUES_KEPT, bytes <= MOST_BYTES_KEPT ? bytes / 2 : 0);
  const progress = process.stderr.isTTY ? progressLine(process.stderr) : undefined;
  const [yTrue, yPred] = sources;
  const reading = readDataset(
    { yTrue, yPred },
    { ...options, keepRows, onProgress: progress?.update },
    { keepsPlainRows: false },
  );
  const result = await reading.finally(progress?.clear);
  for (const note of result.notes) {
    if (note.code === 'rows-not-kept') note.message += ' Add --keep-rows to keep them.';
  }
  return render(analyse(result), style);
}

// A pipe into `head` closes early, which is no fault.
process.stdout.on('error', (error) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  const { output, remarks } = await run(process.argv.slice(2));
  process.stdout.write(output);
  process.stderr.write(remarks && process.stderr.isTTY ? `\n${remarks}` : remarks);
} catch (error) {
  if (!(error instanceof F1Error)) throw error;
  const isUsage = error.code === 'bad-option';
  const hint = isUsage ? ' See f1-metrics --help.' : '';
  process.stderr.write(`f1-metrics: ${printable(error.message)}${hint} [${error.code}]\n`);
  process.exitCode = isUsage ? 2 : 1;
  // A pipe that is still open would keep the process waiting.
  process.stdin.destroy();
}

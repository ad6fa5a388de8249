// The command: arguments to an evaluation, and that to the output and an exit status.
import { createRequire } from 'node:module';
import { F1Error, printable } from '../errors.js';
import { evaluate } from '../evaluate/sources.js';
import { remarksOf } from '../format/sentences.js';
import { checkStyle } from '../format/style.js';
import { parseArguments, wrongUsage } from './arguments.js';
import { openFiles, progressLine, writeOutput } from './files.js';
import { explain, helpText, withFlagNames } from './help.js';

/** @import { Evaluation } from '../evaluate/types.js' */
/** @import { Style } from '../format/style.js' */

const STATUS = { done: 0, refused: 1, wrongUsage: 2, checkFailed: 3 };

/** Curves and comparisons need every row. Past these sizes, flat memory comes first. */
const MOST_BYTES_KEPT = 500e6;
const LEAST_VALUES_KEPT = 4e6;

const require = createRequire(import.meta.url);

/**
 * @param {string[]} args
 * @returns {Promise<number>} The exit status.
 */
export async function main(args) {
  try {
    return await run(args);
  } catch (error) {
    if (!(error instanceof F1Error)) throw error;
    process.stderr.write(explain(error));
    // A pipe that is still open would keep the process waiting.
    process.stdin.destroy();
    return error.code === 'bad-option' ? STATUS.wrongUsage : STATUS.refused;
  }
}

/** @param {string[]} args */
async function run(args) {
  const { files, options } = parseArguments(args);
  const { help, version, format, digits, order, booktabs, ...settings } = options;
  if (help || version) {
    const manifest = require('f1-metrics/package.json');
    await writeOutput(help ? helpText() : `${manifest.version}\n`);
    return STATUS.done;
  }
  const style = checkStyle({ format, digits, order, booktabs });
  if (files.length === 0 && process.stdin.isTTY) throw wrongUsage('Give a file.');

  const { sources, bytes } = openFiles(files.length > 0 ? files : ['-']);
  const keepRows = Math.max(LEAST_VALUES_KEPT, bytes <= MOST_BYTES_KEPT ? bytes / 2 : 0);
  const progress = process.stderr.isTTY ? progressLine(process.stderr) : undefined;
  const evaluation = await evaluate(sources, {
    keepRows,
    ...settings,
    onProgress: progress?.update,
  }).finally(progress?.clear);

  // On a terminal, text and its notes meet anyway. In a pipe, they are best kept apart.
  await writeOutput(render(evaluation, { ...style, notes: style.format !== 'text' }));
  const remarks = remarksBeside(evaluation, style);
  if (remarks) process.stderr.write(process.stderr.isTTY ? `\n${remarks}` : remarks);
  return evaluation.checks.every(({ passed }) => passed) ? STATUS.done : STATUS.checkFailed;
}

/**
 * `formatEvaluation`, loading only the view in use.
 * @type {(evaluation: Evaluation, style: Style) => string}
 */
function render(evaluation, style) {
  const { write } = require(`../format/views/${style.format}.js`);
  // string-width takes longer to load than a small file takes to score, and ASCII does without it.
  const hasOddWidths = style.format === 'text' && /[^ -~]/.test(JSON.stringify(evaluation));
  return write(evaluation, style, hasOddWidths ? require('string-width').default : undefined);
}

/**
 * What goes to standard error: all that a person should see even when the output goes to a file.
 * @type {(evaluation: Evaluation, style: Style) => string}
 */
function remarksBeside(evaluation, style) {
  const { format } = style;
  const remarks = (format === 'json' ? [] : remarksOf(evaluation)).map((line) =>
    withFlagNames(line).replace(/ \[rows-not-kept\]$/, ' Add --keep-rows to keep them.$&'),
  );
  const failures = evaluation.checks
    .filter(({ passed }) => !passed)
    .map(({ message }) => `f1-metrics: ${message} [check-failed]`);
  // A CSV file holds one table, so the other figures go with the notes.
  const figures =
    format === 'csv' ? `${render(evaluation, { ...style, format: 'text', notes: false })}\n` : '';
  return figures + [...remarks, ...failures].map((line) => `${printable(line)}\n`).join('');
}

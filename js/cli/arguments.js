// The command's arguments, as the reader's options.
import { parseArgs } from 'node:util';
import { F1Error } from '../errors.js';
import { badOption, checkChoice } from '../input/options.js';
import { unquote } from '../read/cells.js';
import { checkReadOptions } from '../read/options.js';

/** @import { ReadOptions } from '../read/types.js' */

export const HELP = `Usage: f1-metrics FILE [PREDICTIONS_FILE] [OPTIONS]

Prints the confusion matrix, precision, recall and F1 of a table, two lists or a finished matrix.
It reads CSV and its kin, JSON, JSON Lines, .npy, .xlsx, gzip, and printouts from Python and R.
A FILE of "-", or none, is standard input. A COL is a column's name, or its position from 1.

Columns
  --true COL           The true labels
  --pred COL           The predictions; repeat it to compare models
  --score COL          The scores; repeat it for one column a class
  --count COL          How many rows each row stands for (--no-count: one each)
  --weight COL         Sample weights (--no-weight: ignore sample_weight)
  --id COL             What two tables are joined on (--no-id: pair rows by position)

Labels
  --positive LABEL     The positive class, which a lone score column belongs to
  --threshold X        Predict the positive class where score >= X
  --labels A,B,C       The classes' order; it also names score columns and a bare matrix
  --missing wrong|drop What a row with no prediction is (default: wrong)
  --multilabel         Rows of 0/1, and cells such as a;b, are sets of labels

Form
  --matrix truth-in-rows|truth-in-columns
  --header, --no-header
  --separator CHAR     One character, or "tab"
  --sheet NAME         A workbook's sheet, by name or position
  --encoding NAME      Such as gbk or utf-16le (default: utf-8)

Output
  --format text|json|markdown|csv|latex
  --digits N           Decimal places (default: 4)
  --keep-rows          Keep rows for AUC and model comparison, however large the input
  -h, --help
  -v, --version

Exit status: 0 done, 1 input refused, 2 wrong usage.
`;

const FORMATS = /** @type {const} */ (['text', 'json', 'markdown', 'csv', 'latex']);
const WITH_VALUE =
  'true count weight id positive threshold labels missing matrix separator sheet encoding format digits';
const FLAGS = 'multilabel header no-header no-count no-weight no-id keep-rows';

/** @type {(names: string, type: 'string' | 'boolean') => object} */
const allOfType = (names, type) =>
  Object.fromEntries(names.split(' ').map((name) => [name, { type }]));

/** @type {NonNullable<import('node:util').ParseArgsConfig['options']>} */
const OPTIONS = {
  ...allOfType(WITH_VALUE, 'string'),
  ...allOfType(FLAGS, 'boolean'),
  pred: { type: 'string', multiple: true },
  score: { type: 'string', multiple: true },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
};

/** @param {string} message */
export const wrongUsage = (message) => new F1Error('bad-option', message);

/**
 * `parseArgs` takes the `-1` of `--positive -1` for an option.
 * @param {string[]} given
 */
function withNegativeValues(given) {
  /** @type {string[]} */
  const args = [];
  for (const arg of given) {
    if (/^-[\d.]/.test(arg) && /^--[a-z]+$/.test(args.at(-1) ?? ''))
      args.push(`${args.pop()}=${arg}`);
    else args.push(arg);
  }
  return args;
}

/** @param {string[]} args */
function parse(args) {
  try {
    return parseArgs({ args: withNegativeValues(args), options: OPTIONS, allowPositionals: true });
  } catch (error) {
    throw wrongUsage(`${/** @type {Error} */ (error).message.split(/\.\s/)[0]}.`);
  }
}

/** @type {(name: string, text: string) => number} */
function numberOf(name, text) {
  if (text.trim() === '' || Number.isNaN(Number(text))) throw badOption(name, text, 'a number');
  return Number(text);
}

/** @param {string[]} args */
export function parseArguments(args) {
  const { values, positionals: files } = parse(args);
  const {
    help,
    version,
    format = 'text',
    digits = '4',
    'keep-rows': keepRows,
    ...given
  } = /** @type {Record<string, any>} */ (values);
  if (files.length > 2) throw wrongUsage(`There are ${files.length} files. Give one or two.`);
  if (files[0] === '-' && files[1] === '-')
    throw wrongUsage('Only one file can be standard input.');
  if (!/^(?:\d|1[0-7])$/.test(digits))
    throw badOption('digits', digits, 'a whole number from 0 to 17');

  for (const name of ['header', 'count', 'weight', 'id']) {
    if (!given[`no-${name}`]) continue;
    if (name in given) throw wrongUsage(`Give either --${name} or --no-${name}.`);
    given[name] = false;
    delete given[`no-${name}`];
  }
  if ('threshold' in given) given.threshold = numberOf('threshold', given.threshold);
  if ('labels' in given) given.labels = (given.labels.match(/"[^"]*"|[^,]+/g) ?? []).map(unquote);
  if (/^(?:tab|\\t)$/.test(given.separator)) given.separator = '\t';
  /** @type {ReadOptions} */
  const options = checkReadOptions({ ...given, keepRows });
  const output = { format: checkChoice('format', format, FORMATS), digits: Number(digits) };
  return { files, options, output, help: Boolean(help), version: Boolean(version) };
}

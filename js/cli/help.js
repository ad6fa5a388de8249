// What the command says of itself, and of what it refuses.
import { printable } from '../errors.js';
import { optionSpelling } from '../evaluate/names.js';
import { FLAGS, SECTIONS } from './flags.js';

/** @import { F1Error } from '../errors.js' */

const INTRODUCTION = `Usage: f1-metrics FILE... [OPTIONS]

Prints the confusion matrix, precision, recall and F1 of a table, two lists or a finished matrix.
It reads CSV and its kin, JSON, JSON Lines, Parquet, .npy, .xlsx, gzip, and Python and R printouts.
After a file of true labels, each further file is a run. So is each file that holds both sides.
A FILE of "-", or none, is standard input. A COL is a column's name, or its position from 1.
`;
const EXIT_STATUS = 'Exit status: 0 done, 1 input refused, 2 wrong usage, 3 a check failed.\n';
const FLAG_WIDTH = 24;

export function helpText() {
  const sections = Object.entries(SECTIONS).map(([title, flags]) => {
    const lines = Object.entries(flags).map(([name, { short, off, value = '', help }]) => {
      const flag = `${short ? `-${short}, ` : ''}--${off === undefined ? '' : '[no-]'}${optionSpelling(name)}`;
      return `  ${`${flag} ${value}`.padEnd(FLAG_WIDTH)} ${help}\n`;
    });
    return `${title}\n${lines.join('')}`;
  });
  return [INTRODUCTION, ...sections, EXIT_STATUS].join('\n');
}

/**
 * One word to a POSIX shell, whatever it holds.
 * @param {string} text
 */
const shellWord = (text) =>
  /^[\p{L}\p{N}_.,:=+/@%-]+$/u.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;

/**
 * The flags that give an option this value.
 * @param {[name: string, value: any]} option
 */
function flagsOf([name, value]) {
  const flag = optionSpelling(name);
  if (typeof value === 'boolean') return [value ? `--${flag}` : `--no-${flag}`];
  const { kind } = FLAGS[name] ?? {};
  let texts = [value].flat().map((one) => (one === '\t' ? 'tab' : String(one)));
  if (texts.length === 0) return [`--no-${flag}`];
  if (kind === 'pairs') texts = Object.entries(value).map((pair) => pair.join('='));
  if (kind === 'list') texts = [texts.map((one) => (one.includes(',') ? `"${one}"` : one)).join()];
  return texts.map((text) => `--${flag}${text.startsWith('-') ? '=' : ' '}${shellWord(text)}`);
}

/**
 * The library names its options, and the command has a flag for each.
 * @param {string} message
 */
export function withFlagNames(message) {
  /** @param {string} name */
  const flag = (name) => `--${optionSpelling(name)}`;
  return message.replace(/\b[Tt]he options? "(\w+)"(?: and "(\w+)")?/g, (all, first, second) =>
    first in FLAGS ? `${flag(first)}${second ? ` and ${flag(second)}` : ''}` : all,
  );
}

/**
 * An error in one line. A question's choices follow, as flags to copy.
 * @param {F1Error} error
 */
export function explain({ code, message, details: { option, choices = [] } }) {
  const isUsage = code === 'bad-option';
  const named =
    isUsage && typeof option === 'string' && message.startsWith(`${option} `)
      ? `--${optionSpelling(option)}${message.slice(option.length)}`
      : message;
  const answers = /** @type {{ options: object, description: string }[]} */ (choices).flatMap(
    ({ options, description }) => [
      `  ${Object.entries(options).flatMap(flagsOf).join(' ')}`,
      `      ${description}`,
    ],
  );
  return [
    `f1-metrics: ${withFlagNames(named)}${isUsage ? ' See f1-metrics --help.' : ''} [${code}]`,
    ...(answers.length > 0 ? ['Run it again with one of these added:', ...answers] : []),
  ]
    .map((line) => `${printable(line)}\n`)
    .join('');
}

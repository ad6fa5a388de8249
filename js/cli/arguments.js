// The command's arguments, as files and options.
import { parseArgs } from 'node:util';
import { F1Error } from '../errors.js';
import { optionSpelling } from '../evaluate/names.js';
import { badOption } from '../input/options.js';
import { unquote } from '../read/cells.js';
import { FLAGS } from './flags.js';

/** @import { Flag } from './flags.js' */

/** @param {string} message */
export const wrongUsage = (message) => new F1Error('bad-option', message);

/** @type {Record<NonNullable<Flag['kind']>, (texts: string[], name: string) => unknown>} */
const PARSERS = {
  number(texts, name) {
    const text = texts[texts.length - 1];
    if (text.trim() !== '' && (/^nan$/i.test(text) || !Number.isNaN(Number(text)))) {
      return Number(text);
    }
    throw badOption(name, text, 'a number');
  },
  list: (texts) =>
    texts
      .flatMap((text) => text.match(/\s*"[^"]*"|[^,]+/g) ?? [])
      .map((one) => unquote(one.trim())),
  amounts: (texts, name) => {
    const pairs = Object.entries(Object(PARSERS.pairs(texts.join().split(','), name)));
    return Object.fromEntries(
      pairs.map(([key, text]) => [key.trim(), PARSERS.number([text], name)]),
    );
  },
  repeated: (texts) => texts,
  pairs: (texts, name) =>
    Object.fromEntries(
      texts.map((text) => {
        // The sign in a label such as <=50K is not the one between the two.
        const pair = /^(.*?[^<>=])=(.+)$/s.exec(text)?.slice(1);
        if (pair) return pair;
        throw badOption(name, text, FLAGS[name].value ?? '');
      }),
    ),
};

/**
 * `parseArgs` takes the `-1` of `--positive -1` for an option.
 * @param {string[]} given
 */
function withNegativeValues(given) {
  /** @type {string[]} */
  const args = [];
  for (const arg of given) {
    const isValue = /^-[\d.]/.test(arg) && /^--[a-z-]+$/.test(args.at(-1) ?? '');
    args.push(isValue ? `${args.pop()}=${arg}` : arg);
  }
  return args;
}

/**
 * @param {string[]} args
 * @returns {{ values: Record<string, any>, positionals: string[] }}
 */
function parse(args) {
  /** @type {NonNullable<import('node:util').ParseArgsConfig['options']>} */
  const options = {};
  for (const [name, { value, kind, off, short }] of Object.entries(FLAGS)) {
    const flag = optionSpelling(name);
    const type = value ? 'string' : 'boolean';
    options[flag] = { type, multiple: Boolean(kind), ...(short && { short }) };
    if (off !== undefined) options[`no-${flag}`] = { type: 'boolean' };
  }
  try {
    return parseArgs({ args: withNegativeValues(args), options, allowPositionals: true });
  } catch (error) {
    throw wrongUsage(`${/** @type {Error} */ (error).message.split(/\.\s/)[0]}.`);
  }
}

/**
 * The library checks the values; here they only get their types.
 * @param {string[]} args
 */
export function parseArguments(args) {
  const { values, positionals: files } = parse(args);
  if (files.indexOf('-') !== files.lastIndexOf('-')) {
    throw wrongUsage('Only one file can be standard input.');
  }
  /** @type {Record<string, any>} */
  const options = {};
  for (const [name, { kind, off }] of Object.entries(FLAGS)) {
    const flag = optionSpelling(name);
    if (flag in values) options[name] = kind ? PARSERS[kind](values[flag], name) : values[flag];
    if (!values[`no-${flag}`]) continue;
    if (flag in values) throw wrongUsage(`Give either --${flag} or --no-${flag}.`);
    options[name] = off;
  }
  if (/^(?:tab|\\t)$/.test(options.separator)) options.separator = '\t';
  if (options.id?.length === 1) [options.id] = options.id;
  return { files, options };
}

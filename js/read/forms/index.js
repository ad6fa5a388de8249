// Recognises an input's form from its head. A new form is one module, and one entry below.
import { Input } from '../bytes/input.js';
import { asUtf8, gunzipped } from '../bytes/source.js';
import { openText } from '../bytes/text.js';
import { fault } from '../messages.js';
import { aligned } from './aligned.js';
import { delimited, ragged } from './delimited.js';
import { json, jsonStrings } from './json.js';
import { list, numbered } from './list.js';
import { logged, takingTurns } from './logged.js';
import { npy } from './npy.js';
import { outcomes } from './outcomes.js';
import { asPasted, belowPrompts } from './pasted.js';
import { polars } from './polars.js';
import { printout } from './printout.js';
import { rColumn, rVector } from './r-vector.js';
import { jsonArray, jsonLines } from './records.js';
import { reported } from './reported.js';
import { ruled } from './ruled.js';
import { series } from './series.js';
import { twoLines } from './turned.js';
import { weka } from './weka.js';
import { xlsx } from './xlsx.js';

/** @import { Context, Table } from '../stages.js' */
/** @import { Text } from '../bytes/text.js' */

/**
 * Gives a table, or nothing if the text is of another form.
 * @typedef {(text: Text, context: Context) => Table | undefined | Promise<Table | undefined>} TextForm
 */

/** By their first bytes. */
const BINARY_FORMS = /** @type {const} */ ([
  ['\x93NUMPY', npy],
  ['PK\x03\x04', xlsx],
]);

const NOT_READ = {
  PAR1: 'Parquet',
  ARROW1: 'Arrow',
  '\xd0\xcf\x11\xe0': '.xls',
  '\x89HDF': 'HDF5',
  '\x89PNG': 'PNG',
  '\xff\xd8\xff': 'JPEG',
  '%PDF-': 'PDF',
  '\x80\x04': 'pickle',
  '\x80\x05': 'pickle',
  '\x28\xb5\x2f\xfd': 'Zstandard',
  'SQLite format 3\0': 'SQLite',
};

/**
 * The most distinctive first.
 * @type {TextForm[]}
 */
const TEXT_FORMS = [
  weka,
  reported,
  outcomes,
  jsonStrings,
  jsonLines,
  jsonArray,
  json,
  logged,
  takingTurns,
  rVector,
  rColumn,
  series,
  printout,
  polars,
  ruled,
  numbered,
  twoLines,
  delimited,
  aligned,
  ragged,
];

/**
 * @param {Input} given
 * @param {boolean} isText The source was a string, so no encoding applies.
 * @param {Context} context
 * @returns {Promise<Table>}
 */
export async function recognise(given, isText, context) {
  const isPacked = (await given.magic()).startsWith('\x1f\x8b');
  let input = isPacked ? new Input(gunzipped(given.chunks())) : given;
  const start = await input.magic();
  for (const [magic, form] of BINARY_FORMS) {
    if (start.startsWith(magic)) return form(input, context);
  }
  for (const [magic, form] of isText ? [] : Object.entries(NOT_READ)) {
    if (start.startsWith(magic)) throw fault('bad-file', { reason: 'unsupported', form });
  }
  const { encoding, separator } = context.options;
  if (encoding !== undefined && !isText) input = new Input(asUtf8(input.chunks(), encoding));
  const opened = await openText(input);
  const text = separator ? opened : await asPasted(opened, context);
  if (text.isWhole && text.head.trim() === '') throw fault('no-rows', { reason: 'empty' });
  if (/^\s{0,99}<(?:table|html|!doctype html)[\s>]/i.test(text.head)) {
    throw fault('bad-file', { reason: 'unsupported', form: 'HTML' });
  }
  const table = await tableOf(text, context);
  const below = table ? undefined : await belowPrompts(text);
  return table ?? (below && (await tableOf(below, context))) ?? list(below ?? text, context);
}

/** @type {TextForm} */
async function tableOf(text, context) {
  for (const form of context.options.separator ? [delimited] : TEXT_FORMS) {
    const table = await form(text, context);
    if (table) return table;
  }
  return undefined;
}

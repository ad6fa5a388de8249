// The grids that some bytes could be: a binary format's by its signature, or else a text's.
import { Input } from '../bytes/input.js';
import { asUtf8, gunzipped } from '../bytes/source.js';
import { fault } from '../messages.js';
import { soleGrid } from '../tables/offer.js';
import { npy } from './npy.js';
import { textGrids } from './text.js';
import { xlsx } from './xlsx.js';

/** @import { Context, Grid, Table } from '../stages.js' */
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
 * @param {Input} given
 * @param {boolean} isText The source was a string, so no encoding applies.
 * @param {Context} context
 * @returns {Promise<Grid[]>} At least one, in no order that matters.
 */
export async function offerGrids(given, isText, context) {
  const isPacked = (await given.magic()).startsWith('\x1f\x8b');
  let input = isPacked ? new Input(gunzipped(given.chunks())) : given;
  const start = await input.magic();
  for (const [magic, form] of BINARY_FORMS) {
    if (start.startsWith(magic)) return [soleGrid(await form(input, context))];
  }
  for (const [magic, form] of isText ? [] : Object.entries(NOT_READ)) {
    if (start.startsWith(magic)) throw fault('bad-file', { reason: 'unsupported', form });
  }
  const { encoding } = context.options;
  if (encoding !== undefined && !isText) input = new Input(asUtf8(input.chunks(), encoding));
  return textGrids(input, context);
}

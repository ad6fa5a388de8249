// The grids that some bytes could be: a binary format's by its signature, or else a text's.

import { gunzipped } from '../bytes/gzip.js';
import { Input } from '../bytes/input.js';
import { asUtf8 } from '../bytes/source.js';
import { fault } from '../messages.js';
import { npyGrids } from './npy.js';
import { textGrids } from './text.js';

/** @import { Chunks } from '../bytes/source.js' */
/** @import { Context, Grid } from '../stages.js' */

/** By their first bytes. */
const NOT_READ = {
  ARROW1: 'Arrow',
  '\xd0\xcf\x11\xe0': '.xls',
  '\x89HDF': 'HDF5',
  '\x89PNG': 'PNG',
  '\xff\xd8\xff': 'JPEG',
  '%PDF-': 'PDF',
  '\x80\x04': 'pickle',
  '\x80\x05': 'pickle',
  '\x28\xb5\x2f\xfd': 'Zstandard',
  '\xfd7zXZ\0': 'xz',
  ...Object.fromEntries([...'123456789'].map((level) => [`BZh${level}1AY&SY`, 'bz2'])),
  'SQLite format 3\0': 'SQLite',
};

const LONGEST_PATH = 1024;
/** One file's name, perhaps after its folders. A separator would make it a list of names. */
const PATH = /^[^,;"'\t\r\n]+\.(?:[ct]sv|txt|jsonl?|ndjson|np[yz]|xlsx?|parquet|gz)$/i;

/** @param {Input} input */
async function refusePath(input) {
  const bytes = await input.peek(LONGEST_PATH);
  const path = new TextDecoder().decode(bytes).trim();
  if (bytes.length < LONGEST_PATH && PATH.test(path)) {
    throw fault('bad-source', { reason: 'path', path });
  }
}

/**
 * @param {Chunks} chunks
 * @param {unknown} source Where those bytes come from.
 * @param {Context} context
 * @returns {Promise<Grid[]>} At least one, in no order that matters.
 */
export async function offerGrids(chunks, source, context) {
  const given = new Input(chunks);
  const isText = typeof source === 'string';
  if (isText) await refusePath(given);
  const isPacked = (await given.magic()).startsWith('\x1f\x8b');
  let input = isPacked ? new Input(gunzipped(given.chunks())) : given;
  const start = await input.magic();
  if (start.startsWith('\x93NUMPY')) return npyGrids(input, context);
  // These two bring libraries along, which are loaded when the first such file comes.
  if (start.startsWith('PK\x03\x04')) return (await import('./xlsx.js')).xlsxGrids(input, context);
  if (start.startsWith('PAR1\x15')) {
    const { parquetGrids } = await import('./parquet.js');
    return parquetGrids(input, context, isPacked ? undefined : source);
  }
  for (const [magic, form] of isText ? [] : Object.entries(NOT_READ)) {
    if (start.startsWith(magic)) throw fault('bad-file', { reason: 'unsupported', form });
  }
  const { encoding } = context.options;
  if (encoding !== undefined && !isText) input = new Input(asUtf8(input.chunks(), encoding));
  return textGrids(input, context);
}

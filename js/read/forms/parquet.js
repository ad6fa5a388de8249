// Parquet files. Past the head, only the columns in use are read.
import { openParquet } from '../bytes/parquet-file.js';
import { HEAD_ROWS } from '../limits.js';
import { fault } from '../messages.js';
import { roleOf } from '../names.js';
import { soleGrid } from '../tables/grids.js';
import { countFrom, scanBlocks } from '../tables/held-table.js';
import { columnsOf, namesIn, pathOf, valueAt } from './fields.js';

/** @import { Input } from '../bytes/input.js' */
/** @import { ParquetFile } from '../bytes/parquet-file.js' */
/** @import { Cell, Context, Grid, Table } from '../stages.js' */
/** @import { Block } from '../tables/held-table.js' */
/** @import { ReadOptions } from '../types.js' */
/** @import { Field } from './fields.js' */

const PANDAS_INDEX = /^__index_level_\d+__$/;
/** A column past both holds documents, images or embeddings. */
const BULKY = { bytes: 2 ** 24, bytesARow: 500 };

/** @type {(input: Input, context: Context, source: unknown) => Promise<Grid[]>} */
export async function parquetGrids(input, { options, isPair }, source) {
  const file = await openParquet(await randomAccess(input, source));
  if (file.length === 0) throw fault('no-rows', { reason: 'empty' });
  const records = await headOf(file, options);
  const fields = columnsOf(records, options);
  // The other table may hold the same index, shuffled.
  const isNumbered = isPair && file.hasRowNumbers;
  /** @type {Table} */
  const table = {
    about: { form: 'parquet' },
    names: [
      ...fields.map(({ name }) => (PANDAS_INDEX.test(name) ? '' : name)),
      ...(isNumbered ? [''] : []),
    ],
    head: records.map((record, row) => [
      ...fields.map((field) => valueAt(record, field)),
      ...(isNumbered ? [row] : []),
    ]),
    isWhole: file.length <= HEAD_ROWS,
    isList: fields.length === 1 && !isNumbered,
    isTyped: true,
    isFloat32: file.isFloat32,
    scan(_, wants) {
      const columns = new Set(wants.flatMap(({ index }) => fields[index]?.path[0] ?? []));
      return scanBlocks(blocksOf(file, [...columns], fields, options.signal), wants);
    },
  };
  return [soleGrid(table)];
}

/**
 * The file's directory is at its end. So a Blob is read in place, and other sources are held whole.
 * @type {(input: Input, source: any) => Promise<import('hyparquet').AsyncBuffer>}
 */
async function randomAccess(input, source) {
  const isBlob = source?.size >= 0 && typeof source.slice === 'function';
  const bytes = isBlob ? undefined : await input.whole('parquet');
  return {
    byteLength: bytes?.length ?? source.size,
    slice: (start, end) =>
      bytes?.slice(start, end).buffer ?? source.slice(start, end).arrayBuffer(),
  };
}

/**
 * A bulky column shows as empty, unless its name or an option gives it a role.
 * @type {(file: ParquetFile, options: ReadOptions) => Promise<Cell[]>}
 */
async function headOf(file, options) {
  const { columns, length } = file;
  const named = namesIn(options).flatMap((name) => [name, pathOf(name)[0]]);
  const wanted = columns
    .filter(({ name, bytes, bytesARow }) => {
      const isBulky = bytes > BULKY.bytes && bytesARow > BULKY.bytesARow;
      return !isBulky || roleOf(name) || named.includes(name);
    })
    .map(({ name }) => name);
  const blank = Object.fromEntries(columns.map(({ name }) => [name, null]));
  const records = await file.firstRecords(wanted, Math.min(length, HEAD_ROWS));
  return records.map((record) => ({ ...blank, ...record }));
}

/** @type {(file: ParquetFile, columns: string[], fields: Field[], signal?: AbortSignal) => AsyncGenerator<Block>} */
async function* blocksOf(file, columns, fields, signal) {
  for await (const { start, length, cells } of file.blocks(columns)) {
    signal?.throwIfAborted();
    /** @param {number} index */
    const column = (index) => {
      if (index === fields.length) return countFrom(start, length);
      const [name, ...path] = fields[index].path;
      const values = cells[columns.indexOf(name)];
      const isFlat = path.length === 0 || !('length' in values);
      return isFlat ? values : Array.from(values, (value) => valueAt(value, { path }));
    };
    yield { lines: countFrom(start + 1, length), column };
  }
}

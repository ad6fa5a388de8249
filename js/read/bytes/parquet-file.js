// Parquet through hyparquet. This module and its libraries are loaded when the first such file comes.
import { gunzipSync } from 'fflate';
import { decompress } from 'fzstd';
import { parquetMetadataAsync, parquetRead, parquetReadObjects, toJson } from 'hyparquet';
import { limitOf, pastLimit } from '../limits.js';
import { fault } from '../messages.js';

/** @import { AsyncBuffer, Compressors, DecodedArray, FileMetaData } from 'hyparquet' */
/** @import { Cell } from '../stages.js' */

/** @type {Compressors} Snappy is built in. */
const compressors = {
  ZSTD: (bytes, length) => decompress(bytes, new Uint8Array(length)),
  GZIP: (bytes, length) => gunzipSync(bytes, { out: new Uint8Array(length) }),
};
const CODECS = ['UNCOMPRESSED', 'SNAPPY', ...Object.keys(compressors)];
const BLOCK_ROWS = 2 ** 15;

/** @returns {never} */
function damaged() {
  throw fault('bad-file', { reason: 'damaged', form: 'Parquet' });
}

/** @param {AsyncBuffer} file */
export async function openParquet(file) {
  const metadata = await parquetMetadataAsync(file).catch(damaged);
  for (const { columns = damaged(), num_rows: rows } of metadata.row_groups) {
    if (rows > limitOf('group')) throw pastLimit('group');
    for (const { meta_data: { codec } = damaged() } of columns) {
      if (!CODECS.includes(codec)) throw fault('bad-file', { reason: 'codec', codec });
    }
  }
  return new ParquetFile(file, metadata);
}

export class ParquetFile {
  #how;
  #groups;

  /**
   * @param {AsyncBuffer} file
   * @param {FileMetaData} metadata
   */
  constructor(file, metadata) {
    this.#how = { file, metadata, compressors };
    this.#groups = metadata.row_groups.filter((group) => group.num_rows > 0);
    this.length = this.#groups.reduce((sum, group) => sum + Number(group.num_rows), 0);
    const types = metadata.schema.map(({ type }) => type);
    this.isFloat32 = types.includes('FLOAT') && !types.includes('DOUBLE');
  }

  /** Each column's name, with its unpacked bytes in the first row group and in one row of that. */
  get columns() {
    const [{ columns, num_rows: rows }] = this.#groups;
    /** @type {Map<string, number>} */
    const sizes = new Map();
    for (const { meta_data: leaf } of columns) {
      const name = String(leaf?.path_in_schema?.[0]);
      sizes.set(name, (sizes.get(name) ?? 0) + Number(leaf?.total_uncompressed_size));
    }
    return Array.from(sizes, ([name, bytes]) => ({ name, bytes, bytesARow: bytes / Number(rows) }));
  }

  /** @type {(columns: string[], rowEnd: number) => Promise<Record<string, Cell>[]>} */
  async firstRecords(columns, rowEnd) {
    const how = { ...this.#how, columns, rowEnd, useOffsetIndex: true };
    const records = await parquetReadObjects(how).catch(damaged);
    for (const record of records) for (const name of columns) record[name] = cellOf(record[name]);
    return records;
  }

  /**
   * Some columns, a few thousand rows at a time. One row group of them is held at once.
   * @param {string[]} columns
   * @returns {AsyncGenerator<{ start: number, length: number, cells: ArrayLike<Cell>[] }>}
   */
  async *blocks(columns) {
    let start = 0;
    for (const { num_rows: rows } of this.#groups) {
      const end = start + Number(rows);
      const queues = await Promise.all(columns.map((name) => this.#pagesOf(name, start, end)));
      while (start < end) {
        // A block ends where any column's page does.
        const length = queues.reduce(
          (least, [page]) => Math.min(least, page.end - start),
          Math.min(BLOCK_ROWS, end - start),
        );
        const cells = queues.map(([page]) =>
          cellsOf(page.values.slice(start - page.start, start - page.start + length)),
        );
        yield { start, length, cells };
        start += length;
        for (const queue of queues) if (queue[0].end === start) queue.shift();
      }
    }
  }

  /**
   * @param {string} name
   * @param {number} rowStart
   * @param {number} rowEnd
   */
  async #pagesOf(name, rowStart, rowEnd) {
    /** @type {{ values: DecodedArray, start: number, end: number }[]} */
    const pages = [];
    await parquetRead({
      ...this.#how,
      columns: [name],
      rowStart,
      rowEnd,
      onChunk: (page) =>
        pages.push({ values: page.columnData, start: page.rowStart, end: page.rowEnd }),
    }).catch(damaged);
    return pages.at(-1)?.end === rowEnd ? pages : damaged();
  }
}

/** @type {(value: unknown) => Cell} As JSON would hold it, but a long id stays exact, as text. */
function cellOf(value) {
  if (typeof value === 'bigint') {
    return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
  }
  if (value instanceof Date) return String(value.toJSON()).replace('T00:00:00.000Z', '');
  if (Array.isArray(value)) return value.map(cellOf);
  if (value?.constructor !== Object) return toJson(value);
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, cellOf(item)]));
}

/** @type {(values: DecodedArray) => ArrayLike<Cell>} */
function cellsOf(values) {
  const small = values instanceof BigInt64Array && narrowed(values);
  if (small) return small;
  const type = typeof values.find((value) => value !== null && value !== undefined);
  return type === 'object' || type === 'bigint' ? Array.from(values, cellOf) : values;
}

/**
 * The same integers in 32 bits, if they fit. Making a BigInt of each takes longer than decoding it.
 * @param {BigInt64Array} values The whole of their buffer.
 */
function narrowed(values) {
  const halves = new Int32Array(values.buffer);
  const small = new Int32Array(values.length);
  let lostBits = 0;
  for (let row = 0; row < small.length; row++) {
    small[row] = halves[2 * row];
    lostBits |= halves[2 * row + 1] ^ (small[row] >> 31);
  }
  return lostBits === 0 ? small : undefined;
}

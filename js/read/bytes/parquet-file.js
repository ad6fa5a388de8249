// Parquet through hyparquet.
import { gunzipSync } from 'fflate';
import { decompress } from 'fzstd';
import {
  parquetMetadataAsync,
  parquetRead,
  parquetReadObjects,
  parquetSchema,
  toJson,
} from 'hyparquet';
import { limitOf, pastLimit } from '../limits.js';
import { fault } from '../messages.js';

/** @import { AsyncBuffer, Compressors, FileMetaData } from 'hyparquet' */
/** @import { Cell } from '../stages.js' */
/** @import { Indexed } from '../tables/codebook.js' */

/** @type {Compressors} Snappy is built in. */
const compressors = {
  ZSTD: (bytes, length) => decompress(bytes, new Uint8Array(length)),
  GZIP: (bytes, length) => gunzipSync(bytes, { out: new Uint8Array(length) }),
};
const CODECS = ['UNCOMPRESSED', 'SNAPPY', ...Object.keys(compressors)];
const ROW_NUMBERS = /"kind": "range", "name": null, "start": 0, "stop": \d+, "step": 1\b/;
const decoder = new TextDecoder();

/** @returns {never} */
function damaged() {
  throw fault('bad-file', { reason: 'damaged', form: 'Parquet' });
}

/** @param {AsyncBuffer} file */
export async function openParquet(file) {
  // Geometry is no label, and the search for it never ends in some damaged files.
  const metadata = await parquetMetadataAsync(file, { geoparquet: false }).catch(damaged);
  for (const { columns = damaged(), num_rows: rows } of metadata.row_groups) {
    if (rows > limitOf('group')) throw pastLimit('group');
    for (const { meta_data: { codec } = damaged() } of columns) {
      if (!CODECS.includes(codec)) throw fault('bad-file', { reason: 'codec', codec });
    }
  }
  try {
    return new ParquetFile(file, metadata);
  } catch {
    return damaged();
  }
}

export class ParquetFile {
  #how;
  #groups;
  /** The columns that hold no lists or records. */
  #flat;

  /**
   * @param {AsyncBuffer} file
   * @param {FileMetaData} metadata
   */
  constructor(file, metadata) {
    this.#how = { file, metadata, compressors };
    this.#groups = metadata.row_groups.filter((group) => group.num_rows > 0);
    this.#flat = parquetSchema(metadata)
      .children.filter(
        (top) => top.children.length === 0 && top.element.repetition_type !== 'REPEATED',
      )
      .map((top) => top.element.name);
    this.length = this.#groups.reduce((sum, group) => sum + Number(group.num_rows), 0);
    const pandas = metadata.key_value_metadata?.find(({ key }) => key === 'pandas')?.value ?? '';
    /** pandas notes an index of 0, 1, 2, … without storing it. */
    this.hasRowNumbers = ROW_NUMBERS.test(pandas);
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
   * Some columns, a page at a time. One row group of them is held at once.
   * @param {string[]} columns
   * @returns {AsyncGenerator<{ start: number, length: number, cells: (ArrayLike<Cell> | Indexed)[] }>}
   */
  async *blocks(columns) {
    let start = 0;
    for (const { num_rows: rows } of this.#groups) {
      const end = start + Number(rows);
      const queues = await Promise.all(columns.map((name) => this.#pagesOf(name, start, end)));
      while (start < end) {
        // A block ends where any column's page does.
        const length = queues.reduce((least, [page]) => Math.min(least, page.end), end) - start;
        const cells = queues.map(([{ values, dictionary, start: first }]) => {
          const from = start - first;
          const part = values.length === length ? values : values.slice(from, from + length);
          return dictionary.length > 1 ? { indexes: part, dictionary } : cellsOf(part);
        });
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
    /** @type {{ values: any, dictionary: Cell[], start: number, end: number }[]} */
    const pages = [];
    /** @type {Cell[]} The file holds most texts once, and its rows only point at them. */
    const dictionary = [null];
    const stringFromBytes = (/** @type {Uint8Array} */ bytes) =>
      bytes && dictionary.push(decoder.decode(bytes)) - 1;
    await parquetRead({
      ...this.#how,
      ...(this.#flat.includes(name) && { parsers: { stringFromBytes } }),
      columns: [name],
      rowStart,
      rowEnd,
      onChunk: ({ columnData: values, rowStart: start, rowEnd: end }) =>
        pages.push({ values, dictionary, start, end }),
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

/** @type {(values: any[]) => ArrayLike<Cell>} */
function cellsOf(values) {
  const type = typeof values.find((value) => value !== null && value !== undefined);
  if (type === 'bigint') return integerCells(values);
  return type === 'object' ? Array.from(values, cellOf) : values;
}

/**
 * `Number(bigint)` takes longer than decoding the file, so a small one is read from its low half.
 * @param {ArrayLike<bigint | null>} values
 */
function integerCells(values) {
  const integer = new BigInt64Array(1);
  const halves = new Uint32Array(integer.buffer);
  const cells = new Array(values.length);
  for (let row = 0; row < cells.length; row++) {
    integer[0] = values[row] ?? -1n;
    cells[row] = halves[1] === 0 ? halves[0] : cellOf(values[row]);
  }
  return cells;
}

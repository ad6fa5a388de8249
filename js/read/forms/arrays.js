// Arrays that a program already holds: labels, rows or records.
import { cellsOf, dimsOf, isNumberTable } from '../../input/masks.js';
import { inputOf } from '../bytes/input.js';
import { exactly, itemCount } from '../bytes/npy-array.js';
import { asDigit, clean, isInteger } from '../cells.js';
import { fault } from '../messages.js';
import { soleGrid } from '../tables/grids.js';
import { tableOfArray } from './lists.js';
import { npyTable } from './npy.js';

/** @import { Cell, Context, Grid, Table, Tensor } from '../stages.js' */

/** @typedef {ArrayBufferView & ArrayLike<number | bigint> & { BYTES_PER_ELEMENT: number }} Typed */
/** @typedef {{ data: Cell[] | Typed, dims: readonly number[] }} Shaped */

const TRIAL_BYTES = 2 ** 16;
/** How gzip, `.npy`, zip, Parquet and UTF-16 start. */
const SIGNATURES = ['\x1f\x8b', '\x93NUMPY', 'PK\x03\x04', 'PAR1', '\xff\xfe', '\xfe\xff'];

/**
 * A Uint8Array is a file's bytes, unless it is one side of two and can be no file.
 * @param {any} source
 * @param {Context} context
 * @returns {source is Cell[] | Typed | Shaped}
 */
export function isArraySource(source, { isPair, options }) {
  if (Array.isArray(source) || source.dims) return true;
  if (!ArrayBuffer.isView(source) || !('BYTES_PER_ELEMENT' in source)) return false;
  if (Object.prototype.toString.call(source) !== '[object Uint8Array]') return true;
  if (!isPair || options.encoding || source.constructor.name === 'Buffer') return false;
  const bytes = /** @type {Uint8Array} */ (source).subarray(0, TRIAL_BYTES);
  const start = String.fromCharCode(...bytes.subarray(0, 8));
  const isText = bytes.every((byte) => byte >= 9 && byte < 0xf8);
  return !isText && !SIGNATURES.some((signature) => start.startsWith(signature));
}

/**
 * @param {Cell[] | Typed | Shaped} source
 * @param {Context} context
 * @returns {Promise<Grid[]>}
 */
export async function arrayGrids(source, context) {
  const tensor = tensorOf(source);
  const array = 'dims' in source ? rowsOf(source) : source;
  if (array.length === 0) throw fault('no-rows', { reason: 'empty' });
  const table = Array.isArray(array)
    ? tableOfArray(array, 'json', context)
    : await typedTable(array);
  return [soleGrid({ ...table, tensor, isTyped: true })];
}

/**
 * Numbers in several dimensions, which may be masks. Rows of unequal lengths are none.
 * @param {unknown} source
 * @returns {Tensor | undefined}
 */
function tensorOf(source) {
  const shape = dimsOf(source);
  if (shape.length < 2 || (shape.length === 2 && !isNumberTable(source))) return undefined;
  if (startsWithText(source)) return undefined;
  /** @type {any} */
  let cells;
  let done = 0;
  return {
    shape,
    async next(count) {
      cells ??= cellsOf(source);
      if (cells.length !== itemCount(shape)) throw fault('bad-file', { reason: 'ragged' });
      done += count;
      return cells.slice(done - count, done);
    },
  };
}

/**
 * Whole numbers that a text holds in three dimensions or more, with no row shorter than another.
 * @param {Cell} value
 */
export function masksIn(value) {
  const dims = dimsOf(value);
  if (!Array.isArray(value) || dims.filter((length) => length > 1).length < 3) return undefined;
  /** @type {(item: Cell, depth: number) => boolean} */
  const isFull = (item, depth) =>
    depth < dims.length
      ? Array.isArray(item) &&
        item.length === dims[depth] &&
        item.every((inner) => isFull(inner, depth + 1))
      : isInteger(asDigit(clean(item)));
  if (!isFull(value, 0)) return undefined;
  const data = value.flat(dims.length).map((cell) => Number(asDigit(clean(cell))));
  return tensorOf({ data, dims });
}

/**
 * Lists of tags, or of spans, are no masks.
 * @type {(list: unknown) => boolean}
 */
const startsWithText = (list) =>
  Array.isArray(list) && (list.some((item) => typeof item === 'string') || startsWithText(list[0]));

/**
 * Only a tensor of two dimensions can be a table, so the first row stands for any other.
 * @type {(tensor: Shaped) => Cell[] | Typed}
 */
function rowsOf({ data, dims }) {
  const [rows, width, ...more] = dims.filter((length) => length !== 1);
  if (width === undefined) return data;
  return Array.from({ length: more.length > 0 ? 1 : rows }, (_, row) =>
    Array.from({ length: width }, (_, column) => data[row * width + column]),
  );
}

/**
 * Its bytes are those of a `.npy` file after the header.
 * @param {Typed} array
 * @returns {Promise<Table>}
 */
async function typedTable(array) {
  const { buffer, byteOffset, byteLength, length, BYTES_PER_ELEMENT: itemSize } = array;
  const Type = /** @type {new (buffer: ArrayBufferLike) => Typed} */ (array.constructor);
  const type = /^Float(?:32|64)/.test(Type.name) ? `f${itemSize}` : Type.name;
  /** @param {Uint8Array} bytes */
  const read = (bytes) => Array.from(new Type(bytes.buffer), exactly);
  const input = inputOf(new Uint8Array(buffer, byteOffset, byteLength));
  const header = { shape: [length], isByColumn: false, type, itemSize, reversed: 1, read };
  const table = await npyTable(input, header, 1);
  return { ...table, about: { form: 'json' } };
}

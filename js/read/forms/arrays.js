// Arrays that a program already holds: labels, rows or records.
import { HEAD_ROWS } from '../limits.js';
import { fault } from '../messages.js';
import { soleGrid } from '../tables/offer.js';
import { Scanner } from '../tables/scanner.js';
import { tableOfArray } from './lists.js';

/** @import { Batch, Cell, Context, Grid, Table } from '../stages.js' */

/** @typedef {ArrayBufferView & ArrayLike<number | bigint> & { BYTES_PER_ELEMENT: number }} Typed */

const TRIAL_BYTES = 2 ** 16;
/** How gzip, `.npy`, zip, Parquet and UTF-16 start. */
const SIGNATURES = ['\x1f\x8b', '\x93NUMPY', 'PK\x03\x04', 'PAR1', '\xff\xfe', '\xfe\xff'];

/**
 * A Uint8Array is a file's bytes, unless it is one side of two and can be no file.
 * @param {any} source
 * @param {Context} context
 * @returns {source is Cell[] | Typed}
 */
export function isArraySource(source, { isPair, options }) {
  if (Array.isArray(source)) return true;
  if (!ArrayBuffer.isView(source) || !('BYTES_PER_ELEMENT' in source)) return false;
  if (Object.prototype.toString.call(source) !== '[object Uint8Array]') return true;
  if (!isPair || options.encoding || source.constructor.name === 'Buffer') return false;
  const bytes = /** @type {Uint8Array} */ (source).subarray(0, TRIAL_BYTES);
  const start = String.fromCharCode(...bytes.subarray(0, 8));
  const isText = bytes.every((byte) => byte >= 9 && byte < 0xf8);
  return !isText && !SIGNATURES.some((signature) => start.startsWith(signature));
}

/**
 * @param {Cell[] | Typed} array
 * @param {Context} context
 * @returns {Promise<Grid[]>}
 */
export async function arrayGrids(array, context) {
  if (array.length === 0) throw fault('no-rows', { reason: 'empty' });
  const table = Array.isArray(array) ? tableOfArray(array, 'json', context) : typedTable(array);
  return [soleGrid({ ...table, isTyped: true })];
}

/**
 * @param {Typed} array
 * @returns {Table}
 */
function typedTable(array) {
  const { buffer, byteOffset, byteLength, length, BYTES_PER_ELEMENT: itemSize } = array;
  const Type = /** @type {new (buffer: ArrayBuffer) => Typed} */ (array.constructor);
  const isFloat = /^Float(?:32|64)/.test(Type.name);
  /** @param {number} count */
  const firstRows = (count) => Array.from({ length: count }, (_, row) => [plain(array[row])]);
  return {
    about: { form: 'json' },
    names: [],
    head: firstRows(Math.min(length, HEAD_ROWS)),
    isWhole: length <= HEAD_ROWS,
    isList: true,
    isFloat32: isFloat && itemSize === 4,
    all: async (most) => (length > most ? [] : firstRows(length)),
    scan(_, wants) {
      const scanner = new Scanner(
        { form: isFloat ? 'floats' : 'items', width: 1, itemSize, line: 1 },
        wants,
        (item) => plain(new Type(item.slice().buffer)[0]),
      );
      const batches = scanner.readAll(new Uint8Array(buffer, byteOffset, byteLength));
      return { spellings: scanner.spellings, batches: inTurn(batches) };
    },
  };
}

/** @param {number | bigint} item */
const plain = (item) => (Number.isSafeInteger(Number(item)) ? Number(item) : item);

/** @param {Iterable<Batch>} batches */
async function* inTurn(batches) {
  yield* batches;
}

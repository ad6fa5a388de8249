// NumPy's .npy files as tables.
import { damaged, inRowOrder, isInRowOrder, itemCount, readHeader } from '../bytes/npy-array.js';
import { headRowsOf, limitOf, pastLimit } from '../limits.js';
import { fault } from '../messages.js';
import { soleGrid } from '../tables/grids.js';
import { Scanner } from '../tables/scanner.js';

/** @import { Input } from '../bytes/input.js' */
/** @import { NpyArray } from '../bytes/npy-array.js' */
/** @import { Context, Grid, Table, Tensor } from '../stages.js' */

/**
 * @param {Input} input
 * @param {Context} context
 * @returns {Promise<Grid[]>}
 */
export async function npyGrids(input, { options, isPair }) {
  const array = await readHeader(input, options.encoding);
  const { shape, isByColumn } = array;
  if (shape.includes(0)) throw fault('no-rows', { reason: 'empty' });
  const mayBeOneRow = shape.length === 2 && options.multilabel;
  const [rows, ...rest] = mayBeOneRow ? shape : shape.filter((size) => size > 1);
  const columns = rest.at(-1) ?? 1;

  const isRowASide = !isPair && rest.length === 1 && rows === 2 && columns > 2;
  const table = isRowASide
    ? npyTable(input, { ...array, shape: [columns, rows], isByColumn: !isByColumn }, rows)
    : npyTable(input, array, columns);
  return [soleGrid(await table)];
}

/**
 * The items of an array of any shape, as `array.reshape(-1, width)` has them.
 * @param {Input} input At the first item.
 * @param {NpyArray} array
 * @param {number} width
 * @returns {Promise<Table>}
 */
export async function npyTable(input, array, width) {
  const { shape, type, itemSize, read } = array;
  const length = itemCount(shape) / width;
  const rowSize = width * itemSize;
  if (width > limitOf('columns')) throw pastLimit('columns');
  if (rowSize > limitOf('row')) throw pastLimit('row');
  const held = isInRowOrder(array) ? undefined : inRowOrder(await input.whole('npy'), array);
  const chunks = () => (held ? [held].values() : input.chunks());

  /** @param {number} count */
  const firstRows = async (count) => {
    const size = count * rowSize;
    if (size > limitOf('npy')) throw pastLimit('npy');
    const bytes = held?.subarray(0, size) ?? (await input.peek(size));
    if (bytes.length < size) throw damaged();
    const cells = Array.from(read(new Uint8Array(bytes)));
    return Array.from({ length: count }, (_, row) => cells.slice(row * width, (row + 1) * width));
  };
  const headRows = headRowsOf(length, width);
  return {
    about: { form: 'npy' },
    tensor: { shape, next: itemReader(chunks(), array) },
    names: [],
    head: await firstRows(headRows),
    isWhole: headRows === length,
    isList: width === 1,
    isFloat32: type === 'f4',
    all: async (most) => (length > most ? [] : firstRows(length)),
    scan(_, wants) {
      const form = type === 'f4' || type === 'f8' ? 'floats' : 'items';
      const cellOf = (/** @type {Uint8Array} */ item) => read(item.slice())[0];
      const scanner = new Scanner({ form, width, itemSize, line: 1 }, wants, cellOf);
      const batches = itemBatches(scanner, chunks(), length * rowSize);
      return { spellings: scanner.spellings, batches };
    },
  };
}

/**
 * @param {Iterator<Uint8Array> | AsyncIterator<Uint8Array>} chunks
 * @param {NpyArray} array
 * @returns {Tensor['next']}
 */
function itemReader(chunks, { type, itemSize, read }) {
  /** @type {Uint8Array} */
  let unread = new Uint8Array();
  return async (count) => {
    const bytes = new Uint8Array(count * itemSize);
    for (let filled = 0; filled < bytes.length; ) {
      if (unread.length === 0) unread = (await chunks.next()).value;
      if (!unread) throw damaged();
      const part = unread.subarray(0, bytes.length - filled);
      bytes.set(part, filled);
      filled += part.length;
      unread = unread.subarray(part.length);
    }
    // As cells, 64-bit integers would each be turned into a number.
    return type === 'i8' ? new BigInt64Array(bytes.buffer) : read(bytes);
  };
}

/**
 * @param {Scanner} scanner
 * @param {Iterable<Uint8Array> | AsyncIterable<Uint8Array>} chunks
 * @param {number} byteLength Of the items.
 */
async function* itemBatches(scanner, chunks, byteLength) {
  let left = byteLength;
  try {
    for await (const chunk of chunks) {
      yield* scanner.push(chunk.subarray(0, left));
      left = Math.max(0, left - chunk.length);
    }
    if (left > 0) throw damaged();
    yield* scanner.read(scanner.window.length, true);
  } finally {
    scanner.close();
  }
}

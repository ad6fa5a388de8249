// NumPy's .npy files as tables.
import { damaged, inRowOrder, isInRowOrder, itemsIn, readHeader } from '../bytes/npy-array.js';
import { headRowsOf, limitOf, pastLimit } from '../limits.js';
import { fault } from '../messages.js';
import { soleGrid } from '../tables/offer.js';
import { Scanner } from '../tables/scanner.js';

/** @import { Input } from '../bytes/input.js' */
/** @import { NpyArray } from '../bytes/npy-array.js' */
/** @import { Context, Grid, Table } from '../stages.js' */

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
  const [rows, columns = 1, ...more] = mayBeOneRow ? shape : shape.filter((size) => size > 1);
  if (more.length > 0) throw fault('bad-file', { reason: 'shape' });

  const isRowASide = !isPair && rows === 2 && columns > 2;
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
  const length = itemsIn(shape) / width;
  const rowSize = width * itemSize;
  if (width > limitOf('columns')) throw pastLimit('columns');
  if (rowSize > limitOf('row')) throw pastLimit('row');
  const held = isInRowOrder(array) ? undefined : inRowOrder(await input.whole('npy'), array);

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
    shape,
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
      const batches = itemBatches(scanner, held ? [held] : input.chunks(), length * rowSize);
      return { spellings: scanner.spellings, batches };
    },
  };
}

/**
 * @param {Scanner} scanner
 * @param {Iterable<Uint8Array> | AsyncIterable<Uint8Array>} chunks
 * @param {number} byteLength Of the items.
 */
async function* itemBatches(scanner, chunks, byteLength) {
  let left = byteLength;
  for await (const chunk of chunks) {
    yield* scanner.push(chunk.subarray(0, left));
    left = Math.max(0, left - chunk.length);
  }
  if (left > 0) throw damaged();
  yield* scanner.readAll(new Uint8Array());
}

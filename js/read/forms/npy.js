// NumPy's .npy files.

import { decoderFor } from '../bytes/source.js';
import { headRowsOf, limitOf, pastLimit } from '../limits.js';
import { fault } from '../messages.js';
import { Scanner } from '../tables/scanner.js';

/** @import { Input } from '../bytes/input.js' */
/** @import { Cell, Context, Table } from '../stages.js' */

/** @typedef {(bytes: Uint8Array) => ArrayLike<Cell>} Reader Of whole, little-endian items. */

const LONGEST_HEADER = 4096;

const damaged = () => fault('bad-file', { reason: 'damaged', form: '.npy' });

/** @type {(type: new (buffer: any) => ArrayLike<Cell>) => Reader} */
const as = (type) => (bytes) => new type(bytes.buffer);

/** @type {(type: new (buffer: any) => Iterable<bigint>) => Reader} */
const as64Bits = (type) => (bytes) =>
  Array.from(new type(bytes.buffer), (big) =>
    Number.isSafeInteger(Number(big)) ? Number(big) : big,
  );

/** @param {number} bits */
function halfFloat(bits) {
  const exponent = (bits >> 10) & 31;
  const fraction = (bits & 1023) / 1024;
  if (exponent === 31 && fraction > 0) return NaN;
  const size =
    exponent === 31 ? Infinity : (fraction + Math.sign(exponent)) * 2 ** ((exponent || 1) - 15);
  return bits >> 15 ? -size : size;
}

/** @type {Record<string, Reader>} */
const NUMBERS = {
  b1: as(Uint8Array),
  i1: as(Int8Array),
  u1: as(Uint8Array),
  i2: as(Int16Array),
  u2: as(Uint16Array),
  i4: as(Int32Array),
  u4: as(Uint32Array),
  i8: as64Bits(BigInt64Array),
  u8: as64Bits(BigUint64Array),
  f2: (bytes) => Float32Array.from(new Uint16Array(bytes.buffer), halfFloat),
  f4: as(Float32Array),
  f8: as(Float64Array),
};

/**
 * Text of a fixed width, filled up with zeros: code points for `U`, bytes for `S`.
 * @type {(kind: string, width: number, encoding?: string) => Reader}
 */
const asText = (kind, width, encoding) => (bytes) => {
  const units = kind === 'U' ? new Uint32Array(bytes.buffer) : bytes;
  const decode = decoderFor(encoding);
  return Array.from({ length: units.length / width }, (_, i) => {
    const start = i * width;
    let end = start + width;
    while (end > start && units[end - 1] === 0) end--;
    if (kind === 'S') return decode(bytes.subarray(start, end));
    let text = '';
    for (let at = start; at < end; at++) {
      if (units[at] > 0x10ffff) throw damaged();
      text += String.fromCodePoint(units[at]);
    }
    return text;
  });
};

/** @param {Uint8Array} bytes */
function headerOf(bytes) {
  if (bytes.length < 12) throw damaged();
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  const end = bytes[6] === 1 ? 10 + view.getUint16(8, true) : 12 + view.getUint32(8, true);
  const header = String.fromCharCode(...bytes.subarray(10, end));
  const type = /'descr': *(?:'([^']*)'|\[)/.exec(header);
  const shape = /'shape': *\(([\d, L]*)\)/.exec(header)?.[1];
  if (!type || shape === undefined) throw damaged();
  return {
    type: type[1] ?? 'record',
    shape: (shape.match(/\d+/g) ?? []).map(Number),
    isByColumn: /'fortran_order': *True/.test(header),
    end,
  };
}

/**
 * @param {Input} input
 * @param {Context} context
 * @returns {Promise<Table>}
 */
export async function npy(input, { options, isPair }) {
  const { type, shape, isByColumn, end } = headerOf(await input.peek(LONGEST_HEADER));
  input.skipped += end;
  const [, order, kind, digits] = /^([<>|=]?)([biufUS])([1-9]\d*)$/.exec(type) ?? [];
  const isText = kind === 'U' || kind === 'S';
  const read = isText ? asText(kind, Number(digits), options.encoding) : NUMBERS[kind + digits];
  if (!read) throw fault('bad-file', { reason: 'npy-type', type });
  if (shape.includes(0)) throw fault('no-rows', { reason: 'empty' });
  const isOneRow = shape.length === 2 && options.multilabel;
  const [rows = 1, columns = 1, ...more] = isOneRow ? shape : shape.filter((size) => size !== 1);
  if (more.length > 0) throw fault('bad-file', { reason: 'shape' });
  const size = Number(digits) * (kind === 'U' ? 4 : 1);

  // Two long rows are the two sides.
  const isTurned = !isPair && rows === 2 && columns > 2;
  const [length, width] = isTurned ? [columns, rows] : [rows, columns];
  if (width > limitOf('columns')) throw pastLimit('columns');
  const rowSize = width * size;
  if (rowSize > limitOf('row')) throw pastLimit('row');
  const swapped = order === '>' && kind !== 'S' ? (kind === 'U' ? 4 : size) : 1;
  const isTransposed = width > 1 && isByColumn !== isTurned;
  // The scanner takes little-endian rows.
  const held =
    swapped > 1 || isTransposed
      ? inRowOrder(await input.whole('npy'), { length, width, size, swapped, isTransposed })
      : undefined;

  /** @param {number} count */
  const firstRows = async (count) => {
    if (count * rowSize > limitOf('npy')) throw pastLimit('npy');
    const bytes = (held ?? (await input.peek(count * rowSize))).subarray(0, count * rowSize);
    if (bytes.length < count * rowSize) throw damaged();
    const cells = Array.from(read(new Uint8Array(bytes)));
    return Array.from({ length: count }, (_, row) => cells.slice(row * width, (row + 1) * width));
  };
  const headRows = headRowsOf(length, width);
  return {
    about: { form: 'npy' },
    names: [],
    head: await firstRows(headRows),
    isWhole: headRows === length,
    isList: width === 1,
    isFloat32: type.endsWith('f4'),
    all: async (most) => (length > most ? [] : firstRows(length)),
    scan(_, wants) {
      const form = kind === 'f' && size > 2 ? 'floats' : 'items';
      const scanner = new Scanner(
        { form, width, itemSize: size, line: 1 },
        wants,
        (item) => read(item.slice())[0],
      );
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

/**
 * @param {Uint8Array} data
 * @param {{ length: number, width: number, size: number, swapped: number, isTransposed: boolean }} how
 *   Each run of `swapped` bytes is in reverse.
 */
function inRowOrder(data, { length, width, size, swapped, isTransposed }) {
  if (data.length < length * width * size) throw damaged();
  const ordered = new Uint8Array(length * width * size);
  for (let row = 0, to = 0; row < length; row++) {
    for (let column = 0; column < width; column++) {
      const from = size * (isTransposed ? column * length + row : row * width + column);
      for (let i = 0; i < size; i++) ordered[to++] = data[from + (i ^ (swapped - 1))];
    }
  }
  return ordered;
}

// NumPy's .npy files.
import { columnTable } from '../held-table.js';
import { fault } from '../messages.js';
import { decoderFor } from '../source.js';

/** @import { Input } from '../input.js' */
/** @import { Cell, Context, Table } from '../stages.js' */

/** @typedef {(bytes: Uint8Array) => ArrayLike<Cell>} Reader Of whole, little-endian items. */

const damaged = () => fault('bad-file', { reason: 'damaged', form: '.npy' });

/** @type {(type: new (buffer: any) => ArrayLike<Cell>) => Reader} */
const as = (type) => (bytes) => new type(bytes.buffer);

/** @type {(isSigned: boolean) => Reader} */
const as64Bits = (isSigned) => (bytes) => {
  const halves = new Int32Array(bytes.buffer);
  const small = new Int32Array(halves.length / 2);
  let misfits = 0;
  for (let i = 0; i < small.length; i++) {
    small[i] = halves[2 * i];
    misfits |= isSigned
      ? halves[2 * i + 1] ^ (small[i] >> 31)
      : halves[2 * i + 1] | (small[i] >> 31);
  }
  return misfits ? as(isSigned ? BigInt64Array : BigUint64Array)(bytes) : small;
};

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
  i8: as64Bits(true),
  u8: as64Bits(false),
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
  const header = String.fromCharCode(...bytes.subarray(10, Math.min(end, 4096)));
  const type = /'descr': *(?:'([^']*)'|\[)/.exec(header);
  const shape = /'shape': *\(([\d, L]*)\)/.exec(header)?.[1];
  if (!type || shape === undefined) throw damaged();
  return {
    type: type[1] ?? 'record',
    shape: (shape.match(/\d+/g) ?? []).map(Number),
    isByColumn: /'fortran_order': *True/.test(header),
    data: bytes.subarray(end),
  };
}

/**
 * @param {Input} input
 * @param {Context} context
 * @returns {Promise<Table>}
 */
export async function npy(input, { options, isPair }) {
  const { type, shape, isByColumn, data } = headerOf(await input.whole('npy'));
  const [, order, kind, digits] = /^([<>|=]?)([biufUS])([1-9]\d*)$/.exec(type) ?? [];
  const isText = kind === 'U' || kind === 'S';
  const read = isText ? asText(kind, Number(digits), options.encoding) : NUMBERS[kind + digits];
  if (!read) throw fault('bad-file', { reason: 'npy-type', type });
  if (shape.includes(0)) throw fault('no-rows', { reason: 'empty' });
  const isOneRow = shape.length === 2 && options.multilabel;
  const [rows = 1, columns = 1, ...more] = isOneRow ? shape : shape.filter((size) => size !== 1);
  if (more.length > 0) throw fault('bad-file', { reason: 'shape' });
  const size = Number(digits) * (kind === 'U' ? 4 : 1);
  if (data.length < rows * columns * size) throw damaged();

  // Two long rows are the two sides.
  const isTurned = !isPair && rows === 2 && columns > 2;
  const [length, width] = isTurned ? [columns, rows] : [rows, columns];
  const isContiguous = width === 1 || isByColumn !== isTurned;
  /** @type {(start: number, end: number) => ArrayLike<Cell>} */
  const items = (start, end) => {
    const bytes = data.slice(start * size, end * size);
    const unit = kind === 'U' ? 4 : size;
    for (let at = 0; order === '>' && kind !== 'S' && at < bytes.length; at += unit) {
      bytes.subarray(at, at + unit).reverse();
    }
    return read(bytes);
  };
  /** @type {{ start: number, end: number, cells: ArrayLike<any> } | undefined} */
  let block;
  const table = columnTable({ form: 'npy' }, { names: [], length, width }, (index, start, end) => {
    if (isContiguous) return items(index * length + start, index * length + end);
    if (block?.start !== start || block.end !== end) {
      block = { start, end, cells: items(start * width, end * width) };
    }
    const { cells } = block;
    const column = kind === 'f' ? new Float64Array(end - start) : new Array(end - start);
    for (let row = 0; row < column.length; row++) column[row] = cells[row * width + index];
    return column;
  });
  return { ...table, isFloat32: type.endsWith('f4') };
}

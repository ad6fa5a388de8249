// What a .npy file's header says, and its items as cells.
import { fault } from '../messages.js';
import { decoderFor } from './source.js';

/** @import { Cell } from '../stages.js' */
/** @import { Input } from './input.js' */

/** @typedef {(bytes: Uint8Array) => ArrayLike<Cell>} Reader Of little-endian items that fill a buffer. */

/**
 * @typedef {object} NpyArray
 * @property {number[]} shape
 * @property {boolean} isByColumn The first index changes fastest.
 * @property {string} type Such as `f4` or `U10`.
 * @property {number} itemSize In bytes.
 * @property {number} reversed Each run of so many bytes is in reverse; 1 if it is little-endian.
 * @property {Reader} read
 */

const LONGEST_HEADER = 4096;

export const damaged = () => fault('bad-file', { reason: 'damaged', form: '.npy' });

/** @param {readonly number[]} shape */
export const itemCount = (shape) => shape.reduce((product, size) => product * size, 1);

/** @param {number | bigint} big A number, if that is exact. */
export const exactly = (big) => (Number.isSafeInteger(Number(big)) ? Number(big) : big);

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
  b1: (bytes) => bytes,
  u1: (bytes) => bytes,
  i1: ({ buffer }) => new Int8Array(buffer),
  i2: ({ buffer }) => new Int16Array(buffer),
  u2: ({ buffer }) => new Uint16Array(buffer),
  i4: ({ buffer }) => new Int32Array(buffer),
  u4: ({ buffer }) => new Uint32Array(buffer),
  i8: ({ buffer }) => Array.from(new BigInt64Array(buffer), exactly),
  u8: ({ buffer }) => Array.from(new BigUint64Array(buffer), exactly),
  f2: ({ buffer }) => Float32Array.from(new Uint16Array(buffer), halfFloat),
  f4: ({ buffer }) => new Float32Array(buffer),
  f8: ({ buffer }) => new Float64Array(buffer),
};

/** @param {Uint8Array} item */
function fromCodePoints({ buffer, byteOffset, length }) {
  let text = '';
  for (const point of new Uint32Array(buffer, byteOffset, length / 4)) {
    if (point > 0x10ffff) throw damaged();
    text += String.fromCodePoint(point);
  }
  return text;
}

/**
 * Text of a fixed size, filled up with zeros.
 * @type {(size: number, decode: (item: Uint8Array) => string) => Reader}
 */
const textReader = (size, decode) => (bytes) =>
  Array.from({ length: bytes.length / size }, (_, i) =>
    decode(bytes.subarray(i * size, (i + 1) * size)).replace(/(?<!\0)\0+$/, ''),
  );

/**
 * Leaves the input at the first item.
 * @param {Input} input
 * @param {string} [encoding] Of an array of byte strings.
 * @returns {Promise<NpyArray>}
 */
export async function readHeader(input, encoding) {
  const bytes = await input.peek(LONGEST_HEADER);
  if (bytes.length < 12) throw damaged();
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  const end = bytes[6] === 1 ? 10 + view.getUint16(8, true) : 12 + view.getUint32(8, true);
  const header = String.fromCharCode(...bytes.subarray(10, end));
  const [hasType, descr = 'record'] = /'descr': *(?:'([^']*)'|\[)/.exec(header) ?? [];
  const [hasShape, sizes] = /'shape': *\(([\d, L]*)\)/.exec(header) ?? [];
  if (!hasType || !hasShape) throw damaged();
  input.skipped += end;

  const [, order, kind, digits] = /^([<>|=]?)([biufUS])([1-9]\d*)$/.exec(descr) ?? [];
  const type = kind + digits;
  const itemSize = Number(digits) * (kind === 'U' ? 4 : 1);
  const decode = { U: fromCodePoints, S: decoderFor(encoding) }[kind];
  const read = decode ? textReader(itemSize, decode) : NUMBERS[type];
  if (!read) throw fault('bad-file', { reason: 'npy-type', type: descr });
  return {
    shape: (sizes.match(/\d+/g) ?? ['1']).map(Number),
    isByColumn: /'fortran_order': *True/.test(header),
    type,
    itemSize,
    reversed: order === '>' ? ({ U: 4, S: 1 }[kind] ?? itemSize) : 1,
    read,
  };
}

/** Whether the file has its items as the scanner takes them: little-endian, and row after row. */
export const isInRowOrder = (/** @type {NpyArray} */ { shape, isByColumn, reversed }) =>
  reversed === 1 && (!isByColumn || shape.filter((size) => size > 1).length < 2);

/** @type {(data: Uint8Array, array: NpyArray) => Uint8Array} */
export function inRowOrder(data, { shape, isByColumn, itemSize, reversed }) {
  if (data.length < itemCount(shape) * itemSize) throw damaged();
  const ordered = new Uint8Array(itemCount(shape) * itemSize);
  const strides = shape.map(
    (_, axis) => itemSize * itemCount(isByColumn ? shape.slice(0, axis) : shape.slice(axis + 1)),
  );
  const [width, step] = [shape[shape.length - 1], strides[shape.length - 1]];
  const position = shape.map(() => 0);
  for (let to = 0, start = 0; to < ordered.length; ) {
    for (let item = 0, from = start; item < width; item++, from += step) {
      for (let i = 0; i < itemSize; i++) ordered[to++] = data[from + (i ^ (reversed - 1))];
    }
    // On to the next row, as an odometer turns.
    for (let axis = shape.length - 2; axis >= 0; axis--) {
      start += strides[axis];
      if (++position[axis] < shape[axis]) break;
      start -= strides[axis] * shape[axis];
      position[axis] = 0;
    }
  }
  return ordered;
}

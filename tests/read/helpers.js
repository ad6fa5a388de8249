import assert from 'node:assert/strict';
import { read } from '../../js/read/index.js';

/** A model's non-zero cells as sorted `truth>prediction:count`. */
export function cellsOf({ matrix }) {
  const { labels, cells } = matrix.toJSON();
  return cells.map(([t, p, count]) => `${labels[t]}>${labels[p]}:${count}`).sort();
}

/** Text, or two sources in an array. */
export const readAny = (input, options) =>
  read(Array.isArray(input) ? { yTrue: input[0], yPred: input[1] } : input, options);

/** Checks the first model's cells, which `|` sets apart, and that each of `notes` is given. */
export async function assertRead(input, cells, { notes = [], ...options } = {}) {
  const result = await readAny(input, options);
  assert.deepEqual(cellsOf(result.models[0]), cells.split('|').sort());
  const codes = result.notes.map(({ code }) => code);
  for (const code of notes) assert.ok(codes.includes(code), `${code} is not among: ${codes}`);
  return result;
}

/** The same cells, counted from `[truth, prediction]` rows. */
export function countRows(rows) {
  const counts = new Map();
  for (const [t, p] of rows) counts.set(`${t}>${p}`, (counts.get(`${t}>${p}`) ?? 0) + 1);
  return [...counts].map((entry) => entry.join(':')).sort();
}

/** Hands out the bytes in one buffer that it reuses, as the command does. */
export async function* inChunks(bytes, sizes) {
  const buffer = new Uint8Array(Math.max(...sizes) * 99);
  for (let at = 0, i = 0; at < bytes.length; i++) {
    const part = bytes.subarray(at, at + sizes[i % sizes.length] * (i > 2000 ? 99 : 1));
    buffer.fill(0x22, 0, part.length + 9).set(part);
    yield buffer.subarray(0, part.length);
    at += part.length;
  }
}

export function npyOf(type, shape, values, isByColumn = false) {
  const header = `{'descr': '${type}', 'fortran_order': ${isByColumn ? 'True' : 'False'}, 'shape': (${shape},), }`;
  const start = Buffer.from(`\x93NUMPY\x01\0\x76\0${header.padEnd(117)}\n`, 'latin1');
  return Buffer.concat([start, new Uint8Array(values.buffer)]);
}

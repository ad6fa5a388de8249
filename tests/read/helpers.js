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

export function npyOf(type, shape, values, isByColumn = false) {
  const header = `{'descr': '${type}', 'fortran_order': ${isByColumn ? 'True' : 'False'}, 'shape': (${shape},), }`;
  const start = Buffer.from(`\x93NUMPY\x01\0\x76\0${header.padEnd(117)}\n`, 'latin1');
  return Buffer.concat([start, new Uint8Array(values.buffer)]);
}

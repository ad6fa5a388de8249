// Delimited rows as text, for the few that are looked at one by one.

import { decoderFor } from '../bytes/source.js';
import { unquote } from '../cells.js';
import { copyShape, PADDING, refusalOf, scanning } from './scanner.js';

/** @import { Shape } from './scanner.js' */

/** @typedef {{ cells: string[], line: number, offset: number }} SplitRow */

// As in scan.h.
export const FIELD_LENGTH = 3;

/** @type {(field: string, shape: Shape) => string} */
export const cellOfField = (field, { quotes }) =>
  quotes === false ? field.trim() : unquote(field);

/**
 * The rows at the start of some bytes as text, up to the first broken one.
 * @param {Uint8Array} bytes
 * @param {Shape} shape
 * @param {{ isLast: boolean, mostRows: number }} how
 * @returns {{ rows: SplitRow[], offset: number, line: number, error?: Error }} With the place after
 *   those rows, and what is wrong there.
 */
export function split(bytes, shape, { isLast, mostRows }) {
  return scanning.run((wasm) => {
    const text = wasm.allocate(bytes.length + PADDING);
    wasm.bytes.set(bytes, text);
    const capacity = Math.min(bytes.length + 1, 2 ** 24);
    const output = wasm.allocate(capacity * FIELD_LENGTH * 4);
    const place = wasm.copyIn(Uint32Array.of(0, shape.line, 0, 0, 0));
    const status = wasm.c.f1_scan_split(
      text,
      bytes.length,
      +isLast,
      copyShape(wasm, shape),
      mostRows,
      output,
      capacity,
      place,
    );

    const [offset, line, , count] = new Uint32Array(wasm.bytes.buffer, place, 4);
    const fields = new Uint32Array(wasm.bytes.buffer, output, count * FIELD_LENGTH);
    const decode = decoderFor();
    const all = decode(bytes.subarray(0, offset));
    const isAscii = all.length === offset;
    /** @type {SplitRow[]} */
    const rows = [];
    for (let at = 0; at < fields.length; at += FIELD_LENGTH) {
      const [start, end, rowLine] = [fields[at], fields[at + 1], fields[at + 2]];
      if (rows.at(-1)?.line !== rowLine) rows.push({ cells: [], line: rowLine, offset: start });
      const field = isAscii ? all.slice(start, end) : decode(bytes.subarray(start, end));
      rows[rows.length - 1].cells.push(cellOfField(field, shape));
    }
    return { rows, offset, line, error: status === 0 ? undefined : refusalOf(status, { line }) };
  });
}

// Tables whose cells JavaScript already holds, from a library or a printout.

import { isBlankRow, numberIn } from '../cells.js';
import { HEAD_ROWS, headRowsOf, limitOf, pastLimit } from '../limits.js';
import { fault } from '../messages.js';
import { Codebook } from './codebook.js';
import { endOfData, findFooter, footerNotes } from './footer.js';

/** @import { Batch, Cell, Context, Scan, Table, Want } from '../stages.js' */
/** @import { Indexed } from './codebook.js' */

/**
 * Some rows.
 * @typedef {{ lines: Uint32Array, column: (index: number) => ArrayLike<Cell> | Indexed }} Block
 */

/** @typedef {(index: number, start: number, end: number) => Cell[]} Slice Part of a column. */

const BLOCK_CELLS = 2 ** 15;

/**
 * @param {Iterable<Block> | AsyncIterable<Block>} blocks
 * @param {Want[]} wants
 * @returns {Scan}
 */
export function scanBlocks(blocks, wants) {
  const books = wants.map(({ kind }) =>
    kind === 'number' ? undefined : new Codebook(kind === 'id' ? 'ids' : 'labels'),
  );
  const batches = blockBatches(blocks, wants, books);
  return { spellings: books.map((book) => book?.spellings ?? []), batches };
}

/** @type {(blocks: Iterable<Block> | AsyncIterable<Block>, wants: Want[], books: (Codebook | undefined)[]) => AsyncGenerator<Batch>} */
async function* blockBatches(blocks, wants, books) {
  for await (const { lines, column } of blocks) {
    const columns = wants.map((want, i) => {
      const cells = column(want.index);
      if ('length' in cells) return books[i]?.encode(cells, lines) ?? toNumbers(cells, want, lines);
      if (books[i]) return books[i].encodeIndexed(cells, lines);
      const texts = Array.from(cells.indexes, (index) => cells.dictionary[index ?? 0]);
      return toNumbers(texts, want, lines);
    });
    yield { lines, columns };
  }
}

/** @type {(cells: ArrayLike<Cell>, want: Want, lines: Uint32Array) => Float64Array} */
function toNumbers(cells, want, lines) {
  const numbers = new Float64Array(cells.length);
  for (let row = 0; row < cells.length; row++)
    numbers[row] = numberIn(cells[row], want, lines[row]);
  return numbers;
}

/** @type {(first: number, length: number) => Uint32Array} */
export function countFrom(first, length) {
  const numbers = new Uint32Array(length);
  for (let i = 0; i < length; i++) numbers[i] = first + i;
  return numbers;
}

/** @type {(first: number, length: number, width: number, slice: Slice) => Generator<Block>} */
function* blocksOf(first, length, width, slice) {
  const step = Math.max(64, Math.ceil(BLOCK_CELLS / width));
  for (let start = first; start < length; start += step) {
    const end = Math.min(start + step, length);
    yield { lines: countFrom(start + 1, end - start), column: (i) => slice(i, start, end) };
  }
}

/**
 * A table that is read by column. With `names`, it is all data.
 * @param {Table['about']} about
 * @param {{ names: string[] | undefined, length: number, width: number }} shape
 * @param {Slice} slice
 * @returns {Table}
 */
export function columnTable(about, { names, length, width }, slice) {
  if (width > limitOf('columns')) throw pastLimit('columns');
  /** @param {number} count */
  const firstRows = (count) => {
    const columns = Array.from({ length: width }, (_, index) => slice(index, 0, count));
    return (columns[0] ?? Array(count).fill(null)).map((_, row) =>
      columns.map((column) => column[row]),
    );
  };
  const headRows = headRowsOf(length, width);
  return {
    about,
    names,
    head: firstRows(headRows),
    isWhole: headRows === length,
    isList: width === 1,
    all: async (most) => (length > most ? [] : firstRows(length)),
    scan: ({ start }, wants) => scanBlocks(blocksOf(start, length, width, slice), wants),
  };
}

/**
 * @param {Table['about']} about
 * @param {{ name: string, cells: Cell[] }[]} lists Of one length.
 */
export function listTable(about, lists) {
  const names = lists.some(({ name }) => name) ? lists.map(({ name }) => name) : [];
  const shape = { names, length: lists[0].cells.length, width: lists.length };
  return columnTable(about, shape, (index, start, end) => lists[index].cells.slice(start, end));
}

/**
 * A table as people lay it out: perhaps with titles, a header, blank rows and totals.
 * @param {Table['about']} about
 * @param {Cell[][]} rows
 * @param {(index: number) => number} lineOf
 * @param {Context} context
 * @returns {Table}
 */
export function rowTable(about, rows, lineOf, context) {
  const isList = rows.every((row) => row.length <= 1);
  return {
    about,
    head: rows.slice(0, HEAD_ROWS),
    isWhole: rows.length <= HEAD_ROWS,
    isList,
    all: async (most) => (rows.length > most ? [] : rows),
    scan(layout, wants) {
      const footer = findFooter(isList ? [] : rows);
      const end = isList
        ? rows.findLastIndex((row) => !isBlankRow(row)) + 1
        : endOfData(footer, rows.slice(layout.start, footer.end));
      context.notes.push(...footerNotes(footer, end, layout, lineOf));
      const expected = layout.names.length;
      /** @type {number[]} */
      const kept = [];
      for (let index = layout.start; index < end; index++) {
        const row = rows[index];
        if (!isList && isBlankRow(row)) continue;
        const found = row.length;
        const isLong = found > expected && !isBlankRow(row.slice(expected));
        if (!isList && (found < layout.leastWidth || isLong)) {
          const reason = found < expected ? 'too-few-fields' : 'too-many-fields';
          throw fault('bad-row', { reason, line: lineOf(index), found, expected });
        }
        kept.push(index);
      }
      const lines = new Uint32Array(kept.map(lineOf));
      return scanBlocks([{ lines, column: (i) => kept.map((row) => rows[row][i]) }], wants);
    },
  };
}

/**
 * The same table, but its scan refuses some cells where they are used as labels or ids.
 * @type {(table: Table, rows: Cell[][], faultOf: (cell: Cell) => Error | false) => Table}
 */
export const refusingLabels = (table, rows, faultOf) => ({
  ...table,
  scan(layout, wants) {
    const used = wants.filter(({ kind, isOptional }) => kind !== 'number' && !isOptional);
    for (const row of rows.slice(layout.start)) {
      for (const { index } of used) {
        const error = faultOf(row[index]);
        if (error) throw error;
      }
    }
    return table.scan(layout, wants);
  },
});

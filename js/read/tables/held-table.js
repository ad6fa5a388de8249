// Tables whose cells JavaScript already holds, from a library or a printout.

import { decoderFor, toBytes } from '../bytes/source.js';
import { isBlankRow, numberIn } from '../cells.js';
import { HEAD_ROWS, headRowsOf, limitOf, pastLimit } from '../limits.js';
import { fault } from '../messages.js';
import { Codebook } from './codebook.js';
import { cellsIn } from './fold.js';
import { endOfData, findFooter, totalsNotes } from './footer.js';
import { Scanner } from './scanner.js';

/** @import { Run } from './fold.js' */
/** @import { Batch, Cell, Context, Scan, Table, Want } from '../stages.js' */

/**
 * Some rows.
 * @typedef {{ lines: Uint32Array, column: (index: number) => ArrayLike<Cell> }} Block
 */

/** @typedef {(index: number, start: number, end: number) => Cell[]} Slice Part of a column. */

const BLOCK_CELLS = 2 ** 15;

/**
 * @param {Iterable<Block | Run>} blocks
 * @param {Want[]} wants
 * @returns {Scan}
 */
function scanBlocks(blocks, wants) {
  const books = wants.map(({ kind }) =>
    kind === 'number' ? undefined : new Codebook(kind === 'id' ? 'ids' : 'labels'),
  );
  const batches = blockBatches(blocks, wants, books);
  return { spellings: books.map((book) => book?.spellings ?? []), batches };
}

/** @type {(blocks: Iterable<Block | Run>, wants: Want[], books: (Codebook | undefined)[]) => AsyncGenerator<Batch>} */
async function* blockBatches(blocks, wants, books) {
  for (const block of blocks) {
    if ('text' in block) {
      yield* scanRun(block, wants, books);
      continue;
    }
    const { lines, column } = block;
    const columns = wants.map((want, i) => {
      const cells = column(want.index);
      return books[i]?.encode(cells, lines) ?? toNumbers(cells, want, lines);
    });
    yield { lines, columns };
  }
}

/** @type {(run: Run, wants: Want[], books: (Codebook | undefined)[]) => Generator<Batch>} */
function* scanRun({ text, shape, line, margin = 0 }, wants, books) {
  const decode = decoderFor();
  const scanner = new Scanner(
    { ...shape, line },
    wants.map((want) => ({ ...want, index: want.index + margin })),
    (bytes, lineOf, i) => {
      const cell = decode(bytes).trim();
      return books[i]?.codeOf(cell, lineOf) ?? cell;
    },
  );
  for (const batch of scanner.readAll(toBytes(text))) {
    for (const [i, codes] of batch.columns.entries()) {
      const inBook = /** @type {number[]} */ (scanner.spellings[i]);
      for (let row = 0; books[i] && row < codes.length; row++) codes[row] = inBook[codes[row]];
    }
    yield batch;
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
function countFrom(first, length) {
  const numbers = new Uint32Array(length);
  for (let i = 0; i < length; i++) numbers[i] = first + i;
  return numbers;
}

/** @type {(length: number, width: number, slice: Slice) => Generator<Block>} */
function* blocksOf(length, width, slice) {
  const step = Math.max(64, Math.ceil(BLOCK_CELLS / width));
  for (let start = 0; start < length; start += step) {
    const end = Math.min(start + step, length);
    yield { lines: countFrom(start + 1, end - start), column: (i) => slice(i, start, end) };
  }
}

/**
 * A table that is all data, read by column.
 * @param {Table['about']} about
 * @param {{ names: string[], length: number, width: number }} shape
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
    scan: (_, wants) => scanBlocks(blocksOf(length, width, slice), wants),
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
 * @param {(index: number) => Run | undefined} [runAt] The rows that one stands for.
 * @returns {Table}
 */
export function rowTable(about, rows, lineOf, context, runAt = () => undefined) {
  const isList = rows.every((row) => row.length <= 1);
  /** @type {(footer: ReturnType<typeof findFooter>, start: number) => Cell[][]} */
  const cellsBefore = ({ end, totals }, start) =>
    rows.slice(start, totals.length > 0 ? end : start).flatMap((row, i) => {
      const run = runAt(start + i);
      return run ? row.map((_, index) => cellsIn(run, index + (run.margin ?? 0)) ?? []) : [row];
    });
  return {
    about,
    head: rows.slice(0, HEAD_ROWS),
    isWhole: rows.length <= HEAD_ROWS,
    isList,
    all: async (most) => (rows.length > most ? [] : rows),
    scan(layout, wants) {
      const footer = findFooter(rows);
      const end = isList
        ? rows.findLastIndex((row) => !isBlankRow(row)) + 1
        : endOfData(footer, cellsBefore(footer, layout.start));
      context.notes.push(...totalsNotes(footer, end, layout, lineOf));
      const expected = layout.names.length;
      /** @type {(number[] | Run)[]} */
      const parts = [];
      for (let index = layout.start; index < end; index++) {
        const row = rows[index];
        if (!isList && isBlankRow(row)) continue;
        const found = row.length;
        const isLong = found > expected && !isBlankRow(row.slice(expected));
        if (!isList && (found < layout.leastWidth || isLong)) {
          const reason = found < expected ? 'too-few-fields' : 'too-many-fields';
          throw fault('bad-row', { reason, line: lineOf(index), found, expected });
        }
        const [run, last] = [runAt(index), parts.at(-1)];
        if (run || !Array.isArray(last)) parts.push(run ?? [index]);
        else last.push(index);
      }
      const blocks = parts.map((part) =>
        Array.isArray(part)
          ? {
              lines: new Uint32Array(part.map(lineOf)),
              column: (/** @type {number} */ i) => part.map((row) => rows[row][i]),
            }
          : part,
      );
      return scanBlocks(blocks, wants);
    },
  };
}

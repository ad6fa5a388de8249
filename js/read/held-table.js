// Tables whose cells JavaScript already holds, from a library or a printout.
import { checkLabel, isBlankRow, isObject, numberIn } from './cells.js';
import { endOfData, findFooter, totalsNotes } from './footer.js';
import { HEAD_ROWS, limitOf, pastLimit } from './limits.js';
import { fault } from './messages.js';

/** @import { Batch, Cell, Context, Scan, Table, Want } from './stages.js' */

/**
 * Some rows.
 * @typedef {{ lines: Uint32Array, column: (index: number) => ArrayLike<Cell> }} Block
 */

const BLOCK_CELLS = 2 ** 17;
const HEAD_CELLS = 50_000;
const SMALL_LABELS = 2 ** 16;
/** Of a column's different labels together, as in the scanner. */
const MOST_CHARACTERS = 128 * 2 ** 20;

/** Gives equal cells equal codes. */
export class Codebook {
  /** @type {Cell[]} */
  spellings = [];
  /** @type {Map<Cell, number>} */
  #codes = new Map();
  /** @type {Map<Cell, number>} */
  #listCodes = new Map();
  /** For small whole numbers, the code plus 1: much faster than a Map. */
  #smallCodes = new Uint32Array(SMALL_LABELS);
  #limit;
  #characters = 0;

  /** @param {'labels' | 'ids'} limit */
  constructor(limit) {
    this.#limit = limit;
  }

  /**
   * @param {ArrayLike<Cell>} cells
   * @param {Uint32Array} lines
   */
  encode(cells, lines) {
    const codes = new Uint32Array(cells.length);
    const small = this.#smallCodes;
    for (let row = 0; row < codes.length; row++) {
      const cell = cells[row];
      if (typeof cell === 'number' && (cell & (SMALL_LABELS - 1)) === cell) {
        small[cell] ||= this.#codeOf(cell, lines[row]) + 1;
        codes[row] = small[cell] - 1;
      } else {
        codes[row] = this.#codeOf(cell, lines[row]);
      }
    }
    return codes;
  }

  /** @type {(cell: Cell, line: number) => number} */
  #codeOf(cell, line) {
    const isList = isObject(cell);
    if (isList) checkLabel(cell, () => line);
    const codes = isList ? this.#listCodes : this.#codes;
    const key = isList ? JSON.stringify(cell) : cell;
    const known = codes.get(key);
    if (known !== undefined) return known;
    if (typeof key === 'string') this.#characters += key.length;
    if (this.spellings.length === limitOf(this.#limit) || this.#characters > MOST_CHARACTERS) {
      throw pastLimit(this.#limit, { line });
    }
    checkLabel(cell, () => line);
    codes.set(key, this.spellings.length);
    return this.spellings.push(cell) - 1;
  }
}

/**
 * @param {Iterable<Block> | AsyncIterable<Block>} blocks
 * @param {Want[]} wants
 * @returns {Scan}
 */
export function scanBlocks(blocks, wants) {
  const books = wants.map(({ kind }) =>
    kind === 'number' ? undefined : new Codebook(kind === 'id' ? 'ids' : 'labels'),
  );
  /** @returns {AsyncGenerator<Batch>} */
  async function* batches() {
    for await (const { lines, column } of blocks) {
      const columns = wants.map((want, i) => {
        const cells = column(want.index);
        return books[i]?.encode(cells, lines) ?? toNumbers(cells, want, lines);
      });
      yield { lines, columns };
    }
  }
  return { spellings: books.map((book) => book?.spellings ?? []), batches: batches() };
}

/** @type {(cells: ArrayLike<Cell>, want: Want, lines: Uint32Array) => Float64Array} */
function toNumbers(cells, want, lines) {
  if (cells instanceof Float64Array) return cells;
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

/**
 * A table that is all data, read by column.
 * @param {Table['about']} about
 * @param {{ names: string[], length: number, width: number }} shape
 * @param {(index: number, start: number, end: number) => ArrayLike<Cell>} slice Part of a column.
 * @returns {Table}
 */
export function columnTable(about, { names, length, width }, slice) {
  if (width > limitOf('columns')) throw pastLimit('columns');
  /** @param {number} count */
  const firstRows = (count) => {
    const columns = Array.from({ length: width }, (_, index) => slice(index, 0, count));
    return Array.from({ length: count }, (_, row) => columns.map((column) => column[row]));
  };
  const headRows = Math.min(length, HEAD_ROWS, Math.max(20, Math.ceil(HEAD_CELLS / width)));
  const step = Math.max(64, Math.ceil(BLOCK_CELLS / width));
  /** @returns {Generator<Block>} */
  function* blocks() {
    for (let start = 0; start < length; start += step) {
      const end = Math.min(start + step, length);
      yield { lines: countFrom(start + 1, end - start), column: (i) => slice(i, start, end) };
    }
  }
  return {
    about,
    names,
    head: firstRows(headRows),
    isWhole: headRows === length,
    isList: width === 1,
    all: async (most) => (length > most ? [] : firstRows(length)),
    scan: (_, wants) => scanBlocks(blocks(), wants),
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
      const footer = findFooter(rows);
      const end = isList
        ? rows.findLastIndex((row) => !isBlankRow(row)) + 1
        : endOfData(footer, rows.slice(layout.start, footer.end));
      context.notes.push(...totalsNotes(footer, end, layout, lineOf));
      const kept = countFrom(layout.start, Math.max(0, end - layout.start)).filter(
        (index) => isList || !isBlankRow(rows[index]),
      );
      const expected = layout.names.length;
      for (const index of isList ? [] : kept) {
        const found = rows[index].length;
        if (found >= layout.leastWidth && isBlankRow(rows[index].slice(expected))) continue;
        const reason = found < expected ? 'too-few-fields' : 'too-many-fields';
        throw fault('bad-row', { reason, line: lineOf(index), found, expected });
      }
      /** @param {number} index */
      const column = (index) => Array.from(kept, (row) => rows[row][index]);
      return scanBlocks(kept.length > 0 ? [{ lines: kept.map(lineOf), column }] : [], wants);
    },
  };
}

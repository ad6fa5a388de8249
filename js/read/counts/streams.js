// The rows of a table as batches of codes and numbers.
import { clean } from '../cells.js';
import { GrowingArray } from '../growing-array.js';
import { limitOf, pastLimit } from '../limits.js';
import { blame } from '../messages.js';

/** @import { Profile } from '../columns/profile.js' */
/** @import { DataFrame } from '../readings/offer.js' */
/** @import { Batch, Cell, Want } from '../stages.js' */
/** @import { SourceName } from '../types.js' */

/**
 * @typedef {object} Stream
 * @property {SourceName} input
 * @property {Profile[]} columns Those of each batch.
 * @property {(Cell[] | undefined)[]} spellings For each column; none for numbers.
 * @property {AsyncGenerator<Batch>} batches
 */

/** @typedef {Map<Profile, Pick<Want, 'kind' | 'isOptional'>>} Wanted */

/** @type {(table: DataFrame, wanted: Wanted) => Stream} */
export function scan({ grid, layout }, wanted) {
  const own = [...wanted].filter(([column]) => column.layout === layout);
  const wants = own.map(([{ index, name }, want]) => ({ index, name, ...want }));
  const { spellings, batches } = grid.scan(layout, wants);
  return {
    input: layout.input,
    columns: own.map(([column]) => column),
    spellings: spellings.map((cells, i) => (wants[i].kind === 'number' ? undefined : cells)),
    batches: blaming(batches, layout.input),
  };
}

/** @type {(batches: AsyncGenerator<Batch>, input: SourceName) => AsyncGenerator<Batch>} */
async function* blaming(batches, input) {
  try {
    yield* batches;
  } catch (error) {
    throw blame(error, input);
  }
}

/** @type {(batch: Batch) => AsyncGenerator<Batch>} */
export async function* oneBatch(batch) {
  yield batch;
}

/** @type {(batch: Batch, start: number, end?: number) => Batch} */
export const sliceBatch = ({ lines, columns }, start, end) => ({
  lines: lines.subarray(start, end),
  columns: columns.map((column) => column.subarray(start, end)),
});

/** Copies of some batches, as one. */
export class BatchBuffer {
  #lines = new GrowingArray(Uint32Array);
  #columns;

  /** @param {Stream} stream Where the batches come from. */
  constructor({ spellings }) {
    this.#columns = spellings.map((cells) =>
      cells ? new GrowingArray(Uint32Array) : new GrowingArray(Float64Array),
    );
  }

  /** @param {Batch} batch */
  add({ lines, columns }) {
    this.#lines.push(lines);
    for (const [i, column] of this.#columns.entries()) column.push(columns[i]);
  }

  get length() {
    return this.#lines.length;
  }

  /** @returns {Batch} */
  get rows() {
    return { lines: this.#lines.values, columns: this.#columns.map(({ values }) => values) };
  }
}

/**
 * All the rows that are left, as one batch.
 * @param {Stream} stream
 * @param {Batch} [first] Taken from the stream, but not used yet.
 */
export async function gather(stream, first) {
  const buffer = new BatchBuffer(stream);
  if (first) buffer.add(first);
  for await (const batch of stream.batches) {
    buffer.add(batch);
    if (buffer.length > limitOf('ids')) throw blame(pastLimit('ids'), stream.input);
  }
  return buffer.rows;
}

/**
 * Some rows of a batch, in any order. Row -1 has missing values.
 * @type {(stream: Stream, batch: Batch, rows: ArrayLike<number>) => Batch}
 */
export function pickRows({ spellings }, { lines, columns }, rows) {
  const hasGap = Array.prototype.includes.call(rows, -1);
  /** @type {<T extends Uint32Array | Float64Array>(from: T, to: T, missing: number) => T} */
  const copy = (from, to, missing) => {
    for (let i = 0; i < rows.length; i++) to[i] = rows[i] < 0 ? missing : from[rows[i]];
    return to;
  };
  return {
    lines: copy(lines, new Uint32Array(rows.length), 0),
    columns: columns.map((column, i) => {
      const cells = spellings[i];
      if (!cells) return copy(column, new Float64Array(rows.length), NaN);
      return copy(column, new Uint32Array(rows.length), hasGap ? cells.push(null) - 1 : 0);
    }),
  };
}

/**
 * Reads what some columns hold in a row, as a value that can be compared across tables.
 * @param {Stream} stream
 * @param {Profile[]} columns
 * @param {(cell: Cell) => string} [textOf]
 * @returns {(batch: Batch, row: number) => string | number} Whole numbers come as numbers.
 */
export function valueReader(stream, columns, textOf = clean) {
  const readers = columns.map((column) => {
    const place = stream.columns.indexOf(column);
    const cells = stream.spellings[place];
    /** @type {(string | number)[]} */
    const values = [];
    return (/** @type {Batch} */ batch, /** @type {number} */ row) => {
      const code = batch.columns[place][row];
      if (!cells) return Number.isNaN(code) ? '' : code;
      while (values.length <= code) {
        const text = textOf(cells[values.length]);
        values.push(String(Number(text) | 0) === text ? Number(text) : text);
      }
      return values[code];
    };
  });
  return readers.length === 1
    ? readers[0]
    : (batch, row) => readers.map((read) => read(batch, row)).join(', ');
}

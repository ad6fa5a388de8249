// Brings the rows of two inputs together, by position or by id.
import { spell } from '../cells.js';
import { GrowingArray } from '../growing-array.js';
import { limitOf, pastLimit } from '../limits.js';
import { blame, fault, note } from '../messages.js';

/** @import { Batch, Context, Scan, Want } from '../stages.js' */
/** @import { InputName } from '../types.js' */

/** @typedef {Scan & { input: InputName, wants: Want[] }} InputScan */

/**
 * @param {InputScan} scan
 * @returns {AsyncGenerator<Batch>}
 */
export async function* batchesOf({ batches, input }) {
  try {
    yield* batches;
  } catch (error) {
    throw blame(error, input);
  }
}

/** @type {(batch: Batch, start: number, end?: number) => Batch} */
const part = ({ lines, columns }, start, end) => ({
  lines: lines.subarray(start, end),
  columns: columns.map((column) => column.subarray(start, end)),
});

/**
 * Each batch has the first input's lines, and the columns of both.
 * @param {InputScan[]} scans
 * @returns {AsyncGenerator<Batch>}
 */
export async function* byPosition(scans) {
  const sources = scans.map(batchesOf);
  const lengths = [0, 0];
  /** @param {number} side */
  const next = async (side) => {
    const { value } = await sources[side].next();
    lengths[side] += value?.lines.length ?? 0;
    return /** @type {Batch | undefined} */ (value);
  };
  let [left, right] = [await next(0), await next(1)];
  while (left && right) {
    const rows = Math.min(left.lines.length, right.lines.length);
    const { lines, columns } = part(left, 0, rows);
    yield { lines, columns: [...columns, ...part(right, 0, rows).columns] };
    left = rows < left.lines.length ? part(left, rows) : await next(0);
    right = rows < right.lines.length ? part(right, rows) : await next(1);
  }
  while (left) left = await next(0);
  while (right) right = await next(1);
  const [yTrue, yPred] = lengths;
  if (yTrue !== yPred) throw fault('unequal-lengths', { yTrue, yPred });
}

/** @param {InputScan} scan */
async function gather(scan) {
  const lines = new GrowingArray(Uint32Array);
  const columns = scan.wants.map(({ kind }) =>
    kind === 'number' ? new GrowingArray(Float64Array) : new GrowingArray(Uint32Array),
  );
  for await (const batch of batchesOf(scan)) {
    lines.push(batch.lines);
    for (const [i, column] of columns.entries()) column.push(batch.columns[i]);
    if (lines.length > limitOf('ids')) throw blame(pastLimit('ids'), scan.input);
  }
  const at = scan.wants.findIndex(({ kind }) => kind === 'id');
  const texts = scan.spellings[at].map(spell);
  const ids = Array.from(columns[at].values, (code) => texts[code]);
  return {
    lines: lines.values,
    columns: columns.map(({ values }) => values),
    ids,
    input: scan.input,
  };
}

/** @param {Awaited<ReturnType<typeof gather>>} table */
function rowsById({ ids, lines, input }) {
  /** @type {Map<string, number>} */
  const rows = new Map();
  for (const [row, id] of ids.entries()) {
    if (id === '' || rows.set(id, row).size <= row) {
      throw fault('duplicate-id', { value: id, line: lines[row], input });
    }
  }
  return rows;
}

/**
 * The first input's rows, each with its match in the second, or else with missing values.
 * @param {InputScan[]} scans The truth's first.
 * @param {string} name The id column's.
 * @param {Context} context
 * @returns {AsyncGenerator<Batch>}
 */
export async function* byId(scans, name, { notes }) {
  const [left, right] = [await gather(scans[0]), await gather(scans[1])];
  const { length } = left.ids;
  let matches = Int32Array.from(left.ids.keys());
  if (length !== right.ids.length || left.ids.some((id, row) => id !== right.ids[row])) {
    rowsById(left);
    const rows = rowsById(right);
    matches = matches.map((row) => rows.get(left.ids[row]) ?? -1);
  }
  const rows = matches.filter((match) => match >= 0).length;
  if (rows === 0) throw fault('no-rows', { reason: 'no-match', name });
  const onlyPredicted = right.ids.length - rows;
  notes.push(note('joined', { name, rows, onlyTrue: length - rows, onlyPredicted }));
  if (onlyPredicted > 0)
    notes.push(note('missing-truth', { rows: onlyPredicted, input: right.input }));

  const matched = right.columns.map((column, i) => {
    const isNumbers = column instanceof Float64Array;
    const missing = isNumbers ? NaN : scans[1].spellings[i].push(null) - 1;
    const values = isNumbers ? new Float64Array(length) : new Uint32Array(length);
    for (let row = 0; row < length; row++)
      values[row] = matches[row] < 0 ? missing : column[matches[row]];
    return values;
  });
  yield { lines: left.lines, columns: [...left.columns, ...matched] };
}

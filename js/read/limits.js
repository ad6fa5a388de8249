import { tooLarge } from '../errors.js';

/** The rows on which a table's layout and the roles of its columns are decided. */
export const HEAD_ROWS = 1000;
const HEAD_CELLS = 50_000;

/** @type {(length: number, width: number) => number} Fewer of a wide table that has no titles. */
export const headRowsOf = (length, width) =>
  Math.min(length, HEAD_ROWS, Math.max(20, Math.ceil(HEAD_CELLS / width)));

const MIB = 2 ** 20;
const NOT_LABELS = 'Check that the column holds labels, not ids or free text.';
const USE_CSV = 'Save the rows as CSV or JSON Lines, which may be of any size.';

/** @satisfies {Record<string, [limit: number, what: string, advice: string]>} */
const LIMITS = {
  label: [32_768, 'bytes in a label', NOT_LABELS],
  labels: [1_000_000, 'different labels (or 128 MiB of them) in a column', NOT_LABELS],
  ids: [5_000_000, 'rows (or 128 MiB of ids) to join', 'Put both sides in one table.'],
  sentence: [
    10_000_000,
    'tokens in a sentence',
    'Leave a blank line between sentences, or give each row its sentence_id.',
  ],
  runs: [100, 'runs', 'Compare fewer at a time.'],
  groups: [10_000, 'groups', 'Group by a column with fewer values.'],
  row: [16 * MIB, 'bytes in a row', 'Check the line ends, and leave out the longest column.'],
  columns: [100_000, 'columns', 'Give each example a row of its own.'],
  json: [256 * MIB, 'bytes of JSON', USE_CSV],
  values: [20_000_000, 'values in JSON', USE_CSV],
  nesting: [100, 'levels of nesting', 'Give a list of labels, or of flat records.'],
  keys: [2_000_000, 'numbered keys in JSON', USE_CSV],
  text: [16 * MIB, 'bytes in a printout', USE_CSV],
  npy: [1024 * MIB, 'bytes in a .npy file that is big-endian or stored by column', USE_CSV],
  cells: [20_000_000, 'cells in a workbook', USE_CSV],
  parquet: [
    1024 * MIB,
    'bytes in a Parquet file that comes as bytes or a stream',
    'Give it as a file or a Blob.',
  ],
  group: [20_000_000, 'rows in a row group of Parquet', 'Write smaller row groups.'],
  workbook: [256 * MIB, 'bytes in an unpacked workbook', USE_CSV],
};

/** @typedef {keyof typeof LIMITS} Limit */

/** @param {Limit} name */
export const limitOf = (name) => LIMITS[name][0];

/**
 * @param {Limit} reason
 * @param {{ line?: number }} [place]
 */
export function pastLimit(reason, place) {
  const [limit, what, advice] = LIMITS[reason];
  const error = tooLarge(what, limit, advice);
  if (place?.line) error.message = `Line ${place.line}: ${error.message}`;
  Object.assign(error.details, { reason }, place);
  return error;
}

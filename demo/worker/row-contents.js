// Where some rows are in the input, and what it holds there: their lines, or else their cells.
import { memo } from '../../js/evaluate/memo.js';
import { F1Error } from '../../js/index.js';
import { chunksOf } from '../../js/read/bytes/source.js';
import { clean } from '../../js/read/cells.js';
import { offerGrids } from '../../js/read/forms/index.js';

/** @import { InputReading, ReadOptions, Rows } from '../../js/read/types.js' */
/** @import { Scene } from './types.js' */

/** A larger file's rows are shown by their places alone. */
const MOST_BYTES = 64 * 2 ** 20;
const LONGEST_CONTENT = 300;
const GZIP_MARK = 0x1f;
/** The forms in which a row is a line that is worth showing. */
const ROW_A_LINE = ['delimited', 'aligned', 'ruled', 'json-lines'];
/** The forms whose rows are numbered as records, whatever lines they are on. */
const RECORDS = ['json', 'npy', 'parquet'];

/**
 * @param {Scene} scene
 * @param {Rows} rows
 * @param {number[]} picked Indexes into the rows.
 */
export async function locate({ dataset, boxes, options }, rows, picked) {
  const { inputs = [] } = dataset.reading ?? {};
  const index = Math.max(
    0,
    inputs.findIndex(({ columns }) => columns.some(({ role }) => role === 'true')),
  );
  const source = [boxes.yTrue ?? [], boxes.yPred ?? []].flat()[index];
  // Labels that share a line are told apart by their places in the list.
  const hasLines = memo(rows, 'has lines', [], () =>
    rows.lines.every((line, row) => line !== rows.lines[row - 1]),
  );
  const places = picked.map((row) => (hasLines ? rows.lines[row] : row + 1));
  const contents = hasLines ? await contentsOf(source, inputs[index], options, places) : undefined;
  return {
    areLines: hasLines && !RECORDS.includes(inputs[index].form),
    located: places.map((place) => ({ place, content: contents?.get(place) })),
  };
}

/**
 * @param {string | Blob} source
 * @param {InputReading} reading
 * @param {ReadOptions} options
 * @param {number[]} places As `rows.lines` gives them.
 * @returns {Promise<Map<number, string> | undefined>}
 */
async function contentsOf(source, reading, options, places) {
  if (reading.columns.length < 2 || (source instanceof Blob && source.size > MOST_BYTES))
    return undefined;
  const text = ROW_A_LINE.includes(reading.form) ? await textOf(source, options) : undefined;
  if (text !== undefined) return linesOf(text, new Set(places));
  return cellsOf(source, reading, options, new Set(places)).catch((error) => {
    // A column that the reading did not need may hold what no cell can.
    if (error instanceof F1Error) return undefined;
    throw error;
  });
}

/**
 * @param {string | Blob} source
 * @param {ReadOptions} options
 * @returns {Promise<string | undefined>} Nothing for a compressed file.
 */
async function textOf(source, { encoding }) {
  if (typeof source === 'string') return source;
  const bytes = new Uint8Array(await source.arrayBuffer());
  return bytes[0] === GZIP_MARK ? undefined : new TextDecoder(encoding).decode(bytes);
}

/** @type {(text: string, wanted: Set<number>) => Map<number, string>} */
function linesOf(text, wanted) {
  const lines = new Map();
  let number = 0;
  for (const [, line] of text.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    if (wanted.has(++number))
      lines.set(number, line.slice(0, LONGEST_CONTENT).replaceAll('\t', ' | '));
    if (lines.size === wanted.size) break;
  }
  return lines;
}

/**
 * Scans the table again, this time for every column.
 * @param {string | Blob} source
 * @param {InputReading} reading
 * @param {ReadOptions} given
 * @param {Set<number>} wanted
 */
async function cellsOf(source, { input, form, sheet, columns }, given, wanted) {
  const context = { options: { ...given, sheet }, isPair: false, keepsPlainRows: false, notes: [] };
  const chunks = chunksOf(source, async () => {});
  const grids = await offerGrids(chunks, source, context);
  const fitting = grids.filter(
    ({ about, head }) => about.form === form && head.some((row) => row.length >= columns.length),
  );
  if (fitting.length === 0) return undefined;
  const names = columns.map(({ name }) => name);
  const { spellings, batches } = fitting[0].scan(
    { input, start: 0, names, header: 'none', leastWidth: 0, sample: [] },
    names.map((name, index) => ({ index, name, kind: 'id', isOptional: true })),
  );
  /** @type {Map<number, string>} */
  const contents = new Map();
  for await (const batch of batches) {
    for (const [row, line] of batch.lines.entries()) {
      if (!wanted.has(line)) continue;
      const cells = batch.columns.map((codes, i) => clean(spellings[i][codes[row]]));
      contents.set(line, cells.join(' | ').slice(0, LONGEST_CONTENT));
    }
    if (contents.size === wanted.size) break;
  }
  return contents;
}

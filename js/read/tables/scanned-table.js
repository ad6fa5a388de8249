// A table or list that streams through the C scanner.

import { decoderFor } from '../bytes/source.js';
import { clean, commonestWidth, isMissingWord } from '../cells.js';
import { HEAD_ROWS } from '../limits.js';
import { endOfData, findFooter, footerNotes, isFooter } from './footer.js';
import { endOfContent, scanText } from './scan-text.js';
import { isLineEnd, Scanner } from './scanner.js';
import { cellOfField, split } from './split.js';

/** @import { Text } from '../bytes/text.js' */
/** @import { Batch, Cell, Context, Layout, Table } from '../stages.js' */
/** @import { Shape } from './scanner.js' */

/**
 * @typedef {object} Dialect
 * @property {string} separator
 * @property {boolean} [isList] Each field is a row.
 * @property {{ name: string, offset: number, lines: number }} [above] The name before a list.
 */

export const SEPARATORS = ['\t', ';', ',', '|'];
const MOST_BYTES_A_COUNT = 30;
const MOST_MATRIX_BYTES = 64 * 2 ** 20;

/** @type {(text: Text, dialect: Dialect, context: Context) => Shape & { separator: string }} */
function shapeOf({ head, lines, firstLine }, { separator, isList, above }, { options }) {
  const line = firstLine + (above?.lines ?? 0);
  /** @type {Shape & { separator: string }} */
  const shape = {
    form: isList ? 'list' : 'table',
    separator,
    quotes: options.quotes,
    line,
    width: 0,
  };
  if (!head.includes('"')) return shape;
  const [quoted, plain] = [true, false].map((has) =>
    lines.filter((one) => one.includes('"') === has),
  );
  if (isList && quoted.length > 0 && quoted.every((one) => one === '"')) shape.quotes ??= false;
  // The scanner judges a quote by the width of the rows that have none.
  if (!isList)
    shape.width = commonestWidth(plain.filter(Boolean).map((one) => one.split(separator)));
  return shape;
}

/** @type {(text: Text, dialect: Dialect, context: Context) => Table} */
export function scannedTable(text, dialect, context) {
  const { separator, isList = false, above } = dialect;
  const isInline = isList && separator !== '\n';
  const shape = shapeOf(text, dialect, context);
  const skipped = above?.offset ?? 0;
  // Labels on one line are sampled from its start.
  const bytes = isInline ? startOf(text.bytes.subarray(skipped), separator) : text.bytes;
  const how = { isLast: text.isWhole || isInline, mostRows: HEAD_ROWS };
  let found = split(bytes, shape, how);
  const isBroken = Boolean(found.error) || (found.rows.length < 2 && !how.isLast);
  // The scan will name the line with the bad quote. Until then, the head shows the rows.
  if (isBroken && found.rows.length < 3) found = split(bytes, { ...shape, quotes: false }, how);
  const { rows, offset, line } = found;
  const cells = rows.map((row) => row.cells);
  return {
    about: isList
      ? { form: 'list' }
      : separator === ' '
        ? { form: 'aligned' }
        : { form: 'delimited', separator },
    head: isInline ? cells.flat().flatMap((cell) => (cell === '' ? [] : [[cell]])) : cells,
    names: isInline ? (above ? [above.name] : []) : undefined,
    isWhole: text.isWhole && !isBroken && skipped + offset === text.bytes.length,
    isList,
    async all(mostRows) {
      const size = Math.min(MOST_MATRIX_BYTES, mostRows ** 2 * MOST_BYTES_A_COUNT);
      const all = await text.input.peek(size);
      const whole = all.length < size && split(all, shape, { isLast: true, mostRows });
      return whole && whole.offset === all.length ? whole.rows.map((row) => row.cells) : [];
    },
    scan(layout, wants) {
      const first = isInline
        ? { offset: skipped, line: shape.line }
        : (rows[layout.start] ?? { offset, line });
      const { names, leastWidth } = layout;
      const scanned = { ...shape, width: names.length, leastWidth, line: first.line };
      const decode = decoderFor();
      /** @type {boolean[][]} Whether each spelling had quotes. */
      const quoted = wants.map(() => []);
      const scanner = new Scanner(scanned, wants, (spelling, _, want) => {
        const field = decode(spelling);
        quoted[want].push(/^\s*(["']).*\1\s*$/s.test(field));
        return cellOfField(field, shape);
      });
      const readEnd = () =>
        isList ? readListEnd(scanner, scanned) : readTableEnd(scanner, scanned, layout, context);
      const { spellings } = scanner;
      const last = () => settling(readEnd(), spellings, quoted);
      return { spellings, batches: scanText(scanner, text, first.offset, last, separator) };
    },
  };
}

/** @type {(bytes: Uint8Array, separator: string) => Uint8Array} */
function startOf(bytes, separator) {
  const end = bytes.indexOf(separator.charCodeAt(0), HEAD_ROWS * 8);
  return end < 0 ? bytes : bytes.subarray(0, end);
}

/** @type {(last: Iterable<Batch>, spellings: Cell[][], quoted: boolean[][]) => Generator<Batch>} */
function* settling(last, spellings, quoted) {
  yield* last;
  for (const [i, cells] of spellings.entries()) settleMissing(cells, quoted[i]);
}

/**
 * A bare `NA` among quoted labels is a missing value, as R writes it.
 * @type {(spellings: Cell[], quoted: boolean[]) => void}
 */
function settleMissing(spellings, quoted) {
  if (!quoted.includes(true)) return;
  const texts = spellings.map(clean);
  const isLabel = texts.map((text, code) => quoted[code] || !isMissingWord(text));
  const labels = quoted.filter((_, code) => isLabel[code] && texts[code] !== '');
  if (labels.length === 0 || labels.includes(false)) return;
  for (const code of texts.keys()) if (!isLabel[code]) spellings[code] = null;
}

/**
 * @param {Scanner} scanner
 * @param {Shape} shape
 */
function lastRows({ window, line }, shape) {
  let end = endOfContent(window, shape.separator);
  while (end < window.length && !isLineEnd(window[end])) end++;
  const how = { isLast: true, mostRows: end };
  const { rows, error } = split(window.slice(0, end), { ...shape, line }, how);
  if (error) throw error;
  return { rows, offsetOf: (/** @type {number} */ index) => rows[index]?.offset ?? end };
}

/**
 * Blank lines after a list are no part of it.
 * @param {Scanner} scanner
 * @param {Shape} shape
 */
function* readListEnd(scanner, shape) {
  const { rows, offsetOf } = lastRows(scanner, shape);
  const hasFooter = rows.length > 0 && isFooter(rows[rows.length - 1].cells);
  const end = offsetOf(rows.length - Number(hasFooter));
  yield* scanner.read(endOfContent(scanner.window.subarray(0, end), shape.separator), true);
}

/** @type {(scanner: Scanner, shape: Shape, layout: Layout, context: Context) => Generator<Batch>} */
function* readTableEnd(scanner, shape, layout, context) {
  const { rows, offsetOf } = lastRows(scanner, shape);
  const footer = findFooter(rows.map((row) => row.cells));
  yield* scanner.read(offsetOf(footer.end), true);
  const end = endOfData(footer, [...scanner.spellings, ...layout.sample]);
  yield* scanner.read(offsetOf(end) - offsetOf(footer.end), true);
  context.notes.push(...footerNotes(footer, end, layout, (index) => rows[index].line));
}

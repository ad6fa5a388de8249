// A table or list that streams through the C scanner.

import { decoderFor } from '../bytes/source.js';
import { isMissingWord, spell, unquote } from '../cells.js';
import { HEAD_ROWS, limitOf } from '../limits.js';
import { endOfData, findFooter, isFooter, totalsNotes } from './footer.js';
import { endOfContent, isLineEnd, longRow, Scanner, scanText, unclosedQuote } from './scanner.js';
import { split } from './split.js';

/** @import { Batch, Cell, Context, Layout, Table } from '../stages.js' */
/** @import { Text } from '../bytes/text.js' */

const MOST_BYTES_A_COUNT = 30;

/**
 * @param {Text} text
 * @param {string} separator
 * @param {boolean} isList Each field is a row.
 * @param {Context} context
 * @returns {Table}
 */
export function scannedTable(text, separator, isList, context) {
  const isInline = isList && separator !== '\n';
  const how = { separator, isLast: text.isWhole, line: text.firstLine, mostRows: HEAD_ROWS };
  // Labels on one line are sampled from its start.
  const bytes = isInline ? startOf(text.bytes, separator) : text.bytes;
  const { rows, offset, line } = split(bytes, { ...how, isLast: how.isLast || isInline });
  const cells = rows.map((row) => row.cells);
  const isWhole = text.isWhole && offset === text.bytes.length;
  if (!isWhole && rows.length < 2 && !isInline) {
    throw text.isWhole ? unclosedQuote(line) : longRow(text.bytes.subarray(offset), line);
  }
  return {
    about: isList ? { form: 'list' } : { form: 'delimited', separator },
    head: isInline ? cells.flat().flatMap((cell) => (cell === '' ? [] : [[cell]])) : cells,
    names: isInline ? [] : undefined,
    isWhole,
    isList,
    async all(mostRows) {
      const size = Math.min(limitOf('text'), mostRows ** 2 * MOST_BYTES_A_COUNT);
      const all = await text.input.peek(size);
      const found = all.length < size && split(all, { ...how, isLast: true, mostRows });
      return found && found.offset === all.length ? found.rows.map((row) => row.cells) : [];
    },
    scan(layout, wants) {
      const first = isInline ? { offset: 0, line: text.firstLine } : rows[layout.start];
      const decode = decoderFor();
      /** @type {boolean[][]} Whether each spelling had quotes. */
      const quoted = wants.map(() => []);
      const scanner = new Scanner(
        {
          form: isList ? 'list' : 'table',
          separator,
          width: layout.names.length,
          leastWidth: layout.leastWidth,
          line: first?.line ?? line,
        },
        wants,
        (spelling, _, want) => {
          const field = decode(spelling);
          quoted[want].push(/^\s*["']/.test(field));
          return unquote(field);
        },
      );
      text.input.skipped += first?.offset ?? offset;
      const readEnd = () =>
        settling(
          isList
            ? readListEnd(scanner, separator)
            : readTableEnd(scanner, separator, layout, context),
          scanner.spellings,
          quoted,
        );
      return scanText(scanner, text.input.chunks(), readEnd, separator);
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
  const texts = spellings.map(spell);
  const isLabel = texts.map((text, code) => quoted[code] || !isMissingWord(text));
  const labels = quoted.filter((_, code) => isLabel[code] && texts[code] !== '');
  if (labels.length === 0 || labels.includes(false)) return;
  for (const code of texts.keys()) if (!isLabel[code]) spellings[code] = null;
}

/**
 * @param {Scanner} scanner
 * @param {string} separator
 */
function lastRows(scanner, separator) {
  const { window, line } = scanner;
  let end = endOfContent(window, separator);
  while (end < window.length && !isLineEnd(window[end])) end++;
  const how = { separator, isLast: true, line, mostRows: end };
  const { rows, offset, line: nextLine } = split(window.slice(0, end), how);
  if (offset < end) throw unclosedQuote(nextLine);
  return { rows, offsetOf: (/** @type {number} */ index) => rows[index]?.offset ?? end };
}

/**
 * Blank lines after a list are no part of it.
 * @param {Scanner} scanner
 * @param {string} separator
 */
function* readListEnd(scanner, separator) {
  const { rows, offsetOf } = lastRows(scanner, separator);
  const hasFence = rows.length > 0 && isFooter(rows[rows.length - 1].cells);
  const end = offsetOf(rows.length - Number(hasFence));
  yield* scanner.read(endOfContent(scanner.window.subarray(0, end), separator), true);
}

/**
 * @param {Scanner} scanner
 * @param {string} separator
 * @param {Layout} layout
 * @param {Context} context
 */
function* readTableEnd(scanner, separator, layout, context) {
  const { rows, offsetOf } = lastRows(scanner, separator);
  const footer = findFooter(rows.map((row) => row.cells));
  yield* scanner.read(offsetOf(footer.end), true);
  const end = endOfData(footer, [...scanner.spellings, ...layout.sample]);
  yield* scanner.read(offsetOf(end) - offsetOf(footer.end), true);
  context.notes.push(...totalsNotes(footer, end, layout, (index) => rows[index].line));
}

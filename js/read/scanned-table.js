// A table or list that streams through the C scanner.
import { endOfData, findFooter, isFooter, totalsNotes } from './footer.js';
import { limitOf, pastLimit } from './limits.js';
import { fault } from './messages.js';
import { Scanner, split } from './scanner.js';

/** @import { Batch, Context, Layout, Table } from './stages.js' */
/** @import { Text } from './text.js' */

export const HEAD_ROWS = 1000;
const MOST_BYTES_A_COUNT = 30;
const WINDOW_BYTES = 2 ** 19;
/** The last rows wait for the end of the input, which shows whether they are totals. */
const TAIL_BYTES = 2048;
const [SPACE, LF, CR] = [32, 10, 13];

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
      const width = isList ? 0 : layout.names.length;
      const { leastWidth } = layout;
      const scanner = new Scanner(
        { separator, leastWidth, width, line: first?.line ?? line },
        wants,
      );
      text.input.skipped += first?.offset ?? offset;
      async function* batches() {
        yield* readBody(scanner, text, separator);
        yield* isList
          ? readListEnd(scanner, separator)
          : readEnd(scanner, separator, layout, context);
        scanner.settleMissing();
      }
      return { spellings: scanner.spellings, batches: batches() };
    },
  };
}

/** @type {(bytes: Uint8Array, separator: string) => Uint8Array} */
function startOf(bytes, separator) {
  const end = bytes.indexOf(separator.charCodeAt(0), HEAD_ROWS * 8);
  return end < 0 ? bytes : bytes.subarray(0, end);
}

/** @param {number} line */
const unclosedQuote = (line) => fault('bad-row', { reason: 'unclosed-quote', line });

/**
 * Only an open quote lets a row run over a line end.
 * @type {(row: Uint8Array, line: number) => Error}
 */
function longRow(row, line) {
  const isOpen = row.subarray(0, limitOf('row')).some((byte) => byte === LF || byte === CR);
  return isOpen ? unclosedQuote(line) : pastLimit('row', { line });
}

/**
 * Past the last byte that is neither space nor a separator.
 * @type {(bytes: Uint8Array, separator: string) => number}
 */
function endOfContent(bytes, separator) {
  const code = separator.charCodeAt(0);
  let end = bytes.length;
  while (end > 0 && (bytes[end - 1] <= SPACE || bytes[end - 1] === code)) end--;
  return end;
}

/**
 * Reads all but the last few rows.
 * @param {Scanner} scanner
 * @param {Text} text
 * @param {string} separator
 * @returns {AsyncGenerator<Batch>}
 */
async function* readBody(scanner, text, separator) {
  const endOfBody = () => Math.max(0, endOfContent(scanner.window, separator) - TAIL_BYTES);
  scanner.resize(WINDOW_BYTES);
  for await (const chunk of text.input.chunks()) {
    for (let at = 0; at < chunk.length; ) {
      const part = chunk.subarray(at, at + scanner.capacity - scanner.length);
      scanner.append(part);
      at += part.length;
      if (scanner.length < scanner.capacity) continue;
      yield* scanner.read(endOfBody(), false);
      if (scanner.length > limitOf('row')) yield* scanner.read(scanner.length, false);
      if (scanner.length > limitOf('row')) throw longRow(scanner.window, scanner.line);
      if (scanner.length > scanner.capacity / 2) scanner.resize(scanner.capacity * 2);
    }
  }
  yield* scanner.read(endOfBody(), false);
}

/**
 * @param {Scanner} scanner
 * @param {string} separator
 */
function lastRows(scanner, separator) {
  const { window, line } = scanner;
  let end = endOfContent(window, separator);
  while (end < window.length && window[end] !== LF && window[end] !== CR) end++;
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
function* readEnd(scanner, separator, layout, context) {
  const { rows, offsetOf } = lastRows(scanner, separator);
  const footer = findFooter(rows.map((row) => row.cells));
  yield* scanner.read(offsetOf(footer.end), true);
  const end = endOfData(footer, [...scanner.spellings, ...layout.sample]);
  yield* scanner.read(offsetOf(end) - offsetOf(footer.end), true);
  context.notes.push(...totalsNotes(footer, end, layout, (index) => rows[index].line));
}

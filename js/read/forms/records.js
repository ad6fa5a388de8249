// JSON records, one a line or in a long array. The scanner finds the values; JSON.parse reads them.

import { decoderFor, toBytes } from '../bytes/source.js';
import { checkLabel } from '../cells.js';
import { HEAD_ROWS, limitOf } from '../limits.js';
import { fault } from '../messages.js';
import { endOfContent, scanText } from '../tables/scan-text.js';
import { Scanner } from '../tables/scanner.js';
import { columnsOf, isRecord, valueAt } from './fields.js';
import { parseJson } from './json-text.js';

/** @import { Shape } from '../tables/scanner.js' */
/** @import { Cell, Context, Table } from '../stages.js' */
/** @import { Text } from '../bytes/text.js' */
/** @import { Field } from './fields.js' */

const LEAST_HEAD_RECORDS = 50;
const BYTES_A_STEP = 2 ** 13;

/** @param {number} line */
const notARecord = (line) => fault('bad-row', { reason: 'json', line });

/**
 * Enough for the head's rows.
 * @param {Uint8Array} bytes
 */
function startOf(bytes) {
  let end = 0;
  for (let line = 0; line < HEAD_ROWS; line++) end = bytes.indexOf(10, end) + 1 || bytes.length;
  return bytes.subarray(0, end);
}

/** @type {(text: Text, context: Context) => Table | undefined} */
export function jsonLines(text, context) {
  if (!/^\s*\{/.test(text.head)) return undefined;
  const [first, second] = text.lines.filter((line) => line.trim());
  const hasMore = second || !text.isWhole;
  if (!hasMore || !text.head.includes('\n') || !isRecord(parseJson(first))) return undefined;
  const head = text.isWhole ? text.head : decoderFor()(startOf(text.bytes), true);
  const all = head.split('\n', HEAD_ROWS + 1);
  const isWhole = text.isWhole && all.length <= HEAD_ROWS;
  const records = (isWhole ? all : all.slice(0, -1)).flatMap((line, i) => {
    if (!line.trim()) return [];
    const record = parseJson(line);
    if (isRecord(record)) return [record];
    throw notARecord(text.firstLine + i);
  });
  return { ...scannedRecords(text, 'json-lines', records, context), isWhole };
}

/**
 * A short array, and one that is not plain JSON from its start, is held whole.
 * @type {(text: Text, context: Context) => Promise<Table | undefined>}
 */
export async function jsonArray(text, context) {
  const opening = /^\s*\[(?=\s*\{\s*")/.exec(text.head)?.[0];
  if (!opening || text.isWhole) return undefined;
  const start = toBytes(opening).length;
  for (let size = text.bytes.length; size <= 4 * limitOf('row'); size *= 4) {
    const bytes = (await text.input.peek(size)).subarray(start);
    const end = endOfRecords(bytes);
    const records = end > 0 && parseJson(`[${decoderFor()(bytes.subarray(0, end - 1))}]`);
    if (Array.isArray(records) && records.length >= LEAST_HEAD_RECORDS) {
      return scannedRecords(text, 'json-array', records, context);
    }
    if (records === undefined || start + bytes.length < size) break;
  }
  return undefined;
}

/**
 * Past the comma after the head's last record, or after the last before a fault.
 * @param {Uint8Array} bytes
 */
function endOfRecords(bytes) {
  const scanner = new Scanner({ form: 'json-array', width: 1, line: 0 }, [], () => undefined);
  let end = 0;
  try {
    for (let at = 0; at < bytes.length && scanner.line < HEAD_ROWS; ) {
      // A long record is looked at again with each step, so the steps grow with it.
      const part = bytes.subarray(at, at + BYTES_A_STEP + scanner.window.length);
      Array.from(scanner.push(part));
      Array.from(scanner.read(scanner.window.length, false));
      at += part.length;
      end = at - scanner.window.length;
    }
  } catch {
    return 0;
  } finally {
    scanner.close();
  }
  return end;
}

/**
 * Numbers the steps to some fields as the scanner's columns, each parent's children side by side.
 * @param {Field[]} fields
 */
function columnsFor(fields) {
  /** @type {NonNullable<Shape['keys']>} */
  const keys = [];
  const indexes = fields.map(() => 0);
  const parents = [{ depth: 0, members: [...fields.keys()] }];
  for (const [parent, { depth, members }] of parents.entries()) {
    /** @type {Map<string, number[]>} */
    const children = new Map();
    for (const member of members) {
      const key = fields[member].path[depth];
      if (key === undefined) indexes[member] = parent;
      else if (!children.get(key)?.push(member)) children.set(key, [member]);
    }
    for (const [key, below] of children) {
      keys.push([parent, key]);
      parents.push({ depth: depth + 1, members: below });
    }
  }
  return { keys, indexes };
}

/**
 * @param {Text} text
 * @param {'json-lines' | 'json-array'} form
 * @param {Cell[]} records The first ones.
 * @param {Context} context
 * @returns {Table}
 */
function scannedRecords(text, form, records, { options }) {
  const isArray = form === 'json-array';
  const fields = columnsOf(records, options);
  const decode = decoderFor();
  return {
    about: { form: isArray ? 'json' : form },
    names: fields.map(({ name }) => name),
    head: records.map((record) => fields.map((field) => valueAt(record, field))),
    isWhole: false,
    isList: isArray && fields.length === 1,
    scan(_, wants) {
      const { keys, indexes } = columnsFor(wants.map(({ index }) => fields[index]));
      const scanner = new Scanner(
        { form, width: keys.length + 1, keys, line: isArray ? 1 : text.firstLine },
        wants.map((want, i) => ({ ...want, index: indexes[i] })),
        (bytes, lineOf, want) => {
          if (bytes.length === 0) return undefined;
          const cell = parseJson(decode(bytes));
          if (cell === undefined) throw notARecord(lineOf());
          if (wants[want].kind !== 'number') checkLabel(cell, lineOf);
          return cell;
        },
      );
      const readEnd = () => readLastRecords(scanner, isArray, text.firstLine);
      const offset = isArray ? text.bytes.indexOf('['.charCodeAt(0)) + 1 : 0;
      return { spellings: scanner.spellings, batches: scanText(scanner, text, offset, readEnd) };
    },
  };
}

/**
 * @param {Scanner} scanner
 * @param {boolean} isArray
 * @param {number} line The first.
 */
function* readLastRecords(scanner, isArray, line) {
  const { window } = scanner;
  let end = endOfContent(window);
  const isClosed = String.fromCharCode(window[end - 1]) === ']';
  if (isArray && isClosed) end = endOfContent(window.subarray(0, end - 1));
  yield* scanner.read(end, true);
  if (isArray && !isClosed) throw fault('bad-row', { reason: 'unclosed-bracket', line });
}

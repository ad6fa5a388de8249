// JSON and JSON Lines, as JavaScript and Python write them.
import { countFrom, listTable, scanBlocks } from '../held-table.js';
import { limitOf, pastLimit } from '../limits.js';
import { fault } from '../messages.js';
import { HEAD_ROWS } from '../scanned-table.js';
import { decoderFor } from '../source.js';
import { fieldsOf, isRecord, tableOfValue } from './values.js';

/** @import { Block } from '../held-table.js' */
/** @import { Text } from '../text.js' */
/** @import { TextForm } from './index.js' */

/** A string, to be kept; or what JSON.parse would refuse or round. */
const AWKWARD = /"[^"\\]*(?:\\.[^"\\]*)*"?|NaN|-?Infinity|-?\d[\d.e+-]*/gi;
const BLOCK_BYTES = 2 ** 16;

/**
 * `JSON.parse`, but long integers stay exact, as text, and Python's NaN is null.
 * @param {string} text
 * @returns {unknown} `undefined` if it is not JSON.
 */
function parse(text) {
  try {
    if (!hasLongInteger(text)) return JSON.parse(text);
  } catch {
    if (!/NaN|Infinity/.test(text)) return undefined;
  }
  try {
    return JSON.parse(
      text.replace(AWKWARD, (token) => {
        if (token === 'NaN') return 'null';
        return /^-?(?:\d{16,}|Infinity)$/.test(token) ? `"${token}"` : token;
      }),
    );
  } catch {
    return undefined;
  }
}

/**
 * Any run of 16 digits covers a place that 16 divides, so only those are looked at.
 * @param {string} text
 */
function hasLongInteger(text) {
  const isDigit = (/** @type {number} */ at) => (text.charCodeAt(at) ^ 48) < 10;
  for (let at = 0; at < text.length; at += 16) {
    if (!isDigit(at)) continue;
    let start = at;
    while (isDigit(start - 1)) start--;
    let end = at;
    while (isDigit(end)) end++;
    if (end - start >= 16 && text[start - 1] !== '.' && text[start - 1] !== '"') return true;
    at = Math.max(at, end - (end % 16));
  }
  return false;
}

/** @param {string} text */
function checkNesting(text) {
  let depth = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === 34) {
      for (at++; at < text.length && text[at] !== '"'; at++) if (text[at] === '\\') at++;
    } else if ((code | 32) === 125) {
      depth--;
    } else if ((code | 32) === 123 && ++depth > limitOf('nesting')) {
      throw pastLimit('nesting');
    }
  }
}

/** @type {TextForm} */
export async function json(text, context) {
  if (!/^\s*(?:\{\s*"|\[\s*(?:["[{\]\d-]|true|false|null|NaN))/.test(text.head)) return undefined;
  // A first line that closes its bracket, with more lines after it, is a row of something else.
  const [first, second] = text.lines.filter((line) => line.trim());
  if (second && parse(first) !== undefined) return undefined;
  if (second && /^\[\d[^\]]*\][^,\]]/.test(first)) return undefined;
  const whole = await text.whole('json');
  checkNesting(whole);
  const value = parse(whole);
  return value === undefined ? undefined : tableOfValue(value, 'json', context);
}

/** @type {TextForm} */
export async function jsonLines(text) {
  const [first, second] = text.lines.filter((line) => line.trim());
  // One string a line reads as a plain list, unless it has escapes.
  const isEscaped = /\\u[\da-f]{4}/.test(text.head) && second && typeof parse(first) === 'string';
  if (isEscaped) {
    const lines = (await text.whole('json')).trimEnd().split('\n');
    const cells = lines.map((line) => (line.trim() ? parse(line) : null));
    if (!cells.includes(undefined)) return listTable({ form: 'json-lines' }, [{ name: '', cells }]);
  }
  if (!second || !first.trimStart().startsWith('{') || !isRecord(parse(first))) return undefined;
  const lines = text.head.split('\n', HEAD_ROWS + 1);
  const isWhole = text.isWhole && lines.length <= HEAD_ROWS;
  const { records } = recordsOf((isWhole ? lines : lines.slice(0, -1)).join('\n'), text.firstLine);
  const fields = fieldsOf(records);
  const head = records.map((record) => fields.map(({ get }) => get(record)));

  /** @returns {AsyncGenerator<Block>} */
  async function* blocks() {
    let line = text.firstLine;
    for await (const part of wholeLines(text, () => line)) {
      const block = recordsOf(part, line);
      line = block.nextLine;
      if (block.records.length === 0) continue;
      yield { lines: block.lines, column: (index) => block.records.map(fields[index].get) };
    }
  }
  return {
    about: { form: 'json-lines' },
    names: fields.map(({ name }) => name),
    head,
    isWhole,
    all: async () => [],
    scan: (_, wants) => scanBlocks(blocks(), wants),
  };
}

/**
 * The text in parts that end where a line does, without that line end.
 * @param {Text} text
 * @param {() => number} currentLine
 */
async function* wholeLines(text, currentLine) {
  const decode = decoderFor();
  let carried = '';
  for await (const chunk of text.input.chunks()) {
    for (let at = 0; at < chunk.length; at += BLOCK_BYTES) {
      const bytes = chunk.subarray(at, at + BLOCK_BYTES);
      const part = decode(bytes, true);
      const end = part.lastIndexOf('\n');
      if (end >= 0) yield carried + part.slice(0, end);
      carried = end < 0 ? carried + part : part.slice(end + 1);
      if (carried.length > limitOf('row')) throw pastLimit('row', { line: currentLine() });
    }
  }
  yield carried + decode();
}

/**
 * @param {string} text Whole lines.
 * @param {number} firstLine
 */
function recordsOf(text, firstLine) {
  const texts = text.split('\n');
  const nextLine = firstLine + texts.length;
  const allLines = countFrom(firstLine, texts.length);
  // One call for all lines is twice as fast as one for each.
  const together = parse(`[${texts.join()}]`);
  if (Array.isArray(together) && together.length === texts.length && together.every(isRecord)) {
    return { records: together, lines: allLines, nextLine };
  }
  const lines = allLines.filter((line) => !/^(?:```)?$/.test(texts[line - firstLine].trim()));
  const records = Array.from(lines, (line) => {
    const record = parse(texts[line - firstLine]);
    if (isRecord(record)) return record;
    throw fault('bad-row', { reason: 'json', line });
  });
  return { records, lines, nextLine };
}

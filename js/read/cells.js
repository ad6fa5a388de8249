// What one cell says, before its column is known.
import { annotationsIn, spanIn } from './entities/spans.js';
import { limitOf, pastLimit } from './limits.js';
import { fault } from './messages.js';
import { frequencies } from './sums.js';

/** @import { Cell, Want } from './stages.js' */

const NUMBER = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
const MISSING_WORD =
  /^(?:(?:np\.|numpy\.|math\.|pd\.)?na[nt]?|#?n\/a|#(?:div\/0|value|ref|num)!|#name\?|none|null|nil|undefined|\\n|-|\?|\.)$/i;
/** `np.int64(1)`, `np.str_('a')` and `tensor(1, device='cuda:0')`. */
const SCALAR = /^(?:(?:np|numpy)\.\w+\((['"]?)(.*)\1\)|tensor\(([^,[]*)(?:,.*)?\))$/;

/** A terminal's colour codes, the NULs of a fixed-width export, and marks with no width. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: these are what it removes
const INVISIBLE = /\x1b\[[\d;]{0,20}m|[\0\u200b\u200e\u200f\u2060\ufeff]/g;

/** @param {Cell} cell */
export const isEmpty = (cell) => cell === null || cell === undefined || cell === '';

/** @param {Cell[]} row */
export const isBlankRow = (row) => row.every(isEmpty);

/**
 * `rows.flat()`, which takes ten times as long.
 * @template T
 * @param {T[][]} rows
 */
export function concatenate(rows) {
  /** @type {T[]} */
  const cells = new Array(rows.reduce((sum, row) => sum + row.length, 0));
  let at = 0;
  for (const row of rows) for (let i = 0; i < row.length; i++) cells[at++] = row[i];
  return cells;
}

/**
 * Without the empty cells at the end.
 * @param {Cell[]} row
 */
export function usedWidth(row) {
  let width = row.length;
  while (width > 0 && isEmpty(row[width - 1])) width--;
  return width;
}

/**
 * The widest of the commonest lengths.
 * @param {{ length: number }[]} rows
 */
export function commonestWidth(rows) {
  const counts = frequencies(rows.map(({ length }) => length));
  return [...counts].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0]?.[0] ?? 0;
}

/** @param {Cell[]} row */
export const filledIn = (row) => row.filter((cell) => !isEmpty(cell));

/** @param {string} text */
export const isMissingWord = (text) => MISSING_WORD.test(text);

/** @param {string} text From `clean`. */
export const isInteger = (text) => /^(?:0|-?[1-9]\d*)$/.test(text);

/** @param {string} text From `clean`. */
export const isNumber = (text) => NUMBER.test(text);

/** @param {string} text From `clean`. */
export const isFraction = (text) => isNumber(text) && !Number.isInteger(Number(text));

/** @param {string} text */
export const isBoolean = (text) => /^(?:true|false)$/i.test(text);

/**
 * Refuses a parsed value that is neither a label nor a list of labels or spans.
 * @type {(cell: Cell, lineOf: () => number) => void}
 */
export function checkLabel(cell, lineOf) {
  if (typeof cell === 'string' && cell.length > limitOf('label')) {
    throw pastLimit('label', { line: lineOf() });
  }
  if (isNested(cell)) throw fault('bad-label', { reason: 'nested', line: lineOf() });
}

/** @param {Cell} cell */
export function isNested(cell) {
  if (!isObject(cell)) return false;
  const items = annotationsIn(cell) ?? cell;
  return !Array.isArray(items) || items.some((item) => isObject(item) && !spanIn(item));
}

/** @param {Cell} cell */
export const isObject = (cell) => typeof cell === 'object' && cell !== null;

/**
 * A field of delimited text without its quotes.
 * @param {string} field
 */
export function unquote(field) {
  const text = field.trim();
  const isQuoted = text.length > 1 && text[0] === '"' && text.endsWith('"');
  return isQuoted ? text.slice(1, -1).replaceAll('""', '"').trim() : text;
}

/**
 * The one spelling of a cell, or `''` for an empty one: `1.0`, `１` and `1e0` all give `1`, while
 * `01` and `1.10` stay as they are.
 * @param {Cell} cell
 * @returns {string}
 */
export function clean(cell) {
  if (typeof cell === 'number') {
    if (Number.isNaN(cell)) return '';
    return String(Math.abs(cell) >= 1e21 && Number.isFinite(cell) ? BigInt(cell) : cell);
  }
  if (typeof cell === 'object' || cell === undefined) {
    return Array.isArray(cell) ? `[${cell.map((item) => clean(flat(item)))}]` : cell ? '{…}' : '';
  }
  let text = String(cell).trim();
  if (/^\w*$/.test(text) && !/^\d+e/i.test(text)) return text;
  if (/[^ -~]| {2}/.test(text)) text = plain(text);
  const scalar = SCALAR.exec(text) ?? /^(?:np\.(True|False)_|'([^']*)'|="(.*)")$/.exec(text);
  if (scalar) text = (scalar[3] ?? scalar[2] ?? scalar[1]).trim();
  if (text === '<NA>') return '';
  const number = /^[+-]?\d+,\d+(?:e[+-]?\d+)?$/i.test(text) ? withPoint(text) : text;
  if (!isNumber(number) || /^[+-]?0\d/.test(number)) return text;
  if (/e/i.test(number)) return /[.+-]/.test(number) && +number < 1e21 ? clean(+number) : text;
  const whole = /^\+?(-?\d+)(?:\.0*)?$/.exec(number);
  return whole ? whole[1].replace(/^-0$/, '0') : number;
}

/** @param {Cell} item */
const flat = (item) => (Array.isArray(item) ? {} : item);

/**
 * A decimal comma, unless it may be a thousands mark or a list of two ids.
 * @param {string} text
 */
const withPoint = (text) => (/^-?0,|,00?$|,\d{4}|e/i.test(text) ? text.replace(',', '.') : text);

/** @param {string} text */
function plain(text) {
  // Normalising sorts a run of combining marks in quadratic time, and no language has long ones.
  const folded = (/\p{M}{32}/u.test(text) ? text : text.normalize('NFC'))
    .replace(INVISIBLE, '')
    .replace(/\s+/g, ' ')
    .replace(/[０-９Ａ-Ｚａ-ｚ＿－．＋]/g, (wide) => wide.normalize('NFKC'))
    .trim();
  return folded.replace(/^−(?=\d)/, '-');
}

/** @param {string} text */
export const withoutPeriod = (text) =>
  text.length > 1 && (text.endsWith('.') || text.endsWith('。')) ? text.slice(0, -1) : text;

/**
 * What is left when letter case and a final period are set aside.
 * @param {string} text From `clean`.
 */
export function loosely(text) {
  const bare = withoutPeriod(text);
  return bare.length === 1 ? bare : bare.toLowerCase();
}

/**
 * @param {string} text From `clean`.
 * @returns {string} `'1'` or `'0'` for a boolean, and any other text as it is.
 */
export function asDigit(text) {
  return isBoolean(loosely(text)) ? String(Number(loosely(text) === 'true')) : text;
}

/** @param {Cell} cell 0, 1 or a boolean, however it is written. */
export const isBit = (cell) => /^[01]$/.test(asDigit(clean(cell)));

/**
 * A score or a weight: NaN if it is missing, and `undefined` if it is no number.
 * @param {Cell} cell
 * @returns {number | undefined}
 */
export function toNumber(cell) {
  if (typeof cell === 'number') return cell;
  if (typeof cell === 'string' && isNumber(cell)) return Number(cell);
  // A row of an N×1 array is `[0.9]`.
  const text = asDigit(clean(cell))
    .replace(/^\[([^,]+)\]$/, '$1')
    .replace(',', '.');
  if (isNumber(text)) return Number(text);
  if (text === '' || isMissingWord(text)) return NaN;
  if (/^[+-]?inf(?:inity)?$/i.test(text)) return text[0] === '-' ? -Infinity : Infinity;
  const percent = text.slice(0, -1).trim();
  return text.endsWith('%') && isNumber(percent) ? Number(percent) / 100 : undefined;
}

/**
 * The same, for a cell of a column of numbers. A header that comes again reads as missing.
 * @param {Cell} cell
 * @param {Want} want
 * @param {number} line
 */
export function numberIn(cell, { name, isOptional }, line) {
  const number = toNumber(cell);
  if (number !== undefined || isOptional || cell === name) return number ?? NaN;
  throw fault('bad-row', { reason: 'not-a-number', line, value: clean(cell) });
}

/**
 * A count or a share, which may have thousands marks; `undefined` if it is neither.
 * @param {Cell} cell
 * @param {string} [separator] Beside semicolons, `1.234` may be a thousand or a fraction.
 */
export function toCount(cell, separator) {
  const text = typeof cell === 'string' ? cell.trim() : '';
  if (typeof cell === 'boolean' || isBoolean(text)) return undefined;
  if (separator === ';' && /^[1-9]\d{0,2}[.,]\d{3}$/.test(text)) return undefined;
  const isGrouped = /^[1-9]\d{0,2}(?:(?:[,' \u00a0\u202f]\d{3})+|(?:\.\d{3}){2,})$/.test(text);
  const count = isGrouped ? Number(text.replace(/\D/g, '')) : toNumber(cell);
  return count !== undefined && count >= 0 && count < Infinity ? count : undefined;
}

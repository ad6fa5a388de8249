// JSON: records that stream, or a document that is parsed whole.
import { limitOf, pastLimit } from '../limits.js';
import { soleGrid } from '../tables/grids.js';
import { listTable } from '../tables/held-table.js';
import { gridsOfValue } from './documents.js';
import { parseJson } from './json-text.js';
import { jsonArray, jsonLines } from './records.js';

/** @import { Text } from '../bytes/text.js' */
/** @import { Context, Grid } from '../stages.js' */

const LONG_INDEX = 100_000;
/** A string may end in `,"`, but no digit follows a string. */
const NUMBERED_KEY = /([{,]\s*")(?=(\d{1,10})"\s*:)/g;

/**
 * Parsed, a value takes some 50 bytes however short its text is, so the bytes alone are no limit.
 * @param {string} text
 */
function checkSize(text) {
  let [depth, values] = [0, 0];
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') {
      for (at++; at < text.length && text[at] !== '"'; at++) if (text[at] === '\\') at++;
    } else if (character === ',') {
      values++;
    } else if (character === '[' || character === '{') {
      values++;
      if (++depth > limitOf('nesting')) throw pastLimit('nesting');
    } else if (character === ']' || character === '}') {
      depth--;
    }
  }
  if (values > limitOf('values')) throw pastLimit('values');
}

/**
 * JavaScript sorts the keys of an object that are numbers. After a space, they keep their order,
 * but take several times the memory, which a long index that only counts the rows is spared.
 * @param {string} text
 */
function withKeysInOrder(text) {
  let [count, last, isCounting] = [0, -1, true];
  for (const [, before, key] of text.matchAll(NUMBERED_KEY)) {
    if (++count > limitOf('keys')) throw pastLimit('keys');
    isCounting &&= Number(key) === (before[0] === '{' ? 0 : last + 1);
    last = Number(key);
  }
  return isCounting && count > LONG_INDEX ? text : text.replace(NUMBERED_KEY, '$1 ');
}

/** @type {(text: Text, context: Context) => Promise<Grid[] | undefined>} Nothing if it is not JSON. */
export async function jsonGrids(text, context) {
  const streamed =
    jsonLines(text, context) ?? (await jsonArray(text, context)) ?? (await jsonStrings(text));
  if (streamed) return [soleGrid(streamed)];
  if (!/^\s*(?:\{\s*"|\[\s*(?:["[{\]\d-]|true|false|null|NaN))/.test(text.head)) return undefined;
  // A first line that closes its bracket, with more lines after it, is a row of something else.
  const [first, second] = text.top;
  if (second && (parseJson(first) !== undefined || /^\[\d[^\]]*\][^,\]]/.test(first)))
    return undefined;
  const whole = await text.whole('json');
  checkSize(whole);
  const value = parseJson(withKeysInOrder(whole));
  if (value !== undefined) return gridsOfValue(value, 'json', context);
  const isLongRecord = whole[0] === '{' && whole.indexOf('\n{') > limitOf('row');
  if (isLongRecord) throw pastLimit('row', { line: text.firstLine });
  return undefined;
}

/**
 * One string a line reads as a plain list, unless it has escapes.
 * @param {Text} text
 */
async function jsonStrings(text) {
  const [first, second] = text.top;
  if (!second || !/\\u[\da-f]{4}/.test(text.head) || typeof parseJson(first) !== 'string')
    return undefined;
  const lines = (await text.whole('json')).trimEnd().split('\n');
  const cells = lines.map((line) => (line.trim() ? parseJson(line) : null));
  return cells.includes(undefined)
    ? undefined
    : listTable({ form: 'json-lines' }, [{ name: '', cells }]);
}

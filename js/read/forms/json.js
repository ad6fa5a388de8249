// JSON: records that stream, or a document that is parsed whole.
import { limitOf, pastLimit } from '../limits.js';
import { listTable } from '../tables/held-table.js';
import { soleGrid } from '../tables/offer.js';
import { gridsOfValue } from './documents.js';
import { parseJson } from './json-text.js';
import { jsonArray, jsonLines } from './records.js';

/** @import { Text } from '../bytes/text.js' */
/** @import { Context, Grid } from '../stages.js' */

/** A string may end in `,"`, but no digit follows a string. */
const NUMBERED_KEY = /([{,]\s*")(?=\d{1,10}"\s*:)/g;

/** @param {string} text */
function checkNesting(text) {
  const few = limitOf('nesting') / 2;
  if (['[', '{'].every((opener) => text.split(opener, few).length < few)) return;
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

/**
 * JavaScript sorts the keys of an object that are numbers. After a space, they keep their order.
 * @param {string} text
 */
function withKeysInOrder(text) {
  let count = 0;
  for (NUMBERED_KEY.lastIndex = 0; NUMBERED_KEY.test(text); ) {
    if (++count > limitOf('keys')) throw pastLimit('keys');
  }
  return count > 0 ? text.replace(NUMBERED_KEY, '$1 ') : text;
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
  checkNesting(whole);
  const value = parseJson(withKeysInOrder(whole));
  return value === undefined ? undefined : gridsOfValue(value, 'json', context);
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

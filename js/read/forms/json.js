// JSON that is parsed whole.

import { limitOf, pastLimit } from '../limits.js';
import { listTable } from '../tables/held-table.js';
import { parseJson } from './json-text.js';
import { tableOfValue } from './values.js';

/** @import { TextForm } from './index.js' */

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

/** @type {TextForm} */
export async function json(text, context) {
  if (!/^\s*(?:\{\s*"|\[\s*(?:["[{\]\d-]|true|false|null|NaN))/.test(text.head)) return undefined;
  // A first line that closes its bracket, with more lines after it, is a row of something else.
  const [first, second] = text.lines.filter((line) => line.trim());
  if (second && parseJson(first) !== undefined) return undefined;
  if (second && /^\[\d[^\]]*\][^,\]]/.test(first)) return undefined;
  const whole = await text.whole('json');
  checkNesting(whole);
  const value = parseJson(whole);
  return value === undefined ? undefined : tableOfValue(value, 'json', context);
}

/**
 * One string a line reads as a plain list, unless it has escapes.
 * @type {TextForm}
 */
export async function jsonStrings(text) {
  const [first, second] = text.lines.filter((line) => line.trim());
  if (!second || !first.trimStart().startsWith('"') || !/\\u[\da-f]{4}/.test(text.head))
    return undefined;
  if (parseJson(first) === undefined) return undefined;
  const lines = (await text.whole('json')).trimEnd().split('\n');
  const cells = lines.map((line) => (line.trim() ? parseJson(line) : null));
  if (cells.includes(undefined)) return undefined;
  return listTable({ form: 'json-lines' }, [{ name: '', cells }]);
}

// Cells that one character sets apart: CSV and its kin, and plain lists. All of these stream.
import { toBytes } from '../bytes/source.js';
import { isFilled, lineCount, textOf } from '../bytes/text.js';
import { commonestWidth, isBoolean, isNumber } from '../cells.js';
import { isKnownName, isSideName } from '../names.js';
import { cutGrid } from '../tables/offer.js';
import { scannedTable } from '../tables/scanned-table.js';

/** @import { Text } from '../bytes/text.js' */
/** @import { Context, Grammar, Grid } from '../stages.js' */

export const SEPARATORS = ['\t', ';', ',', '|'];
const WIDE_SEPARATORS = /[，、；]/g;
const LEAST_REGULARITY = 0.5;
/** Lines of fewer words that are all equally long are a table. */
const LEAST_WRAPPED = 5;

/** @param {string} cell */
const isColumnName = (cell) => isKnownName(cell) && !isBoolean(cell.trim());

/** @type {Grammar} */
export async function delimited(text, context) {
  const { isPair, options } = context;
  const [, stated] = /^"?sep=([\t -~])"?[^\w\r\n]*[\r\n]/i.exec(text.head) ?? [];
  if (stated) {
    const table = scannedTable(text, { separator: options.separator ?? stated }, context);
    return [cutGrid({ ...table, head: table.head.with(0, []) }, {})];
  }
  const separators = options.separator ? [options.separator] : SEPARATORS;
  const tables = separators.flatMap((separator) => tablesBy(separator, text, context));
  const wide = text.top.filter((line) => line.search(WIDE_SEPARATORS) >= 0);
  const isWide = tables.length === 0 && !options.separator && wide.length * 2 > text.top.length;
  const narrow = isWide && (await text.whole('text')).replace(WIDE_SEPARATORS, ',');
  const cut = narrow
    ? await delimited(await textOf(narrow, text.firstLine), context)
    : [...tables, ...wrappedLists(text, context)];
  const others = cut.filter((grid) => !(narrow && grid.isByLine));
  // Alone, a list is nothing to score, so it is offered only to say that.
  const isNeedless =
    others.length > 0 && (!isPair || (text.top.length === 1 && !options.multilabel));
  if (isNeedless && options.form !== 'lines') return others;
  const lines = scannedTable(text, { separator: '\n', isList: true }, context);
  const byLine = cutGrid({ ...lines, isByLine: true }, { form: 'lines' });
  if (areKeyed(text.top)) byLine.evidence.uncut = 1;
  return [...others, byLine];
}

/**
 * A phrase has a space too. But in `a.jpg cat` or `EU B-ORG`, the first word is new on nearly every
 * line, and the last is not.
 * @param {string[]} lines
 */
function areKeyed(lines) {
  const rows = lines.map((line) => line.trim().split(/ +/));
  const [firsts, lasts] = [0, -1].map((at) => new Set(rows.map((row) => row.at(at))).size);
  return rows.every((row) => row.length > 1) && firsts > Math.max(lasts, 0.8 * rows.length);
}

/**
 * @param {string} separator
 * @param {Text} text
 * @param {Context} context
 * @returns {Grid[]} One, or none if the separator makes no table.
 */
export function tablesBy(separator, text, context) {
  const { top } = text;
  const { isPair, options } = context;
  const holding = top.filter((line) => line.includes(separator));
  if (holding.length === 0) return [];
  if (isPair && top.length === 1 && !top[0].split(separator).every(isColumnName)) return [];
  const isWrappedList = top.slice(0, -1).every((line) => line.trimEnd().endsWith(separator));
  if (isPair && isWrappedList && top.length > 1 && !top[0].split(separator).some(isColumnName))
    return [];
  const isDecimals = top.every((line) => /^\s*-?\d+,\d+(?:e[+-]?\d+)?\s*$/i.test(line));
  if (isPair && isDecimals && !top.every((line) => /^[01],[01]$/.test(line))) return [];
  const table = scannedTable(text, { separator }, context);
  const grid = cutGrid(table, { form: 'delimited', separator });
  const isHeaded = table.head.slice(0, 5).some((row) => row.filter(isSideName).length > 1);
  return grid.evidence.regularity >= LEAST_REGULARITY || isHeaded || options.separator
    ? [grid]
    : [];
}

/**
 * Labels along one line, or along several that a console or an editor has wrapped.
 * @type {(text: Text, context: Context) => Grid[]}
 */
function wrappedLists(text, context) {
  const { isPair, options } = context;
  const [start = '', name = ''] =
    /^\s*([\p{L}_]+(?: [\p{L}_]+){0,2}(?=[\r\n]+\S)|[\p{L}_]+)[\s,;|]+/u.exec(text.head) ?? [];
  const isOwnLine = /[\r\n]\s*$/.test(start);
  const isNamed =
    isSideName(name) &&
    (isOwnLine || /_|[^ -~]/.test(name)) &&
    !text.top.join().includes(name, start.length);
  const lines = text.lines
    .filter(isFilled)
    .slice(Number(isNamed && isOwnLine))
    .map((line) =>
      line
        .slice(0, 4000)
        .replace(/"[^"]*"/g, '""')
        .trim(),
    );
  if (lines.length === 0 || options.multilabel || (!isPair && lines.length > 1 && !options.form))
    return [];
  const marks = options.separator
    ? [options.separator]
    : SEPARATORS.filter((one) => lines[0].includes(one));
  const above = isNamed
    ? { name, offset: toBytes(start).length, lines: lineCount(start) }
    : undefined;
  return (marks.length > 0 ? marks : [' '])
    .filter((separator) => options.form === 'list' || isWrapped(lines, separator))
    .map((separator) =>
      cutGrid(scannedTable(text, { separator, isList: true, above }, context), {
        form: 'list',
        separator,
      }),
    );
}

/** @type {(lines: string[], separator: string) => boolean} */
function isWrapped(lines, separator) {
  if (!lines[0].includes(separator)) return false;
  if (lines.slice(0, -1).every((line) => line.endsWith(separator))) return true;
  const rows = lines.map((line) => line.split(separator).filter(isFilled));
  const full = rows.slice(0, -1);
  const isEven = rows.every((row) => row.length === rows[0].length);
  if (rows.every((row) => row.every((cell) => isNumber(cell.trim())))) {
    return !isEven && full.every((row) => row.length > (separator === ',' ? 2 : 1));
  }
  // Labels repeat along a line and from line to line, where a phrase would repeat as a whole.
  const cells = rows.flat().map((cell) => cell.trim());
  return (
    commonestWidth(full) >= (isEven ? LEAST_WRAPPED : 3) &&
    full.every((row) => row.length > 2) &&
    new Set(cells).size < cells.length &&
    new Set(lines).size * 2 > lines.length
  );
}

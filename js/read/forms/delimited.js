// CSV and its kin.

import { toBytes } from '../bytes/source.js';
import { openText, textOf } from '../bytes/text.js';
import { commonestWidth, isBlankRow, isNumber, spell } from '../cells.js';
import { isKnownName, isSideName } from '../names.js';
import { scannedTable } from '../tables/scanned-table.js';
import { split } from '../tables/split.js';
import { isNamedHeader } from './best-split.js';
import { WIDE_SEPARATORS } from './list.js';

/** @import { Context } from '../stages.js' */
/** @import { Text } from '../bytes/text.js' */
/** @import { TextForm } from './index.js' */

/** A comma comes after a semicolon, beside which it is a decimal mark. */
const SEPARATORS = ['\t', ';', ',', '|'];
const TRIAL_ROWS = 100;
const LONGEST_TRIAL = 10_000;

/**
 * How well a separator makes a table of the head.
 * @param {Text} text
 * @param {string} separator
 */
function trial({ bytes, head, isWhole }, separator) {
  const how = { separator, isLast: isWhole, line: 1, mostRows: TRIAL_ROWS };
  const all = head.includes(separator) ? split(bytes, how).rows : [];
  const rows = all.map(({ cells }) => cells).filter((cells) => !isBlankRow(cells));
  const width = commonestWidth(rows.filter((cells) => cells.length > 1));
  const share = rows.filter((cells) => cells.length === width).length / (rows.length || 1);
  const isNamed = rows.slice(0, 20).some((cells) => isHeader(cells, rows));
  return { separator, rows, width, share, isNamed };
}

/** @type {(cells: string[], rows: string[][]) => boolean} */
function isHeader(cells, rows) {
  const names = cells.filter((cell) => isKnownName(cell) && !/^true$/i.test(cell));
  const isFitting = rows.length === 1 || rows.some((row) => row !== cells && row.length > 1);
  const isClass = (/** @type {string} */ name) =>
    rows.some((row) => row[0] !== cells[0] && row.includes(name));
  return (
    cells.length > 1 &&
    names.some((name) => !isClass(name)) &&
    new Set(names).size === names.length &&
    isFitting
  );
}

/** @param {Text} text */
function bestTrial(text) {
  const score = (/** @type {ReturnType<typeof trial>} */ one) => one.share + Number(one.isNamed);
  return SEPARATORS.map((separator) => trial(text, separator)).reduce((best, one) =>
    score(one) > score(best) ? one : best,
  );
}

/**
 * As one side of a pair, lines with separators may still be a list.
 * @param {ReturnType<typeof trial>} trial
 * @param {Context} context
 */
function isOneSide({ rows, width, share, separator, isNamed }, { options }) {
  if (rows.length === 1) return !isNamed || !rows[0].every(isKnownName);
  if (isNamed) return false;
  const isNumbers = rows.every((cells) => cells.every((cell) => isNumber(spell(cell))));
  const firsts = new Set(rows.map(([first]) => first));
  const hasIndex = firsts.size === rows.length && (rows.length > 3 || !isNumbers);
  const isBits = rows.every((cells) => cells.every((cell) => /^[01]$/.test(spell(cell))));
  if (rows.length > 2 && share < 1 && rows.slice(1).every((cells) => cells.length === width)) {
    return (
      new Set(rows.slice(1).map(([first]) => first)).size < rows.length - 1 ||
      (isNumbers && rows.length < 4)
    );
  }
  if (share < 1 || rows.slice(0, -1).every((cells) => cells.at(-1) === '')) return true;
  if (hasIndex || (options.multilabel && isBits)) return false;
  const isDecimals = rows.every(([a, b]) => /^-?\d+,\d+(?:e[+-]?\d+)?$/i.test(`${a},${b}`));
  if (separator === ',' && width === 2 && isDecimals && !isBits) return true;
  return !isNumbers && separator !== '\t';
}

/** @type {TextForm} */
export async function delimited(text, context) {
  const stated = /^"?sep=(.)"?[^\w\r\n]*(?:\r\n|\n|\r)/i.exec(text.head);
  if (stated && stated[1] <= '~') {
    text.input.skipped += toBytes(stated[0]).length;
    const rest = await openText(text.input, text.firstLine + 1);
    return scannedTable(rest, context.options.separator ?? stated[1], false, context);
  }
  // The commas of R's `[,1]` and `[1,]` separate nothing.
  if (/^ *\[(?:,1|1,)\] /m.test(text.head.slice(0, LONGEST_TRIAL))) return undefined;
  // One long line is a list, and a trial would make a string of each label.
  if (context.isPair && text.lines[0].length > LONGEST_TRIAL && !text.lines[1]) return undefined;
  const given = context.options.separator;
  const best = given ? trial(text, given) : bestTrial(text);
  if (context.isPair && best.width > 1 && isOneSide(best, context)) return undefined;
  if (given) return scannedTable(text, given, false, context);

  const isSpaced = text.lines.slice(0, 5).some(isNamedHeader);
  const isSure = best.isNamed && best.rows.some((cells) => cells.filter(isSideName).length > 1);
  if (isSure || ((best.isNamed || best.share >= 0.5) && (!isSpaced || best.share === 1))) {
    return scannedTable(text, best.separator, false, context);
  }
  const filled = text.lines.filter((line) => line.trim());
  const wide = filled.filter((line) => line.search(WIDE_SEPARATORS) >= 0);
  if (wide.length > Math.max(1, filled.length / 2) && !isSpaced) {
    const plain = (await text.whole('text')).replace(WIDE_SEPARATORS, ',');
    return delimited(await textOf(plain, text.firstLine), context);
  }
  return undefined;
}

/**
 * A lone input that is no good table of any kind: reading it as one names the line at fault.
 * @type {TextForm}
 */
export function ragged(text, context) {
  const { width, separator } = bestTrial(text);
  return context.isPair || width < 2 ? undefined : scannedTable(text, separator, false, context);
}

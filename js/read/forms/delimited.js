// Cells that one character sets apart: CSV and its kin, and plain lists. All of these stream.
import { LINE_END, textOf } from '../bytes/text.js';
import { isBoolean } from '../cells.js';
import { limitOf, pastLimit } from '../limits.js';
import { isKnownName, isSideName } from '../names.js';
import { cutGrid } from '../tables/grids.js';
import { SEPARATORS, scannedTable } from '../tables/scanned-table.js';
import { listByLine, listsAlongLines } from './plain-lists.js';

/** @import { Text } from '../bytes/text.js' */
/** @import { Context, Grammar, Grid } from '../stages.js' */

/** Excel's `sep=;`. */
const STATED_SEPARATOR = /^"?sep=([\t -~])"?[^\w\r\n]*[\r\n]/i;
const WIDE_SEPARATORS = /[，、；]/g;
const DECIMAL = /^\s*-?\d+,\d+(?:e[+-]?\d+)?\s*$/i;
const LEAST_REGULARITY = 0.5;

/** @type {Grammar} */
export async function delimited(text, context) {
  const { isPair, options } = context;
  const [, stated] = STATED_SEPARATOR.exec(text.head) ?? [];
  if (stated) {
    const table = scannedTable(text, { separator: options.separator ?? stated }, context);
    return [cutGrid({ ...table, head: table.head.with(0, []) }, {})];
  }
  // Only a list may run on along one line, and that needs a second input.
  const isEndless = text.bytes.length >= limitOf('row') && !LINE_END.test(text.head);
  if (isEndless && !isPair) throw pastLimit('row', { line: text.firstLine });
  const cuts = await cutsOf(text, context);
  // Alone, a list is nothing to score, so it is offered only to say that.
  const mayBeLines = isPair && (text.top.length > 1 || options.multilabel);
  const isOffered = cuts.length === 0 || mayBeLines || options.form === 'lines';
  return isOffered ? [...cuts, listByLine(text, context)] : cuts;
}

/** @type {(text: Text, context: Context) => Promise<Grid[]>} */
async function cutsOf(text, context) {
  const { separator } = context.options;
  const tables = (separator ? [separator] : SEPARATORS).flatMap((one) =>
    tablesBy(one, text, context),
  );
  const wide = text.top.filter((line) => line.search(WIDE_SEPARATORS) >= 0);
  if (tables.length > 0 || separator || wide.length * 2 <= text.top.length) {
    return [...tables, ...listsAlongLines(text, context)];
  }
  const narrow = (await text.whole('text')).replace(WIDE_SEPARATORS, ',');
  return cutsOf(await textOf(narrow, text.firstLine), context);
}

/** @type {(separator: string, text: Text, context: Context) => Grid[]} One, or none. */
export function tablesBy(separator, text, context) {
  if (!text.top.some((line) => line.includes(separator))) return [];
  if (context.isPair && isOneList(text.top, separator)) return [];
  const table = scannedTable(text, { separator }, context);
  const grid = cutGrid(table, { form: 'delimited', separator });
  const isHeaded = table.head.slice(0, 5).some((row) => row.filter(isSideName).length > 1);
  const isRegular = grid.evidence.regularity >= LEAST_REGULARITY;
  return isRegular || isHeaded || context.options.separator ? [grid] : [];
}

/** @type {(lines: string[], separator: string) => boolean} Though its lines hold the separator. */
function isOneList(lines, separator) {
  const isName = (/** @type {string} */ cell) => isKnownName(cell) && !isBoolean(cell.trim());
  const first = lines[0].split(separator);
  if (lines.length === 1 && !first.every(isName)) return true;
  const wraps = lines.slice(0, -1).every((line) => line.trimEnd().endsWith(separator));
  if (wraps && !first.some(isName)) return true;
  return (
    lines.every((line) => DECIMAL.test(line)) && !lines.every((line) => /^[01],[01]$/.test(line))
  );
}

// Both sides in one input, each along a line or a row.
import { LINE_END } from '../bytes/text.js';
import { isBlankRow, isBoolean, isEmpty, isNumber, spell, unquote } from '../cells.js';
import { findMatrix } from '../matrix/find.js';
import { isSideName, roleOf } from '../names.js';
import { rowTable } from '../tables/held-table.js';
import { byWideGaps } from '../tables/spaced.js';
import { SAMPLE_LENGTH, splitList } from './list.js';
import { tableOfLists } from './values.js';

/** @import { Cell, Table } from '../stages.js' */
/** @import { TextForm } from './index.js' */

const MOST_LISTS = 8;

/**
 * The lists of a table that is turned, so that each row starts with its name.
 * @param {Cell[][]} all
 */
function namedRows(all) {
  // pandas numbers the columns of a table that it has turned.
  const isNumbered = all.length > 2 && isEmpty(all[0][0]) && String(all[0][1]) === '0';
  const rows = isNumbered ? all.slice(1) : all;
  if (all.length > MOST_LISTS || rows.length < 2 || !rows.every((row) => row.length > 2))
    return undefined;

  const firsts = rows.map(([first]) => spell(first));
  // A class such as `target` comes again, and a column's name does not.
  const sideNames = rows.flatMap((row) =>
    row.slice(1, SAMPLE_LENGTH).filter(isSideName).map(spell),
  );
  const isNamed =
    ['true', 'pred'].every((side) => firsts.some((name) => roleOf(name) === side)) &&
    new Set(firsts).size === rows.length &&
    // A crosstab gives the name of its rows' axis a row with nothing else.
    !rows.some((row) => isBlankRow(row.slice(1))) &&
    !firsts.some((name) => /^false$/i.test(name)) &&
    (sideNames.every(isBoolean) || new Set(sideNames).size < sideNames.length) &&
    !firsts.some(
      (name) => /\s/.test(name) && /^(?:actual|true|predicted) (?!label|class)/i.test(name),
    );
  return isNamed ? rows.map((row, i) => ({ name: firsts[i], cells: row.slice(1) })) : undefined;
}

/**
 * Both sides in one text: a line each, or a line for each named list.
 * @type {TextForm}
 */
export async function twoLines(text, context) {
  const filled = text.lines.filter((line) => line.trim());
  if (context.isPair || context.options.matrix || filled.length > MOST_LISTS) return undefined;
  if (filled.length < 2 && text.isWhole) return undefined;
  const lines = (await text.whole('text')).split(LINE_END).filter((line) => line.trim());
  let all = lines.map((line) => splitList(line).map(unquote));
  // The numbers of its columns show where a turned table's labels of several words end.
  if (all.length > 2 && /^ *0 +1 /.test(lines[0]) && all[1].length !== all[0].length + 1)
    all = lines.map(byWideGaps);
  const named = namedRows(all);
  if (named) return tableOfLists(named, 'list');
  if (all.length !== 2 || !all.every((row) => row.length > 2)) return undefined;

  const [truth, predicted] = all.map((row) => row.map(spell));
  const labels = new Set(truth);
  const isLabels = truth.every(isNumber) || truth.slice(1).some((label) => !isNumber(label));
  const isShared = predicted.some((label) => labels.has(label)) || labels.size < truth.length;
  if (!isLabels || !isShared) return undefined;
  return tableOfLists(
    all.map((cells) => ({ name: '', cells })),
    'list',
  );
}

/**
 * Rows with the names above them, or at their starts.
 * @type {(...given: Parameters<typeof rowTable>) => Table}
 */
export function tableEitherWay(about, rows, lineOf, context, runAt) {
  const lists = !context.isPair && !context.options.matrix && namedRows(rows);
  return lists && !findMatrix(rows)
    ? { ...tableOfLists(lists, about.form), about }
    : rowTable(about, rows, lineOf, context, runAt);
}

// Where the data of a table or a list starts, and what its columns are called.
import {
  filledIn,
  isBlankRow,
  isEmpty,
  isNumber,
  joined,
  loosely,
  spell,
  usedWidth,
} from '../cells.js';
import { fault, note } from '../messages.js';
import { endOfData, findFooter } from '../tables/footer.js';
import { commonestWidth, findTop, isName, isSecondHeader, isWholeFloat, isWord } from './header.js';

/** @import { Cell, Context, Layout, Table } from '../stages.js' */
/** @import { InputName } from '../types.js' */

/** One row, where the other classes average this many. */
const RARE_CLASS = 10;

/**
 * @param {Table} table
 * @param {InputName} input
 * @param {Context} context
 * @returns {Layout}
 */
function tableLayout({ head, isWhole }, input, context) {
  const { at, header } = findTop(head, context);
  const isDouble = header === 'known' && isSecondHeader(head.slice(at + 1), head[at], context);
  const start = header === 'none' ? at : at + 1 + Number(isDouble);
  let rows = head.slice(start);
  if (isWhole) {
    const footer = findFooter(rows);
    rows = rows.slice(0, endOfData(footer, rows.slice(0, footer.end)));
  }
  const sample = rows.filter((row) => !isBlankRow(row));
  const width = commonestWidth(sample);
  let names = header === 'none' ? Array(width).fill('') : head[at].map(nameOf);
  // R and pandas leave the index without a name. A separator that ends each row looks the same.
  const hasIndex =
    width === names.length + 1 &&
    sample.some((row) => !isEmpty(row[width - 1])) &&
    new Set(sample.map(([first]) => first)).size === sample.length;
  if (hasIndex) names = ['', ...names];
  const leastWidth = Math.max(
    usedWidth(names),
    Math.min(names.length, commonestWidth(sample.map((row) => ({ length: usedWidth(row) })))),
  );

  const titles = head.slice(0, at).filter((row) => !isBlankRow(row)).length + Number(isDouble);
  if (titles > 0)
    context.notes.push(note('skipped-rows', { reason: 'title', rows: titles, input }));
  return { input, start, names, header, leastWidth, sample };
}

/** @param {Cell} cell */
const nameOf = (cell) =>
  typeof cell === 'string' ? cell.trim().replace(/^'(.*)'$/, '$1') : spell(cell);

/**
 * A list's first line is a header if it is a name, or a word above numbers, or if both lists begin
 * with a word that neither has again.
 * @param {Table[]} tables
 * @param {number} side
 * @param {Context} context
 * @returns {{ blanks: number, header: Layout['header'] }}
 */
function listTop(tables, side, { options, notes }) {
  const lists = tables.map(({ head }) => filledIn(joined(head)));
  const [first, ...rest] = lists[side];
  const blanks = tables[side].head.findIndex((row) => !isBlankRow(row));
  if (options.header !== undefined) return { blanks, header: options.header ? 'known' : 'none' };
  const seen = new Set(
    [...new Set(joined(lists.map((list) => list.slice(1))))].map((cell) => loosely(spell(cell))),
  );
  const isNew = (/** @type {Cell} */ cell) => !seen.has(loosely(spell(cell)));
  if (isName(first, options) && isNew(first) && !/^true$/i.test(String(first))) {
    return { blanks, header: 'known' };
  }
  if (first === '0' && rest.length > 1 && rest.every(isWholeFloat))
    return { blanks, header: 'guessed' };
  const isLong = rest.length > 3 * seen.size;
  const isAboveNumbers = rest.length > 0 && rest.every((cell) => !isWord(cell));
  const areBothNew = lists.every(([cell]) => isWord(cell) && isNew(cell));
  const areBothZero = isNew(first) && lists.every(([cell]) => cell === '0');
  const isRaggedPair =
    tables.every(({ isWhole }) => isWhole) &&
    lists[side].length === (lists[1 - side]?.length ?? 0) + 1;
  const isCapital = (/** @type {Cell} */ cell) => /^\p{Lu}/u.test(spell(cell));
  const standsOut = first === 'x' || (isCapital(first) && !rest.some(isCapital));
  const isHeader =
    isNew(first) &&
    (isWord(first)
      ? (isAboveNumbers && (areBothNew || side === 0 || isRaggedPair)) ||
        (isLong && areBothNew && (lists[0][0] !== lists[1]?.[0] || standsOut))
      : first === '0' &&
        (isLong || areBothZero) &&
        rest.some(isWord) &&
        !rest.map(spell).some(isNumber));
  const isByLine = tables.every((table) => table.isByLine);
  if (!isHeader && isByLine && side === 0) {
    // pandas writes `0` above a column with no name. A class would hardly be that rare.
    if (areBothZero && seen.size > 1 && rest.length >= RARE_CLASS * seen.size)
      throw fault('unclear-header', { reason: 'zero' });
    if ((areBothNew && rest.length > seen.size) || (areBothZero && isLong))
      notes.push(note('maybe-header', { value: spell(first) }));
  }
  return { blanks, header: isHeader ? 'guessed' : 'none' };
}

/**
 * Blank lines before a list are missing values, unless the lengths show that they are not.
 * @type {(tables: Table[], blanks: number[]) => boolean}
 */
function areBlanksPadding(tables, blanks) {
  if (tables.length < 2 || blanks[0] === blanks[1]) return true;
  const ends = tables.map(({ head }) => head.findLastIndex((row) => !isBlankRow(row)));
  const [left, right] = tables.map(({ head }) => head.length);
  return (
    tables.every(({ isWhole }) => isWhole) &&
    ends[0] - blanks[0] === ends[1] - blanks[1] &&
    left !== right
  );
}

/**
 * @param {Table[]} tables
 * @param {InputName[]} inputs
 * @param {Context} context
 * @returns {Layout[]}
 */
export function findLayouts(tables, inputs, context) {
  const tops = tables.map((table, side) =>
    table.isList && !table.names ? listTop(tables, side, context) : { blanks: 0, header: 'none' },
  );
  const isPadded = areBlanksPadding(
    tables,
    tops.map(({ blanks }) => blanks),
  );
  return tables.map((table, side) => {
    const input = inputs[side];
    const { head, names, isList } = table;
    if (names) {
      const header = names.length > 0 ? 'known' : 'none';
      const all = names.length > 0 ? names : Array(head[0]?.length ?? 1).fill('');
      return { input, start: 0, names: all, header, leastWidth: all.length, sample: head };
    }
    const { blanks } = tops[side];
    const header = /** @type {Layout['header']} */ (tops[side].header);
    const start = header === 'none' ? Math.max(0, blanks * Number(isPadded)) : blanks + 1;
    const name = header === 'none' ? '' : nameOf(head[blanks]?.[0]);
    const layout = isList
      ? { input, start, names: [name], header, leastWidth: 1, sample: head.slice(start) }
      : tableLayout(table, input, context);
    if (layout.header === 'guessed') {
      context.notes.push(note('guessed-header', { names: layout.names.filter(Boolean), input }));
    }
    return layout;
  });
}

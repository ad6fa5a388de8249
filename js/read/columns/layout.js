// Finds a table's titles, its header and where its data starts.
import {
  filledIn,
  isBlankRow,
  isBoolean,
  isEmpty,
  isFraction,
  isInteger,
  isMissingWord,
  isNumber,
  joined,
  loosely,
  spell,
  usedWidth,
} from '../cells.js';
import { fault, note } from '../messages.js';
import { isKnownName, isSideName, roleOf, subjectOf, wordsOf } from '../names.js';
import { endOfData, findFooter } from '../tables/footer.js';

/** @import { Cell, Context, Layout, Table } from '../stages.js' */
/** @import { InputName } from '../types.js' */

const MOST_TITLES = 30;
const MOST_NAMES = 50;
const MOST_WORDS = 6;
/** One row, where the other classes average this many. */
const RARE_CLASS = 10;

/**
 * The widest of the commonest lengths.
 * @param {{ length: number }[]} rows
 */
export function commonestWidth(rows) {
  /** @type {Map<number, number>} */
  const counts = new Map();
  for (const { length } of rows) counts.set(length, (counts.get(length) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0]?.[0] ?? 0;
}

/** @param {Cell} cell */
const isWord = (cell) =>
  typeof cell === 'string' && !isNumber(spell(cell)) && !isMissingWord(cell) && cell !== '';

/** @param {Cell} cell pandas writes no bare `0` among these, but for a column's name. */
const isWholeFloat = (cell) => typeof cell === 'string' && /^-?\d+\.0$/.test(cell);

/**
 * Whether a cell names a role, and is not a class such as `no` or `class 1`.
 * @type {(cell: Cell, options: Context['options']) => boolean}
 */
function isName(cell, options) {
  if (!isWord(cell)) return false;
  const { true: truth, pred, score, count, weight, id } = options;
  if ([truth, pred, score, count, weight, id].flat().includes(/** @type {string} */ (cell)))
    return true;
  const words = wordsOf(cell);
  const isClass = words === 'no' || (roleOf(cell) === 'weak' && /\d$| [a-z]$/.test(words));
  return isKnownName(cell) && words.split(' ').length <= MOST_WORDS && !isClass;
}

/**
 * Whether a cell of `row` occurs in other rows, apart from those that only repeat it.
 * @type {(cell: Cell, row: Cell[], rows: Cell[][]) => boolean}
 */
function comesAgain(cell, row, rows) {
  const having = rows.filter((other) => other.includes(cell));
  const names =
    having.length > 0 ? row.filter((one) => roleOf(one) && !isBoolean(String(one))) : [];
  const canRepeat = new Set(names).size > 1 && names.some(isSideName);
  return having.some((other) => !canRepeat || row.some((one, i) => one !== other[i]));
}

/**
 * Whether a first row of unknown words is a header.
 * @type {(row: Cell[], below: Cell[][], isPair: boolean) => boolean}
 */
function looksLikeHeader(row, below, isPair) {
  const names = filledIn(row);
  const columns = row.map((_, i) => below.map((cells) => spell(cells[i])).filter(Boolean));
  if (below.length === 0 || new Set(names).size < names.length) return false;
  // pandas and R leave the index without a name, and pandas numbers the columns that have none.
  const isIndexed = isEmpty(row[0]) && new Set(columns[0]).size === below.length;
  if (names.every((name, i) => name === String(i))) {
    if (isEmpty(row[0])) return isIndexed;
    const isUnlike = (/** @type {string[]} */ column, /** @type {number} */ i) =>
      !column.every(isInteger) || below.every((cells) => isWholeFloat(cells[i]));
    return columns.every(isUnlike) && !below.flat().includes('0');
  }
  // Classes such as 1, 2 and 3 above their probabilities.
  const isShare = (/** @type {string} */ text) => Number(text) >= 0 && Number(text) <= 1;
  const shares = columns.slice(Number(isIndexed));
  const classes = names.map(spell);
  if (classes.length > 1 && classes.every(isInteger) && !classes.every(isShare)) {
    return shares.every((column) => column.every(isShare) && column.some(isFraction));
  }
  // R's name for a vector, which may be a class too.
  if (isIndexed && row.length === 2 && row[1] === 'x' && columns[0][0] === '1') return true;
  const seen = new Set(joined(columns).map(loosely));
  const words = names.filter(isWord);
  if (words.length < names.length || words.some((name) => seen.has(loosely(spell(name)))))
    return false;
  const isShared = seen.size < columns.reduce((sum, column) => sum + new Set(column).size, 0);
  const isAboveNumbers = columns.some(
    (column, i) => isWord(row[i]) && column.length > 0 && column.every(isNumber),
  );
  return (
    isShared ||
    (isIndexed && columns[0].every(isInteger)) ||
    isAboveNumbers ||
    (isPair && columns.some((column) => new Set(column).size * 3 < column.length))
  );
}

/**
 * @param {Cell[][]} head
 * @param {Context} context
 * @returns {{ at: number, header: Layout['header'] }} `at` is the header, or else the first row.
 */
function findTop(head, { options, isPair }) {
  const filled = [...head.keys()].filter((i) => !isBlankRow(head[i]));
  const top = filled.slice(0, MOST_TITLES);
  const below = (/** @type {number} */ at) => filled.filter((i) => i > at).map((i) => head[i]);
  const width = commonestWidth(filled.map((i) => head[i]));
  /** @param {number} at */
  const namesIn = (at) => {
    const names = head[at].filter((cell) => isName(cell, options));
    const rows = names.length > 0 ? filled.filter((i) => i !== at).map((i) => head[i]) : [];
    // Two are enough to know.
    let count = 0;
    for (const name of new Set(names.slice(0, MOST_NAMES)))
      if (count < 2 && !comesAgain(name, head[at], rows)) count++;
    return count;
  };
  /** @param {number} at */
  const isTitle = (at) => {
    const cells = filledIn(head[at]);
    const isShort = cells.length < 2 || head[at].length < width - 1 || head[at].length > width;
    const isIndexed =
      head[at].length === width && cells.length === 1 && head[at][0] === '' && width === 2;
    if (!isShort || isIndexed || below(at).length === 0 || !cells.some(isWord)) return false;
    const others = new Set(joined(below(at)));
    return !cells.some((cell) => others.has(cell));
  };

  const first = top.find((at) => !isTitle(at)) ?? top[0] ?? 0;
  if (options.header === false || top.length === 0) return { at: first, header: 'none' };
  /** @type {(at: number, counts: (cell: Cell) => boolean) => number} Cells that their columns have again. */
  const repeatsIn = (at, counts) =>
    head[at]
      .slice(0, MOST_NAMES)
      .filter((cell, i) => counts(cell) && filled.some((row) => row > at && head[row][i] === cell))
      .length;
  const named = top.find((at) => namesIn(at) >= 2);
  if (named !== undefined) {
    // Labels may sound like names, and a title may list the classes.
    const data = top.filter((at) => at < named && repeatsIn(at, (cell) => !isEmpty(cell)) >= 2);
    const isPlain = head[named].some((cell) => isSideName(cell) && subjectOf(spell(cell)) === '');
    if (data.length <= Number(isPlain)) return { at: named, header: 'known' };
  }
  // One name is enough where no row of data comes before it.
  const once = top.find(
    (at) =>
      at <= first &&
      namesIn(at) === 1 &&
      (at === first || head[at].length === width - 1) &&
      repeatsIn(at, (cell) => isWord(cell) && !isName(cell, options)) < Math.max(1, width / 2),
  );
  if (options.header || once !== undefined) return { at: once ?? first, header: 'known' };
  // Classes may be called `reference` and `prediction`, but then nothing shows what this row is.
  const sides = head[first].filter((cell) => isName(cell, options) && !isBoolean(String(cell)));
  if (['true', 'pred'].every((side) => sides.some((cell) => roleOf(cell) === side))) {
    throw fault('unclear-header', { reason: 'again', value: spell(sides[0]) });
  }
  const pad = Array(Math.max(0, width - head[first].length)).fill('');
  const isHeader = looksLikeHeader([...pad, ...head[first]], below(first), isPair);
  return { at: first, header: isHeader ? 'guessed' : 'none' };
}

/**
 * Whether the first of some rows underlines the header, or says it again in other words.
 * @type {(rows: Cell[][], header: Cell[], context: Context) => boolean}
 */
function isSecondHeader([row = [], ...below], header, { options }) {
  const cells = filledIn(row);
  const isRule = cells.every((cell) => /^[-=:]{3,}$/.test(spell(cell)));
  const sides = row.filter(
    (cell, i) => isName(cell, options) && roleOf(cell) === roleOf(header[i]),
  );
  const isNames = new Set(sides.filter(isSideName).map(roleOf)).size > 1;
  return (
    cells.length > 1 &&
    below.length > 0 &&
    (isRule || (isNames && !below.some((other) => other.some((cell) => sides.includes(cell)))))
  );
}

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

// Which row of a table's head, if any, names the columns.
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
} from '../cells.js';
import { fault } from '../messages.js';
import { isKnownName, isSideName, roleOf, subjectOf, wordsOf } from '../names.js';

/** @import { Cell, Context, Layout } from '../stages.js' */

const MOST_TITLES = 30;
const MOST_NAMES = 50;
const MOST_WORDS = 6;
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
export const isWord = (cell) =>
  typeof cell === 'string' && !isNumber(spell(cell)) && !isMissingWord(cell) && cell !== '';

/** @param {Cell} cell pandas writes no bare `0` among these, but for a column's name. */
export const isWholeFloat = (cell) => typeof cell === 'string' && /^-?\d+\.0$/.test(cell);

/**
 * Whether a cell names a role, and is not a class such as `no` or `class 1`.
 * @type {(cell: Cell, options: Context['options']) => boolean}
 */
export function isName(cell, options) {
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
export function findTop(head, { options, isPair }) {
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
export function isSecondHeader([row = [], ...below], header, { options }) {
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

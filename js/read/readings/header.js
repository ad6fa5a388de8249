// The facts for and against taking one row of a grid as its header.
import {
  clean,
  filledIn,
  isBoolean,
  isEmpty,
  isFraction,
  isInteger,
  isMissingWord,
  isNumber,
} from '../cells.js';
import { isKnownName, isSideName, parseName, roleOf, sideOf, wordsOf } from '../names.js';
import { sum } from '../sums.js';

/** @import { Cell } from '../stages.js' */
/** @import { ReadOptions } from '../types.js' */
/** @import { Facts } from './weigh.js' */

/**
 * What surrounds a row.
 * @typedef {object} Surroundings
 * @property {Cell[][]} below The filled rows.
 * @property {(cell: Cell) => number} timesOf How often the inputs have a word.
 * @property {{ first: Cell, extraRows: number }[]} others The first cell of each other input, and
 *   how many more rows this one has; NaN if that is not known yet.
 * @property {ReadOptions} options
 */

const MOST_WORDS = 6;
/** A class would hardly have one row where the others average this many. */
const RARE_CLASS = 10;

/** @param {Cell} cell */
export const isWord = (cell) =>
  typeof cell === 'string' &&
  cell !== '' &&
  !isNumber(cell) &&
  !isNumber(clean(cell)) &&
  !isMissingWord(cell);

/** @type {(cell: Cell, options: ReadOptions) => boolean} */
const isGiven = (cell, { true: truth, pred, score, count, weight, id, by, model, unit }) =>
  [truth, pred, score, count, weight, id, by, model, unit].some(
    (given) =>
      given === cell || (Array.isArray(given) && given.includes(/** @type {string} */ (cell))),
  );

/**
 * Whether a cell names a role, and is not a class such as `no` or `class 1`.
 * @type {(cell: Cell, options: ReadOptions) => boolean}
 */
export function isName(cell, options) {
  if (!isWord(cell)) return false;
  if (isGiven(cell, options)) return true;
  const { words } = parseName(cell);
  const isClass = words === 'no' || (roleOf(cell) === 'label' && /\d$| [a-z]$/.test(words));
  return (
    Boolean(isKnownName(cell) || sideOf(cell)) && words.split(' ').length <= MOST_WORDS && !isClass
  );
}

/**
 * @param {Cell[]} row As wide as the rows below.
 * @param {Surroundings} around
 * @returns {Facts}
 */
export function headerFacts(row, around) {
  const { options, timesOf } = around;
  // Files that were joined end to end repeat their header.
  const names = row.filter((cell) => isName(cell, options));
  const canRepeat = names.some((cell) => sideOf(cell)) && new Set(row).size > 1;
  const isRepeat = (/** @type {Cell[]} */ other) =>
    canRepeat && !row.every(isBooleanCell) && row.every((cell, i) => cell === other[i]);
  const below = around.below.filter((other) => !isRepeat(other));
  const isNew = (/** @type {Cell} */ cell) =>
    timesOf(cell) <= 1 + around.below.length - below.length;
  const columns = row.map((_, i) => filledIn(below.map((cells) => cells[i])));
  const isAboveNumbers = columns.map(
    (cells) => cells.length > 0 && (!cells.some(isWord) || cells.every(isBooleanCell)),
  );

  const newNames = names.filter((cell) => isNew(cell) && !isBooleanCell(cell));
  const namesBothSides = newNames.filter(isSideName).length > 1;
  // Classes name the columns of their scores, and `true` may stand above booleans.
  const labels = row.filter(
    (cell, i) =>
      isWord(cell) &&
      (isBooleanCell(cell) || !isNew(cell)) &&
      !(isAboveNumbers[i] && row.length > 1 && !isBooleanCell(cell)) &&
      !(names.includes(cell) && newNames.length > 0),
  );
  const nextNames = (below[0] ?? []).filter(
    (cell) =>
      isName(cell, options) &&
      (isSideName(cell) || wordsOf(cell) === 'label') &&
      timesOf(cell) === 1 &&
      !isBooleanCell(cell),
  );
  const isNumbered = numbersItsColumns(row, columns);
  const isIndexed =
    isEmpty(row[0]) && below.length > 1 && new Set(columns[0]).size === below.length;
  const weightOfName = (/** @type {Cell} */ name) => (parseName(name).subject ? 0.6 : 1);
  const sides = new Set(labels.filter((cell) => !isBooleanCell(cell)).map(roleOf));
  return {
    header: true,
    'names of roles': Math.min(2, sum([...new Set(newNames)].map(weightOfName))),
    'named by an option': row.length > 1 && names.some((cell) => isGiven(cell, options)),
    'new words':
      row.length === 1
        ? strangenessInList(row[0], columns[0], around)
        : strangeness(row, columns, isNew, timesOf),
    'word above numbers': row.some(
      (cell, i) => isWord(cell) && !isBooleanCell(cell) && isNew(cell) && isAboveNumbers[i],
    ),
    'numbered columns': isNumbered,
    'unnamed index': isIndexed && 1 + Number(isAboveNumbers[0]),
    'both sides named, by labels': sides.has('true') && sides.has('pred'),
    'labels among the names': Math.min(2, labels.length) * (namesBothSides ? 0.5 : 1),
    'numbers among the names':
      !isNumbered &&
      row.length > 1 &&
      !newNames.some((name) => roleOf(name) ?? sideOf(name)) &&
      row.some((cell) => isNumber(clean(cell))) &&
      2,
    'names in the next row': below.length > 2 && Math.min(2, sum(nextNames.map(weightOfName))),
    'as long as the other list':
      row.length === 1 &&
      newNames.length === 0 &&
      around.others.some(
        ({ first, extraRows }) =>
          extraRows === 0 && first !== row[0] && !(isWord(first) && isNew(first)),
      ),
  };
}

/** @param {Cell} cell */
const isBooleanCell = (cell) => isBoolean(String(cell));

/**
 * A row of words that never come again is strange above a column whose labels nearly all do.
 * @type {(row: Cell[], columns: Cell[][], isNew: (cell: Cell) => boolean, timesOf: Surroundings['timesOf']) => number}
 */
function strangeness(row, columns, isNew, timesOf) {
  const cells = filledIn(row);
  const areNew = cells.every((cell) => isWord(cell) && isNew(cell));
  if (!areNew || cells.length < Math.min(2, row.length - 1)) return 0;
  const filled = columns.filter((column, i) => !isEmpty(row[i]) && column.length > 0);
  const rareShare = (/** @type {Cell[]} */ column) =>
    [...new Set(column)].filter((cell) => timesOf(cell) === 1).length / column.length;
  const least = Math.min(...filled.map(rareShare));
  return least <= 0.15 && filled[0]?.length > 1 ? 1 : least <= 0.4 ? 0.5 : 0;
}

/**
 * One new word is less: a list may well start with its rarest class.
 * @type {(first: Cell, rest: Cell[], around: Surroundings) => number}
 */
function strangenessInList(first, rest, { timesOf, others }) {
  // pandas writes `0` above a column with no name.
  if (!(isWord(first) || first === '0') || timesOf(first) > 1) return 0;
  const rowsAClass = rest.length / new Set(rest).size;
  const isCapital = (/** @type {Cell} */ cell) => /^\p{Lu}/u.test(String(cell));
  const standsOut =
    first === 'x' ||
    (isCapital(first) && !rest.some(isCapital)) ||
    others.some(
      (other) => other.first !== first && isWord(other.first) && timesOf(other.first) === 0,
    );
  if (standsOut && rowsAClass > 3) return 1;
  const startsBoth = others.some((other) => other.first === first);
  if (!startsBoth && rowsAClass > 1.5 && others.some(({ extraRows }) => extraRows === 1)) return 1;
  if (rowsAClass < RARE_CLASS || new Set(rest).size === 1) return 0;
  // Dropping a label from one list alone shows in the lengths.
  return startsBoth ? 0.5 : Number(first !== '0');
}

/**
 * pandas numbers the columns that have no name, and classes such as 1, 2 and 3 may stand above
 * their probabilities.
 * @type {(row: Cell[], columns: Cell[][]) => boolean}
 */
function numbersItsColumns(row, all) {
  const names = filledIn(row).map(clean);
  if (!names.every(isInteger) || all.some((column) => column.length === 0)) return false;
  const columns = all.filter((_, i) => !isEmpty(row[i]));
  if (filledIn(row).every((name, i) => name === String(i))) {
    const isUnlike = (/** @type {Cell} */ cell) => !isInteger(String(cell));
    return (
      isEmpty(row[0]) ||
      columns.every(
        (column) => column.filter(isUnlike).length > 0.9 * column.length && !column.includes('0'),
      )
    );
  }
  const isShare = (/** @type {Cell} */ cell) => Number(cell) >= 0 && Number(cell) <= 1;
  return (
    names.length > 1 &&
    !names.every(isShare) &&
    columns.every((column) => column.every(isShare) && column.map(clean).some(isFraction))
  );
}

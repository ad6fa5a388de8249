// Whether a table's rows stand for several, and what a pivot table adds to such rows.
import { filledIn, isEmpty, isMissingWord, spell, toCount } from '../cells.js';
import { LEAST_TOTAL } from '../matrix/margins.js';
import { fault, note } from '../messages.js';
import { isCountName } from '../names.js';

/** @import { Profile } from './profile.js' */
/** @import { Cell, Context } from '../stages.js' */

/**
 * The columns that may count the rows. pandas' `count()` writes the counts under each other
 * column's name, be it `id`.
 * @type {(sides: Profile[], all: Profile[]) => Profile[]}
 */
function spareColumns(sides, all) {
  const spare = all.filter((one) => !one.role && one.size > 0);
  const rest = spare.filter(({ isIndex }) => !isIndex);
  const areCopies = rest.every(({ cells }) =>
    cells.every((cell, row) => cell === rest[0].cells[row]),
  );
  if (rest.length > 0) return areCopies ? rest.slice(0, 1) : rest;
  const keys = sides.map(({ cells }) => cells);
  const isGrouped = keys.some((cells) => cells.length > 3 && runsIn(cells) === new Set(cells).size);
  return spare.filter(
    ({ index, cells, isUnique }) =>
      sides.every((side) => side.index < index) &&
      (!isUnique ||
        (isGrouped && cells.some((cell, row) => Number(cell) < Number(cells[row - 1])))),
  );
}

/** @param {Cell[][]} columns */
function hasRepeatedRow(columns) {
  const rows = columns[0].map((_, row) => columns.map((cells) => spell(cells[row])).join('\n'));
  return new Set(rows).size < rows.length;
}

/** @param {Cell[]} cells */
const runsIn = (cells) => cells.filter((cell, row) => row === 0 || cell !== cells[row - 1]).length;

/**
 * Merged cells and pivot tables write a label once for several rows, and leave blanks below it.
 * @type {(sides: Profile[], isCounted: boolean) => void}
 */
function checkNotMerged(sides, isCounted) {
  const [{ cells, column, input }, ...others] = sides.toSorted((a, b) => a.index - b.index);
  const filled = filledIn(cells);
  const blanks = cells.length - filled.length;
  if (blanks === 0 || isEmpty(cells[0])) return;
  let [above] = cells;
  const filledDown = cells.map((cell) => {
    if (!isEmpty(cell)) above = cell;
    return above;
  });
  const isMerged = isCounted
    ? runsIn(filled) === filled.length &&
      !hasRepeatedRow([filledDown, ...others.map((side) => side.cells)])
    : blanks > filled.length && new Set(filled).size === filled.length;
  if (isMerged) throw fault('unclear-blanks', { column, input });
}

/**
 * @param {Profile[]} sides
 * @param {Profile[]} all
 * @param {Context} context
 */
export function findCount(sides, all, { notes }) {
  const rest = spareColumns(sides, all);
  const numbers = rest.filter(
    ({ cells, proposed }) =>
      !proposed && cells.filter((cell) => toCount(cell) !== undefined).length * 2 > cells.length,
  );
  const named = numbers.find(({ name }) => isCountName(name));
  if (numbers.length === 0) return undefined;
  if (hasRepeatedRow(sides.map(({ cells }) => cells))) {
    if (named) notes.push(note('count-not-used', { column: named.column, input: named.input }));
    return undefined;
  }
  // polars calls its count `len` and has no index: beside one, that may be a text's length.
  const isLength = named?.name === 'len' && all.some(({ isIndex }) => isIndex);
  if (named && rest.length === 1 && !isLength) return named;
  const [only] = rest.length === 1 ? numbers : [];
  const isWhole = only?.cells.every((cell) => Number.isInteger(toCount(cell) ?? 0));
  const isShare = /prop|share|perc|pct|frac|weight|比例|占比/i.test(only?.name ?? '');
  const doubtful = named ?? (isWhole || isShare ? only : undefined);
  if (doubtful) throw fault('unclear-count', { column: doubtful.column });
  return undefined;
}

/**
 * ROLLUP and pivot tables add a row for each label, with its sum and no label of the other side.
 * @type {(sides: Profile[], count: Profile) => void}
 */
function checkNoSubtotals(sides, count) {
  const isBlank = (/** @type {Cell} */ cell) => spell(cell) === '' || isMissingWord(spell(cell));
  const blanks = count.cells.map((_, row) => sides.map(({ cells }) => isBlank(cells[row])));
  /** @param {(blank: boolean[]) => boolean} test */
  const countsWhere = (test) =>
    count.cells.filter((_, row) => test(blanks[row])).map((cell) => toCount(cell) ?? 0);
  const sum = (/** @type {number[]} */ counts) => counts.reduce((a, b) => a + b, 0);
  const total = sum(countsWhere((blank) => !blank.includes(true)));
  for (const side of sides.keys()) {
    const counts = countsWhere((blank) => blank.every((is, i) => is === (i === side)));
    // The grand total may stand among them.
    const isSummed = [total, 2 * total].includes(sum(counts));
    if (counts.length > 1 && total >= LEAST_TOTAL && isSummed)
      throw fault('unclear-subtotals', { column: sides[side].column, input: count.input });
  }
}

/**
 * @param {Profile[]} sides
 * @param {Profile[]} all
 */
export function checkNotGrouped(sides, all) {
  // pandas calls the column of its sizes `0`.
  const count = all.find(
    ({ name, role }) => role === 'count' || (!role && (isCountName(name) || name === '0')),
  );
  checkNotMerged(sides, Boolean(count));
  if (count) checkNoSubtotals(sides, count);
}

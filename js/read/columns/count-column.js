// Whether a table's rows stand for several, and what a pivot table adds to such rows.
import { filledIn, isEmpty, toCount } from '../cells.js';
import { LEAST_TOTAL } from '../matrix/margins.js';
import { ask, note } from '../messages.js';
import { isCountName, isNameOf } from '../names.js';
import { sum } from '../sums.js';
import { runsIn, tellRowsApart } from './profile.js';

/** @import { Profile } from './profile.js' */
/** @import { Context } from '../stages.js' */

const MOST_FURTHER_KEYS = 3;

/**
 * A table of counts has each pair once, or once for each value of its further keys, such as `fold`.
 * @param {Profile[]} sides
 * @param {Profile[]} spare The other columns.
 * @param {Context} context
 * @returns {Profile | undefined}
 */
export function findCount(sides, spare, { notes }) {
  const numbers = spare.filter(
    (one) =>
      (!one.isCounting || isCountName(one.name)) &&
      (!one.isIndex || isCountUnderId(one, sides)) &&
      (!isNameOf(one.name, 'attribute') || followsSortedKeys(one, sides)) &&
      holdsCounts(one),
  );
  const named =
    numbers.find(({ name }) => isCountName(name)) ??
    numbers.find((one) => numbers.some((other) => areSharesOf(other, one)));
  const candidates = named
    ? [named]
    : numbers.filter((one) =>
        one.hasFractions ? isNameOf(one.name, 'share') : !one.isBinary || one.labels.size === 1,
      );
  const fitting = candidates.filter((one) =>
    isGroupedBy(sides, furtherKeys(one, sides, spare), one === named),
  );
  const hasIds = spare.some(
    (one) =>
      !['', 'index'].includes(one.name) &&
      (one.isIndex || (one.isMostlyUnique && !one.isNumeric)) &&
      one.isUnique,
  );
  const isOneTable = sides.every(({ layout }) => layout === named?.layout);
  if (named && fitting.length > 0 && !hasIds && isOneTable) return named;

  // Beside ids or text, `n` or `len` is more likely to describe a row than to count it.
  const isDoubtful =
    named &&
    !hasIds &&
    spare.every((one) => one === named || one.isIndex || one.labels.size * 3 <= one.cells.length) &&
    !/^len$/i.test(named.name);
  const hasText = hasIds || spare.some((one) => one.isUnique && !one.isNumeric && !one.isIndex);
  const doubtful = isDoubtful
    ? [named]
    : fitting.filter((one) => one === named || !hasText || one.isIndex);
  if (doubtful.length > 0) throw askForCount(doubtful);
  if (named) notes.push(note('count-not-used', { column: named.column, input: named.input }));
  return undefined;
}

/** @param {Profile[]} columns */
export const askForCount = (columns) =>
  ask('unclear-count', { column: columns[0].column }, [
    ...columns.slice(0, 4).map(({ column, choice }) => ({
      code: 'count',
      details: { column },
      options: { count: choice },
    })),
    { code: 'no-count', options: { count: false } },
  ]);

/** @param {Profile} column */
const holdsCounts = ({ cells, namedRole }) =>
  !namedRole && cells.filter((cell) => toCount(cell) !== undefined).length * 2 > cells.length;

/**
 * Whether one column gives another's counts as shares of their total, as a percentage does.
 * @type {(shares: Profile, counts: Profile) => boolean}
 */
function areSharesOf({ numbers: shares }, { numbers: counts, isBinary }) {
  const total = sum(counts);
  const fit = (/** @type {number} */ scale) =>
    counts.every(
      (count, row) =>
        Number.isInteger(count) && Math.abs(shares[row] / scale - count / total) < 0.006,
    );
  return shares !== counts && !isBinary && counts.length > 2 && (fit(1) || fit(100));
}

/**
 * pandas' `count()` sorts the pairs, and writes the counts under each other column's name.
 * @type {(column: Profile, sides: Profile[]) => boolean}
 */
const followsSortedKeys = ({ index }, sides) =>
  sides.every((side) => side.index < index) &&
  sides.some(({ keys, labels }) => keys.length > 2 && runsIn(keys) === labels.size);

/** @type {(column: Profile, sides: Profile[]) => boolean} Ids would differ, and mostly rise. */
function isCountUnderId(column, sides) {
  if (sides.some((side) => side.index > column.index)) return false;
  const falls = column.numbers.some((number, row, all) => number < all[row - 1]);
  return !column.isUnique || (falls && column.cells.length > 3 && followsSortedKeys(column, sides));
}

/**
 * The columns that the rows must be grouped by too, if `count` counts them.
 * @type {(count: Profile, sides: Profile[], spare: Profile[]) => Profile[]}
 */
function furtherKeys(count, sides, spare) {
  if (tellRowsApart(sides)) return [];
  // Keys stand before the figures that were worked out for them.
  const last = Math.max(count.index, ...sides.map(({ index }) => index));
  return spare.filter(
    (one) =>
      one !== count &&
      one.index < last &&
      !one.hasFractions &&
      !one.isUnique &&
      one.labels.size > 1,
  );
}

/** @type {(sides: Profile[], keys: Profile[], isNamed: boolean) => boolean} */
function isGroupedBy(sides, keys, isNamed) {
  if (keys.length > MOST_FURTHER_KEYS || !tellRowsApart([...sides, ...keys])) return false;
  // Features tell rows apart too, but leave most of their combinations without a row.
  const groups = keys.reduce((product, { labels }) => product * labels.size, 1);
  return keys.length === 0 || sides[0].keys.length >= groups * (isNamed ? 1 : 2.5);
}

/**
 * Asks about blank labels that are a spreadsheet's layout, and no missing values.
 * @type {(sides: Profile[], count: Profile | undefined) => void}
 */
export function checkBlanks(sides, count) {
  const [first, ...others] = sides.toSorted((a, b) => a.index - b.index);
  const summed = count && sides.find((side) => hasSubtotals(side, sides, count));
  const column = hasMergedCells(first, others, count) ? first : summed;
  if (!column) return;
  const code = column === summed ? 'unclear-subtotals' : 'unclear-blanks';
  throw ask(code, { column: column.column, input: column.input }, [
    { code: 'blanks-are-missing', options: { missing: 'wrong' } },
    { code: 'drop-blanks', options: { missing: 'drop' } },
  ]);
}

/**
 * Merged cells and pivot tables write a label once for several rows, and leave blanks below it.
 * @type {(column: Profile, others: Profile[], count: Profile | undefined) => boolean}
 */
function hasMergedCells({ cells }, others, count) {
  const filled = filledIn(cells);
  const blanks = cells.length - filled.length;
  if (blanks === 0 || isEmpty(cells[0])) return false;
  if (!count) return blanks > filled.length && new Set(filled).size === filled.length;
  let [above] = cells;
  const rows = cells.map((cell, row) => {
    if (!isEmpty(cell)) above = cell;
    return [above, ...others.map(({ keys }) => keys[row])].join('\n');
  });
  return runsIn(filled) === filled.length && new Set(rows).size === rows.length;
}

/**
 * ROLLUP and pivot tables add a row for each label, with its sum and no label of the other side.
 * @type {(side: Profile, sides: Profile[], count: Profile) => boolean}
 */
function hasSubtotals(side, sides, count) {
  /** @param {Profile} [blank] The one side that has no label. */
  const countsWhere = (blank) =>
    count.cells
      .filter((_, row) => sides.every((one) => (one.keys[row] === '') === (one === blank)))
      .map((cell) => toCount(cell) ?? 0);
  const [total, summed] = [countsWhere(), countsWhere(side)].map(sum);
  // The grand total may stand among them.
  return (
    countsWhere(side).length > 1 && total >= LEAST_TOTAL && [total, 2 * total].includes(summed)
  );
}

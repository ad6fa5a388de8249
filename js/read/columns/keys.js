// The columns that two tables have in common, which say whether their rows are in the same order.
import { isNested } from '../cells.js';
import { isIdName, wordsOf } from '../names.js';
import { isIrregular, rowKeys, tellRowsApart } from './profile.js';

/** @import { Profile } from './profile.js' */

/**
 * @typedef {object} Key
 * @property {Profile[]} left Its columns in the truth's table.
 * @property {Profile[]} right
 * @property {'id' | 'index' | 'shared'} kind A name or an option says that it is an `id`. An
 *   `index` may be no more than each table's own row numbers.
 */

/** @typedef {{ left: Profile, right: Profile }} Twin A column that both tables have. */

/** With this many different values, a column that is the same in both tables is no label. */
const MANY_VALUES = 30;

/**
 * @param {Profile[]} lefts The truth's table, without the columns that have another role.
 * @param {Profile[]} rights
 * @param {boolean} areWhole Whether the heads are all rows. If not, shuffled ids may not meet in them.
 * @param {Twin[]} [truths] The truth's column in each, if both have one.
 * @returns {Key | undefined}
 */
export function findKey(lefts, rights, areWhole, truths = []) {
  const [own, others] = [lefts, rights].map((columns) =>
    columns
      .filter(
        (one) => !one.hasFractions && one.size > 0 && !one.namedRole && one.layout.names.length > 1,
      )
      .filter(({ cells }) => !cells.some(isNested)),
  );
  const common = own.flatMap((left) => {
    const right =
      others.find((one) => left.name !== '' && wordsOf(one.name) === wordsOf(left.name)) ??
      others.find(
        (one) =>
          namesRows(left) &&
          namesRows(one) &&
          left.isIndex &&
          one.isIndex &&
          (left.name === one.name || left.overlap(one) > 0.5),
      ) ??
      others.find(
        (one) =>
          namesRows(left) && namesRows(one) && left.overlap(one) > (left.isNumeric ? 0.99 : 0.1),
      );
    const mayMeet =
      right && (left.isIndex || left.overlap(right) > 0.5 || (!areWhole && left.labels.size > 1));
    return mayMeet ? [{ left, right }] : [];
  });
  // Where the order is sure, what differs was measured in each run, as `latency` and `correct` are.
  const twins = [...common, ...truths].some(confirmsOrder)
    ? common.filter((twin) => twin.left.isIndex || areEqual(twin))
    : common;
  const rank = (/** @type {Twin} */ { left, right }) =>
    isIdName(left.name) ? 0 : !left.isIndex ? 1 : left.isCounting && right.isCounting ? 3 : 2;
  const [single] = twins
    .filter(({ left }) => left.isUnique && (left.isIndex || !left.isNumeric || left.isMostlyUnique))
    .sort((a, b) => rank(a) - rank(b) || b.left.overlap(b.right) - a.left.overlap(a.right));
  const ids = twins.filter(({ left }) => isIdName(left.name));
  const areIdsEnough = ids.length > 0 && tellRowsApart(ids.map(({ left }) => left));
  const parts =
    single && (rank(single) === 0 || !areIdsEnough) ? [single] : areIdsEnough ? ids : twins;
  if (parts.length === 0) return undefined;
  const [left, right] = [parts.map((one) => one.left), parts.map((one) => one.right)];
  const isId = left.every(({ name }) => isIdName(name)) && (areIdsEnough || namesRows(left[0]));
  return {
    left,
    right,
    kind: isId ? 'id' : parts.length === 1 && left[0].isIndex ? 'index' : 'shared',
  };
}

/** @param {Twin} twin As far as both heads go. */
const areEqual = ({ left, right }) =>
  left.keys.every((key, row) => key === (right.keys[row] ?? key));

/** @param {Twin} twin */
const confirmsOrder = (twin) => areEqual(twin) && isIrregular(twin.left.keys);

/** @param {Profile} column */
const namesRows = ({ labels, cells }) => labels.size > 0.8 * cells.length;

/**
 * Whether a key has so many values that it cannot be part of a label.
 * @param {Key} key
 */
export function isTelling({ left, right }) {
  const [column] = left;
  const isVaried =
    column.labels.size >= MANY_VALUES || (namesRows(column) && column.cells.length > 2);
  return isVaried && column.overlap(right[0]) > 0.9;
}

/**
 * Puts the head of a column of the right table into the order of the left one.
 * @param {Key | undefined} key
 * @returns {(column: Profile) => (string | undefined)[]}
 */
export function alignerFor(key) {
  if (!key || !tellRowsApart(key.left)) return ({ keys }) => keys;
  const rowOf = new Map(rowKeys(key.right).map((id, row) => [id, row]));
  const rows = rowKeys(key.left).map((id) => rowOf.get(id) ?? -1);
  const meet = rows.filter((row) => row >= 0).length * 2 > rows.length;
  return ({ keys }) => (meet || key.kind === 'id' ? rows.map((row) => keys[row]) : keys);
}

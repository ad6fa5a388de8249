// Which columns join two tables.
import { spell } from '../cells.js';
import { fault } from '../messages.js';
import { isIdName, wordsOf } from '../names.js';

/** @import { Profile } from './profile.js' */

/** @param {Profile[][]} inputs */
export function findIds([first, second]) {
  const isKey = (/** @type {Profile} */ one) =>
    !one.role && !one.proposed && !one.hasFractions && one.labels.size > 0.8 * one.cells.length;
  const [left, right] = [first, second].map((columns) =>
    columns.length > 1 ? columns.filter(isKey) : [],
  );
  // A table's only column besides its index holds the labels.
  const isLabels = (/** @type {Profile} */ one) =>
    first.every((other) => other.isIndex !== (other === one));
  const pairs = left.flatMap((one) => {
    const twin = right.find(({ name }) => wordsOf(name) === wordsOf(one.name));
    const alike = right.find(
      (other) => isIdName(one.name) && isIdName(other.name) && other.shares(one),
    );
    return twin || alike ? [/** @type {Profile[]} */ ([one, twin ?? alike])] : [];
  });
  const ids = pairs.find(([one]) => isIdName(one.name));
  for (const profile of ids ?? []) profile.role = 'id';
  // The first key may have another name in the other table.
  const [key] = left;
  const renamed = right
    .filter((other) => key?.shareIn(other) > (other.isNumeric ? 0.99 : 0.1))
    .map((other) => [key, other]);
  const shuffled = (pairs.length > 0 ? pairs : renamed).find(
    ([one, twin]) =>
      one.cells.length > 2 &&
      !isLabels(one) &&
      (one.name !== '' || !one.isNumeric || (one.shareIn(twin) === 1 && twin.shareIn(one) === 1)) &&
      (one.isIndex || one.shareIn(twin) > 0 || one.cells.length > 100) &&
      (one.name !== '' || one.shares(twin)) &&
      one.cells.some(
        (cell, row) => row < twin.cells.length && spell(cell) !== spell(twin.cells[row]),
      ),
  );
  if (!ids && shuffled) throw fault('unclear-order', { name: shuffled[0].name || '1' });
  return ids;
}

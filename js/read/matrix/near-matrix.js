// A square with names on both axes that is no matrix as it stands, and no table of rows either.
import { filledIn, isBlankRow, isNumber, spell, toCount } from '../cells.js';
import { fault } from '../messages.js';
import { isKnownName } from '../names.js';

/** @import { Grid } from './find.js' */
/** @import { Cell } from '../stages.js' */
/** @import { Axes } from '../types.js' */

/**
 * Names the fault. Axes that are named unalike, as `Test +` and `Disease +` are, pair in order
 * once the user says which is the truth.
 * @param {Cell[][]} given
 * @param {Axes} [axes]
 * @returns {Grid | undefined}
 */
export function nearMatrix(given, axes) {
  const [header = [], ...body] = given.filter((row) => !isBlankRow(row));
  const columnNames = filledIn(header).map(spell);
  const size = columnNames.length;
  if (size < 2 || body.length !== size || body.some((row) => row.length !== size + 1))
    return undefined;
  const rowNames = body.map(([name]) => spell(name));
  if (rowNames.some(isNumber) || new Set(rowNames).size < size) return undefined;
  const cells = body.map((row) => row.slice(1));
  const [value, ...more] = cells.flat().filter((cell) => toCount(cell) === undefined);
  if (value !== undefined) {
    const isMatched = more.length < size && rowNames.every((name, i) => name === columnNames[i]);
    if (isMatched) throw fault('bad-matrix', { reason: 'cell', value: spell(value) });
    return undefined;
  }
  const counts = cells.map((row) => row.map((cell) => toCount(cell) ?? 0));
  if (axes) {
    const names = axes === 'truth-in-rows' ? rowNames : columnNames;
    return { counts, rowNames: names, columnNames: names, isNamed: true };
  }
  const isLabels = counts.every((row) => row.every((count) => count <= size));
  if (isLabels || columnNames.some(isKnownName)) return undefined;
  throw fault('bad-matrix', {
    reason: 'names',
    rowLabels: rowNames.slice(0, 3),
    columnLabels: columnNames.slice(0, 3),
  });
}

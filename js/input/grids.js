// Input with several values a row, and how it is copied to C row after row.
import { F1Error, show } from '../errors.js';
import { isList, placeOf } from './labels.js';
import { fromTensor } from './tensors.js';

/** @import { Column } from './columns.js' */

/**
 * The values as one flat list, or else as a list for each row.
 * @typedef {{ argument: string, rows: number, columns: number } & (
 *   { flat: Column, lists?: undefined } | { flat?: undefined, lists: ArrayLike<Column> })} Grid
 */

/**
 * From a vector, equally long rows, `{ data, columns }` or a tensor.
 * @param {unknown} given
 * @param {string} argument
 * @param {string} [hint] What to do about rows of unequal length.
 * @returns {Grid}
 */
export function toGrid(given, argument, hint = 'Give each row a value for every column.') {
  const input = fromTensor(given);
  /** @type {(message: string, position?: number) => F1Error} */
  const refusal = (message, position) =>
    new F1Error('bad-input', `${placeOf(argument, position)} ${message}`, { argument, position });
  if (!isList(input)) {
    const { data, columns, dims } = Object(input);
    if (dims?.length > 2) {
      throw refusal(`has ${dims.length} dimensions. Reshape it to two: rows, and then columns.`);
    }
    if (!isList(data)) {
      throw refusal(`is ${show(input)}. Give an array, a typed array or { data, columns }.`);
    }
    if (!Number.isInteger(columns) || columns < 1 || data.length % columns !== 0) {
      throw refusal(
        `has ${data.length} values, and columns is ${show(columns)}. Set columns to the number of values in a row.`,
      );
    }
    return { argument, rows: data.length / columns, columns, flat: data };
  }
  const first = input[0];
  if (!isList(first)) return { argument, rows: input.length, columns: 1, flat: input };
  for (let position = 0; position < input.length; position++) {
    const row = input[position];
    if (!isList(row))
      throw refusal(`is ${show(row)}, but the first row is a list. ${hint}`, position);
    if (row.length !== first.length) {
      throw refusal(
        `has ${row.length} values, but the first row has ${first.length}. ${hint}`,
        position,
      );
    }
  }
  if (first.length === 0) throw refusal(`is empty. ${hint}`, 0);
  const lists = /** @type {ArrayLike<Column>} */ (input);
  return { argument, rows: input.length, columns: first.length, lists };
}

/**
 * A value by its index in row-major order, and how a message names its place.
 * @param {Grid} grid
 * @param {number} index
 */
export function cellOf({ argument, columns, flat, lists }, index) {
  const position = Math.floor(index / columns);
  const column = index % columns;
  const place = placeOf(argument, position) + (columns > 1 ? `[${column}]` : '');
  const value = lists ? lists[position][column] : flat[index];
  return { place, value, details: { argument, position, column, value } };
}

/**
 * A feed's `fill` for a whole grid. Its ranges are of values, and hold whole rows.
 * @template W
 * @param {Grid} grid
 * @param {(values: Column, start: number, end: number, window: W, at: number) => void} copy
 * @returns {(window: W, start: number, end: number) => void}
 */
export function gridFill({ columns, flat, lists }, copy) {
  if (!lists) return (window, start, end) => copy(flat, start, end, window, 0);
  return (window, start, end) => {
    for (let at = 0, row = start / columns; at < end - start; at += columns) {
      copy(lists[row++], 0, columns, window, at);
    }
  };
}

/**
 * @param {Grid} first
 * @param {Grid} second
 */
export function checkSameColumns(first, second) {
  if (first.columns === second.columns) return;
  throw new F1Error(
    'unequal-lengths',
    `${first.argument} has ${first.columns} columns but ${second.argument} has ${second.columns}. Give one column a label in each.`,
    { argument: second.argument, lengths: [first.columns, second.columns] },
  );
}

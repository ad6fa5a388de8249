// Spans as cells hold them.
import { isSpan, partsOf } from '../../entities/spans.js';

/** @import { Cell } from '../stages.js' */

/** @param {unknown} value Literals in text keep their whole numbers as they are written. */
const numberOf = (value) =>
  typeof value === 'string' && /^-?\d+$/.test(value) ? Number(value) : value;

/**
 * The start, end and type of an item that is meant as a span, sound or not.
 * @param {Cell} item Label Studio puts the span under `value`.
 */
export function spanIn(item) {
  if (typeof item !== 'object' || item === null) return undefined;
  const [start, end, type] = partsOf(
    Object(item).value?.start === undefined ? item : Object(item).value,
  );
  const parts = [numberOf(start), numberOf(end), type];
  return isSpan(parts) ? parts : undefined;
}

/**
 * The list in spaCy's `{ entities: [...] }`, alone or after its text.
 * @param {Cell} cell
 * @returns {Cell[] | undefined}
 */
export function annotationsIn(cell) {
  const { entities } = Object(Array.isArray(cell) && cell.length === 2 ? cell[1] : cell);
  return Array.isArray(entities) ? entities : undefined;
}

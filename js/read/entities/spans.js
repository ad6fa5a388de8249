// Spans as cells hold them.
import { isSpan, partsOf } from '../../entities/spans.js';

/** @import { Entity } from '../../entities/types.js' */
/** @import { Cell } from '../stages.js' */

/** @param {any} value Literals in text keep their whole numbers as they are written. */
const numberOf = (value) =>
  typeof value === 'string' && /^-?\d+$/.test(value) ? Number(value) : value;

/**
 * An item that is meant as a span, sound or not.
 * @param {Cell} item Label Studio puts the span under `value`.
 * @returns {Entity | undefined}
 */
export function spanIn(item) {
  if (typeof item !== 'object' || item === null) return undefined;
  const { value } = Object(item);
  const [from, to, label] = partsOf(value?.start === undefined ? item : value);
  const [start, end] = [from, to].map(numberOf);
  const span = Array.isArray(item) ? [start, end, label] : { start, end, label };
  return isSpan(span) ? { start, end, label: String(label) } : undefined;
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

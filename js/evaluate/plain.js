/** @import { Evaluation, LiveEvaluation } from './types.js' */

/**
 * An evaluation that is the same after a trip through JSON: matrices are in their stored form,
 * NaN is `null`, a bigint is text, and no field is `undefined`.
 * @param {Evaluation | LiveEvaluation} evaluation
 * @returns {Evaluation}
 */
export function toPlain({ reading, ...results }) {
  // Results get posted, so they hold none of the rows that the reader keeps for a preview.
  const inputs = reading?.inputs.map((input) => ({ ...input, preview: undefined }));
  return plain({ ...results, reading: reading && { ...reading, inputs } });
}

/**
 * @param {any} value
 * @returns {any}
 */
function plain(value) {
  // Adding 0 turns -0 into 0.
  if (typeof value === 'number') return Number.isFinite(value) ? value + 0 : null;
  if (typeof value === 'bigint') return String(value);
  if (typeof value !== 'object' || value === null) return value ?? null;
  if (typeof value.toJSON === 'function') return value.toJSON();
  if (Symbol.iterator in value) return Array.from(value, plain);
  /** @type {Record<string, unknown>} */
  const copy = {};
  for (const key in value) if (value[key] !== undefined) copy[key] = plain(value[key]);
  return copy;
}

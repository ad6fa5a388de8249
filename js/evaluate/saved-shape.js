// The fields of an evaluation that the views rely on. A saved one may have been edited by hand.
import { isReport } from '../format/report.js';
import { FIGURES } from './figures.js';

/** @typedef {(value: any) => boolean} Shape */

/** @type {Shape} */
const text = (value) => typeof value === 'string';
/** @type {Shape} JSON writes NaN as `null`. */
const number = (value) => value === null || typeof value === 'number';
/** @type {(shape: Shape) => Shape} */
const optional = (shape) => (value) => value === undefined || shape(value);
/** @type {(shape: Shape) => Shape} */
const listOf = (shape) => (value) => Array.isArray(value) && value.every(shape);
/** @type {(fields: Record<string, Shape>) => Shape} */
const object = (fields) => (value) =>
  Object(value) === value && Object.entries(fields).every(([name, shape]) => shape(value[name]));

/** @type {Shape} */
const figureId = (value) => Object.hasOwn(FIGURES, value);
const FIGURE = { id: figureId, value: number, low: optional(number), high: optional(number) };
const figure = object(FIGURE);
const notes = listOf(object({ code: text, message: text }));
const SPREAD = { mean: number, sd: number };
const SCORES = { precision: number, recall: number };

const MODEL = {
  name: text,
  report: (/** @type {any} */ value) => isReport(value) && notes(value.notes),
  trueClasses: object({ ...SCORES, f1: number }),
  invalid: object({ rows: number }),
  figures: listOf(figure),
};

const model = object({
  ...MODEL,
  scores: optional(
    listOf(object({ bestThreshold: optional(object({ ...SCORES, fscore: number })) })),
  ),
  probabilities: optional(object({ bins: listOf(object({ count: number })) })),
  confidentMistakes: optional(listOf(object({ line: number, confidence: number }))),
  mistakes: optional(object({ missed: number, spurious: number })),
  tokens: optional(isReport),
  groups: optional(listOf(object({ ...MODEL, headline: figure }))),
  acrossGroups: optional(object({ ...SPREAD, headline: optional(object(SPREAD)) })),
});

const CHANGE = { a: number, b: number, difference: number };
const changes = listOf(object(CHANGE));

const comparison = object({
  ...CHANGE,
  modelA: text,
  modelB: text,
  id: figureId,
  low: number,
  high: number,
  pValue: number,
  verdict: object({ code: text }),
  notes,
  classes: optional(object({ gained: changes, lost: changes })),
});

const evaluation = object({
  headline: figure,
  models: listOf(model),
  ranking: listOf(object({ ...FIGURE, model: text })),
  comparisons: listOf(comparison),
  checks: listOf(object({ passed: (value) => typeof value === 'boolean', message: text })),
  notes,
  reading: optional(object({ inputs: listOf(object({ columns: listOf(object({})) })) })),
});

/**
 * Whether a value is a whole evaluation of this release.
 * @param {any} value
 */
export function isWholeEvaluation(value) {
  if (!evaluation(value)) return false;
  const names = new Set(value.models.map((/** @type {any} */ one) => one.name));
  return value.ranking.every((/** @type {any} */ one) => names.has(one.model));
}

// What an evaluation comes to, in words. They hold users' labels, which each view must escape.
import { ruleOf } from '../entities/words.js';
import { figureName } from '../evaluate/names.js';
import { formatDifference, formatInterval, formatP, formatScore } from './text.js';

/** @import { Evaluation, Figure, ModelComparison } from '../evaluate/types.js' */
/** @import { Reading } from '../read/types.js' */
/** @import { Style } from './style.js' */

const MOST_COLUMNS_NAMED = 4;

/** @param {string} text */
export const capitalised = (text) => text[0].toUpperCase() + text.slice(1);

/**
 * The headline of one model, or how the last of several did against the baseline.
 * @param {Evaluation} evaluation
 * @param {Style} style
 * @returns {{ claim: string, support: string }}
 */
export function verdictOf(evaluation, style) {
  const { claim, support } = resultOf(evaluation, style);
  const { report } = evaluation.models[0];
  return { claim, support: 'match' in report ? `${support} ${ruleOf(report)}`.trim() : support };
}

/** @type {typeof verdictOf} */
function resultOf({ headline, models, ranking, comparisons }, { digits }) {
  /** @param {Figure} figure */
  const stated = (figure) => `${figureName(figure)} is ${formatScore(figure.value, digits)}`;
  if (models.length === 1) {
    const interval = formatInterval(headline, digits);
    const other = models[0].figures.filter(
      ({ id }) => id === 'trueClassesF1' && headline.id === 'macroF1',
    );
    const support = [
      ...(interval ? [`its 95% interval is ${interval}`] : []),
      ...other.map(stated),
    ];
    return {
      claim: `${capitalised(stated(headline))}.`,
      support: support.map((one) => `${capitalised(one)}.`).join(' '),
    };
  }
  const leaders = ranking.filter(({ rank }) => rank === 1).map(({ model }) => model);
  const lead = `${leaders.join(' and ')} ${leaders.length > 1 ? 'rank' : 'ranks'} first: ${stated(ranking[0])}.`;
  const last = comparisons.findLast(({ id }) => id === ranking[0].id);
  if (!last) return { claim: lead, support: '' };
  const { difference, pValue } = last;
  const interval = formatInterval(last, digits, formatDifference);
  const p = pValue !== null && pValue < 0.0001 ? 'p' : 'p =';
  const test = interval && ` (${interval}; ${p} ${formatP(pValue)})`;
  const move = `The difference in ${figureName(ranking[0])} is ${formatDifference(difference, digits)}${test}.`;
  return { claim: claimOf(last), support: models.length > 2 ? `${move} ${lead}` : move };
}

/** @param {ModelComparison} comparison */
function claimOf({ modelA, modelB, verdict: { code } }) {
  if (code === 'b-better') return `${modelB} is better than ${modelA}.`;
  if (code === 'a-better') return `${modelB} is worse than ${modelA}.`;
  if (code === 'same-predictions') return `${modelB} predicts the same as ${modelA}.`;
  return `These rows do not show whether ${modelB} is better than ${modelA}.`;
}

/**
 * Each gate's result, the failed ones first.
 * @param {Evaluation} evaluation
 */
export const checkLines = ({ checks }) =>
  [...checks]
    .sort((a, b) => Number(a.passed) - Number(b.passed))
    .map(({ passed, message }) => ({ passed, word: passed ? 'Passed' : 'Failed', message }));

/**
 * Every note, of the evaluation and of its parts, once.
 * @param {Evaluation} evaluation
 */
export function noteLines({ notes, comparisons, models }) {
  const all = [
    ...notes,
    ...comparisons.flatMap((comparison) => comparison.notes),
    ...models.flatMap(({ name, report }) =>
      report.notes.map((note) =>
        models.length > 1 ? { ...note, message: `${name}: ${note.message}` } : note,
      ),
    ),
  ];
  return [...new Map(all.map((note) => [note.message, note])).values()];
}

/**
 * How the input was read, and the notes: a line each.
 * @param {Evaluation} evaluation
 */
export const remarksOf = (evaluation) => [
  ...(evaluation.reading ? [describeReading(evaluation.reading)] : []),
  ...noteLines(evaluation).map(({ code, message }) => `Note: ${message} [${code}]`),
];

/** @param {Reading} reading */
export function describeReading({ kind, inputs, rowsRead, rowsUsed, axes }) {
  const forms = [...new Set(inputs.map(({ form }) => form))].join(' and ');
  if (kind === 'matrix') return `Read a matrix (${forms}), ${axes?.replaceAll('-', ' ')}.`;
  const columns = inputs.flatMap((input) =>
    input.header || input.columns.length > 1 ? input.columns : [],
  );
  const roles = new Set(['true', 'pred', 'score', ...columns.map(({ role }) => role)]);
  const parts = [...roles].flatMap((role) => {
    const chosen = columns.filter((one) => role && one.role === role);
    const names = [...new Set(chosen.map(({ name, position }) => name || `column ${position}`))];
    if (names.length === 0) return [];
    return `; ${role}: ${names.length > MOST_COLUMNS_NAMED ? `${names.length} columns` : names.join(', ')}`;
  });
  const used = rowsUsed === rowsRead ? '' : `, used ${rowsUsed}`;
  return `Read ${rowsRead} row${rowsRead === 1 ? '' : 's'} (${forms})${used}${parts.join('')}.`;
}

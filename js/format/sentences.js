// What an evaluation comes to, in words. They hold users' labels, which each view must escape.
import { ruleOf } from '../entities/words.js';
import { showAll } from '../errors.js';
import { figureName } from '../evaluate/names.js';
import { formatDifference, formatInterval, formatP, formatScore } from './text.js';

/** @import { Evaluation, Figure, ModelComparison } from '../evaluate/types.js' */
/** @import { Reading } from '../read/types.js' */
/** @import { Style } from './style.js' */

const MOST_COLUMNS_NAMED = 4;

/** @param {string} text */
const capitalised = (text) => text[0].toUpperCase() + text.slice(1);

/** @typedef {(evaluation: Evaluation, style: Style) => { claim: string, support: string }} Verdict */

/**
 * The headline of one model, or how the last of several did against the baseline.
 * @type {Verdict}
 */
export function verdictOf(evaluation, style) {
  const { models } = evaluation;
  const { claim, support } = (models.length === 1 ? ofOneModel : ofSeveral)(evaluation, style);
  const [{ report }] = models;
  const rule = 'match' in report && ruleOf(report);
  return { claim, support: [support, rule, worseGroupsOf(evaluation)].filter(Boolean).join(' ') };
}

/** @type {(figure: Figure, digits: number) => string} */
const stated = (figure, digits) => `${figureName(figure)} is ${formatScore(figure.value, digits)}`;

/** @type {Verdict} */
function ofOneModel({ headline, models: [{ figures }] }, { digits }) {
  const interval = formatInterval(headline, digits);
  const other = figures.find(({ id }) => id === 'trueClassesF1' && headline.id === 'macroF1');
  const support = [
    interval && `Its 95% interval is ${interval}.`,
    other && `${capitalised(stated(other, digits))}.`,
  ];
  return {
    claim: `${capitalised(stated(headline, digits))}.`,
    support: support.filter(Boolean).join(' '),
  };
}

/** @param {Evaluation} evaluation */
function worseGroupsOf({ models }) {
  const { name, groups = [] } = models[models.length - 1];
  const worse = groups.filter(({ isWorse }) => isWorse).map((group) => group.name);
  if (worse.length === 0) return '';
  const who = models.length > 1 ? name : 'The model';
  return `${who} does worse on ${showAll(worse)} than on the other groups, by more than chance.`;
}

/** @type {Verdict} */
function ofSeveral({ models, ranking, comparisons }, { digits }) {
  const leaders = ranking.filter(({ rank }) => rank === 1).map(({ model }) => model);
  const lead = `${leaders.join(' and ')} ${leaders.length > 1 ? 'rank' : 'ranks'} first: ${stated(ranking[0], digits)}.`;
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

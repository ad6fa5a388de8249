// Models side by side.
import { figureName } from '../evaluate/names.js';
import { formatCount, formatDifference, formatInterval, formatP, formatScore } from './text.js';

/** @import { Evaluation, Figure, ModelComparison, ModelEvaluation } from '../evaluate/types.js' */
/** @import { Style } from './style.js' */
/** @import { Table } from './tables.js' */

/** @type {Record<string, string>} */
const VERDICTS = { 'b-better': 'better', 'a-better': 'worse', 'same-predictions': 'the same' };

/** @param {Pick<Evaluation, 'ranking' | 'models'>} evaluation */
const rankedModels = ({ ranking, models }) =>
  ranking.flatMap(({ model }) => models.find(({ name }) => name === model) ?? []);

/**
 * A table for each figure that models are compared by, with a row a model, in the ranking's order.
 * @param {Evaluation} evaluation
 * @param {Style} style
 * @returns {Table[]}
 */
export function rankingTables({ ranking, models, comparisons }, style) {
  if (ranking.length === 0) return [];
  const [{ id: ranked }] = ranking;
  const inOrder = rankedModels({ ranking, models });
  return [...new Set([ranked, ...comparisons.map(({ id }) => id)])].map((id) => {
    const scores = ranking.map((one, i) => ({
      ...(id === ranked ? one : inOrder[i].figures.find((figure) => figure.id === id)),
      model: one.model,
    }));
    const tests = comparisons.filter((one) => one.id === id);
    const more = id === ranked ? columnsBeside(inOrder, id, style) : [];
    return rankingTable(/** @type {(Figure & { model: string })[]} */ (scores), tests, more, style);
  });
}

/**
 * What a reader needs beside the score that ranks: scikit-learn's macro F1 where that is another
 * number, and the invalid answers.
 * @type {(models: ModelEvaluation[], ranked: Figure['id'], style: Style) => string[][]}
 */
function columnsBeside(models, ranked, { digits, format }) {
  const macro = ['macro F1', ...models.map(({ report }) => formatScore(report.macro.f1, digits))];
  const invalid = ['invalid', ...models.map((model) => formatCount(model.invalid.rows))];
  return [
    ...(ranked === 'trueClassesF1' ? [macro] : []),
    // A paper's page has no room for them, and the comments count them.
    ...(format !== 'latex' && models.some((model) => model.invalid.rows > 0) ? [invalid] : []),
  ];
}

/**
 * @param {(Figure & { model: string })[]} scores
 * @param {ModelComparison[]} comparisons
 * @param {string[][]} more Further columns, each with its title first.
 * @param {Style} style
 * @returns {Table}
 */
function rankingTable(scores, comparisons, more, { digits, format }) {
  const highest = Math.max(...scores.map(({ value }) => value ?? -Infinity));
  const pairs = scores.map(({ model }) => comparisons.find(({ modelB }) => modelB === model));
  /** @type {(cell: (comparison: ModelComparison) => string, ofBaseline?: string) => string[]} */
  const paired = (cell, ofBaseline = '') =>
    pairs.map((one) => (one ? cell(one) : comparisons.length > 0 ? ofBaseline : ''));
  const isCorrected = comparisons.length > 1;
  const columns = [
    ['model', ...scores.map(({ model }) => model)],
    [figureName(scores[0]), ...scores.map(({ value }) => formatScore(value, digits))],
    ['95% interval', ...scores.map((one) => formatInterval(one, digits))],
    ['difference', ...paired((one) => formatDifference(one.difference, digits), 'baseline')],
    [
      isCorrected ? 'interval (Holm)' : '95% interval',
      ...paired((one) => formatInterval(one, digits, formatDifference)),
    ],
    [isCorrected ? 'p (Holm)' : 'p', ...paired(({ pValue }) => formatP(pValue))],
    // A paper's page has no room for what the p-value says already.
    [
      'verdict',
      ...(format === 'latex' ? [] : paired(({ verdict }) => VERDICTS[verdict.code] ?? 'unclear')),
    ],
    ...more,
  ].filter(([, ...cells]) => cells.some(Boolean));
  const rows = scores.map((_, i) => columns.map((column) => column[i + 1]));
  const header = columns.map(([title]) => title);
  return {
    header,
    groups: [rows],
    words: [0, header.lastIndexOf('verdict')],
    plotted: scores,
    best: { column: 1, rows: rows.filter((_, i) => scores[i].value === highest) },
  };
}

/**
 * The classes that gained and lost most against the baseline.
 * @param {Evaluation} evaluation
 * @param {Style} style
 * @returns {Table[]}
 */
export function changeTables({ comparisons, models }, { digits }) {
  const groups = comparisons
    .map(({ modelB, classes: { gained = [], lost = [] } = {} }) =>
      [...gained, ...[...lost].reverse()].map(({ label, a, b, difference }) => [
        modelB,
        String(label),
        formatScore(a, digits),
        formatScore(b, digits),
        formatDifference(difference, digits),
      ]),
    )
    .filter((rows) => rows.length > 0);
  const score = 'masks' in models[0].report ? 'Dice' : 'F1';
  const header = ['model', 'class that moved most', `baseline ${score}`, score, 'change'];
  return groups.length > 0 ? [{ header, groups, words: [0, 1] }] : [];
}

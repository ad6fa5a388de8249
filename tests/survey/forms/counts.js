// Rows that were counted already: matrices, and pairs with their counts.
import {
  boxed,
  countsFromZero,
  csv,
  hasBareLabels,
  inGroups,
  joined,
  jsonLines,
  lines,
  markdown,
  only,
  padded,
  plain,
  printed,
  recordsOf,
  transposed,
} from './writing.js';

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

const countsOf = ({ classes, rows }) =>
  classes.map((truth) =>
    classes.map((pred) => rows.filter((row) => row.truth === truth && row.pred === pred).length),
  );

const labelled = (corner, classes, counts) => [
  [corner, ...classes],
  ...counts.map((row, i) => [classes[i], ...row]),
];

const matrix = (s, corner = '') => labelled(corner, s.classes, countsOf(s));

function withTotals(s, word) {
  const rows = countsOf(s).map((row) => [...row, sum(row)]);
  return labelled('', [...s.classes, word], [...rows, transposed(rows).map(sum)]);
}

/** pandas names the columns in the corner, and the rows on a line of their own. */
function crosstab([[, ...classes], ...rows], rowsName, columnsName) {
  return printed([[columnsName, ...classes], [rowsName, ...classes.map(() => '')], ...rows]);
}

/** Two columns of counts a block. */
function wrappedCrosstab(s) {
  const [index, ...columns] = transposed(matrix(s));
  const blocks = inGroups(columns, 2).map((block) =>
    crosstab(transposed([index, ...block]), ...s.names),
  );
  const goesOn = (block, i) => (i < blocks.length - 1 ? block.replace('\n', '  \\\n') : block);
  return blocks.map(goesOn).join('\n');
}

const rTable = (grid, columnsName) => `          ${columnsName}\n${printed(grid, ' ')}`;

const numpy = (s) =>
  `[${padded(countsOf(s), 0)
    .map((row) => `[${row.join(' ')}]`)
    .join('\n ')}]\n`;

export const MATRICES = {
  'NumPy matrix': only(countsFromZero, numpy),
  'nested lists': only(countsFromZero, (s) => JSON.stringify(countsOf(s))),
  'matrix in a log': only(
    countsFromZero,
    (s) => `Epoch 3/3 - loss: 0.4121\nConfusion matrix:\n${numpy(s)}Saved to runs/7 in 12.5 s\n`,
  ),
  'matrix as csv': (s) => csv(matrix(s, s.pick(['', 'actual', 'true\\pred']))),
  'matrix with totals': (s) => csv(withTotals(s, s.pick(['All', 'Sum', 'Grand Total'])), '\t'),
  'matrix in markdown': (s) => markdown(matrix(s, 'Actual \\ Predicted')),
  'matrix with sides in its labels': (s) =>
    csv([
      ['', ...s.classes.map((label) => `Actual ${plain(label)}`)],
      ...transposed(countsOf(s)).map((row, i) => [`Predicted ${plain(s.classes[i])}`, ...row]),
    ]),
  'matrix with columns in another order': (s) => {
    const [index, ...columns] = transposed(matrix(s, 'actual'));
    return csv(transposed([index, ...columns.reverse()]));
  },
  crosstab: (s) => crosstab(matrix(s), ...s.names),
  'crosstab with margins': (s) => crosstab(withTotals(s, 'All'), ...s.names),
  'crosstab, predictions in rows': (s) => crosstab(transposed(matrix(s)), ...s.names.toReversed()),
  'crosstab that wraps': only((s) => s.classes.length > 2, wrappedCrosstab),
  'R table': only(hasBareLabels, (s) => rTable(matrix(s, 'actual'), 'predicted')),
  caret: only(hasBareLabels, (s) =>
    lines([
      'Confusion Matrix and Statistics\n',
      rTable(transposed(matrix(s, 'Prediction')), 'Reference'),
      '               Accuracy : 0.8',
      '                 95% CI : (0.7, 0.9)',
    ]),
  ),
  'two blocks of an R table': only(
    (s) => hasBareLabels(s) && s.classes.length > 2,
    (s) => {
      const [index, ...columns] = transposed(matrix(s, 'truth'));
      const blocks = inGroups(columns, 2).map((block) =>
        rTable(transposed([index, ...block]), 'pred'),
      );
      return blocks.join('');
    },
  ),
  'four outcomes': only(
    (s) => s.traits.vocabulary === 'bits',
    (s) => {
      const [[tn, fp], [fn, tp]] = countsOf(s);
      const outcomes = s.shuffled(Object.entries({ TP: tp, FP: fp, FN: fn, TN: tn }));
      return s.pick([joined(outcomes, ': '), joined(outcomes, '=').replaceAll('\n', ' ')]);
    },
  ),
};

/** `[truth, prediction, count]` for each pair that occurs. */
const pairsOf = (s) =>
  countsOf(s)
    .flatMap((row, t) => row.map((count, p) => [s.classes[t], s.classes[p], count]))
    .filter(([, , count]) => count > 0);

const pairs = (s, countName = s.pick(['count', 'n', 'Freq', 'cnt', 'size'])) => [
  [...s.names, countName],
  ...pairsOf(s),
];

export const COUNTED_PAIRS = {
  'pairs as csv': (s) => csv(pairs(s)),
  'pairs from SQL': (s) => boxed(pairs(s, 'COUNT(*)')),
  'pairs as JSON Lines': (s) => {
    const [truth, pred, count] = transposed(pairsOf(s));
    return jsonLines(recordsOf({ [s.names[0]]: truth, [s.names[1]]: pred, count }));
  },
  'pairs beside a percentage': (s) =>
    csv(
      pairs(s).map((row, i) => [...row, i ? ((100 * row[2]) / s.rows.length).toFixed(1) : 'pct']),
    ),
  'pairs of each fold': (s) => {
    const inFold = (fold) =>
      pairsOf({ ...s, rows: s.rows.filter((row) => row.index % 2 === fold) }).map((pair) => [
        fold + 1,
        ...pair,
      ]);
    return csv([['fold', ...s.names, 'count'], ...inFold(0), ...inFold(1)]);
  },
  'pairs from uniq -c': only(hasBareLabels, (s) =>
    lines(pairsOf(s).map(([t, p, count]) => `${`${count}`.padStart(7)} ${plain(t)},${plain(p)}`)),
  ),
};

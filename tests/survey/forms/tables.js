// One table with a row for each example.
import { gzipSync } from 'node:zlib';
import {
  boxed,
  csv,
  gridOf,
  hasBareLabels,
  hasBareNames,
  joined,
  jsonLines,
  lines,
  markdown,
  numbered,
  only,
  padded,
  plain,
  printed,
  python,
  quoted,
  recordsOf,
  transposed,
} from './writing.js';

const table = ({ columns }) => gridOf(columns);
const sides = ({ names, truth, pred }) => [names, ...transposed([truth, pred])];
const mapCells = (grid, change) => grid.map((row) => row.map(change));
const isNumeric = ({ classes }) => typeof classes[0] === 'number';
const hasWords = ({ traits }) => ['animals', 'sentiment'].includes(traits.vocabulary);

/** The sample's table with other predictions. */
const withPredictions = ({ columns, names, pred }, change) =>
  gridOf({ ...columns, [names[1]]: pred.map(change) });

export const TABLES = {
  csv: (s) => csv(table(s)),
  'csv with an index': (s) => csv(numbered(table(s))),
  'csv from Excel': (s) => `\ufeff${csv(table(s)).replaceAll('\n', '\r\n')}`,
  'csv from R': (s) =>
    joined(
      mapCells(numbered(table(s), 1), (cell) => (typeof cell === 'string' ? quoted(cell) : cell)),
      ',',
    ),
  'csv with semicolons': (s) =>
    csv(
      mapCells(table(s), (cell) => (typeof cell === 'number' ? `${cell}`.replace('.', ',') : cell)),
      ';',
    ),
  'csv with no header': only(hasBareLabels, (s) => csv(sides(s).slice(1))),
  'csv with spaces after commas': only(hasBareLabels, (s) => joined(sides(s), ', ')),
  'csv under a title': (s) =>
    `${s.pick(['Results of week 3', '# run 7, seed 42', 'Model:,forest\n'])}\n${csv(table(s))}`,
  'csv over a footnote': (s) =>
    `${csv(table(s))}\n${s.pick(['Source: the March export', 'Accuracy,0.81'])}\n`,
  'csv appended to': (s) => csv(table(s).toSpliced(7, 0, table(s)[0])),
  'csv in gzip members': (s) =>
    Buffer.concat([table(s).slice(0, 7), table(s).slice(7)].map((part) => gzipSync(csv(part)))),
  'csv with floats on one side': only(isNumeric, (s) =>
    csv(withPredictions(s, (label) => label.toFixed(1))),
  ),
  'csv with slips of case': only(hasWords, (s) =>
    csv(withPredictions(s, (label, row) => (row % 9 === 4 ? `${label.toUpperCase()}.` : label))),
  ),
  'csv with sides coded differently': only(
    (s) => ['bits', 'digits'].includes(s.traits.vocabulary),
    (s) => csv(withPredictions(s, (label) => label + 1)),
  ),
  'csv with names that say nothing': (s) => csv([['first', 'second'], ...sides(s).slice(1)]),
  'csv with a score for each class': only(hasWords, (s) => {
    const scores = s.classes.map((label) => [
      `prob_${label}`,
      s.pred.map((pred) => (pred === label ? 0.7 : 0.15)),
    ]);
    return csv(gridOf({ label: s.truth, ...Object.fromEntries(s.shuffled(scores)) }));
  }),
  'csv with one score': only(
    (s) => s.traits.vocabulary === 'bits',
    (s) => {
      const scores = s.pred.map((pred) => (1 + 50 * pred + s.below(49)) / 100);
      return csv(gridOf({ [s.pick(['probability', 'y_score'])]: scores, y_true: s.truth }));
    },
  ),
  tsv: (s) => csv(table(s), '\t'),
  'tsv with no quoting': (s) => joined(table(s), '\t'),
  'tsv of tokens': (s) =>
    joined(
      sides(s).map((row, i) => [i === 0 ? 'token' : s.pick(['the', '"', ',', '#', 'a']), ...row]),
      '\t',
    ),
  'bars between cells': (s) => csv(table(s), '|'),
  'spaces between cells': only(hasBareNames, (s) => joined(sides(s), ' ')),
  'aligned columns': (s) => joined(padded(table(s)), '   '),
  'a row for each side': (s) => csv(transposed(sides(s)), s.pick([',', '\t'])),
  'pandas print': (s) => printed(numbered(table(s))),
  'pandas print in a session': (s) => `>>> print(df)\n${printed(numbered(table(s)))}>>> `,
  'R print in knitr': only(hasBareNames, (s) =>
    printed(numbered(sides(s), 1), ' ').replace(/^(?=.)/gm, '## '),
  ),
  markdown: (s) => markdown(table(s)),
  'markdown in a chat': (s) => `Here are the results:\n\n${markdown(table(s))}\nHope that helps!\n`,
  'csv in a code fence': (s) => `The rows:\n\`\`\`csv\n${csv(table(s))}\`\`\`\n`,
  'MySQL box': (s) => `${boxed(table(s))}${s.rows.length} rows in set (0.01 sec)\n`,
  'logged lines': only(hasBareLabels, (s) =>
    lines(s.rows.map(({ truth, pred }) => `true: ${plain(truth)}, pred: ${plain(pred)}`)),
  ),
  'JSON Lines': (s) => jsonLines(recordsOf(s.columns)),
  'JSON records': (s) => JSON.stringify(recordsOf(s.columns), null, s.pick([0, 2])),
  'JSON records under a key': (s) => JSON.stringify({ run: 'a7', results: recordsOf(s.columns) }),
  'JSON columns': (s) => JSON.stringify(s.columns),
  'JSON columns by index': (s) =>
    JSON.stringify(s.columns, (_, value) => (Array.isArray(value) ? { ...value } : value)),
  'JSON split': (s) =>
    JSON.stringify({
      columns: table(s)[0],
      index: s.rows.map(({ index }) => index),
      data: table(s).slice(1),
    }),
  'Python tuples': (s) =>
    `[${s.rows.map(({ truth, pred }) => `(${python(truth)}, ${python(pred)})`).join(', ')}]`,
};

// For a pull request: the verdict and the ranking, the notes, and the details folded away.
import { escapeMarkup } from '../markup.js';
import { outlineOf } from '../outline.js';
import { checkLines, describeReading, noteLines, verdictOf } from '../sentences.js';
import { markdownTable, markdownText } from '../tables.js';

/** @import { View } from '../evaluation.js' */
/** @import { Table } from '../tables.js' */

const MOST_ROWS_UNFOLDED = 25;

/**
 * Outside a table, a name at the start of a line could also open a heading or a list.
 * @param {string} text
 */
const prose = (text) => markdownText(text.trim()).replace(/^(\d*)([#+\-.)=])/, '$1\\$2');

/** @param {string[]} items */
const list = (items) => items.map((item) => `- ${item}\n`).join('');

/** @type {(title: string, tables: Table[]) => string} */
const fold = (title, tables) =>
  tables.length === 0
    ? ''
    : `<details>\n<summary>${title}</summary>\n\n${tables.map(markdownTable).join('\n')}\n</details>\n`;

/** @type {View} */
export function write(evaluation, style) {
  const { sections, ranking, differences } = outlineOf(evaluation, style);
  const { claim, support } = verdictOf(evaluation, style);
  const { reading } = evaluation;
  const remarks = [
    ...noteLines(evaluation).map(({ message }) => message),
    ...(reading ? [describeReading(reading)] : []),
  ];
  const [lone] = sections.length === 1 ? sections : [];
  const tables = lone ? [lone.classes, ...lone.more] : ranking;
  const long = tables.filter(
    (table) => table !== ranking[0] && table.groups[0].length > MOST_ROWS_UNFOLDED,
  );
  const details = lone
    ? [fold('Every figure', [lone.figures]), fold('Confusion matrix', lone.matrix)]
    : [
        fold('What changed', differences),
        // In <code>, GitHub makes no link or mention of a name.
        ...sections.map(({ name, classes, figures, matrix, more }) =>
          fold(`<code>${escapeMarkup(name)}</code>`, [classes, figures, ...matrix, ...more]),
        ),
      ];
  return [
    `${`**${prose(claim)}** ${markdownText(support)}`.trimEnd()}\n`,
    list(checkLines(evaluation).map(({ word, message }) => `**${word}:** ${prose(message)}`)),
    ...tables.filter((table) => !long.includes(table)).map(markdownTable),
    style.notes ? list(remarks.map(prose)) : '',
    ...long.map((table) =>
      fold(`${table.groups[0].length} rows: ${escapeMarkup(table.header[0])}`, [table]),
    ),
    ...details,
  ]
    .filter(Boolean)
    .join('\n');
}

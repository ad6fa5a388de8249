// For a paper: a tabular for each table. What is said in words goes in comments.
import { printable } from '../../errors.js';
import { latexTable } from '../latex.js';
import { outlineOf } from '../outline.js';
import { checkLines, remarksOf, verdictOf } from '../sentences.js';

/** @import { View } from '../evaluation.js' */

/** @param {string[]} texts */
const comments = (texts) => texts.map((text) => `% ${printable(text.trimEnd())}\n`).join('');

/** @type {View} */
export function write(evaluation, style) {
  const { sections, ranking, differences } = outlineOf(evaluation, style);
  const { claim, support } = verdictOf(evaluation, style);
  const tables = [
    ...ranking,
    ...differences,
    ...sections.flatMap(({ name, matrix, classes, figures, more }) => [
      ...(sections.length > 1 ? [{ header: [name], groups: [] }] : []),
      ...matrix,
      classes,
      figures,
      ...more,
    ]),
  ];
  const remarks = comments([
    `${claim} ${support}`,
    ...checkLines(evaluation).map(({ word, message }) => `${word}: ${message}`),
    ...(style.notes ? remarksOf(evaluation) : []),
  ]);
  return [remarks, ...tables.map((table) => `${latexTable(table, style)}\\medskip\n`)].join('\n');
}

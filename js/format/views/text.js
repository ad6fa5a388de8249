// For a terminal, where the end stays in sight: the details come first, and the verdict last.
import { printable } from '../../errors.js';
import { outlineOf } from '../outline.js';
import { reportText } from '../report.js';
import { checkLines, remarksOf, verdictOf } from '../sentences.js';
import { displayWidth, padding } from '../text.js';

/** @import { Evaluation } from '../../evaluate/types.js' */
/** @import { Style } from '../style.js' */
/** @import { Table } from '../tables.js' */

/** A longer cell overhangs its row instead of pushing every other row to the right. */
const WIDEST_CELL = 60;

/**
 * @param {Table} table
 * @param {typeof displayWidth} widthOf
 */
function textTable({ header, groups }, widthOf) {
  const rows = [header, ...groups.flat()].map((row) => row.map(printable));
  const widths = header.map((_, i) =>
    rows.reduce((most, row) => Math.max(most, Math.min(WIDEST_CELL, widthOf(row[i]))), 0),
  );
  /** @param {string[]} row */
  const line = (row) => row.map((cell, i) => padding(widths[i] - widthOf(cell)) + cell);
  return rows.map((row) => `${line(row).join('  ').trimEnd()}\n`).join('');
}

/** @param {string[]} texts */
const lines = (texts) => texts.map((text) => `${printable(text.trimEnd())}\n`).join('');

/**
 * @param {Evaluation} evaluation
 * @param {Style} style
 * @param {typeof displayWidth} [widthOf] The columns that a text takes.
 */
export function write(evaluation, style, widthOf = displayWidth) {
  /** @param {Table} table */
  const text = (table) => textTable(table, widthOf);
  const { sections, ranking, differences } = outlineOf(evaluation, style);
  const { claim, support } = verdictOf(evaluation, style);
  const checks = checkLines(evaluation).map(({ word, message }) => `${word}: ${message}`);
  const blocks = sections.flatMap(({ name, matrix, classes, figures, more }) => [
    ...(sections.length > 1 ? [lines([`== ${name} ==`])] : []),
    ...matrix.map(text),
    reportText(classes, widthOf),
    ...[figures, ...more].map(text),
  ]);
  if (sections.length > 1) blocks.push(lines(['== Side by side ==']));
  blocks.push(...[...ranking, ...differences].map(text));
  blocks.push(lines([`${claim} ${support}`, ...checks]));
  if (style.notes) blocks.push(lines(remarksOf(evaluation)));
  return blocks.filter(Boolean).join('\n');
}

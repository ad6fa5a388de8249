// One page that needs no script and no network. It holds the results, and none of the rows.
import { CSS } from '../html-style.js';
import { escapeMarkup as text } from '../markup.js';
import { outlineOf } from '../outline.js';
import { checkLines, describeReading, noteLines, verdictOf } from '../sentences.js';
import { isBest, isWords } from '../tables.js';
import { pictureOf } from './svg.js';

/** @import { View } from '../evaluation.js' */
/** @import { Table } from '../tables.js' */

/** Past this, a table of the commonest confusions says more than the picture alone. */
const MOST_CLASSES_READ_OFF = 20;

/**
 * A score and its interval on a line from 0 to 1. One outside that range has no picture.
 * @param {NonNullable<Table['plotted']>[number]} figure
 */
function plot({ value, low, high }) {
  if (value === null || !(value >= 0 && value <= 1)) return '';
  /** @param {number} [score] */
  const x = (score = 0) => `${(100 * Math.max(0, score)).toFixed(1)}%`;
  /** @type {(kind: string, from?: number, to?: number) => string} */
  const line = (kind, from, to) =>
    `<line class="${kind}" x1="${x(from)}" x2="${x(to)}" y1="6" y2="6"/>`;
  const range = low == null ? '' : line('range', low, high);
  return `<svg aria-hidden="true">${line('track', 0, 1)}${range}<circle cx="${x(value)}" cy="6" r="4"/></svg>`;
}

/** @param {Table} table */
function htmlTable(table) {
  const { header, groups, plotted } = table;
  /** @param {number} column */
  const kind = (column) => (isWords(table, column) ? ' class="words"' : '');
  let place = 0;
  /** @param {string[]} row */
  const htmlRow = (row) => {
    const cells = row.map((cell, column) => {
      const content = isBest(table, row, column) ? `<b>${text(cell)}</b>` : text(cell);
      return column === 0
        ? `<th scope="row"${kind(column)}><span>${content}</span></th>`
        : `<td${kind(column)}><span>${content}</span></td>`;
    });
    if (plotted)
      cells.push(`<td class="plot">${place < plotted.length ? plot(plotted[place++]) : ''}</td>`);
    return `<tr>${cells.join('')}</tr>\n`;
  };
  const titles = header.map(
    (title, column) => `<th scope="col"${kind(column)}>${text(title)}</th>`,
  );
  if (plotted) titles.push('<th scope="col" class="plot">from 0 to 1</th>');
  const bodies = groups.map((rows) => `<tbody>\n${rows.map(htmlRow).join('')}</tbody>`);
  return `<div class="table" tabindex="0"><table>\n<thead><tr>${titles.join('')}</tr></thead>\n${bodies.join('')}</table></div>\n`;
}

/** @type {(title: string, content: string) => string} */
const card = (title, content) => content && `<section><h2>${title}</h2>\n${content}</section>\n`;

/** @param {Table[]} tables */
const htmlTables = (tables) => tables.map(htmlTable).join('');

/** @type {View} */
export function write(evaluation, style) {
  const { models, reading } = evaluation;
  const { sections, ranking, differences } = outlineOf(evaluation, style);
  const { claim, support } = verdictOf(evaluation, style);
  const checks = checkLines(evaluation).map(
    ({ word, message }) => `<p class="check"><b class="${word}">${word}:</b> ${text(message)}</p>`,
  );
  const notes = noteLines(evaluation).map(({ message }) => `<li>${text(message)}</li>\n`);
  const details = sections.map(({ name, matrix: confusions, classes, figures, more }, i) => {
    const { matrix } = models[i];
    const picture = matrix
      ? `<figure>${pictureOf(matrix, style).svg}</figure>${matrix.labels.length > MOST_CLASSES_READ_OFF ? htmlTables(confusions) : ''}`
      : '';
    const parts = [
      ['Confusion matrix', picture],
      ['Each class', htmlTable(classes)],
      ['Every figure', htmlTable(figures)],
      ['In detail', htmlTables(more)],
    ];
    if (sections.length === 1)
      return parts.map(([title, content]) => card(title, content)).join('');
    const content = parts.map((part) => part[1]).join('');
    return `<details${i === sections.length - 1 ? ' open' : ''}><summary><h2>${text(name)}</h2></summary>\n${content}</details>\n`;
  });
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${text(claim)}</title>
<style>${CSS}</style>
</head>
<body>
<header><h1>${text(claim)}</h1><p>${text(support)}</p>${checks.join('\n')}</header>
<main>
${card('Side by side', htmlTables([...ranking, ...differences]))}${card('Notes', style.notes && notes.length > 0 ? `<ul>${notes.join('')}</ul>` : '')}${details.join('')}</main>
<footer>${style.notes && reading ? text(describeReading(reading)) : ''}</footer>
</body>
</html>
`;
}

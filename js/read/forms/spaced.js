// Columns that spaces set apart, as pandas, R, MATLAB and NumPy's savetxt print them.
import { allLines, isFilled } from '../bytes/text.js';
import { commonestWidth, unquote } from '../cells.js';
import { note } from '../messages.js';
import { isFooter } from '../tables/footer.js';
import { cutGrid, soleGrid } from '../tables/grids.js';
import { listTable, rowTable } from '../tables/held-table.js';
import { SEPARATORS } from '../tables/scanned-table.js';
import { unwrapped } from './blocks.js';
import { byRowNames, byWords, CUTS, evenCut, withFirstIndent } from './cuts.js';
import { tablesBy } from './delimited.js';
import { checkNotShortened, refusingCutLabels } from './shortened.js';

/** @import { Text } from '../bytes/text.js' */
/** @import { Cell, Context, Grammar, Grid } from '../stages.js' */

/** @typedef {{ text: string, number: number }} Line */

const R_NUMBER = /\[,\d+\]|\[\d+,\]/g;
const R_COLUMN_ROW = /^ *\[\d+,\] +("[^"]*"|\S+)$/;
const ENDS_IN_COUNTS = /(?:^|\s)\d+ +\d+$/;
const MOST_REMARKS = 6;
const MOST_PARAGRAPHS = 200;

/** @type {Grammar} */
export async function spaced(text, context) {
  const { top, isWhole } = text;
  const isDelimited = SEPARATORS.some(
    (mark) => top.length > 1 && top.every((line) => line.replace(R_NUMBER, '').includes(mark)),
  );
  const hasSpaces = top.some((line) => /\S +\S/.test(line));
  if (context.options.separator || isDelimited || !hasSpaces) return [];
  const streamed = bySingleSpaces(text, context);
  if (streamed) return [streamed];
  if (!isWhole && !text.lines.slice(-20).every((line) => /^ | {2}|^$/.test(line))) return [];

  const printed = printedLines(await allLines(text), text.firstLine);
  const column = printed.slice(1).map((line) => R_COLUMN_ROW.exec(line.text)?.[1]);
  if (column.length > 0 && !column.includes(undefined)) {
    const cells = column.map((cell) => unquote(String(cell)));
    return [soleGrid(listTable({ form: 'printout' }, [{ name: '', cells }]))];
  }
  const lines = printed
    .map((line) => ({ ...line, text: withoutRNumbers(line.text) }))
    .filter((line) => line.text);
  const whole = hasProseBelowCounts(lines) ? [] : gridsOf(lines, context);
  const grids = whole.length > 0 ? whole : amongOtherText(lines, text, context);
  if (grids.length > 0 || context.isPair || lines.length < 2) return grids;
  // Reading it anyway names the line at fault.
  const rows = lines.map((line) => byWords(line.text));
  return [gridOf(rows, lines, 'words', context)];
}

/** @type {(text: Text, context: Context) => Grid | undefined} Such a text is delimited, and streams. */
function bySingleSpaces(text, context) {
  if (text.top.some((line) => /^ | {2}| $/.test(line))) return undefined;
  const [grid] = tablesBy(' ', text, context);
  if (!grid) return undefined;
  const [first, ...rows] = grid.head.filter((row) => row.length > 1);
  const isEven = grid.evidence.regularity === 1 && first.length <= commonestWidth(rows);
  const isSure = !text.isWhole || (isEven && !byRowNames(text.top));
  return isSure ? { ...grid, options: { form: 'words' } } : undefined;
}

/** @type {(all: string[], firstLine: number) => Line[]} As a console wide enough would show them. */
function printedLines(all, firstLine) {
  const indexes = [...all.keys()].filter((i) => isFilled(all[i]) && !isFooter([all[i]]));
  const filled = withFirstIndent(indexes.map((i) => all[i])).map((line) => line.trimEnd());
  const dotted = filled.map((line) => (/\.\.|[…⋮·]/.test(line) ? byWords(line) : []));
  checkNotShortened(all, dotted);
  return unwrapped(filled).map((text, i) => ({ text, number: firstLine + indexes[i] }));
}

/** @param {string} line */
const withoutRNumbers = (line) =>
  line.replace(R_NUMBER, (mark) => ' '.repeat(mark.length)).trimEnd();

/** @param {Line[]} lines The gaps in a sentence may fall on a matrix's gutters by chance. */
function hasProseBelowCounts(lines) {
  const end = lines.findLastIndex((line) => ENDS_IN_COUNTS.test(line.text)) + 1;
  if (end === lines.length || !endsInCounts(lines.slice(0, end))) return false;
  const [row, { text }] = [lines[end - 1].text, lines[end]];
  return text.length !== row.length && !/\S {2}/.test(text) && /\p{L} \S/u.test(text);
}

/** @type {(lines: Line[], context: Context) => Grid[]} One for each cut that makes the rows even. */
function gridsOf(lines, context) {
  const texts = lines.map((line) => line.text);
  if (context.isPair && lines.length < 2) return [];
  const even = Object.entries(CUTS).flatMap(([form, cut]) => {
    const rows = evenCut(texts, cut);
    return rows ? [{ form, rows, start: JSON.stringify(rows.slice(0, 100)) }] : [];
  });
  // Where the columns bear out one of the simpler cuts, the other is even only by chance,
  // unless it also cuts a line that they took for a title.
  const columns = even.find(({ form }) => form === 'columns');
  const borneOut = even.find((one) => one !== columns && one.start === columns?.start);
  const titlesOf = (/** @type {{ rows: string[][] }} */ { rows }) =>
    rows.findIndex((row) => row.length > 1);
  const kept = even.filter(
    (one) =>
      !borneOut || context.options.form || one === borneOut || titlesOf(one) < titlesOf(borneOut),
  );
  return kept.map(({ form, rows }) =>
    gridOf(rows, lines, /** @type {keyof typeof CUTS} */ (form), context),
  );
}

/** @type {(rows: string[][], lines: Line[], form: keyof typeof CUTS, context: Context) => Grid} */
function gridOf(rows, lines, form, context) {
  for (const row of /** @type {Cell[][]} */ (rows)) {
    for (let i = 0; i < row.length; i++) if (row[i] === 'NaN' || row[i] === 'NaT') row[i] = null;
  }
  const table = rowTable({ form: 'aligned' }, rows, (row) => lines[row].number, context);
  return cutGrid(refusingCutLabels(table), { form });
}

/**
 * The one matrix in a log, or the one table above a few remarks.
 * @type {(lines: Line[], text: Text, context: Context) => Grid[]}
 */
function amongOtherText(lines, { head }, context) {
  const paragraphs = paragraphsOf(lines);
  if (paragraphs.length < 2 || paragraphs.length > MOST_PARAGRAPHS) return [];
  const tables = paragraphs.filter(
    (some) =>
      endsInCounts(some) || lines.length - some.length <= Math.min(MOST_REMARKS, some.length - 1),
  );
  if (tables.length !== 1) return [];
  const [table] = tables;
  const others = lines.filter(
    (line) => line.number < table[0].number || line.number > table[table.length - 1].number,
  );
  const lastWords = new Set(table.map((line) => byWords(line.text).at(-1)));
  const width = byWords(table[table.length - 1].text).length;
  const unread = others
    .map((line) => byWords(line.text))
    .filter((words) =>
      endsInCounts(table)
        ? words.length === width && ENDS_IN_COUNTS.test(words.join(' '))
        : lastWords.has(words.at(-1)),
    ).length;
  const notes = [note('skipped-rows', { reason: 'around', rows: others.length })];
  // caret always has the predictions in rows.
  const stated = head.includes('Confusion Matrix and Statistics') && {
    axes: /** @type {const} */ ('truth-in-columns'),
    positive: /'Positive' Class : (.*\S)/.exec(head)?.[1],
  };
  return gridsOf(table, context).map((grid) => ({
    ...grid,
    ...(stated && { stated }),
    evidence: { ...grid.evidence, unread },
    notes,
  }));
}

/** @param {Line[]} lines */
const endsInCounts = (lines) =>
  lines.length > 1 && lines.slice(-2).every((line) => ENDS_IN_COUNTS.test(line.text));

/** @param {Line[]} lines A blank line ends a paragraph, and so does the last row of a matrix. */
function paragraphsOf(lines) {
  /** @type {Line[][]} */
  const paragraphs = [];
  for (const [i, line] of lines.entries()) {
    const last = paragraphs.at(-1);
    const isBelow = last && line.number === lines[i - 1].number + 1;
    if (isBelow && (!endsInCounts(last) || /(?:^|\s)[\d,]+$/.test(line.text))) last.push(line);
    else paragraphs.push([line]);
  }
  return paragraphs;
}

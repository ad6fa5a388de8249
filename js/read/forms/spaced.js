// Columns that spaces set apart, as pandas, R, MATLAB and NumPy's savetxt print them.
import { allLines, isFilled } from '../bytes/text.js';
import { commonestWidth } from '../cells.js';
import { note } from '../messages.js';
import { isFooter } from '../tables/footer.js';
import { listTable, rowTable } from '../tables/held-table.js';
import { cutGrid, soleGrid } from '../tables/offer.js';
import { unwrapped } from './blocks.js';
import { byRowNames, byWords, CUTS, evenCut, withFirstIndent } from './cuts.js';
import { tablesBy } from './delimited.js';
import { checkNotShortened, refusingCutLabels } from './shortened.js';

/** @import { Text } from '../bytes/text.js' */
/** @import { Cell, Context, Grammar, Grid } from '../stages.js' */

/** @typedef {{ text: string, number: number }} Line */

const R_NUMBER = /\[,\d+\]|\[\d+,\]/g;
const ENDS_IN_COUNTS = /(?:^|\s)\d+ +\d+$/;
const MOST_REMARKS = 6;
const MOST_PARAGRAPHS = 200;

/** @type {Grammar} */
export async function spaced(text, context) {
  const { top, isWhole } = text;
  const { separator } = context.options;
  const isDelimited = [...'\t;,|'].some(
    (mark) => top.length > 1 && top.every((line) => line.replace(R_NUMBER, '').includes(mark)),
  );
  if (separator || isDelimited || !top.some((line) => /\S +\S/.test(line))) return [];

  // With one space between cells, the text is delimited, and streams.
  const isPadded = top.some((line) => /^ | {2}| $/.test(line));
  const [words] = isPadded ? [] : tablesBy(' ', text, context);
  const [first, ...rows] = words?.head.filter((row) => row.length > 1) ?? [];
  const isEven = words?.evidence.regularity === 1 && first.length <= commonestWidth(rows);
  if (words && ((isEven && !byRowNames(top)) || !isWhole))
    return [{ ...words, options: { form: 'words' } }];
  if (!isWhole && !text.lines.slice(-20).every((line) => /^ | {2}|^$/.test(line))) return [];

  const all = await allLines(text);
  const numbers = [...all.keys()].filter((i) => isFilled(all[i]) && !isFooter([all[i]]));
  const filled = withFirstIndent(numbers.map((i) => all[i])).map((line) => line.trimEnd());
  checkNotShortened(
    all,
    filled.map((line) => (/\.\.|[…⋮·]/.test(line) ? byWords(line) : [])),
  );
  const lines = unwrapped(filled)
    .map((line, i) => ({
      text: line.replace(R_NUMBER, (mark) => ' '.repeat(mark.length)).trimEnd(),
      number: text.firstLine + numbers[i],
    }))
    .filter((line) => line.text);
  if (
    filled.slice(1).every((line) => /^ *\[\d+,\] +(?:"[^"]*"|\S+)$/.test(line)) &&
    filled.length > 1
  ) {
    const cells = filled.slice(1).map((line) => byWords(line)[1]);
    return [soleGrid(listTable({ form: 'printout' }, [{ name: '', cells }]))];
  }
  const grids = gridsOf(lines, context);
  if (grids.length > 0) return grids;
  const inside = amongOtherText(lines, text, context);
  if (inside.length > 0 || context.isPair || lines.length < 2) return inside;
  // Reading it anyway names the line at fault.
  return [
    gridOf(
      lines.map((line) => byWords(line.text)),
      lines,
      'words',
      context,
    ),
  ];
}

/** @type {(lines: Line[], context: Context) => Grid[]} One for each cut that makes the rows even. */
function gridsOf(lines, context) {
  const texts = lines.map((line) => line.text);
  if (context.isPair && lines.length < 2) return [];
  const even = Object.entries(CUTS).flatMap(([form, cut]) => {
    const rows = evenCut(texts, cut);
    return rows ? [{ form, rows, start: JSON.stringify(rows.slice(0, 100)) }] : [];
  });
  // Where the columns bear out one of the simpler cuts, the other is even only by chance.
  const columns = even.find(({ form }) => form === 'columns');
  const borneOut = even.find((one) => one !== columns && one.start === columns?.start);
  return (borneOut && !context.options.form ? [borneOut] : even).map(({ form, rows }) =>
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
    const goesOn = last && line.number === lines[i - 1].number + 1;
    if (goesOn && !(endsInCounts(last) && !/\d$/.test(line.text.replace(/[\d.]*\.\d+$/, ''))))
      last.push(line);
    else paragraphs.push([line]);
  }
  return paragraphs;
}

// Tables with rules: Markdown, Jira, LaTeX, Weka, and the boxes of SQL shells, polars and Spark.
import { allLines, textOf } from '../bytes/text.js';
import { unquote } from '../cells.js';
import { fault } from '../messages.js';
import { soleGrid } from '../tables/grids.js';
import { rowTable } from '../tables/held-table.js';
import { checkNotShortened, refusingCutLabels } from './shortened.js';
import { spaced } from './spaced.js';

/** @import { Cell, Grammar } from '../stages.js' */

/**
 * @typedef {object} Style
 * @property {(top: string[]) => boolean} isShownBy
 * @property {RegExp} row Other lines are titles, rules and remarks.
 * @property {(line: string) => Cell[]} cellsOf
 */

const BAR = /(?<!\\)\||[│┃┆║]/;
const BOXED = /^\s*[|│┃║].*[|│┃║]\s*$/;
/** Dashes alone between bars may be labels, so further down a rule needs a longer line. */
const RULE = /^(?=.*[=─━═╌-]{3})[\s|:+=\u2500-\u257f-]+$/;
const FIRST_RULE = /^(?=.*-)[\s|:+-]+$/;
const OPEN_RULE = /^[ :]*-[-: ]*[|+][ :]*--[-:|+ ]*$|^[ :]*--[-: ]*[|+][-:|+ ]*$/;
/** Stata's bars, and some of polars' boxes, leave several columns between two bars. */
const SPACED_INSIDE = /\| {1,20}[\d,]{1,20} {2,20}\d[\d, ]*\||^│ [^│┆]*[^\s│┆] {2,}[^\s│┆][^│┆]*│$/;
const WEKA_HEADER = '<-- classified as';
const WEKA_ROW = /^([\d ]+)\| *[a-z]+ = (.*)$/;

/** @type {(top: string[], pattern: RegExp) => boolean} */
const isTwice = (top, pattern) => top.slice(0, 12).filter((line) => pattern.test(line)).length > 1;

/** @type {Style[]} No text shows more than one. */
const STYLES = [
  {
    isShownBy: (top) => isTwice(top, /&[^&]*\\\\/) && !isTwice(top, BOXED),
    row: /&/,
    cellsOf: latexCells,
  },
  {
    isShownBy: (top) =>
      isTwice(top, BOXED) &&
      top.some((line) => RULE.test(line) || !/^\|.*\|\|/.test(line)) &&
      !isOpenTable(top),
    row: BAR,
    // Jira doubles the bars of a header.
    cellsOf: (line) => {
      const cells = barCells(
        /^\|\|.*\|\|$/.test(line) && !/[^|]\|[^|]/.test(line) ? line.replaceAll('||', '|') : line,
      );
      return cells.slice(Number(cells[0] === ''), cells.at(-1) === '' ? -1 : undefined);
    },
  },
  { isShownBy: isOpenTable, row: BAR, cellsOf: barCells },
];

/** @param {string[]} top psql draws no box, which shows in its rule. */
function isOpenTable(top) {
  const rule = top.findIndex((line) => RULE.test(line) || OPEN_RULE.test(line));
  return rule > 0 && OPEN_RULE.test(top[rule]) && BAR.test(top[rule - 1]);
}

/** @param {string} line */
function barCells(line) {
  return line
    .trim()
    .split(BAR)
    .map((cell) => {
      if (/^ *(?:null|NULL) *$/.test(cell)) return null;
      const text = unquote(cell);
      return /[*`\\]/.test(text)
        ? text.replace(/^(\*\*|`)(.+)\1$/, '$2').replace(/\\([|_*])/g, '$1')
        : text;
    });
}

/** @param {string} line */
function latexCells(line) {
  const bare = line
    .replace(/\\multicolumn\{(\d)\}\{[^{}]*\}/g, (_, span) => '&'.repeat(Math.max(0, span - 1)))
    .replace(/\\(?:multirow\{\w*\}\{[^{}]*\}|c(?:line|midrule)\{[\d-]*\}|[a-z]+|\\)|[{}$]/gi, '');
  return bare.split(/(?<!\\)&/).map((cell) => cell.replace(/\\(.)/g, '$1').trim());
}

/**
 * Weka names each class to the right of its row.
 * @param {string} output
 */
function wekaRows(output) {
  const [, below, ...more] = output.split(WEKA_HEADER);
  if (more.length > 0) throw fault('bad-matrix', { reason: 'several' });
  const rows = below.split(/[\r\n]+/).flatMap((line) => {
    const [, counts, name] = WEKA_ROW.exec(line) ?? [];
    return counts ? [[name, ...counts.trim().split(/ +/)]] : [];
  });
  if (rows.some((row) => row.length !== rows.length + 1)) throw fault('shortened');
  return [['true\\predicted', ...rows.map(([name]) => name)], ...rows];
}

/** @type {Grammar} */
export async function ruled(text, context) {
  const { head, top, isWhole, firstLine } = text;
  if (isWhole && head.includes(WEKA_HEADER)) {
    return [soleGrid(rowTable({ form: 'printout' }, wekaRows(head), () => firstLine, context))];
  }
  const style = STYLES.find(({ isShownBy }) => isShownBy(top));
  if (!style) return [];
  const lines = await allLines(text);
  const header = lines.findIndex((line) => style.row.test(line) && !RULE.test(line));
  const isRule = (/** @type {string} */ line, /** @type {number} */ i) =>
    RULE.test(line) || (i === header + 1 && FIRST_RULE.test(line));
  if (top.some((line) => SPACED_INSIDE.test(line))) {
    const bare = lines.flatMap((line, i) =>
      isRule(line, i) || !BAR.test(line) ? [] : [line.replace(/[|│]/g, ' ')],
    );
    return spaced(await textOf(bare.join('\n'), firstLine), context);
  }
  const indexes = [...lines.keys()].filter((i) => style.row.test(lines[i]) && !isRule(lines[i], i));
  const rows = indexes.map((i) => style.cellsOf(lines[i]));
  checkNotShortened(lines, rows);
  if (rows.length === 0) throw fault('no-rows', { reason: 'empty' });
  const table = rowTable({ form: 'ruled' }, rows, (row) => firstLine + indexes[row], context);
  return [soleGrid(refusingCutLabels(table))];
}

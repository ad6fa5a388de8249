// Tables with rules: Markdown, LaTeX, and the boxes of SQL shells and Spark.

import { LINE_END, textOf } from '../bytes/text.js';
import { unquote } from '../cells.js';
import { fault } from '../messages.js';
import { foldLines, MOST_FOLDED_CELLS } from '../tables/fold.js';
import { isFooter } from '../tables/footer.js';
import { byWideGaps } from '../tables/spaced.js';
import { aligned } from './aligned.js';
import { checkNotShortened } from './shortened.js';
import { tableEitherWay } from './turned.js';

/** @import { TextForm } from './index.js' */

const BAR = /(?<!\\)\||[│┃┆║]/;
/** The row in which DuckDB, and polars with no line of dashes, give the columns' types. */
const TYPE =
  /^(?:[iuf]\d+|str|bool|cat|list\[.*|enum.*|"?null"?|date.*|time.*|u?int\d*|\w*int(?:eger)?|varchar|double|float|boolean|decimal.*|uuid|json|blob|struct.*|map.*)(?:\[\d*\])*$/i;

/** @param {string} line */
export const isRule = (line) => /^[\s|:+=\u2500-\u257f-]+$/.test(line) && /[=─━═╌-]/.test(line);

/**
 * @param {string} line
 * @param {boolean} [isBoxed] Otherwise a bar at the start follows an empty cell.
 */
function barCells(line, isBoxed = true) {
  const cells = line.trim().split(/[\\│┃┆║]/.test(line) ? BAR : '|');
  if (isBoxed && cells[0] === '') {
    cells.shift();
    if (cells.at(-1) === '') cells.pop();
  }
  const hasMarkup = /[*`\\]/.test(line);
  return cells.map((cell) =>
    hasMarkup
      ? unquote(cell)
          .replace(/^(\*\*|`)(.+)\1$/, '$2')
          .replace(/\\([|_*])/g, '$1')
      : unquote(cell),
  );
}

/**
 * A row with bars at both ends and no markup, which starts with neither a rule nor a gap.
 * @param {string} sample
 * @returns {import('../tables/fold.js').Plain | undefined}
 */
function plainRow(sample) {
  const width = barCells(sample).length;
  if (width < 2 || width > MOST_FOLDED_CELLS) return undefined;
  return {
    pattern: `(?=[| .-]*[\\w\\xc0-\\u1fff\\u3040-\\ud7ff])\\|${'[^|\\r\\n"*`\\\\│┃┆║]*\\|'.repeat(width)}`,
    shape: { form: 'table', separator: '|', width: width + 2 },
    margin: 1,
  };
}

/** @param {string} line */
function latexCells(line) {
  const bare = line
    .replace(/\\multicolumn\{(\d)\}\{[^{}]*\}/g, (_, span) => '&'.repeat(Math.max(0, span - 1)))
    .replace(/\\(?:multirow\{\w*\}\{[^{}]*\}|c(?:line|midrule)\{[\d-]*\}|[a-z]+|\\)|[{}$]/gi, '');
  return bare.split(/(?<!\\)&/).map((cell) => cell.replace(/\\(.)/g, '$1').trim());
}

/** @type {TextForm} */
export async function ruled(text, context) {
  const top = text.lines.slice(0, 12).map((line) => line.slice(0, 4000));
  const isLatex = top.filter((line) => /&[^&]*\\\\/.test(line)).length > 1;
  const isBoxed =
    top.filter((line) => /^\s*[|│┃║]/.test(line) && BAR.test(line.trimStart().slice(1))).length > 1;
  const rule = top.findIndex((line) => isRule(line) && /[=─━═-]{2}|\|/.test(line));
  const hasBars = isBoxed || (rule > 0 && BAR.test(top[rule - 1]) && /[|+]/.test(top[rule]));
  // sqlite3 and tabulate underline each column.
  const isUnderlined =
    rule > 0 &&
    (/^ *-+(?: +-+)+ *$/.test(top[rule]) || (context.isPair && /^-{4,} *$/.test(top[rule]))) &&
    !top[rule - 1].includes(',');
  if (!isLatex && !hasBars && !isUnderlined) return undefined;

  // Stata's bars only set the names and totals apart from the counts.
  if (
    hasBars &&
    text.isWhole &&
    top.some((line) => /\| {1,20}[\d,]{1,20} {2,20}\d[\d, ]*\|/.test(line))
  ) {
    const spaced = text.head.split(LINE_END).filter((line) => !isRule(line));
    return aligned(await textOf(spaced.join('\n').replaceAll('|', ' '), text.firstLine), context);
  }
  const plain = hasBars && !isLatex ? plainRow(text.lines.at(-1) ?? '') : undefined;
  const { lines, numbers, runs } = foldLines(await text.whole('text'), text.firstLine, plain);
  const starts = [...(top[rule] ?? '').matchAll(/-+/g)].map(({ index }) => index);
  /** @param {string} line */
  const underlinedCells = (line) => {
    const cells = byWideGaps(line);
    // The corner of a table with an index is blank.
    if (
      cells.length === starts.length - 1 &&
      (line === top[rule - 1] || line.search(/\S/) >= starts[1])
    )
      cells.unshift('');
    return cells.length === starts.length
      ? cells
      : starts.map((at, i) => line.slice(at, starts[i + 1]).trim());
  };
  /** @param {string} line */
  const isRow = (line) =>
    isLatex ? line.includes('&') : hasBars ? BAR.test(line) : !isFooter([line]);
  // A row of dashes further down is data: a rule there has corners or a longer line.
  let indexes = [...lines.keys()].filter(
    (i) => isRow(lines[i]) && !(isRule(lines[i]) && (i === rule || /[=─━═-]{3}/.test(lines[i]))),
  );
  // psql draws no box, which shows in its rule.
  const isOpen = /^-+\+/.test(top[rule] ?? '');
  /** @param {string} line */
  const betweenBars = (line) => barCells(line, !isOpen);
  const cellsOf = isLatex ? latexCells : hasBars ? betweenBars : underlinedCells;
  const rowAt = (/** @type {number} */ index) => cellsOf(lines[index]);
  if (/[│┆]/.test(lines[indexes[0]] ?? '')) {
    const isTypes = indexes.length > 1 && rowAt(indexes[1]).every((cell) => TYPE.test(cell));
    const isAboveRule = isRule(lines[indexes[1] + 1] ?? '');
    if (isTypes && isAboveRule) indexes = indexes.toSpliced(1, 1);
    indexes = indexes.filter((i) => !/^│ \d+ rows? /.test(lines[i]));
  }
  const rows = indexes.map(rowAt);
  checkNotShortened(lines, rows);
  if (rows.length === 0) throw fault('no-rows', { reason: 'empty' });
  return tableEitherWay(
    { form: 'ruled' },
    rows,
    (row) => numbers[indexes[row]],
    context,
    (row) => runs.get(indexes[row]),
  );
}

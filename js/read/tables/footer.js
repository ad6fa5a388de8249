// What may follow a table's last row of data.
import { clean, filledIn, isBlankRow, isEmpty, toNumber } from '../cells.js';
import { note } from '../messages.js';
import { isRateName, isTotalsWord } from '../names.js';

/** @import { Cell, Layout } from '../stages.js' */

const MOST_TOTALS = 16;
const REMARK = /^(?:(?:sources?|notes?|注|备注|来源|数据来源) ?[:：]|[*†]+ ?\p{L}.* )/iu;
const SENTENCE = /^\p{Lu}\p{Ll}+ \p{Ll}+ \S/u;
const FIGURE_NAME = /^(?:[TF][PN]|[Tt]otal \w+|(?:正确|错误)个?[数率])$/;
/** A closing fence, or the row count that pandas and SQL shells print. */
const FOOTER = /^(?:```|~~~|[([]?\d+ rows?(?: (?:[x×]|in set|affected|selected)\b.*|[)\]]| ×.*)?)$/;

/** @param {Cell[]} row */
export function isFooter(row) {
  // The first test is the cheap one: a printout asks this of every line.
  return (
    /row|```|~~~/.test(String(row[0])) && isBlankRow(row.slice(1)) && FOOTER.test(clean(row[0]))
  );
}

/** @param {Cell} cell */
const isFigure = (cell) => Number.isFinite(toNumber(cell));

/**
 * @param {Cell[]} row
 * @returns {Cell} The word that may make it a row of totals.
 */
function totalsWord(row) {
  const words = row.filter((cell) => !isEmpty(cell) && toNumber(cell) === undefined);
  const isSure = /total|合计|总计/i.test(clean(words[0])) && clean(words[0]) !== clean(words[1]);
  const isWord =
    isTotalsWord(words[0]) ||
    (isRateName(words[0]) && isFigure(row[row.indexOf(words[0]) + 1])) ||
    FIGURE_NAME.test(String(figureName(row)));
  return isWord && (words.length === 1 || isSure) ? words[0] : undefined;
}

/**
 * The name in a row that holds only a name and a figure.
 * @param {Cell[]} row
 */
function figureName(row) {
  const [name, figure, ...rest] = filledIn(row);
  return rest.length === 0 && toNumber(name) === undefined && isFigure(figure) ? name : undefined;
}

/** @param {Cell[]} row A sentence with nothing beside it, or one that its commas have cut. */
function proseIn(row) {
  const cells = filledIn(row);
  const isProse = typeof cells[0] === 'string' && /\S[ :：]|\p{Script=Han}{6}/u.test(cells[0]);
  return isProse && (cells.length === 1 || REMARK.test(String(row[0]))) ? cells[0] : undefined;
}

/** @param {Cell[]} row The word of a row that may be a footnote, or a figure such as `Correct 17`. */
const remarkIn = (row) =>
  figureName(row) ?? (filledIn(row).length === 1 ? filledIn(row)[0] : proseIn(row));

/**
 * Below a table and a blank row, people add footnotes and work out figures.
 * @param {Cell[][]} rows
 * @returns {number} The index of that blank row, or the number of rows.
 */
function startOfSummary(rows) {
  let [start, remarks] = [rows.length, 0];
  for (let at = rows.length - 1; at >= 0; at--) {
    if (isBlankRow(rows[at])) start = at;
    else if (remarkIn(rows[at]) === undefined) return start;
    else if (++remarks > MOST_TOTALS) return rows.length;
  }
  // The last rows of a long table may all be blank, but for the remarks.
  return rows.length - remarks > 2 * MOST_TOTALS ? start : rows.length;
}

/**
 * Finds the rows at the end that are blank, footers, or perhaps totals or footnotes.
 * @param {Cell[][]} rows The last rows of a table, or all.
 * @returns {{ end: number, totals: { index: number, word: Cell, reason: string }[] }} `end` is past the sure data.
 */
export function findFooter(rows) {
  const totals = [];
  const summary = startOfSummary(rows);
  const isTable = rows.some((row) => row.length > 1);
  let end = rows.length;
  for (; end > 0; end--) {
    const row = rows[end - 1];
    if (isBlankRow(row) || isFooter(row)) continue;
    const isApart = end > summary;
    const total = totalsWord(row) ?? (isApart ? figureName(row) : undefined);
    const isSentence = SENTENCE.test(String(row[0])) && filledIn(row).length === 1 && isTable;
    const isRemark = isApart || isSentence || REMARK.test(String(row[0]));
    const word = total ?? (isRemark ? remarkIn(row) : undefined);
    if (word === undefined || totals.length === MOST_TOTALS) break;
    totals.unshift({ index: end - 1, word, reason: total === undefined ? 'footnote' : 'totals' });
  }
  return { end, totals };
}

/**
 * Where the data ends. A totals word that occurs elsewhere is data too.
 * @param {ReturnType<typeof findFooter>} footer
 * @param {Cell[][]} others Cells of the rows before.
 */
export function endOfData({ end, totals }, others) {
  const data = totals.findLast(({ word }) => others.some((cells) => cells.includes(word)));
  return data ? data.index + 1 : end;
}

/**
 * @param {ReturnType<typeof findFooter>} footer
 * @param {number} end From `endOfData`.
 * @param {Layout} layout
 * @param {(index: number) => number} lineOf
 */
export function footerNotes({ totals }, end, { input }, lineOf) {
  const left = totals.filter(({ index }) => index >= end);
  if (left.length === 0) return [];
  const [{ word, index, reason }] = left;
  const details = { rows: left.length, value: clean(word), input, line: lineOf(index) };
  return [note('skipped-rows', { reason, ...details })];
}

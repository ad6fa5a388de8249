// Vectors as R and pandas print them.
import { unquote } from '../cells.js';
import { listTable, rowTable } from '../held-table.js';
import { fault } from '../messages.js';
import { roleOf } from '../names.js';
import { LINE_END } from '../text.js';
import { byGutters, checkNotShortened } from './aligned.js';
import { tableOfLists } from './values.js';

/** @import { Cell } from '../stages.js' */
/** @import { TextForm } from './index.js' */

/** Not Python's `[1] * 5`. */
const R_INDEX = /^ *\[(\d+)\] (?!\* ?\d|\+ ?\[)/;
const R_LEVELS = /^(?:\d+ )?Levels: /;
const SERIES_FOOTER = /^(?:(?:Name|Freq|Length): .*, )?dtype: \S+$/;

/** @param {string} line */
function rWords(line) {
  return (line.match(/"[^"\\]*(?:\\.[^"\\]*)*"?|\S+/g) ?? []).map((word) =>
    word === 'NA' && line.includes('"') ? null : unquote(word.replaceAll('\\"', '""')),
  );
}

/**
 * R pads a factor's labels to one width, which is all that shows where `red fox` ends.
 * @param {string[]} lines
 */
function byWidth(lines) {
  for (let width = 2; width < 200; width++) {
    const pattern = new RegExp(`.{1,${width}}`, 'g');
    const rows = lines.map((line) => `${line.trimEnd()} `.match(pattern) ?? []);
    if (rows.flat().every((cell) => cell[0] !== ' ' && cell.endsWith(' '))) {
      return rows.map((row) => row.map((cell) => cell.trim()));
    }
  }
  return undefined;
}

/**
 * @param {{ text: string, line: number }[]} lines One vector's, each with its index.
 * @returns {Cell[]}
 */
function rCells(lines) {
  const starts = lines.map(({ text }) => Number(R_INDEX.exec(text)?.[1]));
  const texts = lines.map(({ text }) => text.replace(R_INDEX, ''));
  /** @param {Cell[][]} rows */
  const firstMisfit = (rows) =>
    rows.findIndex((row, i) => starts[i + 1] - starts[i] !== row.length && i < rows.length - 1);
  let rows = texts.map(rWords);
  const isPadded = texts.some((text) => /\S {2}/.test(text)) || firstMisfit(rows) >= 0;
  if (isPadded && !texts[0].includes('"')) {
    const fixed = byWidth(texts);
    if (fixed && firstMisfit(fixed) < 0 && fixed[0].length > 1) rows = fixed;
  }
  const misfit = starts[0] === 1 ? firstMisfit(rows) + 1 || -1 : 0;
  if (misfit < 0) return rows.flat();
  const { line, text } = lines[misfit];
  throw fault('bad-row', { reason: 'unexpected', line, value: text.trim().split(' ')[0] });
}

/** @type {TextForm} */
export async function rVector(text) {
  const top = text.lines.filter((line) => line.trim() && !line.startsWith('>'));
  const isIndexed = R_INDEX.test(top[0] ?? '');
  if (!isIndexed && !(text.isWhole && /^(?:\d+ )?Levels: /m.test(text.head))) return undefined;
  const lines = (await text.whole('text')).split(LINE_END);
  checkNotShortened(lines, []);
  if (!isIndexed) {
    // What predict() prints: a line of names above each line of labels.
    const body = lines.filter((line) => line.trim() && !line.startsWith('>'));
    const end = body.findIndex((line) => R_LEVELS.test(line));
    const cells = body.slice(0, end).flatMap((line, i) => {
      if (i % 2 === 0) return [];
      const ends = [...body[i - 1].matchAll(/\S+/g)].map((name) => name.index + name[0].length);
      const words = rWords(line);
      return words.length === ends.length
        ? words
        : ends.map((at, k) => line.slice(ends[k - 1], at));
    });
    return listTable({ form: 'printout' }, [{ name: '', cells }]);
  }
  /** @type {{ name: string, lines: { text: string, line: number }[] }[]} */
  const vectors = [];
  for (const [i, line] of lines.entries()) {
    const index = R_INDEX.exec(line)?.[1];
    if (!index) continue;
    const name = lines[i - 1]?.startsWith('>') ? lines[i - 1].slice(1).trim() : '';
    if (index === '1' || vectors.length === 0)
      vectors.push({ name: roleOf(name) ? name : '', lines: [] });
    vectors.at(-1)?.lines.push({ text: line, line: text.firstLine + i });
  }
  const lists = vectors.map(({ name, lines }) => ({ name, cells: rCells(lines) }));
  return tableOfLists(lists, 'printout');
}

/**
 * A pandas Series. Its index plays no part, as in scikit-learn.
 * @type {TextForm}
 */
export async function series(text, context) {
  const isIndexed = text.lines.slice(1, 40).every((line) => /^\S+ {3}/.test(line));
  const hasFooter = /^(?:Name: .{0,200})?(?:Length: \d+, )?dtype: \S+\s*$/m.test(text.head);
  if (/^\s*[<[]/.test(text.head)) return undefined;
  if (!hasFooter && (text.isWhole || !isIndexed || text.lines.length < 40)) return undefined;
  const lines = (await text.whole('text')).split(LINE_END).map((line) => line.trimEnd());
  const lists = [];
  let start = 0;
  for (const [end, footer] of lines.entries()) {
    if (footer.length > 300 || !SERIES_FOOTER.test(footer)) continue;
    const name = /^Name: (.*), dtype/.exec(footer)?.[1] ?? '';
    const body = lines
      .slice(start, end)
      .filter((line) => line && !/^(?:>>>|Categories \(|In ?\[|Out ?\[)/.test(line));
    start = end + 1;
    const length = /Length: (\d+)/.exec(footer)?.[1];
    const isCut =
      body.length < Number(length) || body.some((line) => /^\.{2,3}$/.test(line.trim()));
    if (length && isCut) throw fault('shortened');
    if (body.length === 0) continue;
    if (!context.isPair && body[0].split(/\s+/).filter(roleOf).length > 1) {
      return countedPairs(body, text.firstLine, context);
    }
    const rows = body.filter((line, i) => i > 0 || /\S {2}/.test(line));
    const cells = rows.map((line) =>
      line.slice(Math.max(0, line.search(/ {3}|\t/) + 1 || line.indexOf(' ') + 1 || line.length)),
    );
    lists.push({ name, cells });
  }
  return lists.length > 0 ? tableOfLists(lists, 'printout') : undefined;
}

/**
 * What `value_counts()` of two columns prints: a label that repeats the one above is left blank.
 * @param {string[]} lines
 * @param {number} firstLine
 * @param {Parameters<TextForm>[1]} context
 */
function countedPairs([header, ...body], firstLine, context) {
  const width = body.reduce((most, line) => Math.max(most, line.length), header.length + 2);
  const rows = byGutters([`${header.padEnd(width - 1)}n`, ...body]);
  for (let i = 2; i < rows.length; i++) rows[i][0] ||= rows[i - 1][0];
  return rowTable({ form: 'printout' }, rows, (row) => firstLine + row, context);
}

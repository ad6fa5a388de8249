// Vectors as R and pandas print them.

import { LINE_END } from '../bytes/text.js';
import { joined, unquote } from '../cells.js';
import { fault } from '../messages.js';
import { roleOf } from '../names.js';
import { cellsIn, foldLines, plainWords } from '../tables/fold.js';
import { listTable, rowTable } from '../tables/held-table.js';
import { byGutters, checkNotShortened } from './aligned.js';
import { tableOfLists } from './values.js';

/** @import { Cell } from '../stages.js' */
/** @import { TextForm } from './index.js' */

/** @typedef {{ start: number, text: string, line: number }} RLine Its index, and what follows. */

/** Not Python's `[1] * 5`. */
const R_INDEX = /^ *\[(\d+)\] (?!\* ?\d|\+ ?\[)/;
const R_LEVELS = /^(?:\d+ )?Levels: /;
const ROW = plainWords(2, ' {3,}');
/** A line that starts with spaces continues an index of several levels. */
const SERIES_ROW = { ...ROW, pattern: `(?![ >])${ROW.pattern}` };
const SERIES_FOOTER = /^(?:(?:Name|Freq|Length): .*, )?dtype: \S+$/;

/** @param {string} line */
function rWords(line) {
  if (/^[^\s"]+(?: [^\s"]+){0,200}$/.test(line)) return line.split(' ');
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
    const cut = (/** @type {string} */ line) => `${line.trimEnd()} `.match(pattern) ?? [];
    const isCell = (/** @type {string} */ cell) => cell[0] !== ' ' && cell.endsWith(' ');
    if (lines.every((line) => cut(line).every(isCell))) {
      return lines.map((line) => cut(line).map((cell) => cell.trim()));
    }
  }
  return undefined;
}

/**
 * @param {RLine[]} lines One vector's.
 * @returns {Cell[]}
 */
function rCells(lines) {
  const starts = lines.map(({ start }) => start);
  const texts = lines.map(({ text }) => text);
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
  if (misfit < 0) return joined(rows);
  const { line, start } = lines[misfit];
  throw fault('bad-row', { reason: 'unexpected', line, value: `[${start}]` });
}

/** @type {TextForm} */
export async function rVector(text) {
  const top = text.lines.filter((line) => line.trim() && !line.startsWith('>'));
  const isIndexed = R_INDEX.test(top[0] ?? '');
  const hasLevels =
    text.isWhole && text.head.includes('Levels: ') && /^(?:\d+ )?Levels: /m.test(text.head);
  if (!isIndexed && !hasLevels) return undefined;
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
  /** @type {{ name: string, lines: RLine[] }[]} */
  const vectors = [];
  for (const [i, line] of lines.entries()) {
    const [prefix, index] = R_INDEX.exec(line) ?? [];
    if (!prefix) continue;
    const name = lines[i - 1]?.startsWith('>') ? lines[i - 1].slice(1).trim() : '';
    if (index === '1' || vectors.length === 0)
      vectors.push({ name: roleOf(name) ? name : '', lines: [] });
    vectors.at(-1)?.lines.push({
      start: Number(index),
      text: line.slice(prefix.length),
      line: text.firstLine + i,
    });
  }
  const lists = vectors.map(({ name, lines }) => ({ name, cells: rCells(lines) }));
  return tableOfLists(lists, 'printout');
}

/** @param {string} line */
const afterIndex = (line) =>
  line.slice(line.search(/ {3}|\t/) + 1 || line.indexOf(' ') + 1 || line.length).trim();

/**
 * A pandas Series. Its index plays no part, as in scikit-learn.
 * @type {TextForm}
 */
export async function series(text, context) {
  const isIndexed = text.lines.slice(1, 40).every((line) => /^\S+ {3}/.test(line));
  const hasFooter =
    text.head.includes('dtype: ') &&
    /^(?:Name: .{0,200})?(?:Length: \d+, )?dtype: \S+\s*$/m.test(text.head);
  if (/^\s*[<[]/.test(text.head)) return undefined;
  if (!hasFooter && (text.isWhole || !isIndexed || text.lines.length < 40)) return undefined;
  const whole = await text.whole('text');
  if (!whole.includes('dtype: ')) return undefined;
  const folded = foldLines(whole, text.firstLine, SERIES_ROW);
  const lines = folded.lines.map((line) => line.trimEnd());
  const lists = [];
  let start = 0;
  for (const [end, footer] of lines.entries()) {
    if (footer.length > 300 || !SERIES_FOOTER.test(footer)) continue;
    const name = /^Name: (.*), dtype/.exec(footer)?.[1] ?? '';
    const indexes = Array.from({ length: end - start }, (_, i) => start + i).filter(
      (i) => lines[i] && !/^(?:>>>|Categories \(|In ?\[|Out ?\[)/.test(lines[i]),
    );
    const body = indexes.map((i) => lines[i]);
    const length = /Length: (\d+)/.exec(footer)?.[1];
    const hidden = folded.numbers[end] - folded.numbers[start] - (end - start);
    const isCut =
      body.length + hidden < Number(length) || body.some((line) => /^\.{2,3}$/.test(line.trim()));
    start = end + 1;
    if (length && isCut) throw fault('shortened');
    if (body.length === 0) continue;
    if (!context.isPair && body[0].split(/\s+/).filter(roleOf).length > 1) {
      return countedPairs(body, text.firstLine, context);
    }
    /** @type {Cell[][]} */
    const parts = [[]];
    for (const i of indexes.slice(/\S {2}/.test(body[0]) ? 0 : 1)) {
      const run = folded.runs.get(i);
      if (run) parts.push(cellsIn(run, 1) ?? [], []);
      else parts[parts.length - 1].push(afterIndex(lines[i]));
    }
    const cells = joined(parts);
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

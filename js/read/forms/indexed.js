// Lists whose print shows each value's place: R's vectors and pandas' Series.

import { displayWidth } from '../../format/text.js';
import { allLines, isFilled } from '../bytes/text.js';
import { isInteger, joined, unquote } from '../cells.js';
import { fault } from '../messages.js';
import { rowTable } from '../tables/held-table.js';
import { soleGrid } from '../tables/offer.js';
import { byLevels } from './cuts.js';
import { tableOfLists } from './lists.js';
import { checkNotShortened } from './shortened.js';

/** @import { Cell, Grammar } from '../stages.js' */
/** @import { List } from './lists.js' */

/** @typedef {{ start: number, text: string, line: number }} RLine Its index, and what follows. */

/** Not Python's `[1] * 5`. */
const R_INDEX = /^ *\[(\d+)\] (?!\* ?\d|\+ ?\[)/;
const R_LEVELS = /^(?:\d+ )?Levels: /;
const SERIES_FOOTER = /^(?:Freq: \S+, )?(?:Name: (.{0,200}?), )?(?:Length: (\d+), )?dtype: \S+ *$/;
const BULLET = /^ {0,9}[-*•][ \t](?=[^\s*•-]|-\d)/;
const NUMBER =
  /^ {0,9}(\d{1,9})(?:[.)][ \t](?=.{0,9}\S)(?! *\d+\.(?: |$))|[.、](?=\p{L}{2}|\p{Lo}))/u;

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
  // A factor's labels have no quotes around them, and one may be a quote.
  const isQuoted = /^(?:"[^"]+"|""|NA)(?: |$)/.test(texts[0]) && !/^" /.test(texts[0]);
  let rows = texts.map((text) => (isQuoted ? rWords(text) : text.trim().split(/ +/)));
  const isPadded = texts.some((text) => /\S {2}/.test(text)) || firstMisfit(rows) >= 0;
  // Numbers and logicals are padded on the left, and hold no spaces.
  const isFactor = rows[0].some(
    (word) => !/^(?:[-\d.e+]+|TRUE|FALSE|NA|NaN|-?Inf)$/.test(String(word)),
  );
  if (isPadded && isFactor && !isQuoted) {
    const fixed = byWidth(texts);
    if (fixed && firstMisfit(fixed) < 0 && fixed[0].length > 1) rows = fixed;
  }
  const misfit = starts[0] === 1 ? firstMisfit(rows) + 1 || -1 : 0;
  if (misfit < 0) return joined(rows);
  const { line, start } = lines[misfit];
  throw fault('bad-row', { reason: 'unexpected', line, value: `[${start}]` });
}

/** @param {string} line */
const endsIn = (line) => [...line.matchAll(/\S+/g)].map((word) => word.index + word[0].length);

/**
 * Whether a line numbers the values below it. Whole numbers may be more of a wrapped list, unless
 * the lines end in a space, as R's do.
 * @param {string[]} lines
 */
function hasNumbersAbove([above = '', below = '', next = '1']) {
  const [names, values] = [above, below].map((line) => rWords(line.slice(0, 2000).trim()));
  const isSpaced = names.length > 5 && [above, below].every((line) => line.endsWith(' '));
  return (
    names.length > 1 &&
    /^[\d ]+$/.test(next) &&
    new Set(names).size === names.length &&
    names.every((name) => isInteger(String(name)) && Number(name) > 0) &&
    (isSpaced || !values.every((value) => isInteger(String(value)))) &&
    values.length === names.length &&
    above.trimEnd().length === displayWidth(below.trimEnd())
  );
}

/**
 * What predict() prints: a line of names above each line of values.
 * @param {string[]} lines
 */
function namedCells(lines) {
  const end = lines.findIndex((line) => R_LEVELS.test(line));
  return (end < 0 ? lines : lines.slice(0, end)).flatMap((line, i) => {
    if (i % 2 === 0) return [];
    const ends = endsIn(lines[i - 1]);
    const words = rWords(line);
    return words.length === ends.length ? words : ends.map((at, k) => line.slice(ends[k - 1], at));
  });
}

/** @type {(lines: string[], firstLine: number) => List[]} */
function rVectors(lines, firstLine) {
  /** @type {RLine[][]} */
  const vectors = [];
  for (const [i, line] of lines.entries()) {
    const [prefix, index] = R_INDEX.exec(line) ?? [];
    if (!prefix) continue;
    if (index === '1' || vectors.length === 0) vectors.push([]);
    vectors
      .at(-1)
      ?.push({ start: Number(index), text: line.slice(prefix.length), line: firstLine + i });
  }
  return vectors.map((vector) => ({ name: '', cells: rCells(vector) }));
}

/**
 * Each Series ends in a line with its type. Its index plays no part, as in scikit-learn.
 * @param {string[]} lines
 * @returns {List[]}
 */
function seriesIn(lines) {
  const lists = [];
  let start = 0;
  for (const [end, footer] of lines.entries()) {
    const [isFooter, name = '', length] = SERIES_FOOTER.exec(footer) ?? [];
    if (!isFooter) continue;
    const body = lines.slice(start, end).filter((line) => !line.startsWith('Categories ('));
    start = end + 1;
    // The index may have its names on a shorter line above.
    const isNamed =
      !/\S {2}|\t/.test(body[0]) ||
      (body[0].length < body[1]?.length && body[1].length === body.at(-1)?.length);
    const cells = body.slice(Number(isNamed)).map((line) => {
      const gap = Math.max(line.lastIndexOf('   '), line.lastIndexOf('\t'));
      const value = line.slice(gap + 1 || line.indexOf(' ') + 1 || line.length).trim();
      return value === 'NaN' ? null : value;
    });
    if (cells.length < Number(length)) throw fault('shortened');
    if (cells.length > 0) lists.push({ name, cells });
  }
  return lists;
}

/**
 * `1. cat`, `- dog`: the numbers and bullets are no part of the labels.
 * @param {string[]} lines
 */
function itemsIn(lines) {
  if (lines.length < 2) return undefined;
  if (lines.every((line) => BULLET.test(line)))
    return lines.map((line) => line.replace(BULLET, ''));
  const isCounting = lines.every((line, i) => Number(NUMBER.exec(line)?.[1]) === i + 1);
  return isCounting ? lines.map((line) => line.replace(NUMBER, '')) : undefined;
}

/** @type {Grammar} */
export async function indexed(text, context) {
  const { top, head, isWhole, firstLine } = text;
  const isR = R_INDEX.test(top[0] ?? '');
  const isNamedR =
    isWhole && (/^(?:\d+ )?Levels: /m.test(head) || (context.isPair && hasNumbersAbove(top)));
  const maySeries = isWhole
    ? head.includes('dtype: ')
    : top.slice(1).every((line) => /^\S+ {3,}\S+(?: \S+)*$/.test(line));
  const isSeries = maySeries && top.length > 1 && !/^\s*[<[]/.test(head);
  const isItems = context.isPair && itemsIn(top);
  if (!isR && !isNamedR && !isSeries && !isItems) return [];
  const all = await allLines(text);
  const lines = all.filter(isFilled).map((line) => line.trimEnd());
  checkNotShortened(lines);
  const hasLevels = / {2}/.test(lines[0]) && lines[0].length < lines[1]?.length - 2;
  if (isSeries && hasLevels && !context.isPair && lines.some((line) => SERIES_FOOTER.test(line))) {
    // What value_counts() of two columns prints: a label that repeats the one above is left blank.
    const body = lines.filter((line) => !SERIES_FOOTER.test(line));
    const width = body.reduce((most, line) => Math.max(most, line.length), lines[0].length + 2);
    const rows = byLevels(['n'.padStart(width), ...body]) ?? [];
    return [
      soleGrid(
        rowTable({ form: 'printout' }, rows, (row) => firstLine + Math.max(0, row - 1), context),
      ),
    ];
  }
  const cells = isR || isSeries ? undefined : isNamedR ? namedCells(lines) : itemsIn(lines);
  const lists = isR ? rVectors(all, firstLine) : cells ? [{ name: '', cells }] : seriesIn(lines);
  return lists.length > 0 ? [soleGrid(tableOfLists(lists, isItems ? 'list' : 'printout'))] : [];
}

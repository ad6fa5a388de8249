// Vectors as R prints them: `[1] "a" "b"`, or with a line of names above each line of values.
import { displayWidth } from '../../format/text.js';
import { allLines, isFilled } from '../bytes/text.js';
import { concatenate, isInteger, unquote } from '../cells.js';
import { fault } from '../messages.js';
import { soleGrid } from '../tables/grids.js';
import { tableOfLists } from './lists.js';
import { checkNotShortened } from './shortened.js';

/** @import { Cell, Grammar } from '../stages.js' */

/** @typedef {{ start: number, text: string, line: number }} RLine Its index, and what follows. */

/** Not Python's `[1] * 5`. */
const R_INDEX = /^ *\[(\d+)\] (?!\* ?\d|\+ ?\[)/;
const R_LEVELS = /^(?:\d+ )?Levels: /m;

/** @type {Grammar} */
export async function rVectors(text, { isPair }) {
  const { top, head, isWhole, firstLine } = text;
  const isIndexed = R_INDEX.test(top[0] ?? '');
  const isNamed = isWhole && (R_LEVELS.test(head) || (isPair && hasNumbersAbove(top)));
  if (!isIndexed && !isNamed) return [];
  const all = await allLines(text);
  const lines = all.filter(isFilled).map((line) => line.trimEnd());
  checkNotShortened(lines);
  const vectors = isIndexed ? vectorsIn(all, firstLine).map(rCells) : [namedCells(lines)];
  const lists = vectors.map((cells) => ({ name: '', cells }));
  return [soleGrid(tableOfLists(lists, 'printout'))];
}

/** @type {(lines: string[], firstLine: number) => RLine[][]} */
function vectorsIn(lines, firstLine) {
  /** @type {RLine[][]} */
  const vectors = [];
  for (const [i, line] of lines.entries()) {
    const [prefix, index] = R_INDEX.exec(line) ?? [];
    if (!prefix) continue;
    if (index === '1' || vectors.length === 0) vectors.push([]);
    const text = line.slice(prefix.length);
    vectors.at(-1)?.push({ start: Number(index), text, line: firstLine + i });
  }
  return vectors;
}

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
  const isQuoted = /^(?:"[^"]+"|"\\""|""|NA)(?: |$)/.test(texts[0]) && !/^" /.test(texts[0]);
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
  if (misfit < 0) return concatenate(rows);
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

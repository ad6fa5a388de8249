// Vectors as R prints them.

import { displayWidth } from '../../format/text.js';
import { LINE_END } from '../bytes/text.js';
import { isInteger, joined, unquote } from '../cells.js';
import { fault } from '../messages.js';
import { roleOf } from '../names.js';
import { listTable } from '../tables/held-table.js';
import { checkNotShortened } from './shortened.js';
import { tableOfLists } from './values.js';

/** @import { Cell } from '../stages.js' */
/** @import { TextForm } from './index.js' */

/** @typedef {{ start: number, text: string, line: number }} RLine Its index, and what follows. */

/** Not Python's `[1] * 5`. */
const R_INDEX = /^ *\[(\d+)\] (?!\* ?\d|\+ ?\[)/;
const R_LEVELS = /^(?:\d+ )?Levels: /;
const R_ROW = /^ *\[\d+,\] +("[^"]*"|\S+) *$/;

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
  // Numbers and logicals are padded on the left, and hold no spaces.
  const isFactor = rows[0].some(
    (word) => !/^(?:[-\d.e+]+|TRUE|FALSE|NA|NaN|-?Inf)$/.test(String(word)),
  );
  if (isPadded && isFactor && !texts[0].includes('"')) {
    const fixed = byWidth(texts);
    if (fixed && firstMisfit(fixed) < 0 && fixed[0].length > 1) rows = fixed;
  }
  const misfit = starts[0] === 1 ? firstMisfit(rows) + 1 || -1 : 0;
  if (misfit < 0) return joined(rows);
  const { line, start } = lines[misfit];
  throw fault('bad-row', { reason: 'unexpected', line, value: `[${start}]` });
}

/** @param {string} line */
const isOutput = (line) => line.trim() !== '' && !line.startsWith('>');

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

/**
 * A matrix of one column.
 * @type {TextForm}
 */
export async function rColumn(text) {
  const [header = '', first = ''] = text.lines.filter(isOutput);
  if (!/^ *\S+ *$/.test(header) || !R_ROW.test(first)) return undefined;
  const lines = (await text.whole('text')).split(LINE_END).filter(isOutput);
  checkNotShortened(lines, []);
  const values = lines.slice(1).map((line) => R_ROW.exec(line)?.[1]);
  if (values.includes(undefined)) return undefined;
  return listTable({ form: 'printout' }, [{ name: '', cells: rWords(values.join(' ')) }]);
}

/** @type {TextForm} */
export async function rVector(text, { isPair }) {
  const top = text.lines.filter((line) => isOutput(line) && !line.startsWith('$'));
  const isIndexed = R_INDEX.test(top[0] ?? '');
  const hasLevels =
    text.isWhole && text.head.includes('Levels: ') && /^(?:\d+ )?Levels: /m.test(text.head);
  if (!isIndexed && !hasLevels && !(isPair && hasNumbersAbove(top))) return undefined;
  const lines = (await text.whole('text')).split(LINE_END);
  checkNotShortened(lines, []);
  if (!isIndexed) {
    return listTable({ form: 'printout' }, [
      { name: '', cells: namedCells(lines.filter(isOutput)) },
    ]);
  }
  /** @type {{ name: string, lines: RLine[] }[]} */
  const vectors = [];
  for (const [i, line] of lines.entries()) {
    const [prefix, index] = R_INDEX.exec(line) ?? [];
    if (!prefix) continue;
    const name = /^[>$]/.test(lines[i - 1] ?? '') ? lines[i - 1].slice(1).trim() : '';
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

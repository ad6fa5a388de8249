// Lists with no brackets: a label a line, or labels along one line or a few wrapped ones.
import { toBytes } from '../bytes/source.js';
import { isFilled, lineCount } from '../bytes/text.js';
import { commonestWidth, isNumber } from '../cells.js';
import { isSideName } from '../names.js';
import { frequencies } from '../sums.js';
import { cutGrid } from '../tables/grids.js';
import { listTable } from '../tables/held-table.js';
import { SEPARATORS, scannedTable } from '../tables/scanned-table.js';

/** @import { Text } from '../bytes/text.js' */
/** @import { Context, Grid } from '../stages.js' */

/** A few words on a line of their own, or one word. */
const FIRST_WORDS = /^\s*([\p{L}_]+(?: [\p{L}_]+){0,2}(?=[\r\n]+\S)|[\p{L}_]+)[\s,;|]+/u;
/** Lines of fewer words that are all equally long are a table. */
const LEAST_WRAPPED = 5;
const MOST_PHRASE_WORDS = 40;
const TRIAL_LENGTH = 4000;

/** @type {(text: Text, context: Context) => Grid} */
export function listByLine(text, context) {
  const table = scannedTable(text, { separator: '\n', isList: true }, context);
  const grid = cutGrid(table, { form: 'lines' });
  if (areKeyed(text.top)) grid.evidence.uncut = 1;
  return grid;
}

/**
 * A phrase has a space too. But in `a.jpg cat` or `EU B-ORG`, the first word is new on nearly every
 * line, and the last is not.
 * @param {string[]} lines
 */
function areKeyed(lines) {
  const rows = lines.map((line) => line.trim().split(/ +/));
  const [firsts, lasts] = [0, -1].map((at) => new Set(rows.map((row) => row.at(at))).size);
  return rows.every((row) => row.length > 1) && firsts > Math.max(lasts, 0.8 * rows.length);
}

/** @type {(text: Text, context: Context) => Grid[]} */
export function listsAlongLines(text, context) {
  const { isPair, options } = context;
  const above = nameBefore(text);
  const lines = text.lines
    .filter(isFilled)
    .slice(above?.lines ? 1 : 0)
    .map((line) =>
      line
        .slice(0, TRIAL_LENGTH)
        .replace(/"[^"]*"/g, '""')
        .trim(),
    );
  const isLoneTable = !isPair && lines.length > 1 && !options.form;
  if (lines.length === 0 || options.multilabel || isLoneTable) return [];
  const found = SEPARATORS.filter((separator) => lines[0].includes(separator));
  const separators = options.separator ? [options.separator] : found;
  return (separators.length > 0 ? separators : [' '])
    .filter((separator) => options.form === 'list' || isWrapped(lines, separator))
    .map((separator) => {
      const table = scannedTable(text, { separator, isList: true, above }, context);
      const mayBePhrases = separator === ' ' && table.isWhole && options.form !== 'list';
      const cells = mayBePhrases && phrasesIn(table.head.flat().map(String));
      if (!cells) return cutGrid(table, { form: 'list', separator });
      return cutGrid(listTable(table.about, [{ name: above?.name ?? '', cells }]), {});
    });
}

/** @param {Text} text `y_true` before a list is its name, where `true` would be its first label. */
function nameBefore({ head, top }) {
  const [start = '', name = ''] = FIRST_WORDS.exec(head) ?? [];
  const isSetApart = /[\r\n]\s*$/.test(start) || /_|[^ -~]/.test(name);
  const isName = isSideName(name) && isSetApart && !top.join().includes(name, start.length);
  return isName ? { name, offset: toBytes(start).length, lines: lineCount(start) } : undefined;
}

/**
 * Labels of several words show where the words never part: every `red` is followed by `fox`, and
 * every `fox` follows `red`. In `not spam` only the first word is bound.
 * @param {string[]} words
 * @returns {string[] | undefined} Nothing if the words may well be labels themselves.
 */
function phrasesIn(words) {
  /** @type {(word: string, step: number) => boolean} */
  const hasOneNeighbour = (word, step) =>
    new Set(words.flatMap((one, i) => (one === word ? [words[i + step]] : []))).size === 1;
  const different = [...new Set(words)];
  const most = Math.min(MOST_PHRASE_WORDS, words.length / 2);
  if (different.length > most || different.some(isNumber)) return undefined;
  const next = (/** @type {string} */ word) => words[words.indexOf(word) + 1];
  const isNegated = words.filter((word) => word === 'not').length > 2 && hasOneNeighbour('not', 1);
  const bound = isNegated
    ? ['not']
    : different.filter((word) => hasOneNeighbour(word, 1) && hasOneNeighbour(next(word), -1));
  const marked = words.map((word) => word + (bound.includes(word) ? ' ' : '\n'));
  const labels = marked.join('').trimEnd().split('\n');
  // People also type a few classes round and round.
  const isCycle = labels.every((label, i) => label !== labels[i + 1]) || new Set(labels).size < 2;
  const arePhrases = isNegated || labels.every((label) => label.includes(' '));
  return arePhrases && !isCycle ? labels : undefined;
}

/** @type {(lines: string[], separator: string) => boolean} */
function isWrapped(lines, separator) {
  if (!lines[0].includes(separator)) return false;
  if (lines.slice(0, -1).every((line) => line.endsWith(separator))) return true;
  const rows = lines.map((line) => line.split(separator).filter(isFilled));
  const full = rows.slice(0, -1);
  const isEven = rows.every((row) => row.length === rows[0].length);
  if (rows.every((row) => row.every((cell) => isNumber(cell.trim())))) {
    return !isEven && full.every((row) => row.length > (separator === ',' ? 2 : 1));
  }
  // Labels repeat along a line and from line to line, where a phrase would repeat as a whole.
  return (
    commonestWidth(full) >= (isEven ? LEAST_WRAPPED : 3) &&
    full.every((row) => row.length > 2) &&
    new Set(lines).size * 2 > lines.length &&
    areMixed(rows.map((row) => row.map((cell) => cell.trim())))
  );
}

/**
 * In a wrapped list, a label may stand anywhere. A table's names stay in their row, and its ids and
 * features in their column.
 * @param {string[][]} rows
 */
function areMixed(rows) {
  const columns = rows[0].map((_, i) => rows.flatMap((row) => row[i] ?? []));
  const times = frequencies(rows.flat());
  const comesElsewhere = (/** @type {string[]} */ cells) =>
    [...frequencies(cells)].some(([cell, own]) => own < Number(times.get(cell)));
  if (rows.length < 3) return [...times.values()].some((count) => count > 1);
  return [rows[0], ...columns].every(comesElsewhere);
}

// A Series as pandas prints it.

import { joined } from '../cells.js';
import { fault } from '../messages.js';
import { roleOf } from '../names.js';
import { cellsIn, foldLines, plainWords } from '../tables/fold.js';
import { rowTable } from '../tables/held-table.js';
import { byLevels } from '../tables/spaced.js';
import { tableOfLists } from './values.js';

/** @import { Cell } from '../stages.js' */
/** @import { TextForm } from './index.js' */

const ROW = plainWords(2, ' {3,}');
/** A line that starts with spaces continues an index of several levels. */
const SERIES_ROW = { ...ROW, pattern: `(?![ >])${ROW.pattern}` };
const SERIES_FOOTER = /^(?:(?:Name|Freq|Length): .*, )?dtype: \S+$/;

/** @param {string} line */
const afterIndex = (line) =>
  line.slice(line.search(/ {3}|\t/) + 1 || line.indexOf(' ') + 1 || line.length).trim();

/**
 * Its index plays no part, as in scikit-learn.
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
  const rows = byLevels([`${' '.repeat(width - 1)}n`, header, ...body]) ?? [];
  return rowTable({ form: 'printout' }, rows, (row) => firstLine + Math.max(0, row - 1), context);
}

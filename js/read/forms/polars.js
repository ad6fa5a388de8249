// A DataFrame as polars prints it, in any of its styles: names, a line of `---`, types, rows.

import { LINE_END } from '../bytes/text.js';
import { unquote } from '../cells.js';
import { rowTable } from '../tables/held-table.js';
import { byWideGaps } from '../tables/spaced.js';
import { isRule } from './ruled.js';
import { checkNotShortened } from './shortened.js';

/** @import { TextForm } from './index.js' */

const TOP_LINES = 12;
const TYPE = /^(?:[iuf]\d+|str|bool|cat|enum|null|binary|object|date|time|[a-z]+\[.*)$/;
export const SHAPE = /shape: \([\d_]+, [\d_]+\)\s*$/;

/** @param {string} line */
const withoutBorders = (line) => line.trim().replace(/^[|│]|[|│]$/g, '');

/** @type {TextForm} */
export async function polars(text, context) {
  const top = text.lines.slice(0, TOP_LINES).map((line) => line.slice(0, 4000));
  const shape = top.findIndex((line) => SHAPE.test(line));
  const dashes = top.findIndex((line) => /^[|│ ]*---(?:[|┆ ]+---)*[|│ ]*$/.test(line));
  // Copied from a notebook, it has tabs and no dashes.
  const at = dashes < 0 && shape >= 0 ? shape + 1 : dashes;
  if (at < 1 || at + 1 >= top.length) return undefined;
  const bar = dashes < 0 ? '\t' : /[|┆]/.exec(withoutBorders(top[at]))?.[0];
  const isBoxed = /^ *[|│]/.test(top[at]);
  /** @param {string} line */
  const cellsOf = (line) => {
    const inner = isBoxed ? withoutBorders(line) : line;
    return bar ? inner.split(bar).map(unquote) : byWideGaps(inner);
  };
  // The first row of a Markdown table may be `cat`, too.
  const isSure = shape >= 0 || isRule(top[at + 2] ?? '');
  if (!isSure || !cellsOf(top[at + 1] ?? '').every((cell) => TYPE.test(cell))) return undefined;

  const lines = (await text.whole('text')).split(LINE_END);
  const isRow = (/** @type {string} */ line) =>
    !(isRule(line) && /[=─═╌-]{3}/.test(line)) &&
    (isBoxed ? /^ *[|│]/.test(line) : line.trim() !== '');
  const indexes = [...lines.keys()].filter((i) => i > shape && i !== at + 1 && isRow(lines[i]));
  const rows = indexes.map((i) => cellsOf(lines[i]));
  checkNotShortened(lines, rows);
  return rowTable({ form: 'ruled' }, rows, (row) => text.firstLine + indexes[row], context);
}

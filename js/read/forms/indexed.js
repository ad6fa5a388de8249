// Lists that show each value's place: pandas' Series, and items with numbers or bullets.
import { allLines, isFilled } from '../bytes/text.js';
import { fault } from '../messages.js';
import { soleGrid } from '../tables/grids.js';
import { listTable, rowTable } from '../tables/held-table.js';
import { byLevels } from './cuts.js';
import { tableOfLists } from './lists.js';
import { checkNotShortened } from './shortened.js';

/** @import { Grammar } from '../stages.js' */
/** @import { List } from './lists.js' */

const SERIES_FOOTER = /^(?:Freq: \S+, )?(?:Name: (.{0,200}?), )?(?:Length: (\d+), )?dtype: \S+ *$/;
const SERIES_ROW = /^\S+ {3,}\S+(?: \S+)*$/;
const BULLET = /^ {0,9}[-*•][ \t](?=[^\s*•-]|-\d)/;
const NUMBER =
  /^ {0,9}(\d{1,9})(?:[.)][ \t](?=.{0,9}\S)(?! *\d+\.(?: |$))|[.、](?=\p{L}{2}|\p{Lo}))/u;

/** @type {Grammar} */
export async function series(text, context) {
  const { top, head, isWhole, firstLine } = text;
  const isLikely = isWhole
    ? head.includes('dtype: ')
    : top.slice(1).every((line) => SERIES_ROW.test(line));
  if (!isLikely || top.length < 2 || /^\s*[<[]/.test(head)) return [];
  const lines = (await allLines(text)).filter(isFilled).map((line) => line.trimEnd());
  checkNotShortened(lines);
  const lists = seriesIn(lines);
  if (lists.length === 0) return [];
  const hasLevels = / {2}/.test(lines[0]) && lines[0].length < lines[1].length - 2;
  const [{ name, cells, index }] = lists;
  if (context.isPair && lists.length === 1 && !hasLevels && new Set(index).size === index.length) {
    const columns = [
      { name: '', cells: index },
      { name: name || 'label', cells },
    ];
    return [soleGrid(tableOfLists(columns, 'printout'))];
  }
  if (!hasLevels || context.isPair) return [soleGrid(tableOfLists(lists, 'printout'))];

  // What value_counts() of two columns prints is a table whose counts lack a name.
  const body = lines.filter((line) => !SERIES_FOOTER.test(line));
  const width = body.reduce((most, line) => Math.max(most, line.length), 0);
  const rows = byLevels(['n'.padStart(width), ...body]) ?? [];
  const lineOf = (/** @type {number} */ row) => firstLine + Math.max(0, row - 1);
  return [soleGrid(rowTable({ form: 'printout' }, rows, lineOf, context))];
}

/**
 * Each Series ends in a line with its type.
 * @param {string[]} lines
 * @returns {(List & { index: string[] })[]}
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
    const rows = body.slice(Number(isNamed)).map((line) => {
      const gap = Math.max(line.lastIndexOf('   '), line.lastIndexOf('\t'));
      const at = gap + 1 || line.indexOf(' ') + 1 || line.length;
      return [line.slice(0, at).trim(), line.slice(at).trim()];
    });
    const cells = rows.map(([, value]) => (value === 'NaN' ? null : value));
    if (cells.length < Number(length)) throw fault('shortened');
    if (cells.length > 0) lists.push({ name, cells, index: rows.map(([key]) => key) });
  }
  return lists;
}

/**
 * `1. cat`, `- dog`: the numbers and bullets are no part of the labels.
 * @type {Grammar}
 */
export async function items(text, { isPair }) {
  if (!isPair || !itemsIn(text.top)) return [];
  const lines = (await allLines(text)).filter(isFilled);
  checkNotShortened(lines);
  const cells = itemsIn(lines);
  return cells ? [soleGrid(listTable({ form: 'list' }, [{ name: '', cells }]))] : [];
}

/** @param {string[]} lines */
function itemsIn(lines) {
  const isCounting = lines.every((line, i) => Number(NUMBER.exec(line)?.[1]) === i + 1);
  const isMarked = isCounting || lines.every((line) => BULLET.test(line));
  if (lines.length < 2 || !isMarked) return undefined;
  return lines.map((line) => line.replace(isCounting ? NUMBER : BULLET, '').trimEnd());
}

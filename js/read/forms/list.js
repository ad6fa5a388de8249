// Plain lists: one label a line, or labels with separators between them.

import { LINE_END, textOf } from '../bytes/text.js';
import { isNumber, unquote } from '../cells.js';
import { isSideName } from '../names.js';
import { listTable } from '../tables/held-table.js';
import { scannedTable } from '../tables/scanned-table.js';

/** @import { Context, Table } from '../stages.js' */
/** @import { Text } from '../bytes/text.js' */
/** @import { TextForm } from './index.js' */

export const WIDE_SEPARATORS = /[，、；]/g;
export const SAMPLE_LENGTH = 4000;
const BULLET = /^ {0,9}[-*•][ \t](?=[^\s*•-]|-\d)/;
const NUMBERED =
  /^ {0,9}(\d{1,9})(?:[.)][ \t](?=.{0,9}\S)(?! *\d+\.(?: |$))|[.、](?=\p{L}{2}|\p{Lo}))/u;

/**
 * What sets the labels of some lines apart.
 * @param {string[]} given
 * @returns {string} A line feed if each line is one label.
 */
function separatorOf(given) {
  const lines = given
    .map((line) =>
      line
        .slice(0, SAMPLE_LENGTH)
        .replace(/"[^"]*"/g, '""')
        .replace(/[\u3000\u00a0]/g, ' ')
        .trim(),
    )
    .filter(Boolean);
  const body = lines.slice(0, -1);
  const isWrapped = (/** @type {string} */ separator) => {
    if (!lines[0].includes(separator)) return false;
    const counts = body.map((line) => line.split(separator).length);
    const isNumbers = lines.every((line) => line.split(separator).every(isNumberOrGap));
    const isDecimals = lines.length > 1 && lines.every((line) => /^-?\d+(?:,\d+)?$/.test(line));
    return (
      !isDecimals &&
      (body.every((line) => line.endsWith(separator)) ||
        counts.every((count) => count >= (isNumbers ? 2 : 8)))
    );
  };
  return (lines.length > 0 && ['\t', ';', ',', '|', ' '].find(isWrapped)) || '\n';
}

/** @param {string} text */
const isNumberOrGap = (text) => text.trim() === '' || isNumber(text.trim());

/**
 * The labels of a short list.
 * @param {string} given
 */
export function splitList(given) {
  const text = given.trim();
  const lines = text.replace(WIDE_SEPARATORS, ',').split(LINE_END);
  const separator = separatorOf(lines);
  if (separator === '\n') return text === '' ? [] : text.split(LINE_END);
  return lines.flatMap((line) => {
    if (separator === ' ') return line.match(/"[^"]*"|'[^']*'|\S+/g) ?? [];
    const cells = [''];
    for (const [i, part] of line.split('"').entries()) {
      const [first, ...rest] = i % 2 ? [`"${part}"`] : part.split(separator);
      cells[cells.length - 1] += first;
      for (const cell of rest) cells.push(cell);
    }
    return cells.at(-1)?.trim() ? cells : cells.slice(0, -1);
  });
}

/**
 * Any text that is of no other form.
 * @param {Text} text
 * @param {Context} context
 * @returns {Promise<Table>}
 */
export async function list(text, context) {
  const { multilabel, separator: given } = context.options;
  const lines = text.lines.map((line) =>
    line.slice(0, SAMPLE_LENGTH).replace(WIDE_SEPARATORS, ','),
  );
  const named = lines.length > 1 && /^[\p{L}_ ]+$/u.test(lines[0]) && isSideName(lines[0]);
  const found = multilabel ? '\n' : separatorOf(lines.slice(Number(named && lines[1] !== '')));
  const separator = given ?? found;
  if (separator === '\n')
    return { ...scannedTable(text, separator, true, context), isByLine: true };
  const start = text.head.slice(0, SAMPLE_LENGTH);
  const firstCell = start.trimStart().split(/[\s,;|，、]/, 1)[0];
  const hasName =
    isSideName(firstCell) && start.split(firstCell).length === 2 && /_|[^ -~]/.test(firstCell);
  if (named || hasName || (separator === ' ' && /'|\u3000|\u00a0/.test(start))) {
    const whole = (await text.whole('text')).trimStart();
    const name = named ? lines[0].trim() : hasName ? firstCell : '';
    const cells = splitList(whole.slice(name ? name.length + 1 : 0)).map(unquote);
    return listTable({ form: 'list' }, [{ name, cells }]);
  }
  if (separator === ',' && text.head.search(WIDE_SEPARATORS) >= 0) {
    const plain = (await text.whole('text')).replace(WIDE_SEPARATORS, ',');
    return scannedTable(await textOf(plain, text.firstLine), separator, true, context);
  }
  return scannedTable(text, separator, true, context);
}

/**
 * `1. cat`, `- dog`: the numbers and bullets are no part of the labels.
 * @type {TextForm}
 */
export async function numbered(text, { isPair }) {
  /** @param {string[]} lines */
  const labelsIn = (lines) => {
    const filled = lines.filter((line) => line.trim());
    if (filled.length > 1 && filled.every((line) => BULLET.test(line)))
      return filled.map((line) => line.replace(BULLET, ''));
    const items = filled.map((line) => NUMBERED.exec(line));
    const isCounting = items.length > 1 && items.every((item, i) => Number(item?.[1]) === i + 1);
    return isCounting ? items.map((item) => item?.input.slice(item[0].length)) : undefined;
  };
  const cells =
    isPair &&
    labelsIn(text.lines.slice(0, 9)) &&
    labelsIn((await text.whole('text')).split(LINE_END));
  return cells ? listTable({ form: 'list' }, [{ name: '', cells }]) : undefined;
}

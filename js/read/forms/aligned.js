// Columns that spaces set apart, as pandas, R and NumPy's savetxt print them.

import { displayWidth } from '../../format/text.js';
import { commonestWidth, isNumber, spell } from '../cells.js';
import { findMatrix, mayBeMatrix } from '../matrix/find.js';
import { fault } from '../messages.js';
import { isIndexName, isKnownName, isSideName } from '../names.js';
import { foldLines, MOST_FOLDED_CELLS, plainWords } from '../tables/fold.js';
import { isFooter } from '../tables/footer.js';
import { rowTable } from '../tables/held-table.js';
import { scannedTable } from '../tables/scanned-table.js';
import { byLevels, byRowNames, byWords, TRIAL_ROWS } from '../tables/spaced.js';
import {
  arePairedPhrases,
  bestSplit,
  hasPhrases,
  isNamedHeader,
  isPhrasedSeries,
  isPlainTable,
  SPLITTERS,
} from './best-split.js';
import { checkNotShortened, isWrapped } from './shortened.js';

/** @import { Folded } from '../tables/fold.js' */
/** @import { Context, Table } from '../stages.js' */
/** @import { TextForm } from './index.js' */

const TIBBLE_TYPES = /^\s*(?:<\w+>\s*)+$/;
const MOST_MATRIX_LINES = 2100;

/**
 * As one side of a pair, `red fox` is a label. A table has names, an index or only numbers.
 * @param {string[]} lines
 */
function isTableSide(lines) {
  if (lines.length < 2) return false;
  const rows = lines.map(byWords);
  const [header, ...body] = rows;
  const hasIndex = new Set(body.map(([first]) => first)).size === body.length;
  const width = commonestWidth(body);
  if (rows.every((row) => row.length === width && row.map(spell).every(isNumber))) return width > 1;
  if (header.length > 1 && header.every(isKnownName)) return width > 1;
  // File names or a text's words, each with its label.
  const [firsts, lasts] = [0, -1].map((at) => rows.map((row) => row.at(at) ?? ''));
  const isKeyed =
    firsts.every((word) => /\w\.[a-z]\w{1,3}$|\w\/\w/i.test(word) && hasIndex) ||
    lasts.every((word) => /^(?:O|[BIES]-[\w-]+)$/.test(word) || word === '-X-') ||
    new Set(firsts).size > Math.max(8, rows.length / 2, 3 * new Set(lasts).size);
  if (isKeyed && width > 1 && rows.every((row) => row.length === width)) return true;
  const isNumbered = body.every(([first]) => /\d/.test(first));
  const isPadded = /^\s/.test(lines[0]) || lines.some((line) => /\S {2}/.test(line));
  return width > 1 && hasIndex && isNumbered && (body.length > 5 || isPadded);
}

/** Rules, prompts, MATLAB's `C =`, and a tibble's size. */
const ORNAMENT =
  /^\w+ =$|^# A tibble|^={3}[= ]*$|^-{3}[- ]*$|^# Groups|^>>> |^In ?\[\d*\]:|^Out ?\[\d*\]: *$|^> [a-z][\w.]*(?:\(.*)?$/i;

/** @param {string} line R's row and column numbers go too. */
const withoutOrnaments = (line) =>
  ORNAMENT.test(line) || TIBBLE_TYPES.test(line)
    ? ''
    : line.replace(/\[,\d+\]|\[\d+,\]|^#(?= \w)/g, (mark) => ' '.repeat(mark.length));

/**
 * A paste often loses the spaces before its first line. pandas and R make all lines equally long.
 * @param {string[]} given
 * @param {string[]} lines Without their ornaments.
 */
function withFirstIndent(given, lines) {
  const at = lines.findIndex(Boolean);
  const rows = given
    .slice(at + 1, at + TRIAL_ROWS)
    .filter((line) => line.trim() && !isFooter([line]));
  if (at < 0 || rows.length < 2 || given[at][0] === ' ') return lines;
  for (const widthOf of [(/** @type {string} */ line) => line.length, displayWidth]) {
    const width = widthOf(rows[1]);
    const isBlock = rows.slice(1).every((line) => widthOf(line) === width && !line.endsWith(' '));
    const lost = width - widthOf(given[at]);
    if (isBlock && lost > 0 && widthOf(rows[0]) <= width)
      return lines.with(at, ' '.repeat(lost) + lines[at]);
  }
  return lines;
}

/** @type {TextForm} */
export async function aligned(text, context) {
  const filled = text.lines
    .map(withoutOrnaments)
    .filter((line) => line.trim() && !isFooter([line]));
  if (!filled.some((line) => /\S\s+\S/.test(line.slice(0, 2000).replace(/\s+/g, ' '))))
    return undefined;
  if (filled.some((line) => /^\.{2,3}\s+\.{2,3}(?:\s|$)/.test(line))) throw fault('shortened');
  if (context.isPair ? !isTableSide(filled) : filled.length < 2 && !isNamedHeader(filled[0])) {
    return undefined;
  }
  const isSingleSpaced = filled.every((line) => !/^\s|\s\s|\t/.test(line) && line[0] !== '#');
  if (!text.isWhole && isSingleSpaced && filled[0] === text.lines[0]) {
    return scannedTable(text, ' ', false, context);
  }

  const whole = await text.whole('text');
  const width = byWords(filled[filled.length - 1]).length;
  const plain = width > 1 && width <= MOST_FOLDED_CELLS ? plainWords(width) : undefined;
  const folded = foldLines(whole, text.firstLine, plain);
  const table = tableIn(folded, context);
  return table || folded.runs.size === 0
    ? table
    : tableIn(foldLines(whole, text.firstLine), context);
}

/**
 * @param {Folded} folded Its runs are cut at each space, so other ways to cut give nothing.
 * @param {Context} context
 * @returns {Table | undefined}
 */
function tableIn({ lines: given, numbers, runs }, context) {
  const plainLines = given.map((line) => withoutOrnaments(line).trimEnd());
  const lines = withFirstIndent(given, plainLines);
  /** @type {(rows: string[][], indexes: number[]) => Table} */
  const tableOf = (rows, indexes) =>
    rowTable(
      { form: 'aligned' },
      rows,
      (row) => numbers[indexes[row]],
      context,
      (row) => runs.get(indexes[row]),
    );
  const indexes = [...lines.keys()].filter((i) => lines[i] && !isFooter([lines[i]]));
  const header = indexes.slice(0, 12).findIndex((i) => isNamedHeader(lines[i]));
  const kept = indexes.slice(Math.max(0, header));
  const table = kept.map((i) => lines[i]);
  const split = table.map(byWords);
  // Either line of a header of two may be the one that names the sides.
  const top = indexes.slice(Math.max(0, header - Number(/^\S/.test(table[0]))));
  const leveled = runs.size === 0 ? byLevels(top.map((i) => lines[i])) : undefined;
  const isAggregate = leveled && byWords(lines[top[0]]).length === 1 && !isSideName(lines[top[0]]);
  const isShort = numbers[numbers.length - 1] < MOST_MATRIX_LINES;
  if (!context.isPair && isShort && !isAggregate && !isPlainTable(split)) {
    const matrix = matrixIn(plainLines.filter((_, i) => !TIBBLE_TYPES.test(given[i])));
    if (matrix) return tableOf(matrix, []);
  }

  checkNotShortened(given, split);
  if (isWrapped(table, given)) throw fault('shortened');
  // What count() leaves under the name `id` is no id.
  if (isAggregate && isIndexName(leveled[0].at(-1))) leveled[0].splice(-1, 1, '');
  if (leveled) return tableOf(leveled, top);
  const isPhrased =
    hasPhrases(table, header >= 0) || (context.isPair ? isPhrasedSeries : arePairedPhrases)(table);
  const splitters = SPLITTERS.slice(Number(isPhrased), runs.size > 0 ? 1 : undefined);
  const isTable = !context.isPair && runs.size === 0 && commonestWidth(split) > 1;
  const rows = bestSplit(table, splitters) ?? (isTable && split);
  return rows ? tableOf(rows, kept) : undefined;
}

/**
 * A matrix with names, among other paragraphs such as caret's statistics.
 * @param {string[]} lines
 */
function matrixIn(lines) {
  const paragraphs = lines.join('\n').split(/\n{2,}/, 8);
  for (const paragraph of paragraphs) {
    const [top, ...rest] = paragraph.split('\n').filter(Boolean);
    const width = Math.max(0, ...rest.map((line) => byWords(line).length));
    if (!top || !mayBeMatrix(rest.length, width + 2)) continue;
    for (const splitter of [...SPLITTERS, byRowNames]) {
      // The columns' axis, on a line of its own, may lie across the gutters.
      for (const rows of [splitter([top, ...rest]), [[top.trim()], ...splitter(rest)]]) {
        if (findMatrix(rows)?.isNamed) return rows;
      }
    }
  }
  return undefined;
}

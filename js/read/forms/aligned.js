// Columns that spaces set apart, as pandas, R and NumPy's savetxt print them.
import { displayWidth } from '../../format/text.js';
import { isBoolean, isFraction, isNumber, spell } from '../cells.js';
import { commonestWidth } from '../columns/layout.js';
import { findMatrix, mayBeMatrix } from '../matrix/find.js';
import { fault } from '../messages.js';
import { isIdName, isIndexName, isKnownName, isSideName, roleOf, sidesAmong } from '../names.js';
import { foldLines, MOST_FOLDED_CELLS, plainWords } from '../tables/fold.js';
import { isFooter } from '../tables/footer.js';
import { rowTable } from '../tables/held-table.js';
import { scannedTable } from '../tables/scanned-table.js';
import { byGutters, byLevels, byRowNames, byWideGaps, byWords } from '../tables/spaced.js';

/** @import { Folded } from '../tables/fold.js' */
/** @import { Context, Table } from '../stages.js' */
/** @import { TextForm } from './index.js' */

const SHORTENED =
  /only showing top|reached (?:getOption|'max')|\d more (?:rows?|items?|variables?)\b|\d shown\)/;
const TIBBLE_TYPES = /^\s*(?:<\w+>\s*)+$/;
/** As in `True label Predicted label`. */
const NAME = /\S+(?: (?:labels?|class|values?|truth)(?!\S))?/gi;
const TRIAL_ROWS = 50;
const MOST_MATRIX_LINES = 2100;

/**
 * Refuses a printout that leaves rows or columns out.
 * @param {string[]} lines
 * @param {string[][]} rows
 */
export function checkNotShortened(lines, rows) {
  const isDots = (/** @type {string} */ cell) => /^(?:\.{2,3}|…|⋮|·)$/.test(cell);
  const hasGap = rows.some((row, i) =>
    i === 0
      ? row.some((cell) => cell !== '..' && isDots(cell))
      : row.length > 0 && row.every(isDots),
  );
  const isDataTable = lines.some(
    (line, i) => line.trim() === '---' && /^ *\d+: /.test(lines[i + 1]),
  );
  if (hasGap || isDataTable || lines.slice(-6).some((line) => SHORTENED.test(line)))
    throw fault('shortened');
}

/**
 * Whether a line names both sides, with only spaces between the names.
 * @param {string} line
 */
export function isNamedHeader(line) {
  const roles = /[,;|\t]/.test(line) ? [] : byWords(line.slice(0, 2000)).map(roleOf);
  return new Set(roles.filter(Boolean)).size > 1 && !/\b(?:vs|versus|and|of|against)\b/i.test(line);
}

/** @type {((lines: string[]) => string[][])[]} */
const SPLITTERS = [
  (lines) => lines.map(byWords),
  (lines) => lines.map(byWideGaps),
  (lines) => byGutters(lines),
  (lines) => byGutters(lines, true),
  (lines) => lines.map((line, i) => (i > 0 ? byWords(line) : (line.match(NAME) ?? []))),
];

/**
 * All rows are of one width. The header may lack the index, whose name may have a line of its own.
 * @param {string[][]} rows
 */
function isEven([header, ...body]) {
  const width = body.at(-1)?.length ?? header?.length;
  return (
    width > 1 &&
    (header.length === width || (header.length === width - 1 && width > 2)) &&
    body.every((row, i) => row.length === width || (i === 0 && row.length === 1))
  );
}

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
 * @param {string[]} lines Its first filled line is changed.
 */
function indentFirstLine(lines) {
  const at = lines.findIndex((line) => withoutOrnaments(line).trim());
  const rows = lines
    .slice(at + 1, at + TRIAL_ROWS)
    .filter((line) => line.trim() && !isFooter([line]));
  if (at < 0 || rows.length < 2 || lines[at][0] === ' ') return;
  for (const widthOf of [(/** @type {string} */ line) => line.length, displayWidth]) {
    const width = widthOf(rows[1]);
    const isBlock = rows.slice(1).every((line) => widthOf(line) === width && !line.endsWith(' '));
    if (!isBlock || widthOf(lines[at]) >= width || widthOf(rows[0]) > width) continue;
    lines[at] = ' '.repeat(width - widthOf(lines[at])) + lines[at];
    return;
  }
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
  indentFirstLine(given);
  const lines = given.map((line) => withoutOrnaments(line).trimEnd());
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
  if (isWrapped(table) || given.filter((line) => /^ +\[,\d+\]/.test(line)).length > 1)
    throw fault('shortened');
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
 * Words under the names of both sides, whose numbers may look like a matrix by chance.
 * @param {string[][]} rows
 */
const isPlainTable = (rows) => sharedIn(rows) !== undefined && isEven(rows) && !findMatrix(rows);

/**
 * Under `True label  Predicted label`, labels of two words would split as evenly as the names.
 * @type {(lines: string[], isNamed: boolean) => boolean}
 */
function hasPhrases(lines, isNamed) {
  const names = byWideGaps(lines[0] ?? '');
  const words = byWords(lines[0] ?? '').filter(isKnownName);
  return (
    (isNamed && new Set(words).size < words.length) ||
    (names.filter(isSideName).length > 1 &&
      names.some((name) => /^[a-z]+ [a-z]+$/i.test(name) && isSideName(name)) &&
      isTidy([names]) &&
      isEven(lines.map(byWideGaps)))
  );
}

/**
 * The first even split. A short table may split evenly by chance, so a later one wins if its sides
 * share more labels.
 * @type {(lines: string[], splitters: typeof SPLITTERS) => string[][] | undefined}
 */
function bestSplit(lines, splitters) {
  /** @type {{ rows: string[][], share: number } | undefined} */
  let best;
  for (const splitter of splitters) {
    let rows = splitter(lines);
    // The header of a lone column stands above the values, not the index.
    if (rows[0]?.length === 1 && rows.at(-1)?.length === 2 && lines[0][0] === ' ')
      rows = rows.with(0, ['', ...rows[0]]);
    // Without a header, nothing shows that gutters are more than chance.
    if (!isEven(rows) || (SPLITTERS.indexOf(splitter) > 1 && !isTidy(rows))) continue;
    if (hasWordsForIds(rows)) continue;
    const hasIndexName = rows.length > 2 && rows[1].slice(1).every((cell) => cell === '');
    if (hasIndexName && lines[1].length >= lines[0].length) continue;
    if (hasIndexName) rows = rows.with(1, []);
    const share = sharedIn(rows) ?? (best || isNamedHeader(lines[0]) ? 0 : 1);
    if (!best || share > best.share) best = { rows, share };
    if (best.share > 0.5) break;
  }
  return best?.rows;
}

/**
 * With the ids taken for an index, the first words of the labels would stand under `id`.
 * @param {string[][]} rows
 */
function hasWordsForIds([header, ...body]) {
  if (!isIdName(header[0]) || body.at(-1)?.length !== header.length + 1) return false;
  const ids = body.slice(0, TRIAL_ROWS).map((row) => row[1]);
  return new Set(ids).size < ids.length && !ids.some((id) => /\d/.test(id));
}

/**
 * The share of the first predictions that are true labels too, if the header names both.
 * @param {string[][]} rows
 */
function sharedIn(rows) {
  const [header = [], ...body] = rows.slice(0, TRIAL_ROWS).filter((row) => row.length > 0);
  const places = sidesAmong(header);
  if (!places || body.length === 0 || header.filter(isBoolean).length > 1) return undefined;
  const [truth, predicted] = places.map((at) => body.map((row) => row.at(at - header.length)));
  return predicted.filter((label) => truth.includes(label)).length / predicted.length;
}

/**
 * A print that is wider than the console comes in blocks, each with other columns of the same rows.
 * @param {string[]} lines
 */
function isWrapped(lines) {
  const [header = '', ...body] = lines;
  if (header.endsWith('\\')) return true;
  if (header[0] !== ' ' || !/^\d+ /.test(body[0])) return false;
  const indexes = body.map((line) => line.split(' ', 1)[0]);
  const again = indexes.indexOf(indexes[0], 1);
  const block = indexes.slice(0, Math.max(0, again - 1));
  return (
    again > 1 &&
    indexes[again - 1] === '' &&
    /^ {2}/.test(body[again - 1]) &&
    block.every((index, i) => index === indexes[again + i])
  );
}

/**
 * Two columns with no header, whose words would split as evenly as their labels.
 * @param {string[]} lines
 */
function arePairedPhrases(lines) {
  const rows = lines.slice(0, TRIAL_ROWS).map(byWideGaps);
  const isPhrase = (/** @type {string} */ cell) => /\p{L}/u.test(cell) && cell.includes(' ');
  return rows.every((row) => row.length === 2) && rows.some(([a, b]) => a === b && isPhrase(a));
}

/**
 * An index, a wide gap, and labels of several words. A fraction after a label is its score.
 * @param {string[]} lines
 */
function isPhrasedSeries(lines) {
  const rows = lines.every((line) => /^\S+ {3}/.test(line)) ? lines.map(byWideGaps) : [[]];
  return rows.every((row) => row.length === 2 && !byWords(row[1]).slice(1).some(isFraction));
}

/** @param {string[][]} rows */
function isTidy([header]) {
  const isJoined = (/** @type {string} */ name) =>
    isNamedHeader(name) && /_|^(?!.* (?:class|label)s?$)/i.test(name);
  return header.some(isKnownName) && !header.some(isJoined);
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

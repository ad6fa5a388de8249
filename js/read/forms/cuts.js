// Ways to cut lines into cells where only spaces set them apart.
import { displayWidth } from '../../format/text.js';
import { isNumber, unquote } from '../cells.js';
import { isSideName } from '../names.js';

/** @typedef {(lines: string[]) => string[][]} Cut The first line is the header, if there is one. */

const TRIAL_ROWS = 50;
const MOST_TITLES = 12;
/** As in `True label Predicted label`. */
const NAME = /\S+(?: (?:labels?|class|values?|truth)(?!\S))?/gi;
const TRIAL_COLUMNS = 8;
const TRIAL_LENGTH = 60;

/** @param {string} line */
export const byWords = (line) =>
  line.includes('"')
    ? (line.match(/"[^"]*"(?!\S)|\S+/g) ?? []).map(unquote)
    : (line.match(/\S+/g) ?? []);

/** @param {string} line */
const byWideGaps = (line) =>
  line
    .trim()
    .split(/\s{2,}|\t/)
    .filter(Boolean)
    .map(unquote);

/** @satisfies {Record<string, Cut>} */
export const CUTS = {
  words: (lines) => byRowNames(lines) ?? byWordsBelowNames(lines),
  gaps: (lines) => lines.map(byWideGaps),
  columns: (lines) => byLevels(lines) ?? byGutters(lines),
};

/**
 * The rows of a cut from the first line on which they are all of one width, below any titles.
 * @param {string[]} lines
 * @param {Cut} cut
 * @returns {string[][] | undefined} One for each line.
 */
export function evenCut(lines, cut) {
  for (let top = 0; top <= Math.min(MOST_TITLES, (lines.length - 1) / 2); top++) {
    if (top > 0 && endsAsRow(lines, top - 1)) break;
    if (!evenRows(lines.slice(top, top + TRIAL_ROWS), cut)) continue;
    const rows = evenRows(lines.slice(top), cut);
    return rows && [...lines.slice(0, top).map((title) => [title.trim()]), ...rows];
  }
  return undefined;
}

/** @type {(lines: string[], index: number) => boolean} */
function endsAsRow(lines, index) {
  const [last, ...below] = lines
    .slice(index, index + TRIAL_ROWS)
    .map((line) => byWords(line).slice(-2).join(' '));
  return below.some(
    (end) =>
      end === last || (!/\d$/.test(last) && end.split(' ').at(-1) === last.split(' ').at(-1)),
  );
}

/** @type {(cell: string, next?: string) => boolean} Of a quoted phrase. */
const isHalf = (cell, next = '') => /^"[^"]+$/.test(cell) && /^[^"]+"$/.test(next);

/** @type {(lines: string[], cut: Cut) => string[][] | undefined} */
function evenRows(lines, cut) {
  // pandas gives the name of the index a line of its own.
  const [header, second = '', third = ''] = lines;
  const hasIndexName =
    /^\S+(?: \S+)*$/.test(second) &&
    second.length < third.search(/ +\S+$/) + 1 &&
    / {2}/.test(header) &&
    !byLevels(lines);
  const rows = cut(hasIndexName ? lines.toSpliced(1, 1) : lines);
  const [names, ...body] = rows;
  const width = body.at(-1)?.length ?? names?.length;
  const isWhole = (/** @type {string[]} */ row) =>
    row.length === 0 ||
    (row.length === width &&
      !row.some((cell, i) => /\S {2}|^[\d.]+ [\d. ]+$/.test(cell) || isHalf(cell, row[i + 1])));
  if (!(width > 1) || !body.every(isWhole)) return undefined;
  const indent = header.search(/\S/);
  const isPastIndex = indent > (lines.at(-1) ?? '').search(/\S\s/);
  if (names.length === width - 1 && (indent > 0 ? isPastIndex : width > 2)) names.unshift('');
  if (!isWhole(names)) return undefined;
  if (!hasIndexName) return rows;
  const isAxis =
    names[0] !== '' ||
    body.some(([first]) => names.includes(first)) ||
    (isSideName(second) && !names.some(isSideName));
  return isAxis ? [names, [second], ...body] : [names.with(0, second), [], ...body];
}

/**
 * A paste often loses the spaces before its first line. pandas and R make all lines equally long.
 * @param {string[]} lines
 */
export function withFirstIndent(lines) {
  const [first, second, ...rows] = lines.slice(0, TRIAL_ROWS);
  if (rows.length === 0 || first[0] === ' ') return lines;
  for (const widthOf of [(/** @type {string} */ line) => line.length, displayWidth]) {
    const width = widthOf(rows[0]);
    const isBlock = rows.every((line) => widthOf(line) === width && !line.endsWith(' '));
    const lost = width - widthOf(first);
    if (isBlock && lost > 0 && widthOf(second) <= width)
      return lines.with(0, ' '.repeat(lost) + first);
  }
  return lines;
}

/** @type {Cut} */
function byWordsBelowNames([header, ...lines]) {
  const [words, rows] = [byWords(header), lines.map(byWords)];
  const names = (header.match(NAME) ?? []).map(unquote);
  const fits = words.length <= (rows.at(-1) ?? words).length;
  const isRepeating = new Set(words).size < words.length && names.some(isSideName);
  return [fits && !isRepeating ? words : names, ...rows];
}

/**
 * Cuts where every line has a space. A part with no heading or no values is half of a cell.
 * @param {string[]} lines
 */
function byGutters(lines) {
  // R counts a Chinese character as two columns, and pandas as one.
  const trial = lines.slice(0, TRIAL_ROWS);
  const isByWidth =
    new Set(trial.map(displayWidth)).size < new Set(trial.map((line) => [...line].length)).size;
  const slots = lines.map((line) =>
    /^[ -~]*$/.test(line)
      ? line
      : [...line].flatMap((one) => (isByWidth && displayWidth(one) > 1 ? [one, ''] : [one])),
  );
  /** @type {boolean[]} */
  const isUsed = [];
  for (const line of slots)
    for (let at = 0; at < line.length; at++) isUsed[at] ||= line[at] !== ' ';
  /** @type {[start: number, end: number][]} */
  const spans = [];
  for (const [at, used] of isUsed.entries()) {
    if (used && isUsed[at - 1]) spans[spans.length - 1][1]++;
    else if (used) spans.push([at, at + 1]);
  }
  if (lines.length === 0 || spans.length * lines.length > 4 * lines.join('').length) return [];
  /** @type {(line: string | string[], span: number[]) => string} */
  const cut = (line, [start, end]) =>
    (typeof line === 'string' ? line.slice(start, end) : line.slice(start, end).join('')).trim();
  const [header, ...body] = slots;
  const isHeaded = spans.map((span) => cut(header, span) !== '');
  const isFilled = spans.map((span) => body.some((line) => cut(line, span)));
  /** @param {number} from */
  const sampleAt = (from) => {
    const near = spans.slice(from, from + TRIAL_COLUMNS);
    return body
      .filter((line, row) => row < TRIAL_ROWS || (from === 0 && cut(line, spans[0])))
      .slice(0, 2 * TRIAL_ROWS)
      .map((line) => near.map(([at, end]) => cut(line, [at, Math.min(end, at + TRIAL_LENGTH)])));
  };
  for (let i = spans.length - 1; i >= 0; i--) {
    if (isHeaded[i] && isFilled[i]) continue;
    const isClose = spans[i + 1]?.[0] - spans[i][1] === 1;
    const left =
      isClose && (!isFilled[i] || areFirstWords(sampleAt(i), i > 0 || !cut(body[0], spans[0])))
        ? i
        : i - 1;
    if (left < 0) continue;
    spans.splice(left, 2, [spans[left][0], spans[left + 1][1]]);
    for (const flags of [isHeaded, isFilled]) flags.splice(left, 2, flags[left] || flags[left + 1]);
  }
  // Gutters arise by chance too. A print sets each column flush left or right, or by its decimal point.
  const isFlush = (/** @type {number[]} */ span) => {
    const filled = body.slice(-TRIAL_ROWS).filter((line) => cut(line, span));
    const parts = filled.map((line) => [...line.slice(span[0], span[1])]);
    const starts = new Set(parts.map((part) => part.findIndex((one) => one !== ' ')));
    const ends = new Set(parts.map((part) => part.findLastIndex((one) => one !== ' ')));
    return (
      starts.size <= 1 || ends.size === 1 || parts.every((part) => isNumber(part.join('').trim()))
    );
  };
  return spans.slice(1).every(isFlush)
    ? slots.map((line) => spans.map((span) => unquote(cut(line, span))))
    : [];
}

/**
 * Whether the first of two columns holds the first words of the second's cells, and no index.
 * @param {string[][]} rows From those two on.
 * @param {boolean} otherwise If no other column has the cells either way.
 */
function areFirstWords(rows, otherwise) {
  const others = new Set(rows.flatMap((row) => row.slice(2)));
  const halved = rows.filter(([first]) => first !== '');
  const lead =
    halved.filter(([first, rest]) => others.has(`${first} ${rest}`)).length -
    halved.filter(([, rest]) => others.has(rest)).length;
  if (lead !== 0) return lead > 0;
  return otherwise && !halved.some(([first]) => /^\d\d:\d\d/.test(first));
}

/**
 * pandas names the levels of an index on a line below the columns' names, and leaves a level blank
 * where it repeats the row above.
 * @param {string[]} lines
 * @returns {string[][] | undefined} With a blank row for the second line.
 */
export function byLevels([top = '', names = '', ...body]) {
  const start = top.search(/\S/);
  let words = byWords(names).length;
  if (body.length === 0 || names.length >= start || words < 2) return undefined;
  const [header, ...rows] = byGutters([names.padEnd(start) + top.slice(start), ...body]);
  let last = -1;
  while (header && words > 0 && last < header.length - 1) words -= byWords(header[++last]).length;
  if (last < 1 || words !== 0) return undefined;
  for (let i = 1; i < rows.length; i++) {
    for (let level = 0; level < last && rows[i][level] === ''; level++)
      rows[i][level] = rows[i - 1][level];
  }
  // What count() leaves under the name `id` is no id.
  if (byWords(top).length === 1 && /^(?:id|index)$/i.test(top.trim()))
    header[header.length - 1] = '';
  return [header, [], ...rows];
}

/**
 * A square matrix whose names hold spaces: a column's name has as many words as its row's.
 * @param {string[]} lines
 */
export function byRowNames([header, ...body]) {
  const rows = body.length < TRIAL_ROWS ? body.map(byWords) : [];
  const names = rows.map((row) => row.splice(0, row.length - rows.length));
  const isCounts = rows.every((row) => row.every((cell) => /^[\d.,]+$/.test(cell)));
  if (rows.length < 2 || !isCounts || !names.some((name) => name.length > 1)) return undefined;
  const corner = byWords(header);
  const lengths = names.map(({ length }) => length);
  if (lengths.includes(0) || corner.length < lengths.reduce((a, b) => a + b)) return undefined;
  const columns = lengths.toReversed().map((length) => corner.splice(-length).join(' '));
  const isNamedAlike = names.every((name) =>
    columns.some((column) => column.endsWith(name[name.length - 1])),
  );
  if (!isNamedAlike) return undefined;
  return [
    [corner.join(' '), ...columns.reverse()],
    ...rows.map((row, i) => [names[i].join(' '), ...row]),
  ];
}

// Ways to cut lines into cells where only spaces set them apart.
import { displayWidth } from '../../format/text.js';
import { unquote } from '../cells.js';

export const TRIAL_ROWS = 50;
const TRIAL_COLUMNS = 8;
const TRIAL_LENGTH = 60;

/** @param {string} line */
export const byWords = (line) =>
  line.includes('"')
    ? (line.match(/"[^"]*"(?!\S)|\S+/g) ?? []).map(unquote)
    : (line.match(/\S+/g) ?? []);

/** @param {string} line */
export const byWideGaps = (line) =>
  line
    .trim()
    .split(/\s{2,}|\t/)
    .filter(Boolean)
    .map(unquote);

/**
 * Cuts where every line has a space. A part with no heading or no values is half of a cell.
 * @param {string[]} lines
 * @param {boolean} isByWidth R counts a Chinese character as two columns, and pandas as one.
 */
export function byGutters(lines, isByWidth = false) {
  const slots = lines.map((line) =>
    [...line].flatMap((one) => (isByWidth && displayWidth(one) > 1 ? [one, ''] : [one])),
  );
  /** @type {boolean[]} */
  const isUsed = [];
  for (const line of slots) for (const [at, one] of line.entries()) isUsed[at] ||= one !== ' ';
  /** @type {[start: number, end: number][]} */
  const spans = [];
  for (const [at, used] of isUsed.entries()) {
    if (used && isUsed[at - 1]) spans[spans.length - 1][1]++;
    else if (used) spans.push([at, at + 1]);
  }
  if (lines.length === 0 || spans.length * lines.length > 4 * lines.join('').length) return [];
  /** @type {(line: string[], span: number[]) => string} */
  const cut = (line, [start, end]) => line.slice(start, end).join('').trim();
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
  return slots.map((line) => spans.map((span) => unquote(cut(line, span))));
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
  return [header, [], ...rows];
}

/**
 * A square matrix whose names hold spaces: a column's name has as many words as its row's.
 * @param {string[]} lines
 */
export function byRowNames([header = '', ...body]) {
  // The rows' axis may have a line of its own.
  const axis = /\d$/.test(body[0] ?? '0') ? [] : [body.splice(0, 1)];
  const rows = body.map(byWords);
  const names = rows.map((row) => row.splice(0, row.length - rows.length));
  const corner = byWords(header);
  const columns = names.toReversed().map(({ length }) => corner.splice(-length).join(' '));
  // Under named axes, one name in common would pass for a match.
  if (axis.length > 0 && !names.every((name) => columns.includes(name.join(' ')))) return [];
  return [
    [corner.join(' '), ...columns.reverse()],
    ...axis,
    ...rows.map((row, i) => [names[i].join(' '), ...row]),
  ];
}

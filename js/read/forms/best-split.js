// Which way of cutting spaced lines gives their true columns.
import { isBoolean, isFraction } from '../cells.js';
import { findMatrix } from '../matrix/find.js';
import { isIdName, isKnownName, isSideName, roleOf, sidesAmong } from '../names.js';
import { byGutters, byWideGaps, byWords, TRIAL_ROWS } from '../tables/spaced.js';

/** As in `True label Predicted label`. */
const NAME = /\S+(?: (?:labels?|class|values?|truth)(?!\S))?/gi;

/**
 * Whether a line names both sides, with only spaces between the names.
 * @param {string} line
 */
export function isNamedHeader(line) {
  const roles = /[,;|\t]/.test(line) ? [] : byWords(line.slice(0, 2000)).map(roleOf);
  return new Set(roles.filter(Boolean)).size > 1 && !/\b(?:vs|versus|and|of|against)\b/i.test(line);
}

/** @type {((lines: string[]) => string[][])[]} */
export const SPLITTERS = [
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
 * Words under the names of both sides, whose numbers may look like a matrix by chance.
 * @param {string[][]} rows
 */
export const isPlainTable = (rows) =>
  sharedIn(rows) !== undefined && isEven(rows) && !findMatrix(rows);

/**
 * Under `True label  Predicted label`, labels of two words would split as evenly as the names.
 * @type {(lines: string[], isNamed: boolean) => boolean}
 */
export function hasPhrases(lines, isNamed) {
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
export function bestSplit(lines, splitters) {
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
 * Two columns with no header, whose words would split as evenly as their labels.
 * @param {string[]} lines
 */
export function arePairedPhrases(lines) {
  const rows = lines.slice(0, TRIAL_ROWS).map(byWideGaps);
  const isPhrase = (/** @type {string} */ cell) => /\p{L}/u.test(cell) && cell.includes(' ');
  return rows.every((row) => row.length === 2) && rows.some(([a, b]) => a === b && isPhrase(a));
}

/**
 * An index, a wide gap, and labels of several words. A fraction after a label is its score.
 * @param {string[]} lines
 */
export function isPhrasedSeries(lines) {
  const rows = lines.every((line) => /^\S+ {3}/.test(line)) ? lines.map(byWideGaps) : [[]];
  return rows.every((row) => row.length === 2 && !byWords(row[1]).slice(1).some(isFraction));
}

/** @param {string[][]} rows */
function isTidy([header]) {
  const isJoined = (/** @type {string} */ name) =>
    isNamedHeader(name) && /_|^(?!.* (?:class|label)s?$)/i.test(name);
  return header.some(isKnownName) && !header.some(isJoined);
}

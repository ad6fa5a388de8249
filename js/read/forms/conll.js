// What taggers write. CoNLL has a token a line with its tags, no quoting, blank lines between
// sentences, comments and document marks. It streams, through src/scan/conll.c.
import { decoderFor, toBytes } from '../bytes/source.js';
import { isFilled, LINE_END } from '../bytes/text.js';
import { usedWidth } from '../cells.js';
import { isTag, markEntities, marksIn } from '../entities/columns.js';
import { HEAD_ROWS } from '../limits.js';
import { soleGrid } from '../tables/offer.js';
import { scannedTable } from '../tables/scanned-table.js';
import { Scanner, scanText } from '../tables/scanner.js';

/** @import { Text } from '../bytes/text.js' */
/** @import { Grammar, Table } from '../stages.js' */

const LEAST_REGULAR = 0.75;
const MOST_COLUMNS = 30;
/** A tag that stands by itself, which a text must have before it is worth cutting. */
const SIGN = /(?:^|\s)(?:O|[BIESLUM](?:[-_]\S+)?|\S+-[BI])(?:,|\s|$)/;

/** @param {string} line As in conll.c. */
function isRow(line) {
  const [first, ...rest] = line.split(/[ \t]+/);
  const isComment = first.startsWith('#') && (rest[1] === '=' || !rest.some(isTag));
  return isFilled(line) && !isComment && !first.startsWith('-DOCSTART-');
}

/** @type {Grammar} */
export function conll(text, context) {
  const { skip, header } = context.options;
  if (skip || !SIGN.test(text.lines.join('\n').slice(0, 20_000))) return [];
  const all = text.head.split(LINE_END);
  const lines = (text.isWhole ? all : all.slice(0, -1)).slice(0, 2 * HEAD_ROWS).filter(isRow);
  if (context.isPair && areSentences(lines)) {
    return [soleGrid(scannedTable(text, { separator: '\n', isList: true }, context))];
  }
  const separator = lines.every((line) => line.trimEnd().includes('\t')) ? '\t' : ' ';
  const rows = lines.map((line) => cellsOf(line, separator));
  const isWhole = text.isWhole && all.length <= 2 * HEAD_ROWS;
  const places = tagColumns(rows, isWhole);
  if (places.length === 0) return [];
  const isHeaded = header ?? !places.some((place) => isTag(rows[0][place]));
  const above = isHeaded ? all.indexOf(lines[0]) + 1 : 0;
  const table = {
    about: { form: /** @type {const} */ ('conll') },
    names: isHeaded ? rows[0] : [],
    head: rows.slice(Number(isHeaded)),
    isWhole,
    all: async () => [],
    scan: scanner(text, separator, above),
  };
  return [soleGrid(table)];
}

/** @type {(line: string, separator: string) => string[]} */
function cellsOf(line, separator) {
  const cells = separator === ' ' ? line.split(/ +/) : line.split('\t').map((cell) => cell.trim());
  return cells.slice(0, usedWidth(cells));
}

/**
 * Lines of nothing but tags, and of more than the two that a truth and its prediction would be.
 * @param {string[]} lines
 */
function areSentences(lines) {
  const rows = lines.map((line) => line.trim().split(/[\s,]+/));
  const marks = marksIn(rows.flat());
  const isTable = rows.every((row) => row.length === rows[0].length && row.length <= 2);
  return (
    !isTable &&
    marks.share > 0.9 &&
    markEntities([marks]) &&
    !lines.some((line) => line.trim().endsWith(','))
  );
}

/**
 * Where the tags are, if these are the rows of a CoNLL file and not of another form.
 * @type {(rows: string[][], isWhole: boolean) => number[]}
 */
function tagColumns(rows, isWhole) {
  const width = rows[0]?.length ?? 0;
  const regular = rows.filter((row) => row.length === width);
  const isRuled =
    /^[|│+┌]/.test(rows[0]?.[0] ?? '') && width > 1 && rows[0][width - 1] === rows[0][0];
  if (width > MOST_COLUMNS || regular.length < LEAST_REGULAR * rows.length || isRuled) return [];
  const isUncut = (/** @type {string} */ cell) =>
    /[,;|]/.test(cell) && cell.split(/[,;|]/).some(isTag);
  if (regular.filter((row) => row.some(isUncut)).length * 2 > regular.length) return [];

  const body = regular.slice(Number(regular.length > 1 && !regular[0].some(isTag)));
  const marks = Array.from({ length: width }, (_, place) => marksIn(body.map((row) => row[place])));
  const places = [...marks.keys()].filter(
    (place) => marks[place].cell === 'token' && marks[place].share > 0.5,
  );
  const own = places.map((place) => marks[place]);
  const hasFooter = isWhole && !places.some((place) => isTag(rows[rows.length - 1][place] ?? ''));
  return own.length > 0 && !hasFooter && markEntities(own) ? places : [];
}

/**
 * @param {Text} text
 * @param {string} separator
 * @param {number} above The lines up to the header.
 * @returns {Table['scan']}
 */
const scanner = (text, separator, above) => (layout, wants) => {
  const [top] = new RegExp(`^(?:[^\\r\\n]*(?:${LINE_END.source}|$)){${above}}`).exec(text.head) ?? [
    '',
  ];
  const offset = toBytes(top).length;
  const decode = decoderFor();
  const shape = {
    separator,
    quotes: false,
    width: layout.names.length,
    line: text.firstLine + above,
  };
  const reader = new Scanner({ form: 'conll', ...shape }, wants, (bytes) => decode(bytes).trim());
  if (!text.isWhole) text.input.skipped += offset;
  const chunks = text.isWhole ? [text.bytes.subarray(offset)] : text.input.chunks();
  return scanText(reader, chunks, () => reader.read(reader.window.length, true), separator);
};

// What taggers write. CoNLL has a token a line with its tags, no quoting, blank lines between
// sentences, comments and document marks. It streams, through src/scan/conll.c.
import { decoderFor, toBytes } from '../bytes/source.js';
import { isFilled, LINE_END } from '../bytes/text.js';
import { commonestWidth } from '../cells.js';
import { areEntities, isTag, profileTags } from '../entities/tag-profile.js';
import { HEAD_ROWS } from '../limits.js';
import { soleGrid } from '../tables/grids.js';
import { scanText } from '../tables/scan-text.js';
import { scannedTable } from '../tables/scanned-table.js';
import { Scanner } from '../tables/scanner.js';

/** @import { Text } from '../bytes/text.js' */
/** @import { Grammar, Table } from '../stages.js' */

const LEAST_REGULAR = 0.75;
const MOST_COLUMNS = 30;
/** A tag that stands by itself, which a text must have before it is worth cutting. */
const SIGN = /(?:^|\s)(?:O|[BIESLUM](?:[-_]\S+)?|\S+-[BI])(?:,|\s|$)/i;
const NO_ROW = /^(?:#\s|#$|-DOCSTART-|-X-)/;

/** @type {Grammar} */
export function conll(text, context) {
  const { skip, header } = context.options;
  if (skip || !SIGN.test(text.head.slice(0, 20_000))) return [];
  const all = text.head.split(LINE_END, 2 * HEAD_ROWS);
  const isWhole = text.isWhole && all.length < 2 * HEAD_ROWS;
  const lines = all
    .slice(0, isWhole ? undefined : -1)
    .filter((line) => isFilled(line) && !NO_ROW.test(line));
  if (context.isPair && areSentences(lines)) {
    return [soleGrid(scannedTable(text, { separator: '\n', isList: true }, context))];
  }
  const { separator, rows, first } = cut(lines);
  if (rows.length < LEAST_REGULAR * lines.filter((line) => line[0] !== '#').length) return [];
  const places = tagColumns(rows);
  const last = lines.at(-1)?.split(/\s+/) ?? [];
  if (places.length === 0 || (isWhole && !last.some(isTag))) return [];

  const isHeaded = header ?? !places.some((place) => isTag(rows[0][place]));
  const table = {
    about: { form: /** @type {const} */ ('conll') },
    names: isHeaded ? rows[0] : [],
    head: rows.slice(Number(isHeaded)),
    isWhole,
    scan: scanner(text, separator, isHeaded ? all.indexOf(first) + 1 : 0),
  };
  return [soleGrid(table)];
}

/**
 * The lines that have the usual number of fields, and the first of them.
 * @param {string[]} lines
 */
function cut(lines) {
  const tabbed = lines.filter(
    (line) =>
      line.includes('\t') &&
      line
        .trim()
        .split(/ *\t */)
        .some(isTag),
  );
  const separator = tabbed.length * 2 > lines.length ? '\t' : ' ';
  const gap = separator === ' ' ? /[ \t]+/ : / *\t */;
  const all = lines.map((line) => line.replace(/^ +/, '').trimEnd().split(gap));
  const width = commonestWidth(all.filter((_, i) => lines[i][0] !== '#'));
  // An indent may be all there is of a field, such as the name of an index.
  const rows = all.map((row, i) =>
    row.length < width && lines[i][0] === ' ' ? ['', ...row] : row,
  );
  const isRegular = (/** @type {string[]} */ row) => row.length === width;
  return { separator, rows: rows.filter(isRegular), first: lines[rows.findIndex(isRegular)] };
}

/**
 * Lines of nothing but tags, and of more than the two that a truth and its prediction would be.
 * @param {string[]} lines
 */
function areSentences(lines) {
  const rows = lines.map((line) => line.trim().split(/[\s,]+/));
  const isTable = rows.every((row) => row.length === rows[0].length && row.length <= 2);
  if (isTable || lines.some((line) => line.trim().endsWith(','))) return false;
  const marks = profileTags(rows.flat());
  return marks.share > 0.9 && areEntities([marks]);
}

/**
 * Where the tags are, if these are the rows of a CoNLL file and not of another form.
 * @param {string[][]} rows
 */
function tagColumns(rows) {
  const [top = []] = rows;
  const isRuled = top.length > 1 && /^[|│+┌]/.test(top[0]) && top.at(-1) === top[0];
  const isUncut = (/** @type {string} */ cell) =>
    /[,;|]/.test(cell) && cell.split(/[,;|]/).some(isTag);
  const uncut = rows.filter((row) => row.some(isUncut));
  if (top.length > MOST_COLUMNS || isRuled || uncut.length * 2 > rows.length) return [];

  const body = rows.slice(Number(rows.length > 1 && !top.some(isTag)));
  const marks = top.map((_, place) => profileTags(body.map((row) => row[place])));
  const tagged = marks.filter(({ cell, share }) => cell === 'token' && share > 0.5);
  return tagged.length > 0 && areEntities(tagged) ? tagged.map((one) => marks.indexOf(one)) : [];
}

/**
 * @param {Text} text
 * @param {string} separator
 * @param {number} above The lines up to the header.
 * @returns {Table['scan']}
 */
const scanner = (text, separator, above) => (layout, wants) => {
  const top = text.head.match(`^(?:[^\\r\\n]*(?:${LINE_END.source}|$)){${above}}`);
  const offset = toBytes(top?.[0] ?? '').length;
  const decode = decoderFor();
  const shape = { separator, width: layout.names.length, line: text.firstLine + above };
  const reader = new Scanner({ form: 'conll', ...shape }, wants, (bytes) => decode(bytes).trim());
  const readEnd = () => reader.read(reader.window.length, true);
  const batches = scanText(reader, text, offset, readEnd, separator);
  return { spellings: reader.spellings, batches };
};

// Takes off what chats, consoles and languages put around data. What one of them does is a row of
// SURROUNDINGS. Every line keeps its number.
import { LINE_END, lineCount, textOf } from '../bytes/text.js';
import { isBoolean } from '../cells.js';
import { fault } from '../messages.js';
import { isSideName } from '../names.js';
import { GONE, PROMPT, withoutPrompts } from './prompts.js';

/** @import { Text } from '../bytes/text.js' */

/**
 * @typedef {object} Surrounding
 * @property {RegExp} sign What shows it in the text's start. A sign must be rare in data, and above
 *   all in a table's cells of free text.
 * @property {(text: string) => string} strip Takes text whose lines end in LF.
 */

const SIGN_LENGTH = 4000;
/** MATLAB prints four decimals of a scaled value. */
const MOST_EXACT_SCALE = 4;

/** @type {(pattern: RegExp, replacement?: string) => Surrounding['strip']} */
const replacing =
  (pattern, replacement = GONE) =>
  (text) =>
    text.replace(pattern, replacement);

/** @param {string} pattern Of a line among the first few, below no quote that could enclose it. */
const nearTop = (pattern, lines = 6) =>
  new RegExp(`^(?:[^"\\r\\n]*(?:\\r\\n|\\n|\\r(?!\\n))){0,${lines}}?${pattern}`);

const FENCE = nearTop(' *(?:```|~~~)[\\w -]*[\\r\\n]', 4);
const TYPE = String.raw`(?:[iuf]\d+|str|bool|cat|enum|null|binary|object|date|time|[a-z]+\[\S*)`;
const SQL_TYPE = String.raw`(?:u?int\d*|\w{0,9}int(?:eger)?|varchar|double|float|boolean|uuid|json|blob|"null"|(?:date|time|decimal|enum|struct|map)[^│\n]{0,99})(?:\[\d*\])*`;
const POLARS_TYPES = String.raw`[|│ ]*${TYPE}(?:[|┆\t ]+${TYPE})*[|│ ]*`;
const POLARS_DASHES = '[|│ ]*---(?:[|┆ ]+---)*[|│ ]*';
const UNDERLINE = '(?=.*[-=]{3}) *(?:[-=]+(?: +[-=]+)+|[-=]{4,}) *';
const DECLARATION = String.raw`(?:(?:final|static|const|private|public) ){0,3}[A-Za-z][\w:.]{0,30}(?:(?:\[\]|<[\w:]{1,30}>) (\w{1,60})| (\w{1,60})\[\d{0,9}\]) ?=`;
const TYPED_BRACE = String.raw`(?:new ?[\w<>]{0,40}(?:\[\])? ?|\[(?:\d{0,9}|\.{3})\]\w{1,20})(?=\{)`;
const TYPED_BRACKET = String.raw`(?:Any|Bool|U?Int\d{0,3}|Float\d\d|String|vec!)(?=\[)`;

/** @type {Record<string, Surrounding>} From the outside in. */
const SURROUNDINGS = {
  'a code fence, and the prose around it': { sign: FENCE, strip: insideFence },
  'the wide or no-break spaces of mail and chat': {
    sign: /^[^ \t,;]*[\u00a0\u3000][^ \t,;]*$|^\s*\u00a0|^.*(?:[ \u00a0]\u00a0|\u00a0 )/,
    strip: replacing(/[\u00a0\u3000]/g, ' '),
  },
  'the counts of uniq -c': {
    sign: /^(?:(?=[ \d]{7} |[ \d]{4} ) +\d+ [^\s,][^\n,\t]*[,\t][^\n]*(?:\n|$)){2,}$/,
    strip: withCountsLast,
  },
  'an indent of every line': { sign: /^(?:(?: {2}.*)?(?:\r?\n|$))+$/, strip: flushLeft },
  'knitr’s marks': { sign: /^(?:(?:##(?: .*)?)?(?:\r?\n|$))+$/, strip: replacing(/^## ?/gm, '') },
  'reprex’s marks, which leave the code unmarked': {
    sign: nearTop('#> '),
    strip: (text) => text.replace(/^(?!#>|$)/gm, '>>> ').replace(/^#> ?/gm, ''),
  },
  prompts: {
    sign: new RegExp(`^\\s*(?:${PROMPT}|Out ?\\[\\d*\\]:|> [a-zA-Z])`),
    strip: withoutPrompts,
  },
  'the names of R’s lists and MATLAB’s values': {
    sign: new RegExp(`^[\\s${GONE}]*(?:\\$[a-zA-Z][\\w.]*\\r?\\n *\\[|\\w{1,60} =\\r?\\n)`),
    strip: replacing(/^(?:\$([\w.]+)|(\w{1,60}) =)$/gm, `${GONE}$1$2`),
  },
  'the size that MATLAB, Julia, polars or a tibble prints': {
    sign: nearTop(String.raw` *(?:\d+-element |\d+[×x]\d+ \w|# A tibble|shape: \()`),
    strip: replacing(
      /^ *(?:\d+-element .*:|\d+[×x]\d+ (?:[\w ]+ (?:array|vector|matrix|table)|\w+\{.*:)|# (?:A tibble|Groups):.*|shape: \([\d_]+,\)|Series: '.*' \[.*\]|(?: *<\w+>)+) *$/gm,
    ),
  },
  'MATLAB’s cells': {
    sign: /(?<![,;|\t])\{'[^'{\n]*' *\}(?: {2}|\r?\n|$)/,
    strip: replacing(/\{'([^'{\n]*)' *\}/g, '"$1"'),
  },
  'MATLAB’s scale': { sign: nearTop(String.raw` *1\.0e[+-]\d+ \*`), strip: scaled },
  'MATLAB’s blocks of columns': {
    sign: nearTop(String.raw` *Columns 1 through \d`, 9),
    strip: joinColumns,
  },
  'polars’ shape and types': {
    sign: nearTop(
      String.raw`(?:shape: \([\d_]+, [\d_]+\)|${POLARS_DASHES}\r?\n${POLARS_TYPES}\r?\n[╞|+][═=-]{3})`,
    ),
    strip: (text) =>
      text
        .replace(/^shape: \(.*\) *$/m, GONE)
        .replace(new RegExp(`^${POLARS_DASHES}$`, 'm'), GONE)
        .replace(new RegExp(`^${POLARS_TYPES}$`, 'm'), GONE),
  },
  'DuckDB’s types and size': {
    sign: nearTop('┌'),
    strip: replacing(
      new RegExp(String.raw`^(?:│ +${SQL_TYPE} +)+│(?=\n├)|^│ \d+ rows? (?!.*shown).*`, 'gm'),
    ),
  },
  'the underline of sqlite3 and tabulate': {
    sign: nearTop(`${UNDERLINE}\\r?\\n`, 3),
    // The header moves down, since a blank line in a list would be a missing value.
    strip: (text) =>
      text
        .replace(new RegExp(`^(.+)\\n${UNDERLINE}$`, 'm'), `${GONE}\n$1`)
        .replace(/^ *[-=]{2,}(?: +[-=]{2,})+ *$|^ *[-=]{4,} *$/gm, GONE),
  },
  'the types of Java, C, Go, Rust and Julia': {
    sign: new RegExp(
      `^(?:\\s*//.*)*\\s*(?:${DECLARATION}|(?:[\\w :]{1,70}= ?)?(?:${TYPED_BRACE}|${TYPED_BRACKET}))`,
    ),
    strip: (text) =>
      text
        .replace(new RegExp(`^[ \\t]{0,40}${DECLARATION}`, 'gm'), '$1$2 =')
        .replace(new RegExp(`(?:^|(=)|:(=)) ?(?:${TYPED_BRACE}|${TYPED_BRACKET})`, 'gm'), '$1$2'),
  },
  'the comment mark before a header of NumPy’s savetxt': {
    sign: /^# \w[^\n]*\r?\n-?\d+\.\d+e[+-]\d/,
    strip: replacing(/^# /, ''),
  },
  'a line of quoted labels that has lost its brackets': {
    sign: /^\s*'[^'\n]*'[, ]+'.*\s*$/,
    strip: (text) => `[${text}]`,
  },
};

/** @param {string} text */
function insideFence(text) {
  const [opening] = FENCE.exec(text) ?? [''];
  const [inside] = text.slice(opening.length).split(/^ *(?:```|~~~) *$/m, 1);
  return `${GONE}\n`.repeat(lineCount(opening)) + inside;
}

/** @param {string} text Sorting has put the header, if there was one, anywhere among the rows. */
function withCountsLast(text) {
  const separator = text.includes('\t') ? '\t' : ',';
  const rows = Array.from(text.matchAll(/^ *(\d+) (.*)$/gm), ([, count, row]) => [
    ...row.split(separator),
    count,
  ]);
  const header = rows.find(
    (row) => row.at(-1) === '1' && row.some((cell) => isSideName(cell) && !isBoolean(cell)),
  );
  const names = (header ?? rows[0].map((_, i) => `field ${i + 1}`)).with(-1, 'count');
  return [names, ...rows.filter((row) => row !== header)]
    .map((row) => row.join(separator))
    .join('\n');
}

/** @param {string} text */
function flushLeft(text) {
  const indents = text.match(/^ {0,40}(?=\S)/gm) ?? [];
  const indent = indents.reduce((least, { length }) => Math.min(least, length), 40);
  return text.replace(new RegExp(`^ {${indent}}`, 'gm'), '');
}

/** @param {string} text Below `1.0e+03 *`, `1.2340` stands for 1234. */
function scaled(text) {
  const [line, power] = /^ *1\.0e([+-]\d+) \*/m.exec(text) ?? ['', '0'];
  if (Number(power) > MOST_EXACT_SCALE) throw fault('shortened');
  return text
    .replace(line, GONE)
    .replace(/\d+\.\d+/g, (value) => String(Number(`${value}e${power}`)));
}

/** @param {string} text */
function joinColumns(text) {
  const [above, ...parts] = text.split(/^ *Columns? \d+(?: through \d+)? *$/m);
  const blocks = parts.map((part) => part.trim().split('\n'));
  if (blocks.some((block) => block.length !== blocks[0].length)) throw fault('shortened');
  const rows = blocks[0]?.map((_, row) => blocks.map((block) => block[row]).join('  ')) ?? [];
  return above + rows.join('\n');
}

/**
 * A line that is gone may have named the value below it. Names of both sides stay, as captions.
 * @param {string} text
 */
function withCaptions(text) {
  const gone = new RegExp(`^${GONE}(.*)$`, 'gm');
  const names = new Set(Array.from(text.matchAll(gone), ([, name]) => name).filter(isSideName));
  return text.replace(gone, (_, name) => (names.size > 1 && names.has(name) ? `${name}:` : ''));
}

/**
 * A text with no sign of any surroundings stays as it is, and may stream.
 * @param {Text} text
 * @returns {Promise<Text>}
 */
export async function withoutSurroundings(text) {
  /** @type {string | undefined} */
  let bare;
  for (const { sign, strip } of Object.values(SURROUNDINGS)) {
    if (!sign.test((bare ?? text.head).slice(0, SIGN_LENGTH))) continue;
    bare = strip(bare ?? (await text.whole('text')).split(LINE_END).join('\n'));
  }
  // A lone `>` may be a label, except below the padded lines of a printout.
  const last = text.isWhole && LAST_PROMPT.exec((bare ?? text.head).slice(-SIGN_LENGTH));
  if (last) bare = (bare ?? text.head).slice(0, -last[1].length);
  if (bare === undefined) return text;
  const captioned = withCaptions(bare);
  const [blank] = (bare.includes(GONE) && /^\s*\n/.exec(captioned)) || [''];
  return textOf(captioned.slice(blank.length), text.firstLine + lineCount(blank));
}

const LAST_PROMPT = new RegExp(String.raw`\n((?:${PROMPT}|(?<=(?:\]|  \S+ *|\] .*)\r?\n)>)\s*)$`);

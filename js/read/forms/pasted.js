// What a console, a report or a language's syntax puts around pasted data.

import { LINE_END, lineCount, textOf } from '../bytes/text.js';

/** @import { Context } from '../stages.js' */
/** @import { Text } from '../bytes/text.js' */

const TOP_LINES = 6;
const TRIAL_LENGTH = 300;

/** knitr's and reprex's marks before each line of output. */
const OUTPUT_MARK = /^#[#>](?: |$)/;
const PROMPT = /^(?:>{1,3}|In ?\[\d* ?\]:|(?:julia|scala|mysql|sqlite)>|\w{1,30}=[#>])(?: |$)/;
/** A lone `>` may be a label. */
const LAST_PROMPT = /^(?:>>>|In ?\[\d* ?\]:|(?:julia|scala|mysql|sqlite)>|\w{1,30}=[#>])$/;
const FIRST_PROMPTS = /^(?:(?:>>>|In ?\[\d*\]:) .{0,200}\r?\n){0,9}(?:Out ?\[\d*\]: ?(?:\r?\n)?)?/;
const MATLAB_NAME = /^\w{1,60} =$/;
/** The size and type that MATLAB and Julia print above a vector. */
const SIZE = /^ *(?:\d+-element .*:|\d+[×x]\d+ [\w ]+ (?:array|vector))$/;
const MATLAB_BLOCK = /^ *Columns? \d+(?: through \d+)?$/;
/** Java, C#, C++ and Go: the type before a name, and the one before a list in braces. */
const DECLARED =
  /^([ \t]{0,40})(?:(?:final|static|const|private|public) ){0,3}[A-Za-z][\w:.]{0,30}(?:(?:\[\]|<[\w:]{1,30}>) (\w{1,60})| (\w{1,60})\[\d{0,9}\]) ?=/gm;
/** Up to a list's bracket. Code in a cell of a table or of JSON has a quote or a comma before it. */
const CODE = /^[\w\t :.<>[\]!=]*[{[]/;
const TYPED = /(^|= ?)(?:new ?[\w<>]{0,40}(?:\[\])? ?|\[(?:\d{0,9}|\.{3})\]\w{1,20})\{/gm;

/** @param {string} text */
const withoutMarks = (text) =>
  text
    .split(LINE_END)
    .map((line) => (OUTPUT_MARK.test(line) ? line.slice(3) : line.trim() && `> ${line}`))
    .join('\n');

/**
 * Mail and chat keep columns aligned with no-break spaces, or indent the whole block.
 * @param {string} given
 */
function flushLeft(given) {
  const isKept =
    given.includes('\u00a0') &&
    (!given.includes(' ') || /^\u00a0|[ \u00a0]\u00a0|\u00a0 /m.test(given));
  const text = isKept ? given.replaceAll('\u00a0', ' ') : given;
  if (/^ ?\S/m.test(text)) return text;
  const indents = text.match(/^ {0,40}(?=[^\r\n])/gm) ?? [];
  const indent = indents.reduce((least, { length }) => Math.min(least, length), 40);
  return text.replace(new RegExp(`^ {${indent}}`, 'gm'), '');
}

/** @param {string} text */
const withoutTypes = (text) =>
  text
    .replace(/^(\w{1,60}) :=/gm, '$1 =')
    .replace(DECLARED, '$1$2$3 =')
    .replace(TYPED, '$1{')
    .replace(/(^|= ?)(?:Any|Bool|U?Int\d{0,3}|Float\d\d|String|vec!)\[/gm, '$1[');

/** @param {string} text */
function withoutLastPrompt(text) {
  const filled = text.trimEnd();
  const start = Math.max(filled.lastIndexOf('\n'), filled.lastIndexOf('\r')) + 1;
  const last = filled.slice(start);
  const startsWithPrompt =
    PROMPT.test(filled) && filled[0] === last[0] && /^>+ +[a-z]/i.test(filled);
  const isPrompt =
    LAST_PROMPT.test(last) ||
    (/^>>?$/.test(last) && (startsWithPrompt || /^[ [] ?[ \w]/.test(filled)));
  return start > 0 && isPrompt ? filled.slice(0, start) : text;
}

/**
 * A vector as MATLAB or Julia prints it, with only its values left.
 * @type {(text: string, firstLine: number) => Promise<Text>}
 */
function valuesOfVector(text, firstLine) {
  const lines = text.split(LINE_END).map((line) => line.trimEnd());
  const isAround = (/** @type {string} */ line) =>
    line === '' || [PROMPT, MATLAB_NAME, SIZE, MATLAB_BLOCK].some((one) => one.test(line));
  const values = lines
    .filter((line) => !isAround(line))
    .map((line) => line.replace(/\{'([^'{]*)' *\}/g, '"$1"'));
  const isWrapped = lines.some((line) => MATLAB_BLOCK.test(line));
  const skipped = Math.max(
    0,
    lines.findIndex((line) => !isAround(line)),
  );
  return textOf(values.join(isWrapped ? ' ' : '\n'), firstLine + skipped);
}

/**
 * @param {Text} text
 * @param {Context} context
 * @returns {Promise<Text>}
 */
export async function asPasted(text, { isPair }) {
  const filled = text.lines.filter((line) => line.trim());
  const top = filled.slice(0, TOP_LINES).map((line) => line.slice(0, TRIAL_LENGTH).trimEnd());
  const output = top.find((line) => !PROMPT.test(line)) ?? '';
  const marked = filled.filter((line) => OUTPUT_MARK.test(line));
  // reprex leaves the code unmarked, and a lone `## ` starts a heading in Markdown.
  const isMarked =
    marked.length > 0 && marked.length >= filled.length / (marked[0][1] === '>' ? 2 : 1);
  const isVector = isPair && (MATLAB_NAME.test(output) || SIZE.test(output));
  const [code = ''] = CODE.exec(top.find((line) => !line.startsWith('//')) ?? '') ?? [];
  const isTyped = code !== '' && withoutTypes(code) !== code;
  if (!text.isWhole && !isMarked && !isVector && !isTyped && !top[0]?.startsWith('>>> '))
    return text;

  const given = await text.whole('text');
  let plain = withoutLastPrompt(isMarked ? withoutMarks(given) : flushLeft(given));
  if (isTyped) plain = withoutTypes(plain);
  if (isVector) return valuesOfVector(plain, text.firstLine);
  return plain === given ? text : textOf(plain, text.firstLine);
}

/**
 * For text of no known form, since some forms take names and values from their prompts.
 * @param {Text} text
 */
export async function belowPrompts(text) {
  const [prompts] = FIRST_PROMPTS.exec(text.head) ?? [];
  if (!prompts) return undefined;
  const whole = await text.whole('text');
  return textOf(whole.slice(prompts.length), text.firstLine + lineCount(prompts));
}

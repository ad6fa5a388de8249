// What a console, a report or a language's syntax puts around pasted data.

import { LINE_END, textOf } from '../bytes/text.js';

/** @import { Context } from '../stages.js' */
/** @import { Text } from '../bytes/text.js' */

const TOP_LINES = 6;
const TRIAL_LENGTH = 300;

/** knitr's and reprex's marks before each line of output. */
const OUTPUT_MARK = /^#[#>](?: |$)/;
const PROMPT = /^(?:>{1,3}|In ?\[\d* ?\]:|(?:julia|scala|mysql|sqlite)>|\w{1,30}=[#>])(?: |$)/;
/** A lone `>` may be a label. */
const LAST_PROMPT = /^(?:>>>|In ?\[\d* ?\]:|(?:julia|scala|mysql|sqlite)>|\w{1,30}=[#>])$/;
const MATLAB_NAME = /^\w{1,60} =$/;
/** The size and type that MATLAB and Julia print above a vector. */
const SIZE = /^ *(?:\d+-element .*:|\d+[×x]\d+ [\w ]+ (?:array|vector))$/;
const MATLAB_BLOCK = /^ *Columns? \d+(?: through \d+)?$/;
/** Java, C#, C++ and Go: the type before a name, and the one before a list in braces. */
const DECLARED =
  /^([ \t]{0,40})(?:(?:final|static|const|private|public) ){0,3}[A-Za-z][\w:.]{0,30}(?:(?:\[\]|<[\w:]{1,30}>) (\w{1,60})| (\w{1,60})\[\d{0,9}\]) ?=/gm;
const TYPED = /(^|= ?)(?:new ?[\w<>]{0,40}(?:\[\])? ?|\[(?:\d{0,9}|\.{3})\]\w{1,20})\{/gm;

/** @param {string} text */
const withoutMarks = (text) =>
  text
    .split(LINE_END)
    .map((line) => (OUTPUT_MARK.test(line) ? line.slice(3) : line.trim() && `> ${line}`))
    .join('\n');

/** @param {string} text */
const withoutTypes = (text) =>
  text
    .replace(/^(\w{1,60}) :=/gm, '$1 =')
    .replace(DECLARED, '$1$2$3 =')
    .replace(TYPED, '$1{');

/** @param {string} text */
function withoutLastPrompt(text) {
  const filled = text.trimEnd();
  const start = Math.max(filled.lastIndexOf('\n'), filled.lastIndexOf('\r')) + 1;
  const last = filled.slice(start);
  const isSession = PROMPT.test(filled) && filled[0] === last[0] && /^>+ +[a-z]/i.test(filled);
  const isPrompt =
    LAST_PROMPT.test(last) || (/^>>?$/.test(last) && (isSession || /^[ [] ?[ \w]/.test(filled)));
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
  const isMarked =
    top.some((line) => line.startsWith('#> ')) ||
    (top.length > 0 && filled.every((line) => OUTPUT_MARK.test(line)));
  const isVector = isPair && (MATLAB_NAME.test(output) || SIZE.test(output));
  const isTyped = top.some((line) => /[={]/.test(line) && withoutTypes(line) !== line);
  if (!text.isWhole && !isMarked && !isVector && !isTyped && !top[0]?.startsWith('>>> '))
    return text;

  const given = await text.whole('text');
  let plain = withoutLastPrompt(isMarked ? withoutMarks(given) : given);
  if (isTyped) plain = withoutTypes(plain);
  if (isVector) return valuesOfVector(plain, text.firstLine);
  return plain === given ? text : textOf(plain, text.firstLine);
}

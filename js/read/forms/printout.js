// Lists in brackets, and lists with names: `y_true = [...]`, `pred <- c(...)`, `Actual: cat, dog`.

import { LINE_END } from '../bytes/text.js';
import { unquote } from '../cells.js';
import { LiteralParser } from '../literal.js';
import { fault } from '../messages.js';
import { isSideName, roleOf } from '../names.js';
import { splitList } from './list.js';
import { SHAPE } from './polars.js';
import { checkNotMatrices, tableOfLists, tableOfValue } from './values.js';

/** @import { Cell } from '../stages.js' */
/** @import { TextForm } from './index.js' */

/** What a console puts before a line, and what Chrome, Node, TensorFlow and pandas put before a list. */
const PROMPT = /^(?:>>>|>|In ?\[\d*\]:|Out ?\[\d*\]:)/;
const PREFIX = String.raw`(?:(?:\w+Array)? ?\(\d+\) (?=\[)|<tf\.Tensor: [^\n]{0,80}numpy=|<\w+Array>\s{0,2}|new )?`;
const OPENING = String.raw`(?=[[({]|【(?=[^】\n]{1,99}[,，、])|[a-zA-Z][\w.]{0,30}\((?:[[({'"\d\s-]|$|[A-Z]{1,5},|(?:c|list|rep)\(|\w{1,30} ?=))`;
const NAME = String.raw`[\p{L}_][\p{L}\p{N}_. ]{0,40}`;
const LINE_START = String.raw`^[ \t]{0,40}(?:(?:>>>|>|In ?\[\d*\]:|Out ?\[\d*\]:) ?)?(?:(?:const|let|var) )?`;
/** A line that starts a value, or names one. */
const STATEMENT = new RegExp(
  String.raw`${LINE_START}(?:(${NAME})(?:=|<-|:|：)\s{0,40})??${PREFIX}${OPENING}|${LINE_START}(${NAME})(?:=|<-|:|：)`,
  'gmu',
);
/** What may follow a value on its line. */
const LINE_REST =
  /[ \t]*(?:[;,>][ \t]*)?(?:\.(?:tolist|numpy|astype|to|cpu|long|float)\([^()\r\n]*\))?(?:(?:#|\/\/|%)[^\r\n]*)?(?:\r\n|\n|\r|$)|[ \t]*(?:[;,][ \t]*)?(?=[[(]|array|tensor)/y;

/** @type {TextForm} */
export async function printout(text, context) {
  const lines = text.lines.map((line) => line.slice(0, 200)).filter((line) => line.trim());
  const isSeries = lines[1]?.startsWith('Series: ');
  const isFrame = lines.slice(0, 4).some((line) => SHAPE.test(line));
  if (isFrame || (lines[0]?.startsWith('shape: (') && !isSeries)) return undefined;
  const starts = lines.slice(0, 12).map((line) => statementAt(line, 0));
  const isNamed = starts.some((start, i) => start && isSideName(start.name) && isOwnLine(lines, i));
  const first = starts.findIndex((start) => start?.isLiteral);
  if (!isNamed && (first < 0 || !lines.slice(0, first).every(isPreamble))) return undefined;

  const whole = await text.whole('text');
  const isCode = isNamed || Boolean(starts[first]?.name);
  // polars puts a Series' shape above it.
  const values = valuesIn(whole, text.firstLine, isCode)?.slice(Number(isSeries));
  if (!values) return undefined;
  if (values.length === 1 && !isSideName(values[0].name)) {
    return tableOfValue(values[0].value, 'printout', context);
  }
  if (values.length > 2 && values.every(({ name }) => !name) && !isNamed) {
    const rows = values.map(({ value }) => value);
    return tableOfValue(rows, 'printout', context);
  }
  const lists = values.flatMap(({ name, value }) =>
    Array.isArray(value) ? [{ name, cells: value }] : [],
  );
  if (!isNamed)
    checkNotMatrices(
      lists.map(({ cells }) => cells),
      context,
    );
  if (lists.length === 0 || (context.isPair && lists.length > 1 && !lists[0].name)) {
    const rows = values.map(({ value }) => value);
    return tableOfValue(rows.length === 1 ? rows[0] : rows, 'printout', context);
  }
  return tableOfLists(lists, 'printout');
}

/**
 * A title such as `Actual: run 3` above a table does not name a list, and neither does each line
 * of `pred: cat`.
 * @type {(lines: string[], index: number) => boolean}
 */
function isOwnLine(lines, index) {
  const { name, isLiteral } = statementAt(lines[index], 0) ?? {};
  const others = lines.filter((_, i) => i !== index).map((line) => statementAt(line, 0)?.name);
  if (others.includes(name)) return false;
  return (
    Boolean(isLiteral) ||
    lines.length === 1 ||
    (others.filter(isSideName).length === new Set(others.filter(isSideName)).size &&
      others.some(isSideName))
  );
}

/** @param {string} line */
function isPreamble(line) {
  const text = line.trim();
  const isCode = /^(?:#|\/\/|import |from |library\()/.test(text) || PROMPT.test(text);
  return (
    isCode ||
    /[:：]$|numpy=$|^<\w+>$|^confusion matrix/i.test(text) ||
    (/^\w+$/.test(text) && isSideName(text))
  );
}

/** @type {(text: string, from: number) => { name: string, start: number, end: number, isLiteral: boolean } | undefined} */
function statementAt(text, from) {
  STATEMENT.lastIndex = from;
  const match = STATEMENT.exec(text);
  if (!match) return undefined;
  const name = (match[1] ?? match[2] ?? '').trim();
  return { name, start: match.index, end: STATEMENT.lastIndex, isLiteral: !match[2] };
}

/**
 * @param {string} text
 * @param {number} firstLine
 * @param {boolean} isCode Other lines are then code around the lists.
 * @returns {{ name: string, value: Cell }[] | undefined} Nothing if brackets only begin a table's cells.
 */
function valuesIn(text, firstLine, isCode) {
  const parser = new LiteralParser(text, firstLine);
  const values = [];
  for (let next = statementAt(text, 0); next; ) {
    const { start, end, isLiteral } = next;
    const between = text.slice(parser.at, start).split(LINE_END).filter(Boolean);
    // A console shows a name on the line above its value.
    const name = next.name || (/\w+(?=\W*$)/.exec(between.at(-1)?.slice(-60) ?? '')?.[0] ?? '');
    if (!isCode && values.length > 0 && !between.every(isFiller)) return undefined;
    const isCall = isLiteral && /^[\w.]+\([a-z_]\w*[,)]/.test(text.slice(end, end + 80));
    if (!isLiteral || isCall) {
      next = statementAt(text, end + 1);
      const cells = isCall ? [] : splitList(text.slice(end, next?.start)).map(unquote);
      if (roleOf(name) && !isCall) values.push({ name, value: cells });
      parser.at = isCall ? end : (next?.start ?? text.length);
      continue;
    }
    parser.at = end;
    try {
      values.push({ name: next.name || (roleOf(name) ? name : ''), value: parser.expression() });
    } catch (error) {
      // Other statements, such as a call of f1_score, are not data.
      if (!isCode || isSideName(name) || values.length < 2) throw error;
      break;
    }
    for (;;) {
      LINE_REST.lastIndex = parser.at;
      if (!LINE_REST.test(text)) {
        if (isCode) throw parser.unexpected();
        return undefined;
      }
      parser.at = LINE_REST.lastIndex;
      if (parser.at === text.length || /[\r\n]/.test(text[parser.at - 1])) break;
      // Several lists on a line are a table's cells, unless that line is all there is.
      if (values.length > 1 && !isCode) return undefined;
      values.push({ name: '', value: parser.expression() });
    }
    next = statementAt(text, parser.at);
  }
  if (!isCode && !text.slice(parser.at).split(LINE_END).every(isFiller)) return undefined;
  if (values.length === 0) throw fault('bad-file', { reason: 'no-table' });
  return values;
}

/** @param {string} line */
const isFiller = (line) =>
  line.trim() === '' || isPreamble(line) || /^(?:Length:|Categories \()/.test(line);

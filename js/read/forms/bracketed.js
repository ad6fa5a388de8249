// Values in brackets: JSON, and the lists of Python, NumPy, torch, R and their kin, alone or in code.
import { LINE_END } from '../bytes/text.js';
import { LiteralParser } from '../literal.js';
import { isSideName, roleOf } from '../names.js';
import { soleGrid } from '../tables/grids.js';
import { gridsOfValue } from './documents.js';
import { jsonGrids } from './json.js';
import { checkNotMatrices, tableOfLists } from './lists.js';
import { matrixInLog } from './log.js';

/** @import { Text } from '../bytes/text.js' */
/** @import { Cell, Context, Grammar, Grid } from '../stages.js' */

/** What Chrome, Node, TensorFlow and pandas put before a list. */
const PREFIX = String.raw`(?:(?:\w+Array)? ?\(\d+\) (?=\[)|<tf\.Tensor: [^\n]{0,80}numpy=\s?|<\w+Array>\s{0,2}|new )?`;
/** R's `[1] a b` and `[1,]` open no list. */
const OPENING = String.raw`(?=\[(?!\d+\] [^*+]|,\d|\d+,\])|[({]|【(?=[^】\n]{1,99}[,，、])|[a-zA-Z][\w.]{0,30}\((?:[[({'"\d\s-]|$|[A-Z]{1,5},|(?:c|list|rep)\(|\w{1,30} ?=))`;
const NAME = String.raw`[\p{L}_][\p{L}\p{N}_. ]{0,40}`;
/** A line that starts a value, perhaps after its name. */
const STATEMENT = new RegExp(
  String.raw`^[ \t]{0,40}(?:(?:const|let|var) )?(?:(${NAME})(?:=|<-|:|：)\s{0,40})??${PREFIX}${OPENING}`,
  'gmu',
);
/** What may follow a value on its line. */
const LINE_REST =
  /[ \t]*(?:[;,>][ \t]*)?(?:\.(?:tolist|numpy|astype|to|cpu|long|float)\([^()\r\n]*\))?(?:(?:#|\/\/|%)[^\r\n]*)?(?:\r\n|\n|\r|$)|[ \t]*(?:[;,][ \t]*)?(?=[[(]|array|tensor)/y;
/** Comments, imports, captions, and what pandas prints below an array. */
const FILLER =
  /^\s*(?:$|#|\/\/|import |from |library\(|Length:|Categories \(|confusion matrix)|[:：]\s*$/i;

/** @type {Grammar} */
export async function bracketed(text, context) {
  const grids =
    (await jsonGrids(text, context)) ??
    (await matrixInLog(text, context)) ??
    (await literalGrids(text, context));
  return grids.map((grid) => ({ ...grid, isTyped: true }));
}

/** @param {string} line */
const isFiller = (line) => FILLER.test(line) || (/^\w+$/.test(line) && isSideName(line));

/** @type {(text: string, from: number) => { name: string, start: number, end: number } | undefined} */
function statementAt(text, from) {
  STATEMENT.lastIndex = from;
  const match = STATEMENT.exec(text);
  return match
    ? { name: match[1]?.trim() ?? '', start: match.index, end: STATEMENT.lastIndex }
    : undefined;
}

/** @type {(text: Text, context: Context) => Promise<Grid[]>} */
async function literalGrids(text, context) {
  if (!/[[({【]/.test(text.head)) return [];
  const top = text.top.map((line) => line.slice(0, 200)).join('\n');
  const first = statementAt(top, 0);
  const isNamed = [...top.matchAll(new RegExp(STATEMENT))].some(([, name]) => isSideName(name));
  if (!first || !(isNamed || top.slice(0, first.start).split('\n').every(isFiller))) return [];

  const values = valuesIn(await text.whole('text'), text.firstLine, isNamed || first.name !== '');
  if (values.length === 0) return [];
  if (values.length === 1 && (!isSideName(values[0].name) || !Array.isArray(values[0].value))) {
    return gridsOfValue(values[0].value, 'printout', context);
  }
  const lists = values.flatMap(({ name, value }) =>
    Array.isArray(value) ? [{ name, cells: value }] : [],
  );
  const areRows = values.every(({ name }) => !name) && (values.length > 2 || context.isPair);
  if (areRows || lists.length === 0) {
    return gridsOfValue(
      values.map(({ value }) => value),
      'printout',
      context,
    );
  }
  if (!isNamed)
    checkNotMatrices(
      lists.map(({ cells }) => cells),
      context,
    );
  return [soleGrid(tableOfLists(lists, 'printout'))];
}

/**
 * @param {string} text
 * @param {number} firstLine
 * @param {boolean} isCode Other lines are then code around the lists.
 * @returns {{ name: string, value: Cell }[]} None if brackets only begin a table's cells.
 */
function valuesIn(text, firstLine, isCode) {
  const parser = new LiteralParser(text, firstLine);
  const values = [];
  for (let next = statementAt(text, 0); next; next = statementAt(text, parser.at)) {
    const between = text.slice(parser.at, next.start).split(LINE_END).filter(Boolean);
    if (!isCode && !between.every(isFiller)) return [];
    // A console shows a name on the line above its value.
    const above = /\w+(?=\W*$)/.exec(between.at(-1)?.slice(-60) ?? '')?.[0];
    const name = next.name || (roleOf(above) ? String(above) : '');
    const isCall = /^[\w.]+\([a-z_]\w*[,)]/.test(text.slice(next.end, next.end + 80));
    parser.at = next.end + Number(isCall);
    if (isCall) continue;
    try {
      values.push({ name, value: parser.expression() });
    } catch (error) {
      // Other statements, such as a call of f1_score, are not data.
      if (!isCode || isSideName(name) || values.length < 2) throw error;
      return values;
    }
    for (;;) {
      LINE_REST.lastIndex = parser.at;
      if (!LINE_REST.test(text)) {
        if (isCode) throw parser.unexpected();
        return [];
      }
      parser.at = LINE_REST.lastIndex;
      if (parser.at === text.length || /[\r\n]/.test(text[parser.at - 1])) break;
      // Several lists on a line are a table's cells, unless that line is all there is.
      if (values.length > 1 && !isCode) return [];
      values.push({ name: '', value: parser.expression() });
    }
  }
  return isCode || text.slice(parser.at).split(LINE_END).every(isFiller) ? values : [];
}

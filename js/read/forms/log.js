// One matrix in brackets among other output, such as a training log or scikit-learn's report.
import { isFilled, LINE_END } from '../bytes/text.js';
import { limitOf } from '../limits.js';
import { LiteralParser } from '../literal.js';
import { fault, note } from '../messages.js';
import { isSideName } from '../names.js';
import { soleGrid } from '../tables/grids.js';
import { rowTable } from '../tables/held-table.js';
import { isSquare } from './lists.js';

/** @import { Text } from '../bytes/text.js' */
/** @import { Cell, Context, Grid } from '../stages.js' */

/** After a quote, a tab or a bar, the brackets would be a table's cell. */
const MATRIX =
  /^(?:[^"\t|[\]{\r\n]|\[[^[\]\r\n]*\]){0,200}?(?<!,)(\[\[[\d.e+,\s[\]]*\]\])(?:[,)][^\r\n]*| *)$/gm;
const REPORT_HEADER = /precision {1,9}recall {1,9}f1-score {1,9}support/;
const PROGRESS = /\b(?:epoch|step|iter|loss)['"]?[ :=]+\[?\d/i;
const LEAST_OTHER_LINES = 2;

/** @type {(text: Text, context: Context) => Promise<Grid[] | undefined>} */
export async function matrixInLog(text, context) {
  const log = context.isPair || context.options.multilabel ? '' : await logOf(text);
  if (!log.includes('[[')) return undefined;
  const found = [...log.matchAll(MATRIX)];
  const others = log.replace(MATRIX, '').split(LINE_END).filter(isFilled);
  const isSide = found.some(([line]) => isSideName(/^\w+(?= *[=:])/.exec(line)?.[0]));
  const isAlone = others.length < LEAST_OTHER_LINES && !/\d.*\[\[/.test(found[0]?.[0] ?? '');
  const isInsideValue = /^\s*[[{]/.test(log) && /^\s*[[{](?:.*,)?\s*$/.test(others[0] ?? '');
  if (isSide || isAlone || isInsideValue) return undefined;
  const matrices = found.map((match) => new LiteralParser(match[1]).expression()).filter(isSquare);
  if (matrices.length === 0) return undefined;
  if (new Set(matrices.map(String)).size > 1) throw fault('bad-matrix', { reason: 'several' });
  const [counts] = matrices;
  const rows = log
    .split(REPORT_HEADER)
    .slice(1)
    .map((report) => namedBy(report, counts))
    .find(Boolean);
  const table = rowTable({ form: 'printout' }, rows ?? counts, () => text.firstLine, context);
  const notes =
    others.length > 0 ? [note('skipped-rows', { reason: 'around', rows: others.length })] : [];
  return [soleGrid(table, {}, notes)];
}

/** @param {Text} text A long one is looked through only if it starts as a training log does. */
async function logOf({ isWhole, head, top, input, whole }) {
  if (isWhole) return head;
  if (!top.some((line) => PROGRESS.test(line))) return '';
  const { length } = await input.peek(limitOf('text'));
  return length < limitOf('text') ? whole('text') : '';
}

/**
 * A report names the classes of the matrix whose rows add up to its supports.
 * @type {(report: string, counts: Cell[][]) => Cell[][] | undefined}
 */
function namedBy(report, counts) {
  const rows = report
    .trim()
    .split(LINE_END, counts.length)
    .map((line) => line.trim().split(/\s+/));
  const supports = counts.map((row) => row.map(Number).reduce((a, b) => a + b));
  if (!supports.every((support, i) => support === Number(rows[i]?.at(-1)))) return undefined;
  const names = rows.map((words) => words.slice(0, -4).join(' '));
  return [['true\\predicted', ...names], ...counts.map((row, i) => [names[i], ...row])];
}

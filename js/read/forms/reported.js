// scikit-learn's matrix printed beside its report, which names the classes.

import { LINE_END } from '../bytes/text.js';
import { LiteralParser } from '../literal.js';
import { fault } from '../messages.js';
import { rowTable } from '../tables/held-table.js';
import { isSquare } from './values.js';

/** @import { TextForm } from './index.js' */

const HEADER = /precision {1,9}recall {1,9}f1-score {1,9}support/;

/** @type {TextForm} */
export function reported({ head, isWhole, firstLine }, context) {
  const [, report, ...more] =
    isWhole && !context.isPair && head.includes('[[') ? head.split(HEADER) : [];
  if (report === undefined) return undefined;
  const parser = new LiteralParser(head, firstLine);
  parser.at = head.indexOf('[[');
  const counts = parser.expression();
  if (more.length > 0 || head.includes('[[', parser.at))
    throw fault('bad-matrix', { reason: 'several' });
  if (!isSquare(counts)) return undefined;

  const lines = report.trim().split(LINE_END, counts.length);
  const rows = lines.map((line) => line.trim().split(/\s+/));
  const names = rows.map((words) => words.slice(0, -4).join(' '));
  // Each class's support shows that its row holds the truth.
  const isBorneOut = counts.every(
    (row, i) => row.map(Number).reduce((a, b) => a + b) === Number(rows[i]?.at(-1)),
  );
  const named = [['true\\predicted', ...names], ...counts.map((row, i) => [names[i], ...row])];
  return rowTable({ form: 'printout' }, isBorneOut ? named : counts, () => firstLine, context);
}

// The confusion matrix in Weka's output, whose classes are named to the right of their rows.

import { LINE_END } from '../bytes/text.js';
import { fault } from '../messages.js';
import { rowTable } from '../tables/held-table.js';

/** @import { TextForm } from './index.js' */

const HEADER_END = '<-- classified as';

/** @type {TextForm} */
export function weka({ head, isWhole }, context) {
  if (!isWhole || context.isPair || !head.includes(HEADER_END)) return undefined;
  const [, below, ...more] = head.split(HEADER_END);
  if (more.length > 0) throw fault('bad-matrix', { reason: 'several' });
  const lines = below.trimStart().split(LINE_END);
  const end = lines.findIndex((line) => !/\| {0,9}[a-z]+ = /.test(line));
  const rows = lines
    .slice(0, end < 0 ? undefined : end)
    .map((line) => [
      line.slice(line.indexOf(' = ') + 3),
      ...line.slice(0, line.indexOf('|')).trim().split(/\s+/),
    ]);
  if (rows.length === 0) return undefined;
  if (rows.some((row) => row.length !== rows.length + 1)) throw fault('shortened');
  const header = ['true\\predicted', ...rows.map(([name]) => name)];
  return rowTable({ form: 'printout' }, [header, ...rows], () => 1, context);
}

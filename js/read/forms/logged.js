// Lines that a loop has printed: `Sample 3: true=cat, pred=dog`.

import { LINE_END } from '../bytes/text.js';
import { unquote } from '../cells.js';
import { note } from '../messages.js';
import { isSideName, roleOf } from '../names.js';
import { rowTable } from '../tables/held-table.js';

/** @import { TextForm } from './index.js' */

const KEY =
  /(?<![\p{L}\d_])((?:model |ground )?[\p{L}_][\p{L}\d_]{0,30}(?: (?:label|class|value))?) ?[:=：]/iu;
/** From the last to the first: a separator, a tick, and a confidence. */
const ORNAMENTS = [/(?:[,;|，；(→]|->| -)$/, /[✓✔✅✗✘❌]\ufe0f?$/, / \(\d+\.\d+%?\)$/];
const TRIAL_LINES = 20;
const LONGEST_TRIAL = 2000;

/**
 * The value after each key of a line, if it names both sides.
 * @param {string} line
 */
function recordIn(line) {
  const [, ...parts] = line.split(KEY);
  const keys = parts.filter((_, i) => i % 2 === 0);
  const roles = keys.map(roleOf);
  if (!roles.includes('pred') || !(roles.includes('true') || roles.includes('weak')))
    return undefined;
  return new Map(keys.map((key, i) => [key, valueIn(parts[2 * i + 1])]));
}

/** @param {string} text Up to the next key, with what people print around a value. */
function valueIn(text) {
  let value = text.trim();
  for (const ornament of ORNAMENTS) {
    const start = Math.max(0, value.length - 20);
    value = value.slice(0, start) + value.slice(start).replace(ornament, '').trimEnd();
  }
  return unquote(value.includes('(') ? value : value.replace(/\)$/, ''));
}

/** @type {TextForm} */
export async function logged(text, context) {
  const top = text.lines.slice(0, TRIAL_LINES).map((line) => line.slice(0, LONGEST_TRIAL));
  const marked = context.isPair ? [] : top.filter((line) => /[:=：]/.test(line) && recordIn(line));
  if (marked.length < 2) return undefined;
  // Below a header, such words are the text of a cell.
  const isHeader = (/** @type {string} */ line) =>
    !/[:=：]/.test(line) && line.split(/[,;\t|]/).filter(isSideName).length > 1;
  if (top.some(isHeader)) return undefined;

  const names = [...(recordIn(marked[0])?.keys() ?? [])];
  /** @type {number[]} */
  const indexes = [];
  let others = 0;
  const rows = (await text.whole('text')).split(LINE_END).flatMap((line, i) => {
    const record = recordIn(line);
    if (record) indexes.push(i);
    else if (line.trim()) others++;
    return record ? [names.map((name) => record.get(name))] : [];
  });
  if (others > 0) context.notes.push(note('skipped-rows', { reason: 'other', rows: others }));
  const table = rowTable(
    { form: 'printout' },
    rows,
    (row) => text.firstLine + indexes[row],
    context,
  );
  return { ...table, names };
}

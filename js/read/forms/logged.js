// Lines that a loop has printed: `Sample 3: true=cat, pred=dog`.

import { LINE_END } from '../bytes/text.js';
import { unquote } from '../cells.js';
import { fault, note } from '../messages.js';
import { isCountName, isSideName, roleOf, sidesAmong } from '../names.js';
import { rowTable } from '../tables/held-table.js';

/** @import { TextForm } from './index.js' */

const KEY =
  /(?<![\p{L}\d_])((?:model |ground )?[\p{L}_][\p{L}\d_]{0,30}(?: (?:label|class|value))?) ?[:=：]/iu;
/** From the last to the first: a separator, a tick, and a confidence. */
const ORNAMENTS = [/(?:[,;|，；(→]|->| -)$/, /[✓✔✅✗✘❌]\ufe0f?$/, / \(\d+\.\d+%?\)$/];
/** As a JavaScript console and Spark print them. */
const RECORDS = /^[^{]{0,80}\[\s{0,40}(?:\{|Row\()/;
const TRIAL_LINES = 20;
const LONGEST_TRIAL = 2000;

/**
 * The value after each key of a line, if it names both sides.
 * @param {string} line
 */
function recordIn(line) {
  const [, ...parts] = line.split(KEY);
  const keys = parts.filter((_, i) => i % 2 === 0);
  if (!keys.some((key) => roleOf(key) === 'pred') || !sidesAmong(keys)) return undefined;
  return new Map(keys.map((key, i) => [key, valueIn(parts[2 * i + 1])]));
}

/** @param {string} text Up to the next key, with what people print around a value. */
function valueIn(text) {
  let value = text.trim();
  for (const ornament of ORNAMENTS) {
    const start = Math.max(0, value.length - 20);
    value = value.slice(0, start) + value.slice(start).replace(ornament, '').trimEnd();
  }
  const closer = /[)}\]]{1,3}$/.exec(value)?.index;
  return unquote(/[({[]/.test(value) ? value : value.slice(0, closer));
}

/** @type {TextForm} */
export async function logged(text, context) {
  const top = text.lines.slice(0, TRIAL_LINES).map((line) => line.slice(0, LONGEST_TRIAL));
  const marked = context.isPair ? [] : top.filter((line) => /[:=：]/.test(line) && recordIn(line));
  if (marked.length < 2 || RECORDS.test(text.head)) return undefined;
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

/**
 * The side that a line names, and its one label.
 * @param {string} line
 */
function sideIn(line) {
  const [before, name, value] = /[:=：]/.test(line) ? line.split(KEY) : [];
  const isOne =
    isSideName(name) && /^[\s*-]*$/.test(before) && !/^\s*(?:[[({]|[\w.]+\()/.test(value);
  return isOne ? { name, cell: valueIn(line.slice(line.search(/[:=：]/) + 1)) } : undefined;
}

/**
 * `True: cat` and `Predicted: dog`, each on a line of its own.
 * @type {TextForm}
 */
export async function takingTurns(text, context) {
  const top = context.isPair ? [] : text.lines.slice(0, TRIAL_LINES);
  const names = top.flatMap((line) => sideIn(line.slice(0, LONGEST_TRIAL))?.name ?? []);
  const isTwice = names.length > 3 && names[0] === names[2] && names[1] === names[3];
  if (!isTwice || roleOf(names[0]) === roleOf(names[1])) return undefined;
  const isCounted = top.some((line) => /[:=]/.test(line) && isCountName(line.split(/[:=]/, 1)[0]));
  if (isCounted) return undefined;

  const lines = (await text.whole('text')).split(LINE_END);
  /** @type {string[][]} */
  const rows = [];
  /** @type {number[]} */
  const numbers = [];
  let others = 0;
  const lacking = () =>
    fault('bad-row', { reason: 'too-few-fields', line: numbers.at(-1), found: 1, expected: 2 });
  for (const [i, line] of lines.entries()) {
    const { name = '', cell = '' } = sideIn(line) ?? {};
    const turn = names.indexOf(name);
    if (turn !== 0 && turn !== 1) {
      if (line.trim()) others++;
      continue;
    }
    const isOpen = rows.at(-1)?.length === 1;
    if (!isOpen) numbers.push(text.firstLine + i);
    if (isOpen !== (turn === 1)) throw lacking();
    if (isOpen) rows[rows.length - 1].push(cell);
    else rows.push([cell]);
  }
  if (rows.at(-1)?.length === 1) throw lacking();
  if (others > 0) context.notes.push(note('skipped-rows', { reason: 'other', rows: others }));
  const table = rowTable({ form: 'printout' }, rows, (row) => numbers[row], context);
  return { ...table, names: names.slice(0, 2) };
}

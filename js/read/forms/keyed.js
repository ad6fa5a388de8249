// Lines that a loop has printed: `Sample 3: true=cat, pred=dog`, or each side on a line of its own.
import { allLines, isFilled } from '../bytes/text.js';
import { unquote } from '../cells.js';
import { fault, note } from '../messages.js';
import { isSideName, roleOf } from '../names.js';
import { soleGrid } from '../tables/grids.js';
import { rowTable } from '../tables/held-table.js';

/** @import { Grammar } from '../stages.js' */

const KEY =
  /(?<![\p{L}\d_])((?:model |ground )?[\p{L}_][\p{L}\d_]{0,30}(?: (?:label|class|value))?) ?[:=：]/iu;
const KEY_END = /[:=：]/;
/** These have a grammar of their own. */
const BRACKETED_RECORDS = /^\s*\{|^[^{]{0,80}\[\s{0,40}(?:\{|Row\()/;
/** From the last to the first: a separator, a tick, and a confidence. */
const ORNAMENTS = [/(?:[,;|，；(→]|->| -)$/, /[✓✔✅✗✘❌]\ufe0f?$/, / \(\d+\.\d+%?\)$/];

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

/** @param {string[]} keys `label` takes the role that is left. */
function nameBothSides(keys) {
  const roles = keys.map(roleOf);
  return roles.includes('pred') && (roles.includes('true') || roles.includes('label'));
}

/**
 * The keys and values of a line that names both sides, or that starts with one.
 * @param {string} line
 * @returns {[key: string, value: string][]}
 */
function pairsIn(line) {
  const [before, ...parts] = KEY_END.test(line) ? line.split(KEY) : [''];
  const keys = parts.filter((_, i) => i % 2 === 0);
  if (nameBothSides(keys)) return keys.map((key, i) => [key, valueIn(parts[2 * i + 1])]);
  const isOneSide =
    isSideName(keys[0]) && /^[\s*-]*$/.test(before) && !/^\s*(?:[[({]|[\w.]+\()/.test(parts[1]);
  return isOneSide ? [[keys[0], valueIn(line.slice(line.search(KEY_END) + 1))]] : [];
}

/**
 * A record ends where one of its keys comes again.
 * @param {string[]} lines
 */
function recordsIn(lines) {
  /** @type {{ index: number, values: Map<string, string> }[]} */
  const records = [];
  let others = 0;
  for (const [index, line] of lines.entries()) {
    const pairs = pairsIn(line);
    const open = records.at(-1)?.values;
    if (pairs.length === 0) others += Number(isFilled(line));
    else if (pairs.length === 1 && open?.size === 1 && !open.has(pairs[0][0]))
      open.set(...pairs[0]);
    else records.push({ index, values: new Map(pairs) });
  }
  return { records, others };
}

/** @param {string} line Below a header, `true: cat` is a cell's text. */
const isHeader = (line) =>
  !KEY_END.test(line) && line.split(/[,;\t|]/).filter(isSideName).length > 1;

/** @type {Grammar} */
export async function keyed(text, context) {
  const { top, head, firstLine } = text;
  if (context.isPair || !top.some((line) => KEY_END.test(line))) return [];
  if (BRACKETED_RECORDS.test(head) || top.some(isHeader)) return [];
  const first = recordsIn(top)
    .records.map(({ values }) => [...values.keys()])
    .filter(nameBothSides);
  if (first.length < 2) return [];

  const [names] = first;
  const { records, others } = recordsIn(await allLines(text));
  const half = records.find(({ values }) => values.size === 1);
  if (half) {
    throw fault('bad-row', {
      reason: 'too-few-fields',
      line: firstLine + half.index,
      found: 1,
      expected: 2,
    });
  }
  const rows = records.map(({ values }) => names.map((name) => values.get(name)));
  const table = rowTable(
    { form: 'printout' },
    rows,
    (row) => firstLine + records[row].index,
    context,
  );
  const notes = others > 0 ? [note('skipped-rows', { reason: 'other', rows: others })] : [];
  return [soleGrid({ ...table, names }, {}, notes)];
}

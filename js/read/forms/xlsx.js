// Excel workbooks. The library is loaded when the first one comes.
import { isBlankRow, isEmpty } from '../cells.js';
import { rowTable } from '../held-table.js';
import { limitOf, pastLimit } from '../limits.js';
import { fault } from '../messages.js';
import { isSideName } from '../names.js';

/** @import { Input } from '../input.js' */
/** @import { Cell, Context, Table } from '../stages.js' */

const END_OF_DIRECTORY = 0x06054b50;
const DIRECTORY_ENTRY = 0x02014b50;

const damaged = () => fault('bad-file', { reason: 'damaged', form: '.xlsx' });

/**
 * Looks through the zip's directory, so that nothing is unpacked in vain.
 * @param {Uint8Array} bytes
 */
function checkDirectory(bytes) {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let end = bytes.length - 22;
  while (end >= 0 && view.getUint32(end, true) !== END_OF_DIRECTORY) end--;
  if (end < 0) throw damaged();
  let size = 0;
  let isWorkbook = false;
  let at = view.getUint32(end + 16, true);
  while (at + 46 < end && view.getUint32(at, true) === DIRECTORY_ENTRY) {
    size += view.getUint32(at + 24, true);
    isWorkbook ||= String.fromCharCode(...bytes.subarray(at + 46, at + 49)) === 'xl/';
    at += [28, 30, 32].reduce((sum, field) => sum + view.getUint16(at + field, true), 46);
  }
  if (!isWorkbook) throw fault('bad-file', { reason: 'unsupported', form: 'zip' });
  if (size > limitOf('workbook')) throw pastLimit('workbook');
}

/**
 * @param {Input} input
 * @param {Context} context
 * @returns {Promise<Table>}
 */
export async function xlsx(input, context) {
  const bytes = await input.whole('workbook');
  checkDirectory(bytes);
  const { default: readWorkbook } = await import('read-excel-file/universal');
  // As text, long ids stay exact.
  const parseNumber = (/** @type {string} */ text) => (/^-?\d{16,}$/.test(text) ? text : +text);
  const all = await readWorkbook(bytes.slice().buffer, { parseNumber }).catch(() => {
    throw damaged();
  });

  const sheets = all.map(({ sheet }) => sheet);
  const wanted = context.options.sheet;
  const filled = all.filter(({ data }) => !data.every(isBlankRow));
  const chosen =
    wanted === undefined
      ? (filled.find(({ data }) => data.slice(0, 20).some((row) => row.some(isSideName))) ??
        filled[0])
      : (all.find(({ sheet }) => sheet === wanted) ?? all[Number(wanted) - 1]);
  if (!chosen) {
    throw wanted === undefined
      ? fault('no-rows', { reason: 'empty' })
      : fault('unknown-sheet', { value: wanted, sheets });
  }
  /** @type {Cell[][]} */
  let rows = chosen.data.map((row) =>
    row.map((cell) =>
      cell instanceof Date ? String(cell.toJSON()).replace(/T00:00:00.000Z/, '') : cell,
    ),
  );
  const used = (rows[0] ?? []).flatMap((_, i) => (rows.every((row) => isEmpty(row[i])) ? [] : [i]));
  if (used.length === 1) rows = rows.map((row) => [row[used[0]]]);
  return rowTable({ form: 'xlsx', sheet: chosen.sheet, sheets }, rows, (row) => row + 1, context);
}

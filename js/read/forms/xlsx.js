// Excel workbooks. The library is loaded when the first one comes.

import { Input } from '../bytes/input.js';
import { chunksOfStream, decoderFor } from '../bytes/source.js';
import { isBlankRow, isEmpty } from '../cells.js';
import { limitOf, pastLimit } from '../limits.js';
import { fault } from '../messages.js';
import { isSideName } from '../names.js';
import { tableEitherWay } from './turned.js';

/** @import { Cell, Context, Table } from '../stages.js' */

const END_OF_DIRECTORY = 0x06054b50;
const DIRECTORY_ENTRY = 0x02014b50;
const DEFLATED = 8;
const LOCAL_HEADER = 30;
const LARGE_ENTRY = 2 ** 17;

const damaged = () => fault('bad-file', { reason: 'damaged', form: '.xlsx' });

/**
 * Looks through the zip's directory, so that nothing is unpacked in vain.
 * @param {Uint8Array} bytes
 */
function directoryOf(bytes) {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let end = bytes.length - 22;
  while (end >= 0 && view.getUint32(end, true) !== END_OF_DIRECTORY) end--;
  if (end < 0) throw damaged();
  const start = view.getUint32(end + 16, true);
  const entries = [];
  for (let at = start; at + 46 < end && view.getUint32(at, true) === DIRECTORY_ENTRY; ) {
    const name = String.fromCharCode(
      ...bytes.subarray(at + 46, at + 46 + view.getUint16(at + 28, true)),
    );
    entries.push({ at, size: view.getUint32(at + 24, true), name });
    at += [28, 30, 32].reduce((sum, field) => sum + view.getUint16(at + field, true), 46);
  }
  if (!entries.some(({ name }) => name.startsWith('xl/')))
    throw fault('bad-file', { reason: 'unsupported', form: 'zip' });
  if (entries.reduce((sum, { size }) => sum + size, 0) > limitOf('workbook'))
    throw pastLimit('workbook');
  return { view, start, end, entries };
}

/**
 * A sheet that is formatted to its end has a million empty rows, and the library's time grows with
 * the square of the rows.
 * @param {string} xml
 */
function withoutEmptyRows(xml) {
  const filled = xml.replace(/<c r=[^<>]*\/>/g, '').replace(/<row r=[^<>]*(?:\/>|><\/row>)/g, '');
  const [, lastRow] = /^<row r="(\d+)/.exec(filled.slice(filled.lastIndexOf('<row r='))) ?? [];
  if (Number(lastRow) > limitOf('sheet')) throw pastLimit('sheet');
  return filled;
}

/**
 * The same zip with its large XML files unpacked. The library would start a worker for each, which
 * a Content-Security-Policy or Node's flags may forbid.
 * @param {Uint8Array<ArrayBuffer>} bytes Its directory is changed.
 * @param {ReturnType<typeof directoryOf>} directory
 */
async function withLargeEntriesStored(bytes, { view, start, end, entries }) {
  /** @type {(Blob | typeof bytes)[]} */
  const parts = [bytes];
  let length = bytes.length;
  for (const { at, size, name } of entries) {
    const isPacked = view.getUint16(at + 10, true) === DEFLATED;
    if (
      size < LARGE_ENTRY ||
      !isPacked ||
      !/^xl\/(?:worksheets\/|shared|styles).*\.xml$/i.test(name)
    )
      continue;
    const local = view.getUint32(at + 42, true);
    const data =
      local + LOCAL_HEADER + view.getUint16(local + 26, true) + view.getUint16(local + 28, true);
    const packed = new Blob([bytes.subarray(data, data + view.getUint32(at + 20, true))]);
    const unpacked = new Input(
      chunksOfStream(packed.stream().pipeThrough(new DecompressionStream('deflate-raw'))),
    );
    const xml = decoderFor()(await unpacked.peek(size));
    const stored = new Blob([new Uint8Array(LOCAL_HEADER), withoutEmptyRows(xml)]);
    view.setUint16(at + 10, 0, true);
    view.setUint32(at + 20, stored.size - LOCAL_HEADER, true);
    view.setUint32(at + 42, length, true);
    parts.push(stored);
    length += stored.size;
  }
  view.setUint32(end + 16, length, true);
  return new Blob([...parts, bytes.subarray(start)]);
}

/**
 * @param {Input} input
 * @param {Context} context
 * @returns {Promise<Table>}
 */
export async function xlsx(input, context) {
  const bytes = new Uint8Array(await input.whole('workbook'));
  const directory = directoryOf(bytes);
  const { default: readWorkbook } = await import('read-excel-file/universal');
  // As text, long ids stay exact.
  const parseNumber = (/** @type {string} */ text) => (/^-?\d{16,}$/.test(text) ? text : +text);
  const all = await withLargeEntriesStored(bytes, directory)
    .then((zip) => readWorkbook(zip, { parseNumber }))
    .catch((error) => {
      throw error?.code === 'too-large' ? error : damaged();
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
  return tableEitherWay(
    { form: 'xlsx', sheet: chosen.sheet, sheets },
    rows,
    (row) => row + 1,
    context,
  );
}

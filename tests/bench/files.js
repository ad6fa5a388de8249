// Rows written as the files that the reading benchmarks time.
import { crc32, deflateRawSync } from 'node:zlib';

/** In pieces, because the whole may be longer than a string can be. */
function joined(head, count, piece, tail = '') {
  const parts = [Buffer.from(head)];
  for (let start = 0; start < count; start += 100_000) {
    const length = Math.min(100_000, count - start);
    parts.push(Buffer.from(Array.from({ length }, (_, i) => piece(start + i)).join('')));
  }
  return Buffer.concat([...parts, Buffer.from(tail)]);
}

/** A writer of one file. It takes both sides' codes, and the name of each code. */
export const table = (head, line, tail) => (truth, predicted, nameOf) => [
  joined(head, truth.length, (row) => line(nameOf(truth[row]), nameOf(predicted[row]), row), tail),
];

/** A writer of a file for each side. */
export const lists = (head, item, tail) => (truth, predicted, nameOf) =>
  [truth, predicted].map((side) =>
    joined(head, side.length, (row) => item(nameOf(side[row]), row), tail),
  );

const words = (...values) => Buffer.from(Uint32Array.from(values).buffer);

function zipOf(files) {
  const [entries, directory] = [[], []];
  let offset = 0;
  for (const [name, content] of Object.entries(files)) {
    const packed = deflateRawSync(content, { level: 1 });
    // Version 2.0, deflated, no date; the checksum, both sizes and the name's length.
    const about = Buffer.concat([
      Buffer.from([20, 0, 0, 0, 8, 0, 0, 0, 0, 0]),
      words(crc32(content), packed.length, Buffer.byteLength(content), name.length),
    ]);
    entries.push(words(0x04034b50), about, Buffer.from(name), packed);
    const place = Buffer.concat([Buffer.alloc(10), words(offset), Buffer.from(name)]);
    directory.push(words(0x02014b50), Buffer.from([20, 0]), about, place);
    offset += 30 + name.length + packed.length;
  }
  const listed = Buffer.concat(directory);
  const count = Object.keys(files).length;
  const end = words(0x06054b50, 0, count * 0x10001, listed.length, offset);
  return Buffer.concat([...entries, listed, end, Buffer.alloc(2)]);
}

const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;

const relationsTo = (targets) =>
  `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${Object.entries(targets)
    .map(
      ([type, path]) => `<Relationship Id="${type}" Type="${RELATIONS}/${type}" Target="${path}"/>`,
    )
    .join('')}</Relationships>`;

/** A workbook with shared strings, as Excel saves one. */
export function workbookOf(truth, predicted, names, lastRows = '') {
  const row = (t, p, number) =>
    `<row r="${number}"><c r="A${number}" t="s"><v>${t}</v></c><c r="B${number}" t="s"><v>${p}</v></c></row>`;
  const head = `<worksheet ${MAIN}><sheetData>${row(names.length, names.length + 1, 1)}`;
  const sheet = table(head, (t, p, i) => row(t, p, i + 2), `${lastRows}</sheetData></worksheet>`);
  const strings = [...names, 'y_true', 'y_pred'].map((name) => `<si><t>${name}</t></si>`);
  return zipOf({
    '_rels/.rels': relationsTo({ officeDocument: 'xl/workbook.xml' }),
    'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${RELATIONS}"><sheets><sheet name="rows" sheetId="1" r:id="worksheet"/></sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': relationsTo({
      worksheet: 'worksheets/sheet1.xml',
      sharedStrings: 'sharedStrings.xml',
    }),
    'xl/sharedStrings.xml': `<sst ${MAIN}>${strings.join('')}</sst>`,
    'xl/worksheets/sheet1.xml': sheet(truth, predicted, String)[0],
  });
}

// Rows written as the files that the reading benchmarks time.
import { zipSync } from 'fflate';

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

function zipOf(files) {
  const entries = Object.entries(files).map(([name, content]) => [name, Buffer.from(content)]);
  return Buffer.from(zipSync(Object.fromEntries(entries), { level: 1 }));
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
    '[Content_Types].xml': `<Types xmlns="${SCHEMAS}/package/2006/content-types"/>`,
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

// Each form, with the truth 0 0 1 1 1 against the predictions 0 1 0 1 1.
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { assertRead, npyOf } from './helpers.js';

const SIDES = [
  [0, 0, 1, 1, 1],
  [0, 1, 0, 1, 1],
];
const [T, P] = SIDES;
const CELLS = '0>0:1|0>1:1|1>0:1|1>1:2';
const rows = (line) => T.map((t, i) => line(t, P[i], i)).join('\n');
const CSV = `y_true,y_pred\n${rows((t, p) => `${t},${p}`)}\n`;

const LISTS = {
  'one a line': (side) => side.join('\r\n'),
  'with a header': (side) => `label\n${side.join('\n')}\n\n`,
  commas: (side) => side.join(', '),
  spaces: (side) => side.join('  '),
  'Chinese commas': (side) => side.join('、'),
  'NumPy scalars': (side) => `[${side.map((one) => `np.int64(${one})`).join(', ')}]`,
  'NumPy print': (side) => `[${side.join('. ')}.]`,
  'N×1': (side) => `array([[${side.join('],\n [')}]], dtype=uint8)`,
  savetxt: (side) => side.map((one) => one.toExponential(18)).join('\n'),
  torch: (side) => `tensor([${side}], device='cuda:0')`,
  Series: (side) =>
    `${side.map((one, i) => `${9 - i}    ${one}`).join('\n')}\nName: y, dtype: int64`,
  'one-column DataFrame': (side) => `   0\n${side.map((one, i) => `${i}  ${one}`).join('\n')}`,
  'pandas array': (side) => `<IntegerArray>\n[${side}]\nLength: 5, dtype: Int64`,
  'R vector': (side) => `c(${side.join('L, ')}L)`,
  'R factor': (side) => `[1] ${side.join(' ')}\nLevels: 0 1`,
  'R dput': (side) =>
    `structure(c(${side.map((one) => 2 - one)}), levels = c("1", "0"), class = "factor")`,
  '.npy int64': (side) => npyOf('<i8', [5], BigInt64Array.from(side, BigInt)),
  '.npy big-endian': (side) =>
    npyOf(
      '>i2',
      [5, 1],
      Int16Array.from(side, (one) => one << 8),
    ),
  '.npy float16': (side) =>
    npyOf(
      '<f2',
      [5],
      Uint16Array.from(side, (one) => one * 0x3c00),
    ),
  '.npy text': (side) => npyOf('<U2', [5], Uint32Array.from(side.flatMap((one) => [48 + one, 0]))),
};
for (const [name, write] of Object.entries(LISTS)) {
  test(`two lists: ${name}`, () => assertRead(SIDES.map(write), CELLS));
}

const WHOLES = {
  CSV,
  'a BOM and old Mac line ends': `\ufeff${CSV.replaceAll('\n', '\r')}`,
  'a code fence': `Here they are:\n\`\`\`csv\n${CSV}\`\`\`\nDone.`,
  'sep=': `sep=;\n${CSV.replaceAll(',', ';')}`,
  'titles, blanks and totals': `Run 4\n\nid,Actual,Predicted\n${rows((t, p, i) => `${i}, ${t} ,${p}\n,,`)}\nTotal,3,3\n`,
  'a header that comes again': CSV.replace('1,0\n', '1,0\ny_true,y_pred\n'),
  'quoted text': `text,label,pred\n${rows((t, p) => `"a,\n""b""",${t},${p}`)}`,
  'an inch mark': `size\tgold\tpred\n${rows((t, p) => `5" nail\t${t}\t${p}`)}`,
  'write.table': `"obs" "pred"\n${rows((t, p, i) => `"${i + 1}" ${t} ${p}`)}`,
  'a pandas print': `   y_true  y_pred\n${rows((t, p, i) => `${i}       ${t}       ${p}`)}`,
  Markdown: `| gold | pred |\n|--:|--:|\n${rows((t, p) => `| ${t} | ${p} |`)}`,
  psql: ` gold | pred\n------+-----\n${rows((t, p) => ` ${t} | ${p}`)}\n(5 rows)`,
  polars: `shape: (5, 2)\n┌───┬───┐\n│ gold ┆ pred │\n│ --- ┆ --- │\n│ i64 ┆ i64 │\n╞═══╪═══╡\n${rows((t, p) => `│ ${t} ┆ ${p} │`)}\n└───┴───┘`,
  'JSON columns': JSON.stringify({ y_pred: P, y_true: T, classes: [0, 1] }),
  'JSON records': JSON.stringify({ rows: T.map((gold, i) => ({ gold, out: { pred: P[i] } })) }),
  'JSON Lines with NaN': rows((t, p) => `{"loss": NaN, "gold": ${t}, "pred": ${p}}`),
  code: `import numpy as np\ny_pred = [${P}]\ny_true = np.array([0] * 2 + [1] * 3)\nprint(f1_score(y_true, y_pred))`,
  'named lines': `预测：${P.join('，')}\n真实：${T.join('，')}`,
  'two lines': `${T}\n${P}`,
  gzip: gzipSync(CSV),
  xlsx: readFileSync(new URL('../fixtures/workbook.xlsx', import.meta.url)),
  'counted pairs': 'truth,pred,count(1)\n0,0,1\n0,1,1\n1,0,1\n1,1,2',
  outcomes: 'TP=2 FP=1 FN=1 TN=1',
  Blob: new Blob([CSV]),
};
for (const [name, input] of Object.entries(WHOLES)) {
  test(`one input: ${name}`, () => assertRead(input, CELLS));
}

// Not symmetric, so that swapped axes show.
const MATRIX = 'a>a:5|a>b:1|b>a:2|b>b:4';
const MATRICES = {
  'names in another order': ',b,a\na,1,5\nb,4,2',
  'crosstab with totals':
    'y_pred  a  b  All\ny_true\na       5  1    6\nb       2  4    6\nAll     7  5   12',
  caret:
    'Confusion Matrix and Statistics\n\n          Reference\nPrediction a b\n         a 5 2\n         b 1 4\n\n Accuracy : 0.75',
  'sides in the names': ',Actual a,Actual b\nPredicted a,5,2\nPredicted b,1,4',
  'a spreadsheet': '\t\tActual\t\n\t\ta\tb\nPredicted\ta\t5\t2\n\tb\t1\t4',
};
for (const [name, input] of Object.entries(MATRICES)) {
  test(`matrix: ${name}`, () => assertRead(input, MATRIX));
}
test('a bare matrix takes its classes and axes from the options', () =>
  assertRead('[[5 2]\n [1 4]]', MATRIX, { labels: ['a', 'b'], matrix: 'truth-in-columns' }));
test('a matrix need not be square', () =>
  assertRead(',a,b\na,5,1\nb,2,4\nc,0,3', `${MATRIX}|c>b:3`));
test('R pads labels that hold spaces', () =>
  assertRead(
    ['[1] red fox owl     red fox\nLevels: owl red fox', 'red fox\nowl\nowl'],
    'red fox>red fox:1|owl>owl:1|red fox>owl:1',
  ));
test('another encoding is named', () =>
  assertRead(Buffer.from(`\ufeff${CSV}`, 'utf16le'), CELLS, { encoding: 'utf-16le' }));

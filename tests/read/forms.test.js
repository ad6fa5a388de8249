// Each form, with the truth 0 0 1 1 1 against the predictions 0 1 0 1 1.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { npyOf } from './helpers.js';
import { reads } from './shown.js';

const CELLS = ['0>0:1', '0>1:1', '1>0:1', '1>1:2'];

const TRUTHS = {
  commas: '0, 0, 1, 1, 1',
  spaces: '0  0  1  1  1',
  'Chinese commas': '0、0、1、1、1',
  'Windows line ends': '0\r\n0\r\n1\r\n1\r\n1',
  'a header': `
    label
    0
    0
    1
    1
    1
    `,
  'NumPy scalars': '[np.int64(0), np.int64(0), np.int64(1), np.int64(1), np.int64(1)]',
  'NumPy print': '[0. 0. 1. 1. 1.]',
  'N×1': `
    array([[0],
           [0],
           [1],
           [1],
           [1]], dtype=uint8)`,
  savetxt: `
    0.000000000000000000e+00
    0.000000000000000000e+00
    1.000000000000000000e+00
    1.000000000000000000e+00
    1.000000000000000000e+00`,
  torch: "tensor([0, 0, 1, 1, 1], device='cuda:0')",
  Series: `
    9    0
    8    0
    7    1
    6    1
    5    1
    Name: y, dtype: int64`,
  'one-column DataFrame': `
       0
    0  0
    1  0
    2  1
    3  1
    4  1`,
  'pandas array': `
    <IntegerArray>
    [0, 0, 1, 1, 1]
    Length: 5, dtype: Int64`,
  'R vector': 'c(0L, 0L, 1L, 1L, 1L)',
  'R factor': `
    [1] 0 0 1 1 1
    Levels: 0 1`,
  'R dput': 'structure(c(2, 2, 1, 1, 1), levels = c("1", "0"), class = "factor")',
  '.npy int64': npyOf('<i8', [5], BigInt64Array.of(0n, 0n, 1n, 1n, 1n)),
  '.npy big-endian': npyOf('>i2', [5, 1], Uint8Array.of(0, 0, 0, 0, 0, 1, 0, 1, 0, 1)),
  '.npy float16': npyOf('<f2', [5], Uint16Array.of(0, 0, 0x3c00, 0x3c00, 0x3c00)),
  '.npy text': npyOf('<U2', [5], Uint32Array.of(48, 0, 48, 0, 49, 0, 49, 0, 49, 0)),
};
for (const [name, truth] of Object.entries(TRUTHS)) {
  reads(`a list: ${name}`, [truth, '[0, 1, 0, 1, 1]'], CELLS);
}

const CSV = `y_true,y_pred
0,0
0,1
1,0
1,1
1,1
`;

const WHOLES = {
  'a BOM and old Mac line ends': `\ufeff${CSV.replaceAll('\n', '\r')}`,
  'a code fence': `
    Here they are:
    \`\`\`csv
    y_true,y_pred
    0,0
    0,1
    1,0
    1,1
    1,1
    \`\`\`
    Done.`,
  'sep=': `
    sep=;
    y_true;y_pred
    0;0
    0;1
    1;0
    1;1
    1;1`,
  'titles, blanks and totals': `
    Run 4
    
    id,Actual,Predicted
    0, 0 ,0
    ,,
    1, 0 ,1
    2, 1 ,0
    ,,
    3, 1 ,1
    4, 1 ,1
    ,,
    Total,3,3`,
  'a header that comes again': `
    y_true,y_pred
    0,0
    0,1
    1,0
    y_true,y_pred
    1,1
    1,1`,
  'quoted text': `
    text,label,pred
    "a,
    ""b""",0,0
    c,0,1
    d,1,0
    "e,f",1,1
    g,1,1`,
  'an inch mark': `
    size\tgold\tpred
    5" nail\t0\t0
    5" nail\t0\t1
    5" nail\t1\t0
    5" nail\t1\t1
    5" nail\t1\t1`,
  'write.table': `
    "obs" "pred"
    "1" 0 0
    "2" 0 1
    "3" 1 0
    "4" 1 1
    "5" 1 1`,
  'a pandas print': `
       y_true  y_pred
    0       0       0
    1       0       1
    2       1       0
    3       1       1
    4       1       1`,
  Markdown: `
    | gold | pred |
    |--:|--:|
    | 0 | 0 |
    | 0 | 1 |
    | 1 | 0 |
    | 1 | 1 |
    | 1 | 1 |`,
  psql: `
     gold | pred
    ------+-----
        0 |    0
        0 |    1
        1 |    0
        1 |    1
        1 |    1
    (5 rows)`,
  polars: `
    shape: (5, 2)
    ┌──────┬──────┐
    │ gold ┆ pred │
    │ ---  ┆ ---  │
    │ i64  ┆ i64  │
    ╞══════╪══════╡
    │ 0    ┆ 0    │
    │ 0    ┆ 1    │
    │ 1    ┆ 0    │
    │ 1    ┆ 1    │
    │ 1    ┆ 1    │
    └──────┴──────┘`,
  'JSON columns': '{"y_pred": [0, 1, 0, 1, 1], "y_true": [0, 0, 1, 1, 1], "classes": [0, 1]}',
  'JSON records': `
    {"rows": [
      {"gold": 0, "out": {"pred": 0}},
      {"gold": 0, "out": {"pred": 1}},
      {"gold": 1, "out": {"pred": 0}},
      {"gold": 1, "out": {"pred": 1}},
      {"gold": 1, "out": {"pred": 1}}]}`,
  'JSON Lines with NaN': `
    {"loss": NaN, "gold": 0, "pred": 0}
    {"loss": NaN, "gold": 0, "pred": 1}
    {"loss": NaN, "gold": 1, "pred": 0}
    {"loss": NaN, "gold": 1, "pred": 1}
    {"loss": NaN, "gold": 1, "pred": 1}`,
  code: `
    import numpy as np
    y_pred = [0,1,0,1,1]
    y_true = np.array([0] * 2 + [1] * 3)
    print(f1_score(y_true, y_pred))`,
  'named lines': `
    预测：0，1，0，1，1
    真实：0，0，1，1，1`,
  'two lines': `
    0,0,1,1,1
    0,1,0,1,1`,
  gzip: gzipSync(CSV),
  xlsx: readFileSync(new URL('../fixtures/workbook.xlsx', import.meta.url)),
  'counted pairs': `
    truth,pred,count(1)
    0,0,1
    0,1,1
    1,0,1
    1,1,2`,
  outcomes: 'TP=2 FP=1 FN=1 TN=1',
  Blob: new Blob([CSV]),
};
for (const [name, input] of Object.entries(WHOLES)) reads(`one input: ${name}`, input, CELLS);

reads('another encoding', Buffer.from(`\ufeff${CSV}`, 'utf16le'), CELLS, { encoding: 'utf-16le' });

// Not symmetric, so that swapped axes show.
const MATRIX = ['a>a:5', 'a>b:1', 'b>a:2', 'b>b:4'];
const MATRICES = {
  'names in another order': `
    ,b,a
    a,1,5
    b,4,2`,
  'crosstab with totals': `
    y_pred  a  b  All
    y_true
    a       5  1    6
    b       2  4    6
    All     7  5   12`,
  caret: `
    Confusion Matrix and Statistics
    
              Reference
    Prediction a b
             a 5 2
             b 1 4
    
     Accuracy : 0.75`,
  'sides in the names': `
    ,Actual a,Actual b
    Predicted a,5,2
    Predicted b,1,4`,
  'a spreadsheet': `
    \t\tActual\t
    \t\ta\tb
    Predicted\ta\t5\t2
    \tb\t1\t4`,
};
for (const [name, input] of Object.entries(MATRICES)) reads(`matrix: ${name}`, input, MATRIX);

reads(
  'a bare matrix takes its classes and axes from the options',
  `
    [[5 2]
     [1 4]]`,
  MATRIX,
  { labels: ['a', 'b'], matrix: 'truth-in-columns' },
);

reads(
  'a matrix need not be square',
  `
    ,a,b
    a,5,1
    b,2,4
    c,0,3`,
  [...MATRIX, 'c>b:3'],
);

reads(
  'R pads labels that hold spaces',
  [
    `
    [1] red fox owl     red fox
    Levels: owl red fox`,
    'red fox, owl, owl',
  ],
  ['red fox>red fox:1', 'owl>owl:1', 'red fox>owl:1'],
);

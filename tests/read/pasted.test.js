// Data with a console, a language's syntax or a spreadsheet's extras around it.
import { test } from 'node:test';
import { assertRead, linesAt, testRead, testRefused } from './helpers.js';

const lines = linesAt('~');
/** Both sides of `BITS` or `PETS`, from how one is written. */
const bits = (write) => [write(1, 0, 0), write(1, 1, 0)];
const pets = (write) => [write('cat', 'cat', 'dog'), write('cat', 'dog', 'dog')];

const BITS = '1>1:1|0>1:1|0>0:1';
const PETS = 'cat>cat:1|cat>dog:1|dog>dog:1';
const MATRIX = 'cat>cat:40|cat>dog:10|dog>cat:5|dog>dog:45';
const TURNED = 'cat>cat:40|dog>cat:10|cat>dog:5|dog>dog:45';
const BODY = 'cat\tdog~cat\t40\t10~dog\t5\t45';
const FRAME = '   y_true  y_pred~0       1       1~1       0       1~2       0       0';

const READ = {
  'Python’s prompts': [`>>> df~${FRAME}~>>> `, BITS],
  'R’s prompts': ['> d~ actual pred~    cat  cat~    cat  dog~    dog  dog~> ', PETS],
  'a last label that looks like a prompt': [['<~=~>', '<~<~>'], '<><:1|=><:1|>>>:1'],
  'knitr’s marks': [bits((...row) => `## [1] ${row.join(' ')}`), BITS],
  'reprex’s marks': [
    'table(actual, pred)~#>       pred~#> actual cat dog~#>    cat  40  10~#>    dog   5  45',
    MATRIX,
  ],
  'a notebook’s frames of one column': [
    pets((a, b, c) => `Out[3]: ~  label~0   ${a}~1   ${b}~2   ${c}`),
    PETS,
  ],
  'frames whose first line lost its spaces': [
    pets((a, b, c) => `label~0   ${a}~1   ${b}~2   ${c}`),
    PETS,
  ],
  'phrases whose first line lost its spaces': [
    'actual      pred~1 very good very good~2  very bad very good~3   not bad   not bad',
    'very good>very good:1|very bad>very good:1|not bad>not bad:1',
  ],
  'an index of both sides whose first line lost its spaces': [
    'count~y_true y_pred       ~cat    cat         1~       dog         1~dog    dog         1',
    PETS,
  ],
  'an underlined table whose first line lost its spaces': [
    'y_true    y_pred~--  --------  --------~ 0         1         1~ 1         0         1~ 2         0         0',
    BITS,
  ],
  'polars below a prompt': [
    '>>> print(df)~shape: (3, 2)~┌─────┬──────┐~│ y   ┆ pred │~│ --- ┆ ---  │~│ i64 ┆ i64  │~╞═════╪══════╡~│ 1   ┆ 1    │~│ 0   ┆ 1    │~│ 0   ┆ 0    │~└─────┴──────┘',
    BITS,
  ],
  'polars from a notebook': ['shape: (3, 2)~y_true\ty_pred~i64\ti64~1\t1~0\t1~0\t0', BITS],
  'SQL Server’s count of rows': [
    'actual      predicted~----------- -----------~1           1~0           1~0           0~~(3 rows affected)',
    BITS,
  ],
  'psql with one column': [
    bits((...row) => ` label ~-------~     ${row.join('~     ')}~(3 rows)`),
    BITS,
  ],
  'sqlite3 with missing truths': ['y_true|y_pred~|0~1|1~0|1~|1~0|0', BITS],
  'plain lists below prompts': [
    pets((...row) => `In [3]: show(y)~Out[3]: ~${row.join('~')}`),
    PETS,
  ],
  'no-break spaces': [bits((...row) => `\u00a0[1] ${row.join(' ')}`), BITS],
  'an indented block': [
    '    y_true  y_pred~    1       1         1~    0       1         1~            0         1~    dtype: int64',
    BITS,
  ],
  'a list with bullets': [['- cat~- cat~- dog', 'cat~dog~dog'], PETS],
  'a typed Julia list': [bits((...row) => `Any[${row.join(', ')}]`), BITS],
  'an axis with a caption of its own': [
    '\tModel: cat\tModel: dog~Ground truth: cat\t40\t10~Ground truth: dog\t5\t45',
    MATRIX,
  ],
  'figures right below the rows': ['序号\t真实\t预测~1\t1\t1~2\t0\t1~3\t0\t0~\t正确数\t2', BITS],
  'booleans with their sides in brackets': [
    '\tTrue (Predicted)\tFalse (Predicted)~True (Actual)\t4\t1~False (Actual)\t2\t5',
    '1>1:4|1>0:1|0>1:2|0>0:5',
  ],
  'a last row whose name sounds like a figure': [
    'state,actual,pred~CA,1,1~Total Recall,0,1~TN,0,0',
    BITS,
  ],
  'polars with no line of dashes': [
    'shape: (3, 2)~┌─────┬──────┐~│ y   ┆ pred │~│ i64 ┆ i64  │~╞═════╪══════╡~│ 1   ┆ 1    │~│ 0   ┆ 1    │~│ 0   ┆ 0    │~└─────┴──────┘',
    BITS,
  ],
  'Spark’s rows with no names': ['[Row(1, 1), Row(0, 1), Row(0, 0)]', BITS],
  'a MATLAB row': [bits((...row) => `>> y~~y =~~     ${row.join('     ')}~~>> `), BITS],
  'a wrapped MATLAB cell array': [
    pets(
      (a, b, c) =>
        `ans =~~  1×3 cell array~~  Columns 1 through 2~~    {'${a}'}    {'${b}'}~~  Column 3~~    {'${c}'}`,
    ),
    PETS,
  ],
  'a Julia vector': [pets((...row) => `3-element Vector{String}:~ "${row.join('"~ "')}"`), PETS],
  'Java arrays': ['int[] yTrue = {1, 0, 0};~int[] yPred = new int[]{1, 1, 0};', BITS],
  'Go slices': [bits((...row) => `[]int{${row.join(', ')}}`), BITS],
  'Scala lists': [bits((...row) => `List(${row.join(', ')})`), BITS],
  'columns of a dataset': [bits((...row) => `Column([${row.join(', ')}])`), BITS],
  'Spark’s rows': [
    '[Row(label=1, prediction=1.0),~ Row(label=0, prediction=1.0),~ Row(label=0, prediction=0.0)]',
    BITS,
  ],
  'the header 0 above a missing word': [['0~""~cat~cat~dog', '0~dog~cat~dog~dog'], PETS],
  'Spark’s crosstab': [
    '+----------------+---+---+~|label_prediction|cat|dog|~+----------------+---+---+~|cat|40|10|~|dog|5|45|',
    MATRIX,
  ],
  'arrows in a corner': [`Predicted → / Actual ↓\t${BODY}`, MATRIX],
  'arrows in a corner, in Chinese': [`真实→ / 预测↓\t${BODY}`, TURNED],
  'a corner that names only the columns’ side': [`Classified\\Reference\t${BODY}`, TURNED],
  'a pivot’s caption': [`Count of actual\tColumn Labels\t~Row Labels\t${BODY}`, MATRIX],
  'a pivot’s blank row and column': [
    'Row Labels\tcat\tdog\t(blank)\tGrand Total~cat\t40\t10\t\t50~dog\t5\t45\t\t50~(blank)\t\t\t\t~Grand Total\t45\t55\t\t100',
    MATRIX,
  ],
  'R’s row and column of missing values': [
    '      pred~actual cat dog <NA>~  cat   40  10    2~  dog    5  45    0~  <NA>   3   0    0',
    `${MATRIX}|cat>null:2`,
  ],
  'merged headers with totals': [
    '\t\tPredicted\t\tTotal~\t\tcat\tdog\t~Actual\tcat\t40\t10\t50~\tdog\t5\t45\t50~Total\t\t45\t55\t100',
    MATRIX,
  ],
  'a margin of any name beside a named axis': [
    '\t\tGround truth\t~\t\tcat\tdog~Model output\tcat\t40\t10~\tdog\t5\t45',
    TURNED,
  ],
  'sides in Chinese brackets': [
    '\tcat（真实）\tdog（真实）~cat（预测）\t40\t10~dog（预测）\t5\t45',
    TURNED,
  ],
  'figures worked out below the rows': [
    'No\tActual\tPredicted~1\t1\t1~2\t0\t1~3\t0\t0~\t\t~\tTP\t1~\tFP\t1~\t\t~\t正确数\t2',
    BITS,
  ],
};

testRead(READ, lines);

test('a wide label far down a table with no index stays whole', () => {
  const row = (truth, predicted) => `${truth.padStart(11)} ${predicted.padStart(6)}\n`;
  const table = row('y_true', 'y_pred') + row('ok', 'ok').repeat(2000) + row('very urgent', 'ok');
  return assertRead(table, 'ok>ok:2000|very urgent>ok:1');
});

const REFUSED = {
  'a shortened data.table': ['   y pred~  1: 1 1~  2: 0 0~ ---  ~199: 1 0~200: 1 1', 'shortened'],
  'a sequence that R would spell out': [['c(2, seq(1, 3))', 'c(2, 1)'], 'bad-row'],
  'a shortened Julia vector': [['99-element Vector{Int64}:~ 1~ ⋮~ 0', '1~1~0'], 'shortened'],
  'a label that may be the truth again': [
    'label,target,output~A,A,A~B,B,A~B,B,B',
    'unclear-columns',
  ],
  'words with their tags': [['EU B-ORG~says O~so O', 'EU B-PER~says O~so O'], 'unclear-columns'],
  'file names with their labels': [
    pets((a, b, c) => `a.jpg ${a}~b.jpg ${b}~c.jpg ${c}`),
    'unclear-columns',
  ],
  'the subtotals of ROLLUP': [
    'y,pred,count~cat,cat,5~cat,dog,1~cat,NULL,6~dog,dog,7~dog,NULL,7~NULL,NULL,13',
    'unclear-subtotals',
  ],
  'the subtotals of a pivot': [
    'y\tpred\tCount of id~0\t0\t15~0\t1\t3~0 Total\t\t18~1\t1\t18~1 Total\t\t18~Grand Total\t\t36',
    'unclear-subtotals',
  ],
};

testRefused(REFUSED, lines);

test('code in a cell is left as it is', () =>
  assertRead(
    '{"y":"a = new int[]{1}","pred":"b"}\n{"y":"b","pred":"b"}',
    'a = new int[]{1}>b:1|b>b:1',
  ));

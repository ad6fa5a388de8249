// Tables with rules: Markdown, and the boxes of SQL shells and polars.
import { reads, refuses } from './shown.js';

const BITS = ['1>1:1', '0>1:1', '0>0:1'];
const PETS = ['cat>cat:1', 'cat>dog:1', 'dog>dog:1'];

reads(
  'an underlined table whose first line lost its spaces',
  `
    y_true    y_pred
    --  --------  --------
     0         1         1
     1         0         1
     2         0         0`,
  BITS,
);

reads(
  'SQL Server’s count of rows',
  `
    actual      predicted
    ----------- -----------
    1           1
    0           1
    0           0

    (3 rows affected)`,
  BITS,
);

reads(
  'psql with one column',
  [
    `
     label 
    -------
         1
         0
         0
    (3 rows)`,
    `
     label 
    -------
         1
         1
         0
    (3 rows)`,
  ],
  BITS,
);

reads(
  'sqlite3 with missing truths',
  `
    y_true|y_pred
    |0
    1|1
    0|1
    |1
    0|0`,
  BITS,
);

reads(
  'polars with no line of dashes',
  `
    shape: (3, 2)
    ┌─────┬──────┐
    │ y   ┆ pred │
    │ i64 ┆ i64  │
    ╞═════╪══════╡
    │ 1   ┆ 1    │
    │ 0   ┆ 1    │
    │ 0   ┆ 0    │
    └─────┴──────┘`,
  BITS,
);

reads(
  'polars as Markdown',
  `
    shape: (3, 2)
    | y | pred |
    | --- | --- |
    | str | cat |
    |---|---|
    | cat | cat |
    | cat | dog |
    | dog | dog |`,
  PETS,
);

reads(
  'polars with no rules',
  `
    shape: (3, 2)
     y    pred
     ---  ---
     str  str
     cat  cat
     cat  dog
     dog  dog`,
  PETS,
);

reads(
  'polars with only borders',
  `
    ┌───────────┐
    │ y    pred │
    │ ---  ---  │
    │ str  str  │
    ╞═══════════╡
    │ cat  cat  │
    │ cat  dog  │
    │ dog  dog  │
    └───────────┘`,
  PETS,
);

reads(
  'Markdown whose first labels are types of polars',
  `
    | y | pred |
    | --- | --- |
    | cat | cat |
    | dog | dog |`,
  ['cat>cat:1', 'dog>dog:1'],
);

reads(
  'a transposed table in Markdown',
  `
    |Row|1|2|3|
    |-|-|-|-|
    |Actual|cat|cat|dog|
    |Predicted|cat|dog|dog|`,
  PETS,
);

reads(
  'dashes between bars are classes',
  `
    gold|pred
    +|-
    -|-
    +|+`,
  ['+>-:1', '->-:1', '+>+:1'],
);

refuses(
  'labels whose ends Spark cut off',
  `
    +--------------------+--------------------+
    |               label|          prediction|
    +--------------------+--------------------+
    |billing_north_of_...|billing_north_of_...|
    |               login|billing_north_of_...|
    +--------------------+--------------------+`,
  'shortened',
);

reads(
  'a LaTeX table',
  String.raw`
    \begin{tabular}{lrr}
    \toprule
    true & pred \\
    \midrule
    \textbf{R\&D} & R\&D \\
    R\&D & sales \\
    sales & sales \\
    \bottomrule
    \end{tabular}`,
  ['R&D>R&D:1', 'R&D>sales:1', 'sales>sales:1'],
);

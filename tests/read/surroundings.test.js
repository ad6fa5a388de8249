// Data with a console or a language’s syntax around it.
import { reads, refuses } from './shown.js';

const BITS = ['1>1:1', '0>1:1', '0>0:1'];
const PETS = ['cat>cat:1', 'cat>dog:1', 'dog>dog:1'];
const MATRIX = ['cat>cat:40', 'cat>dog:10', 'dog>cat:5', 'dog>dog:45'];

reads(
  'Python’s prompts',
  `
    >>> df
       y_true  y_pred
    0       1       1
    1       0       1
    2       0       0
    >>>\x20`,
  BITS,
);

reads(
  'R’s prompts',
  `
    > d
     actual pred
        cat  cat
        cat  dog
        dog  dog
    >\x20`,
  PETS,
);

reads(
  'a last label that looks like a prompt',
  [
    `
    <
    =
    >`,
    `
    <
    <
    >`,
  ],
  ['<><:1', '=><:1', '>>>:1'],
);

reads('knitr’s marks', ['## [1] 1 0 0', '## [1] 1 1 0'], BITS);

reads(
  'reprex’s marks',
  `
    table(actual, pred)
    #>       pred
    #> actual cat dog
    #>    cat  40  10
    #>    dog   5  45`,
  MATRIX,
);

reads(
  'a notebook’s frames of one column',
  [
    `
    Out[3]: 
      label
    0   cat
    1   cat
    2   dog`,
    `
    Out[3]: 
      label
    0   cat
    1   dog
    2   dog`,
  ],
  PETS,
);

reads(
  'polars below a prompt',
  `
    >>> print(df)
    shape: (3, 2)
    ┌─────┬──────┐
    │ y   ┆ pred │
    │ --- ┆ ---  │
    │ i64 ┆ i64  │
    ╞═════╪══════╡
    │ 1   ┆ 1    │
    │ 0   ┆ 1    │
    │ 0   ┆ 0    │
    └─────┴──────┘`,
  BITS,
);

reads(
  'polars from a notebook',
  `
    shape: (3, 2)
    y_true\ty_pred
    i64\ti64
    1\t1
    0\t1
    0\t0`,
  BITS,
);

reads(
  'plain lists below prompts',
  [
    `
    In [3]: show(y)
    Out[3]:\x20
    cat
    cat
    dog`,
    `
    In [3]: show(y)
    Out[3]:\x20
    cat
    dog
    dog`,
  ],
  PETS,
);

reads('no-break spaces', ['\u00a0[1] 1 0 0', '\u00a0[1] 1 1 0'], BITS);

reads(
  'an indented block',
  `
        y_true  y_pred
        1       1         1
        0       1         1
                0         1
        dtype: int64`,
  BITS,
);

reads(
  'a list with bullets',
  [
    `
    - cat
    - cat
    - dog`,
    `
    cat
    dog
    dog`,
  ],
  PETS,
);

reads('a typed Julia list', ['Any[1, 0, 0]', 'Any[1, 1, 0]'], BITS);

reads('Spark’s rows with no names', '[Row(1, 1), Row(0, 1), Row(0, 0)]', BITS);

reads(
  'a MATLAB row',
  [
    `
    >> y

    y =

         1     0     0

    >>\x20`,
    `
    >> y

    y =

         1     1     0

    >>\x20`,
  ],
  BITS,
);

reads(
  'a wrapped MATLAB cell array',
  [
    `
    ans =

      1×3 cell array

      Columns 1 through 2

        {'cat'}    {'cat'}

      Column 3

        {'dog'}`,
    `
    ans =

      1×3 cell array

      Columns 1 through 2

        {'cat'}    {'dog'}

      Column 3

        {'dog'}`,
  ],
  PETS,
);

reads(
  'a Julia vector',
  [
    `
    3-element Vector{String}:
     "cat"
     "cat"
     "dog"`,
    `
    3-element Vector{String}:
     "cat"
     "dog"
     "dog"`,
  ],
  PETS,
);

reads(
  'Java arrays',
  `
    int[] yTrue = {1, 0, 0};
    int[] yPred = new int[]{1, 1, 0};`,
  BITS,
);

reads('Go slices', ['[]int{1, 0, 0}', '[]int{1, 1, 0}'], BITS);

reads('Scala lists', ['List(1, 0, 0)', 'List(1, 1, 0)'], BITS);

reads('columns of a dataset', ['Column([1, 0, 0])', 'Column([1, 1, 0])'], BITS);

reads(
  'Spark’s rows',
  `
    [Row(label=1, prediction=1.0),
     Row(label=0, prediction=1.0),
     Row(label=0, prediction=0.0)]`,
  BITS,
);

refuses(
  'a shortened Julia vector',
  [
    `
    99-element Vector{Int64}:
     1
     ⋮
     0`,
    `
    1
    1
    0`,
  ],
  'shortened',
);

for (const last of ['Exported by admin,', 'Exported by admin', 'macro F1,0.71']) {
  reads(
    `${last} right below a table`,
    `gold,pred\na,a\na,b\nb,b\n${last}`,
    ['a>a:1', 'a>b:1', 'b>b:1'],
    {
      notes: ['skipped-rows'],
    },
  );
}

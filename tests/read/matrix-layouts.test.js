// Finished matrices as spreadsheets and programs lay them out.
import { reads, refuses } from './shown.js';

const MATRIX = ['cat>cat:40', 'cat>dog:10', 'dog>cat:5', 'dog>dog:45'];
const TRANSPOSED = ['cat>cat:40', 'dog>cat:10', 'cat>dog:5', 'dog>dog:45'];
const COUNTED = ['cat>cat:7', 'cat>dog:2', 'dog>dog:4'];

reads(
  'an axis with a caption of its own',
  `
    \tModel: cat\tModel: dog
    Ground truth: cat\t40\t10
    Ground truth: dog\t5\t45`,
  MATRIX,
);

reads(
  'booleans with their sides in brackets',
  `
    \tTrue (Predicted)\tFalse (Predicted)
    True (Actual)\t4\t1
    False (Actual)\t2\t5`,
  ['1>1:4', '1>0:1', '0>1:2', '0>0:5'],
);

reads(
  'Spark’s crosstab',
  `
    +----------------+---+---+
    |label_prediction|cat|dog|
    +----------------+---+---+
    |cat|40|10|
    |dog|5|45|`,
  MATRIX,
);

reads(
  'arrows in a corner',
  `
    Predicted → / Actual ↓\tcat\tdog
    cat\t40\t10
    dog\t5\t45`,
  MATRIX,
);

reads(
  'arrows in a corner, in Chinese',
  `
    真实→ / 预测↓\tcat\tdog
    cat\t40\t10
    dog\t5\t45`,
  TRANSPOSED,
);

reads(
  'a corner that names only the columns’ side',
  `
    Classified\\Reference\tcat\tdog
    cat\t40\t10
    dog\t5\t45`,
  TRANSPOSED,
);

reads(
  'a pivot’s caption',
  `
    Count of actual\tColumn Labels\t
    Row Labels\tcat\tdog
    cat\t40\t10
    dog\t5\t45`,
  MATRIX,
);

reads(
  'a pivot’s blank row and column',
  `
    Row Labels\tcat\tdog\t(blank)\tGrand Total
    cat\t40\t10\t\t50
    dog\t5\t45\t\t50
    (blank)\t\t\t\t
    Grand Total\t45\t55\t\t100`,
  MATRIX,
);

reads(
  'R’s row and column of missing values',
  `
          pred
    actual cat dog <NA>
      cat   40  10    2
      dog    5  45    0
      <NA>   3   0    0`,
  ['cat>cat:40', 'cat>dog:10', 'dog>cat:5', 'dog>dog:45', 'cat>null:2'],
);

reads(
  'merged headers with totals',
  `
    \t\tPredicted\t\tTotal
    \t\tcat\tdog\t
    Actual\tcat\t40\t10\t50
    \tdog\t5\t45\t50
    Total\t\t45\t55\t100`,
  MATRIX,
);

reads(
  'a margin of any name beside a named axis',
  `
    \t\tGround truth\t
    \t\tcat\tdog
    Model output\tcat\t40\t10
    \tdog\t5\t45`,
  TRANSPOSED,
);

reads(
  'sides in Chinese brackets',
  `
    \tcat（真实）\tdog（真实）
    cat（预测）\t40\t10
    dog（预测）\t5\t45`,
  TRANSPOSED,
);

reads(
  'a crosstab of a model that predicts one class',
  `
    y_true,0
    0,90
    1,10`,
  ['0>0:90', '1>0:10'],
);

reads(
  'a pivot with holes',
  `
    y_pred  cat  dog
    y_true
    cat     7.0  2.0
    dog     NaN  4.0`,
  COUNTED,
);

reads(
  'a matrix in the split form of JSON',
  '{"columns":["cat","dog"],"index":["cat","dog"],"data":[[7,2],[0,4]]}',
  COUNTED,
);

reads(
  'a flat table of R with spaces in its names',
  `
             pred not bad very bad
    actual
    not bad             3        1
    very bad            0        2`,
  ['not bad>not bad:3', 'not bad>very bad:1', 'very bad>very bad:2'],
);

reads(
  'an underlined matrix in Chinese',
  `
            正面    负面
    ----  ------  ------
    正面       7       1
    负面       2       6`,
  ['正面>正面:7', '正面>负面:1', '负面>正面:2', '负面>负面:6'],
);

reads(
  'a crosstab that pandas wrapped',
  `
    pred  cat  \\
    true
    cat    40
    dog     5

    pred  dog
    true
    cat    10
    dog    45`,
  MATRIX,
);

reads(
  'a table that R wrapped',
  `
         pred
    truth cat
      cat  40
      dog   5
         pred
    truth dog
      cat  10
      dog  45`,
  MATRIX,
);

const NUMBERED = ['0>0:4000', '0>1:10', '1>0:5', '1>1:1234'];

reads(
  'MATLAB’s scale',
  `
    C =

       1.0e+03 *

        4.0000    0.0100
        0.0050    1.2340`,
  NUMBERED,
);

refuses(
  'a scale at which MATLAB drops digits',
  `
    C =

       1.0e+06 *

        4.0000    0.0100
        0.0050    1.2340`,
  'shortened',
);

reads(
  'a matrix in a log',
  `
    12:00:01 [INFO] epoch 3, loss 0.25
    12:00:02 [INFO] Confusion matrix: [[4000   10]
     [   5 1234]]
    12:00:03 [INFO] saved`,
  NUMBERED,
);

reads(
  'a crosstab in a log',
  `
    Epoch 3: loss 0.25

    pred  cat  dog
    true
    cat    40   10
    dog     5   45
    Saved the model in 0.2 s`,
  MATRIX,
);

refuses(
  'a log with a matrix for each epoch',
  `
    Epoch 1
    [[3 2]
     [2 3]]
    Epoch 2
    [[4 1]
     [1 4]]`,
  'bad-matrix',
);

reads(
  'a matrix of booleans in Jira’s markup',
  `
    ||actual||False||True||
    |False|4000|10|
    |True|5|1234|`,
  NUMBERED,
);

reads(
  'an R table whose Chinese axis is not as wide as its rows',
  `
              真实标签
    预测标签 Business Sports
      Business       12      1
      Sports          3     13`,
  ['Business>Business:12', 'Sports>Business:1', 'Business>Sports:3', 'Sports>Sports:13'],
);

reads(
  'an ftable with short names',
  `
             output A B C
    expected             
    A               6 0 1
    B               0 2 0
    C               0 0 7`,
  ['A>A:6', 'A>C:1', 'B>B:2', 'C>C:7'],
);

reads(
  'a data frame with two levels on each axis',
  `
               Predicted    
                     cat dog
    Actual cat        20   1
           dog         2   8`,
  ['cat>cat:20', 'cat>dog:1', 'dog>cat:2', 'dog>dog:8'],
);

reads(
  'a dictionary of dictionaries whose classes look like names of columns',
  '{"LABEL_0":{"LABEL_0":35,"LABEL_1":3},"LABEL_1":{"LABEL_0":7,"LABEL_1":134}}',
  ['LABEL_0>LABEL_0:35', 'LABEL_0>LABEL_1:3', 'LABEL_1>LABEL_0:7', 'LABEL_1>LABEL_1:134'],
  { matrix: 'truth-in-rows' },
);

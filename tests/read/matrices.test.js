// Finished matrices, with the totals, rates and captions that stand around them.
import { reads, refuses } from './shown.js';

reads(
  'a 2×2 of 0 and 1 is two rows',
  `
    1,0
    1,1`,
  ['1>0:1', '1>1:1'],
);

reads(
  'shares of each row',
  `
    0.9 0.1
    0.2 0.8`,
  ['0>0:0.9', '0>1:0.1', '1>0:0.2', '1>1:0.8'],
  { notes: ['normalized-matrix'] },
);

reads(
  'a class of a matrix may be called all',
  `
    ,some,all
    some,5,1
    all,2,7`,
  ['some>some:5', 'some>all:1', 'all>some:2', 'all>all:7'],
);

reads(
  'a bare matrix loses its totals',
  `
    5 1 6
    2 7 9
    7 8 15`,
  ['0>0:5', '0>1:1', '1>0:2', '1>1:7'],
);

reads(
  'totals with no name',
  `
    ,a,b,
    a,5,1,6
    b,2,7,9
    ,7,8,`,
  ['a>a:5', 'a>b:1', 'b>a:2', 'b>b:7'],
);

reads(
  'totals in another language',
  `
    ,a,b,Gesamt
    a,5,1,6
    b,2,7,9
    Gesamt,7,8,15`,
  ['a>a:5', 'a>b:1', 'b>a:2', 'b>b:7'],
);

reads(
  'totals on one axis',
  `
    ,a,b,N
    a,5,1,6
    b,2,7,9`,
  ['a>a:5', 'a>b:1', 'b>a:2', 'b>b:7'],
);

reads(
  'totals that name their side',
  `
    ,a,b,Total actual
    a,5,1,6
    b,2,7,9
    Total predicted,7,8,15`,
  ['a>a:5', 'a>b:1', 'b>a:2', 'b>b:7'],
);

reads(
  'rates around totals',
  `
    ,a,b,Sum,UA
    a,5,1,6,83%
    b,2,7,9,78%
    Sum,7,8,15,
    PA,71%,88%,,`,
  ['a>a:5', 'a>b:1', 'b>a:2', 'b>b:7'],
);

reads(
  'accuracy around shares',
  `
    ,a,b,Accuracy
    a,0.8,0.2,0.8
    b,0.3,0.7,0.7
    Accuracy,0.7,0.9,0.8`,
  ['a>a:0.8', 'a>b:0.2', 'b>a:0.3', 'b>b:0.7'],
);

reads(
  'a column of F1',
  `
    ,a,b,F1-score
    a,5,1,77
    b,2,7,82`,
  ['a>a:5', 'a>b:1', 'b>a:2', 'b>b:7'],
);

reads(
  'classes called support and error',
  `
    ,a,support,error
    a,5,1,0
    support,2,7,0
    error,0,0,3`,
  ['a>a:5', 'a>support:1', 'support>a:2', 'support>support:7', 'error>error:3'],
);

reads(
  'a class that is only predicted',
  `
    ,a,b,c
    a,5,1,6
    b,2,7,0`,
  ['a>a:5', 'a>b:1', 'b>a:2', 'b>b:7', 'a>c:6'],
);

reads(
  'small counts that add up by chance',
  `
    ,a,b,c
    a,1,0,1
    b,0,1,1`,
  ['a>a:1', 'a>c:1', 'b>b:1', 'b>c:1'],
);

reads(
  'cells that name their outcome',
  `
    ,Pred 1,Pred 0
    Actual 1,30 (TP),20 (FN)
    Actual 0,10 (FP),40 (TN)`,
  ['0>0:40', '0>1:10', '1>0:20', '1>1:30'],
);

reads(
  'a crosstab with axis names of two words',
  `
    Predicted label   0   1
    True label
    0                40  10
    1                20  30`,
  ['0>0:40', '0>1:10', '1>0:20', '1>1:30'],
);

reads(
  'an R matrix',
  `
         [,1] [,2]
    [1,]   40   10
    [2,]   20   30`,
  ['0>0:40', '0>1:10', '1>0:20', '1>1:30'],
);

reads(
  'a TensorFlow matrix',
  `
    <tf.Tensor: shape=(2, 2), dtype=int32, numpy=
    array([[40, 10],
      [20, 30]], dtype=int32)>`,
  ['0>0:40', '0>1:10', '1>0:20', '1>1:30'],
);

reads(
  'an R table with spaces in its names',
  `
             actual
    pred      red fox cat
      red fox      30  20
      cat          10  40`,
  ['red fox>red fox:30', 'cat>red fox:20', 'red fox>cat:10', 'cat>cat:40'],
);

reads(
  'a matrix copied from a PDF',
  `
    Predicted a Predicted b
    Actual a 5 1
    Actual b 2 7`,
  ['a>a:5', 'a>b:1', 'b>a:2', 'b>b:7'],
);

reads(
  'a matrix from MATLAB',
  `
    C =
    
        40    10
        20    30`,
  ['0>0:40', '0>1:10', '1>0:20', '1>1:30'],
);

reads(
  'a matrix from TensorFlow',
  `
    tf.Tensor(
    [[40 10]
     [20 30]], shape=(2, 2), dtype=int32)`,
  ['0>0:40', '0>1:10', '1>0:20', '1>1:30'],
);

reads(
  'a matrix from Weka',
  `
    === Confusion Matrix ===
    
     a b   <-- classified as
     5 1 | a = a
     2 7 | b = b
    `,
  ['a>a:5', 'a>b:1', 'b>a:2', 'b>b:7'],
);

reads(
  'a matrix from Stata',
  `
          |  pred
     true |   0    1 | Total
    ------+----------+------
        0 |  40   10 |    50
        1 |  20   30 |    50
    Total |  60   40 |   100`,
  ['0>0:40', '0>1:10', '1>0:20', '1>1:30'],
);

reads(
  'a matrix above its report',
  `
    [[5 1]
     [2 7]]
       precision  recall  f1-score  support
    
    a  0.71  0.83  0.77  6
    b  0.88  0.78  0.82  9`,
  ['a>a:5', 'a>b:1', 'b>a:2', 'b>b:7'],
);

reads(
  'a matrix above the report of other rows',
  `
    [[40 10]
     [20 30]]
       precision  recall  f1-score  support
    
    a  0.71  0.83  0.77  6
    b  0.88  0.78  0.82  9`,
  ['0>0:40', '0>1:10', '1>0:20', '1>1:30'],
);

refuses(
  'one matrix after another',
  `
    [[5 2]
     [1 7]]
    [[6 1]
     [2 6]]`,
  'bad-matrix',
);

refuses('a matrix for each label', '[[[3, 1], [0, 2]], [[5, 0], [1, 4]]]', 'bad-matrix');

refuses(
  'a matrix with an error in a cell',
  `
    ,a,b
    a,5,#REF!
    b,2,7`,
  'bad-matrix',
);

reads(
  "Spark's crosstab has its first column in rows",
  `
    +----------------+---+---+
    |churn_prediction|0.0|1.0|
    +----------------+---+---+
    |             0.0|  4|  1|
    |             1.0|  2|  3|
    +----------------+---+---+`,
  ['0>0:4', '0>1:1', '1>0:2', '1>1:3'],
);

reads(
  'a matrix under numbered columns, with no names for its rows',
  `
    0,1
    50,10
    20,70`,
  ['0>0:50', '0>1:10', '1>0:20', '1>1:70'],
);

reads(
  'a matrix of one class',
  `
    ,cat
    cat,5`,
  ['cat>cat:5'],
);

reads(
  'a crosstab of booleans with one row',
  `
    y_true,False,True
    True,3,5`,
  ['1>0:3', '1>1:5'],
);

reads(
  'across from expected, actual is the prediction',
  `
          expected
    actual  a  b
         a  5  1
         b  2  7`,
  ['a>a:5', 'b>a:1', 'a>b:2', 'b>b:7'],
);

reads(
  'a last class named total, with counts below those beside it',
  `
    true,date,total
    date,9,2
    total,1,7`,
  ['date>date:9', 'date>total:2', 'total>date:1', 'total>total:7'],
);

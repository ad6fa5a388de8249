// Which row, if any, names the columns.
import { reads, refuses } from './shown.js';

reads(
  'unknown words are a header',
  `
    x1,x2
    a,b
    b,b`,
  ['a>b:1', 'b>b:1'],
  { notes: ['guessed-columns', 'guessed-header'] },
);

reads(
  'a class may have a column’s name',
  ['real, fake, fake', 'fake, fake, real'],
  ['real>fake:1', 'fake>fake:1', 'fake>real:1'],
);

reads(
  'an underlined header',
  `
    true,pred
    ----,----
    1,1
    0,1
    0,0`,
  ['0>0:1', '0>1:1', '1>1:1'],
);

reads(
  'a header in two languages',
  `
    真实,预测
    true,pred
    1,1
    0,1
    0,0`,
  ['0>0:1', '0>1:1', '1>1:1'],
);

reads(
  'a capitalised name above both lists',
  [
    `
    Kind
    a
    b
    a
    b
    a
    b
    a
    b`,
    `
    Kind
    a
    b
    a
    b
    a
    b
    a
    b`,
  ],
  ['a>a:4', 'b>b:4'],
);

reads(
  'labels that sound like names, below rows of data',
  `
    a,a
    b,a
    set_label,show_score
    b,b
    a,a`,
  ['a>a:2', 'b>a:1', 'b>b:1', 'set_label>show_score:1'],
);

reads(
  'a first row with a class called target',
  `
    target,b
    b,b
    a,b
    a,a`,
  ['target>b:1', 'b>b:1', 'a>b:1', 'a>a:1'],
);

reads(
  'a title that lists the classes',
  `
    classes,0,1
    id,true,pred
    1,0,0
    2,0,1
    3,1,1`,
  ['0>0:1', '0>1:1', '1>1:1'],
);

refuses(
  'a header whose names are classes too',
  `
    reference,prediction
    prediction,prediction
    reference,reference`,
  'unclear-header',
);

reads(
  'a title of two cells is no header',
  `
    Course:,Week 3
    
    Teacher,Model
    a,a
    b,a
    b,b`,
  ['a>a:1', 'b>a:1', 'b>b:1'],
);

reads(
  'a title stands above the header of each list',
  [
    `
    Week 3
    
    Actual
    a
    b
    b`,
    `
    Week 3
    
    Predicted
    a
    a
    b`,
  ],
  ['a>a:1', 'b>a:1', 'b>b:1'],
);

reads(
  'a first line that may be a header counts in short lists',
  [
    `
    kind
    a
    b
    a`,
    `
    kind
    a
    a
    a`,
  ],
  ['kind>kind:1', 'a>a:2', 'b>a:1'],
);

reads(
  'a row that holds the name in an option is the header',
  `
    y_true,a,b,site
    a,a,a,x
    b,a,b,y`,
  ['a>a:1', 'b>a:1'],
  { pred: [2, 3], by: 'site' },
);

reads(
  'labels of two words below the name of each list',
  [
    `
    y_true
    class 1
    class 1
    class 2`,
    `
    y_pred
    class 1
    class 2
    class 2`,
  ],
  ['class 1>class 1:1', 'class 1>class 2:1', 'class 2>class 2:1'],
);

reads(
  'a column named as a class is, beside the names of both sides',
  `
    date,expected,actual
    2024-03-15,date,date
    2024-03-12,total,date`,
  ['date>date:1', 'total>date:1'],
);

reads(
  'a title above lists with no header',
  ['# run 4\na\nb\na\na\nb', '# run 4\na\nb\nb\na\nb'],
  ['a>a:2', 'a>b:1', 'b>b:2'],
  { notes: ['skipped-rows'] },
);

reads(
  'a title above lists whose headers are unknown words',
  ['Week 3\n\nDiagnosis\n1\n2\n1\n1', 'Week 3\n\nResult\n1\n2\n2\n1'],
  ['1>1:2', '1>2:1', '2>2:1'],
);

reads(
  'a long first answer is no title',
  ['a\nb\na\na\nb', 'no idea\nb\na\na\nb'],
  ['a>no idea:1', 'a>a:2', 'b>b:2'],
);

reads(
  'an unknown word above two lists of booleans',
  ['answer\nTrue\nFalse\nTrue', 'answer\nTrue\nFalse\nFalse'],
  ['1>1:1', '0>0:1', '1>0:1'],
);

reads(
  'names and labels of two words are not cut in two',
  [
    'True Label\nclass 3\nclass 3\nclass 1\nclass 1\nclass 3',
    'Predicted Label\nclass 3\nclass 3\nclass 1\nclass 1\nclass 1',
  ],
  ['class 1>class 1:2', 'class 3>class 1:1', 'class 3>class 3:2'],
);

reads(
  'figures beside a header that says who made the labels',
  `
    Manual,Auto,,Accuracy,0.75
    A,A,,Rows,4
    B,B,,,
    B,A,,,
    A,A,,,`,
  ['A>A:2', 'B>B:1', 'B>A:1'],
);

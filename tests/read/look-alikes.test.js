// Texts that resemble another form.
import { reads, refuses } from './shown.js';

reads(
  'a totals word that occurs elsewhere is a class',
  `
    y,pred
    all,all
    a,a
    all,all`,
  ['all>all:2', 'a>a:1'],
);

reads(
  'a last row is data if its totals word is a class',
  `
    true,pred
    all,1
    1,1
    2,2
    all,2`,
  ['all>1:1', '1>1:1', '2>2:1', 'all>2:1'],
);

reads(
  'a Python list that starts as an R vector does',
  ['[1] * 1 + [0] * 2', '1 1 0'],
  ['0>0:1', '0>1:1', '1>1:1'],
);

reads(
  'metrics below a table',
  `
    id,actual,pred
    1,1,1
    2,0,1
    3,0,0
    ,,
    ,Recall,1
    ,F1,0.67`,
  ['0>0:1', '0>1:1', '1>1:1'],
);

reads(
  'a row for each side, with a class called target',
  `
    predicted,target,target,other
    actual,target,other,other`,
  ['target>target:1', 'other>target:1', 'other>other:1'],
);

reads('one record with a list in it', '{"label":"a","pred":"b","tokens":["x","y"]}', ['a>b:1']);

reads('np.nan', ['[1, 0, 1]', '[1, 0, np.nan]'], ['1>1:1', '0>0:1', '1>null:1']);

reads('rep() in R', ['c(rep(0, 2), 1)', 'c(0, rep(1, times = 2))'], ['0>0:1', '0>1:1', '1>1:1']);

reads(
  'numbered lines',
  [
    `
    1. a
    2. b
    3. b`,
    `
    1) a
    2) a
    3) b`,
  ],
  ['a>a:1', 'b>a:1', 'b>b:1'],
);

reads(
  'wrapped floats, which are not numbered',
  [
    `
    1. 0.
    2. 1. 1.`,
    '1 0 2 1 1',
  ],
  ['1>1:3', '0>0:1', '2>2:1'],
);

reads(
  'Chinese brackets and spaces',
  ['【猫，狗，猫】', '猫　狗　狗'],
  ['猫>猫:1', '狗>狗:1', '猫>狗:1'],
);

reads(
  'a whole Series with its length',
  [
    `
    0    1
    1    0
    2    0
    Length: 3, dtype: int64`,
    '1 1 0',
  ],
  ['0>0:1', '0>1:1', '1>1:1'],
);

reads(
  'short vectors from write.csv',
  [
    `
    "","x"
    "1","a"
    "2","b"`,
    `
    "","x"
    "1","a"
    "2","c"`,
  ],
  ['a>a:1', 'b>c:1'],
);

reads(
  'psql with nothing in its first column',
  `
     true | pred
    ------+------
          | b
     a    | a`,
  ['a>a:1'],
);

reads(
  'lines that a loop printed',
  `
    Epoch 1
    #1: True=0, Pred=0
    #2: True=0, Pred=1
    #3: True=1, Pred=1`,
  ['0>0:1', '0>1:1', '1>1:1'],
);

reads(
  'such lines with ornaments',
  `
    Model prediction: a (0.93) ✓ (ground truth: a)
    Model prediction: b (51.2%) ✗ (ground truth: a)`,
  ['a>a:1', 'a>b:1'],
);

reads(
  'such lines in Chinese',
  `
    真实：猫，预测：狗
    真实：猫，预测：猫`,
  ['猫>狗:1', '猫>猫:1'],
);

reads(
  'such words in a cell of text',
  `
    text,true,pred
    gold: x pred: y,a,a
    gold: x pred: y,a,b`,
  ['a>a:1', 'a>b:1'],
);

reads('JSON Lines that end in CR', '{"true":"a","pred":"a"}\r{"true":"a","pred":"b"}\r', [
  'a>a:1',
  'a>b:1',
]);

refuses('rep() with each', ['rep(c(0, 1), each = 2)', '0 0 1 1'], 'bad-row');

refuses('a call that is cut at its commas', ['c(a,b,a)', 'c(a,b,b)'], 'bad-label');

refuses('a list repeated past the limit', ['[1] * 9999999999', '1'], 'too-large');

refuses('a table in HTML', '<table><tr><td>a', 'bad-file');

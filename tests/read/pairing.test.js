// How the rows of two inputs meet.
import { reads } from './shown.js';

reads(
  'tables join on an id',
  [
    `
    id,y
    7,a
    8,b
    9,b`,
    `
    ID,y
    9,a
    7,a
    5,b`,
  ],
  ['a>a:1', 'b>a:1', 'b>null:1'],
  { notes: ['joined', 'missing-truth'] },
);

reads(
  'a blank line in a list is missing',
  [
    `
    a
    b
    a`,
    `
    a
    
    a`,
  ],
  ['a>a:2', 'b>null:1'],
);

reads(
  'so is one at its start',
  [
    `
    
    a
    b
    a`,
    `
    b
    a
    b
    a`,
  ],
  ['a>a:2', 'b>b:1'],
);

reads(
  'inputs that are named the other way round are swapped',
  [
    `
    y_pred
    a
    a
    b`,
    `
    y_true
    a
    b
    b`,
  ],
  ['a>a:1', 'b>a:1', 'b>b:1'],
);

reads(
  'a submission beside a table with features',
  [
    `
    id,sex,Survived
    1,0,1
    2,1,0
    3,1,0`,
    `
    id,Survived
    3,0
    2,1
    1,1`,
  ],
  ['0>0:1', '0>1:1', '1>1:1'],
);

reads(
  'Series of all different labels',
  [
    `
    ,0
    0,a
    1,b
    2,c`,
    `
    ,0
    0,a
    1,c
    2,b`,
  ],
  ['a>a:1', 'b>c:1', 'c>b:1'],
);

reads(
  'tables join on a key under another name',
  [
    `
    name,label
    x,a
    y,b
    z,b`,
    `
    image,label
    z,b
    x,a
    y,a`,
  ],
  ['a>a:1', 'b>a:1', 'b>b:1'],
);

reads(
  'tables join on two columns together',
  [
    `
    user,item,gold
    u,1,a
    u,2,b
    v,1,b
    v,2,a`,
    `
    user,item,pred
    v,2,a
    u,2,a
    v,1,b
    u,1,a`,
  ],
  ['a>a:2', 'b>a:1', 'b>b:1'],
);

reads(
  'tables join on a shuffled index',
  [
    `
    ,y_true
    0,a
    1,b
    2,b`,
    `
    ,y_pred
    2,b
    0,a
    1,a`,
  ],
  ['a>a:1', 'b>a:1', 'b>b:1'],
);

reads(
  'rows pair by position beside an index that was numbered anew',
  [
    `
    ,y_true
    71,a
    0,b
    33,b`,
    `
    ,y_pred
    0,a
    1,a
    2,b`,
  ],
  ['a>a:1', 'b>a:1', 'b>b:1'],
);

reads(
  'words pair their tags',
  [
    `
    EU NN
    says VB
    so RB
    now RB
    UN NN`,
    `
    EU NN
    says NN
    so RB
    now RB
    UN NN`,
  ],
  ['NN>NN:2', 'VB>NN:1', 'RB>RB:2'],
);

reads(
  'file names pair their labels',
  [
    `
    a.jpg cat
    b.jpg cat
    c.jpg dog
    d.jpg cat`,
    `
    a.jpg cat
    b.jpg dog
    c.jpg dog
    d.jpg cat`,
  ],
  ['cat>cat:2', 'cat>dog:1', 'dog>dog:1'],
);

const long = (name, rows) =>
  [`file,${name}`, ...rows.map((row) => `f${row},${row % 3}`)].join('\n');
const ROWS = Array.from({ length: 1500 }, (_, row) => row);

reads(
  'tables join where their order first differs below the head',
  [long('gold', ROWS), long('pred', [...ROWS.slice(0, 1200), ...ROWS.slice(1200).reverse()])],
  ['0>0:500', '1>1:500', '2>2:500'],
);

reads(
  'an index that was kept as a column counts before the new one',
  [
    `
    ,index,gold
    0,95,a
    1,74,b
    2,23,b`,
    `
    ,index,pred
    0,23,b
    1,74,b
    2,95,a`,
  ],
  ['a>a:1', 'b>b:2'],
);

reads(
  'a Python dictionary keeps the order of its keys',
  ["{585: 'a', 2: 'b', 120: 'b'}", "['a', 'b', 'a']"],
  ['a>a:1', 'b>b:1', 'b>a:1'],
);

reads(
  'two printed Series pair by their index',
  [
    `
    83    a
    7     b
    12    b
    Name: gold, dtype: object`,
    `
    7     b
    12    a
    83    a
    Name: pred, dtype: object`,
  ],
  ['a>a:1', 'b>b:1', 'b>a:1'],
);

reads(
  'a lone column by its index, under any name',
  ['{"expected":{"7":"a","3":"b","5":"b"}}', '{"output":{"3":"b","5":"a","7":"a"}}'],
  ['a>a:1', 'b>b:1', 'b>a:1'],
);

const visits = (name, patients) =>
  [
    `patient,visit,${name}`,
    ...patients.flatMap((patient) => [0, 1].map((visit) => [patient, visit, patient % 2].join())),
  ].join('\n');
const PATIENTS = Array.from({ length: 9000 }, (_, patient) => patient);

reads(
  'part of a key counts though its values do not meet in the heads',
  [visits('gold', PATIENTS), visits('pred', PATIENTS.toReversed())],
  ['0>0:9000', '1>1:9000'],
);

// Tables and lists as spreadsheets and programs save them.
import { reads, refuses } from './shown.js';

const BITS = ['1>1:1', '0>1:1', '0>0:1'];
const PETS = ['cat>cat:1', 'cat>dog:1', 'dog>dog:1'];
const COUNTED = ['cat>cat:7', 'cat>dog:2', 'dog>dog:4'];

reads(
  'figures right below the rows',
  `
    序号\t真实\t预测
    1\t1\t1
    2\t0\t1
    3\t0\t0
    \t正确数\t2`,
  BITS,
);

reads(
  'a last row whose name sounds like a figure',
  `
    state,actual,pred
    CA,1,1
    Total Recall,0,1
    TN,0,0`,
  BITS,
);

reads(
  'the header 0 above a missing word',
  [
    `
    0
    ""
    cat
    cat
    dog`,
    `
    0
    dog
    cat
    dog
    dog`,
  ],
  PETS,
);

reads(
  'figures worked out below the rows',
  `
    No\tActual\tPredicted
    1\t1\t1
    2\t0\t1
    3\t0\t0
    \t\t
    \tTP\t1
    \tFP\t1
    \t\t
    \t正确数\t2`,
  BITS,
);

refuses(
  'a label that may be the truth again',
  `
    label,target,output
    A,A,A
    B,B,A
    B,B,B`,
  'unclear-columns',
);

refuses(
  'the subtotals of ROLLUP',
  `
    y,pred,count
    cat,cat,5
    cat,dog,1
    cat,NULL,6
    dog,dog,7
    dog,NULL,7
    NULL,NULL,13`,
  'unclear-subtotals',
);

refuses(
  'the subtotals of a pivot',
  `
    y\tpred\tCount of id
    0\t0\t15
    0\t1\t3
    0 Total\t\t18
    1\t1\t18
    1 Total\t\t18
    Grand Total\t\t36`,
  'unclear-subtotals',
);

reads(
  'the header 0 above floats',
  [
    `
    0
    0.0
    1.0
    1.0`,
    `
    0
    0.0
    0.0
    1.0`,
  ],
  ['0>0:1', '1>0:1', '1>1:1'],
);

reads(
  'the header 0,1 above floats',
  `
    0,1
    0.0,0.0
    1.0,0.0
    1.0,1.0`,
  ['0>0:1', '1>0:1', '1>1:1'],
);

reads(
  'counted pairs that end in a square',
  `
    y,pred,n
    -1,-1,2
    0,-1,1
    0,0,3
    1,0,1
    1,1,2`,
  ['-1>-1:2', '0>-1:1', '0>0:3', '1>0:1', '1>1:2'],
);

reads(
  'counted pairs whose blank cannot be the label above',
  `
    y,pred,n
    cat,cat,7
    ,cat,5
    dog,dog,4
    cat,dog,2`,
  COUNTED,
);

reads(
  'unsorted ids after both sides',
  `
    y,pred,id
    cat,cat,31
    dog,dog,7
    cat,dog,12`,
  PETS,
);

reads(
  'lists that start with their only no',
  [
    `
    no
    yes
    yes`,
    `
    no
    yes
    yes`,
  ],
  ['no>no:1', 'yes>yes:2'],
);

reads(
  'a short table whose numbers form a square',
  `
    ,label,prediction
    0,-1,1
    1,0,0
    2,0,0
    3,1,1`,
  ['-1>1:1', '0>0:2', '1>1:1'],
);

reads(
  'a short table under the name true',
  `
    pred,true
    1,2
    2,2`,
  ['2>1:1', '2>2:1'],
);

refuses(
  'counted pairs under merged cells',
  `
    y_true,y_pred,count
    cat,cat,7
    ,dog,2
    dog,dog,4`,
  'unclear-blanks',
);

refuses(
  'rows under merged cells',
  `
    y,pred
    cat,cat
    ,dog
    ,cat
    dog,dog
    ,dog`,
  'unclear-blanks',
);

refuses(
  'the header 0 above other numbers',
  [
    `
    0
    1
    2
    1
    2
    1
    2
    1
    2
    1
    2
    1
    2
    1
    2
    1
    2
    1
    2
    1
    2
    1
    2
    1
    2
    1
    2
    1
    2
    1
    2`,
    `
    0
    1
    2
    1
    2
    1
    2
    1
    2
    1
    2
    1
    2
    1
    2
    1
    2
    1
    2
    1
    2
    1
    2
    1
    2
    1
    2
    1
    2
    1
    2`,
  ],
  'unclear-header',
);

refuses(
  'counts under every other name',
  `
    y,pred,text,url
    cat,cat,7,7
    cat,dog,2,2`,
  'unclear-count',
);

reads(
  'a footnote',
  `
    Actual,Predicted
    cat,cat
    cat,dog
    dog,dog

    Source: our survey, May`,
  PETS,
);

const MERGED = `
    y_true,y_pred,count
    cat,cat,7
    ,dog,2
    dog,dog,4`;
reads('blanks that are said to be missing', MERGED, ['cat>cat:7', 'dog>dog:4'], {
  missing: 'drop',
});

reads(
  'a lone word below blank rows',
  `
    true,pred
    cat,cat
    cat,dog
    dog,dog
    ,
    checked,`,
  PETS,
);

reads(
  'a lone word far below',
  `true,pred\ncat,cat\ncat,dog\ndog,dog\n${',\n'.repeat(5000)}checked,`,
  PETS,
);

reads(
  'a lone class below a blank row, which is a row with no prediction',
  `
    true,pred
    cat,cat
    dog,dog
    ,
    cat,`,
  ['cat>cat:1', 'cat>null:1', 'dog>dog:1'],
);

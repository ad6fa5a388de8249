// Rows that stand for several, by a count or a weight.
import { reads, refuses } from './shown.js';

reads(
  'features change nothing',
  `
    y,pred,weight,n
    a,a,2,7
    a,a,3,8`,
  ['a>a:2'],
);

reads(
  'sample_weight weights',
  `
    y,pred,sample_weight
    a,a,0.5
    a,a,2`,
  ['a>a:2.5'],
  { notes: ['weighted'] },
);

reads(
  'booleans are no counts',
  `
    true,pred
    true,false
    false,false
    true,true`,
  ['1>0:1', '0>0:1', '1>1:1'],
);

refuses(
  'a count of 1.234 beside semicolons',
  `
    true;pred;count
    a;a;1.234
    a;b;5
    b;b;7`,
  'bad-row',
);

reads(
  'counted pairs that form a square',
  `
    "","Var1","Var2","Freq"
    "1","0","0",40
    "2","1","0",20
    "3","0","1",10
    "4","1","1",30`,
  ['0>0:40', '0>1:10', '1>0:20', '1>1:30'],
);

refuses(
  'a length beside an id',
  `
    id,true,pred,len
    1,a,a,7
    2,b,a,9`,
  'unclear-count',
);

reads(
  'counted pairs with a third key',
  `
    fold,y_true,y_pred,count
    1,0,0,6
    1,0,1,2
    2,0,0,5
    2,1,1,4`,
  ['0>0:11', '0>1:2', '1>1:4'],
);

reads(
  'counted pairs beside their percentages',
  `
    y_true,y_pred,total,pct
    0,0,5,50.0
    0,1,2,20.0
    1,1,3,30.0`,
  ['0>0:5', '0>1:2', '1>1:3'],
);

reads(
  'counted pairs under the names of who made the labels are no matrix',
  `
    reference,output,n,pct
    +,+,6,50.0
    +,-,2,16.7
    -,-,4,33.3`,
  ['+>+:6', '+>-:2', '->-:4'],
);

reads(
  'an age beside pairs that never repeat is no count',
  `
    y_true,y_pred,age
    0,0,33
    1,0,41`,
  ['0>0:1', '1>0:1'],
);

reads(
  'counted pairs with weights',
  `
    y_true,y_pred,count,sample_weight
    0,0,5,1
    0,1,2,1
    1,1,3,2`,
  ['0>0:5', '0>1:2', '1>1:6'],
);

reads(
  'counted pairs of a label and a rounded score',
  `
    y_true,score,count
    0,0.2,50
    0,0.8,2
    1,0.8,30
    1,0.2,9`,
  ['0>0:50', '0>1:2', '1>1:30', '1>0:9'],
);

for (const [form, text] of Object.entries({
  'a Counter of pairs': "Counter({('a', 'a'): 5, ('a', 'b'): 2})",
  'the most common of a Counter': "[(('a', 'a'), 5), (('a', 'b'), 2)]",
  'value_counts() as JSON': `{"('a', 'a')":5,"('a', 'b')":2}`,
})) {
  reads(form, text, ['a>a:5', 'a>b:2']);
}

reads(
  'counts named n_obs, beside the index that pandas made a column',
  `
    index,y_true,y_pred,n_obs
    0,a,a,5
    1,a,b,2
    2,b,b,9`,
  ['a>a:5', 'a>b:2', 'b>b:9'],
);

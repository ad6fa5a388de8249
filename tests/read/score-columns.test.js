// Predictions that are made from scores, and scores beside predictions.
import { reads, refuses } from './shown.js';

reads(
  'exactly 0.5 is negative',
  `
    y_true;y_pred
    1;0,5
    1;0,6
    0;0,1`,
  ['1>0:1', '1>1:1', '0>0:1'],
  { notes: ['cut-scores'] },
);

reads(
  'a threshold counts as positive',
  `
    y,score
    1,0
    0,-2`,
  ['1>1:1', '0>0:1'],
  { threshold: 0 },
);

reads(
  'a score belongs to the class in its header',
  `
    y,prob_ham
    ham,0.9
    spam,0.2`,
  ['ham>ham:1', 'spam>spam:1'],
);

reads(
  'the highest score predicts',
  `
    y,p_b,p_a,p_c
    a,.1,.8,.1
    b,.1,.2,.7`,
  ['a>a:1', 'b>c:1'],
);

reads(
  'a confidence beside predictions',
  `
    y,pred,score
    a,a,.9
    b,a,.6`,
  ['a>a:1', 'b>a:1'],
  { keepRows: true, notes: ['confidence'] },
);

reads(
  'a 0/1 feature is no prediction',
  `
    y_true,score,member
    1,.9,0
    0,.2,1
    1,.7,1`,
  ['1>1:2', '0>0:1'],
);

reads(
  'a score in percent is a share',
  `
    true,prob
    1,85%
    1,30%
    0,10%`,
  ['1>1:1', '1>0:1', '0>0:1'],
);

reads(
  'a threshold cuts the positive class’s column',
  [
    `
    0
    0
    1`,
    `
    0.9,0.1
    0.35,0.65
    0.2,0.8`,
  ],
  ['0>0:2', '1>1:1'],
  { positive: 0, threshold: 0.3 },
);

reads(
  'a tie of two scores is not the positive class',
  `
    true,prob_1,prob_0
    1,0.5,0.5
    1,0.9,0.1
    0,0.2,0.8`,
  ['1>0:1', '1>1:1', '0>0:1'],
);

refuses(
  'a lone score of the negative class',
  `
    true,prob_negative
    1,0.1
    0,0.8
    1,0.3`,
  'unclear-classes',
);

refuses(
  'scores below 0 without a threshold',
  `
    true,score
    1,0.4
    0,-0.8
    1,0.3`,
  'needs-threshold',
);

reads(
  'a predicted class among its scores',
  `
    truth,.pred_0,.pred_1,.pred_class
    1,0.2,0.8,1
    0,0.4,0.6,1
    0,0.9,0.1,0`,
  ['0>0:1', '0>1:1', '1>1:1'],
);

reads(
  'scores in lists of one',
  `
    actual,pred
    1,[0.9]
    0,[0.2]
    0,[0.7]`,
  ['0>0:1', '0>1:1', '1>1:1'],
);

refuses(
  'a confidence with no prediction',
  `
    label,confidence
    1,0.9
    0,0.8`,
  'unclear-classes',
);

reads(
  'true may be the class of a score column',
  `
    y,p_true,p_false,p_mixed
    true,0.6,0.3,0.1
    false,0.2,0.7,0.1
    mixed,0.5,0.3,0.2`,
  ['true>true:1', 'false>false:1', 'mixed>true:1'],
);

reads(
  'the output of a model may be its scores, beside other fractions',
  `
    label,price,output
    1,0.15,0.9
    0,0.75,0.2
    1,0.85,0.4`,
  ['1>1:1', '0>0:1', '1>0:1'],
);

reads(
  'one-hot rows beside scores whose names only number them',
  ['[[1, 0], [0, 1], [0, 1]]', 'column_0,column_1\n0.9,0.1\n0.2,0.8\n0.7,0.3'],
  ['0>0:1', '1>1:1', '1>0:1'],
);

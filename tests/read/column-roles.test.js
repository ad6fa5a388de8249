// Which columns hold the truth and the predictions.
import { reads } from './shown.js';

reads(
  'a weak name takes the role that is left',
  `
    label,truth
    a,b
    b,b`,
  ['b>a:1', 'b>b:1'],
);

reads(
  'beside expected, actual is the prediction',
  `
    actual,expected
    a,b
    b,b`,
  ['b>a:1', 'b>b:1'],
);

reads(
  'values overrule a name',
  `
    target,label,pred
    tax,a,a
    rail,b,a`,
  ['a>a:1', 'b>a:1'],
);

reads(
  'options take positions',
  `
    a,b,c
    x,y,y
    y,y,x`,
  ['y>x:1', 'x>y:1'],
  { true: 3, pred: 'a' },
);

reads(
  'a column of outcomes changes nothing',
  `
    y,pred,kind
    1,1,TP
    0,1,FP
    1,0,FN
    0,0,TN`,
  ['1>1:1', '0>1:1', '1>0:1', '0>0:1'],
);

reads(
  'a last row of the class support',
  `
    id,true,pred
    1,a,a
    2,support,`,
  ['a>a:1', 'support>null:1'],
);

reads(
  'names and labels of two words',
  `
    Model prediction  Ground truth
    very good         very good
    very good         not bad
    not bad           not bad`,
  ['very good>very good:1', 'not bad>very good:1', 'not bad>not bad:1'],
);

reads(
  'the same, as pandas prints them',
  `
      Predicted label True label
    0       very good  very good
    1       very good    not bad
    2         not bad    not bad`,
  ['very good>very good:1', 'not bad>very good:1', 'not bad>not bad:1'],
);

reads(
  'features called real and true',
  `
    actual,pred,real_estate,true_positive
    1,1,1,1
    0,1,1,0
    0,0,0,0
    1,0,0,0`,
  ['0>0:1', '0>1:1', '1>1:1', '1>0:1'],
);

reads(
  'a feature called expected',
  `
    expected_cost,actual,pred
    70,1,1
    90,0,1
    30,0,0
    50,0,0`,
  ['0>0:2', '0>1:1', '1>1:1'],
);

reads(
  'a truth named as its prediction',
  `
    pred_is_spam,is_long,is_spam
    1,0,1
    1,1,0
    0,1,0
    0,0,0`,
  ['0>0:2', '0>1:1', '1>1:1'],
);

reads(
  'a predicted rank',
  `
    predicted_rank,rank
    1,1
    1,0
    0,0`,
  ['0>0:1', '0>1:1', '1>1:1'],
);

reads(
  'names in one word',
  `
    PREDICTEDLABEL,TRUELABEL
    1,1
    1,0
    0,0`,
  ['0>0:1', '0>1:1', '1>1:1'],
);

reads(
  'rows numbered under Obs',
  `
    Obs,y,pred
    1,1,1
    2,0,1
    3,0,0
    4,1,0`,
  ['0>0:1', '0>1:1', '1>1:1', '1>0:1'],
);

reads(
  'a row numbered under #',
  `
    #,actual,pred
    1,a,b`,
  ['a>b:1'],
);

reads(
  'a name that holds a word for the truth yields to a label',
  `
    gold_member,label,pred
    1,0,0
    0,1,1
    1,1,1`,
  ['0>0:1', '1>1:2'],
);

reads(
  'a namesake is the truth, whatever else is called target',
  `
    churn,target_group,churn_pred
    1,1,1
    0,1,0
    1,0,1
    0,0,1`,
  ['1>1:2', '0>0:1', '0>1:1'],
);

reads(
  'names say who made the labels',
  `
    model_label,human_label
    a,b
    b,b`,
  ['b>a:1', 'b>b:1'],
);

reads(
  'a test against its gold standard, in Chinese',
  `
    检测结果,金标准
    阳性,阳性
    阳性,阴性`,
  ['阳性>阳性:1', '阴性>阳性:1'],
);

reads(
  'of two raters, the first is the truth',
  `
    rater1,rater2
    a,a
    a,b
    b,b
    a,b`,
  ['a>a:1', 'a>b:2', 'b>b:1'],
  { notes: ['guessed-columns'] },
);

reads(
  'a feature that is named like a column of models',
  `
    payment_method,y_true,y_pred
    card,0,0
    cash,1,0
    card,1,1`,
  ['0>0:1', '1>0:1', '1>1:1'],
);

reads(
  'the test rows, beside the training rows',
  `
    y_train,y_train_pred,y_test,y_test_pred
    0,0,1,1
    1,1,0,1
    1,0,0,0
    0,0,,`,
  ['1>1:1', '0>1:1', '0>0:1'],
);

reads(
  'beside a prediction, actual stays the truth though a feature says expected',
  `
    predicted,actual,expected_delay
    1,1,0
    0,0,1
    0,1,1
    1,1,0`,
  ['1>1:2', '0>0:1', '1>0:1'],
);

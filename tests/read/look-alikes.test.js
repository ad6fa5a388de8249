// Inputs that resemble another form, or whose classes and features resemble names.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertRead, linesAt, readAny, testRead, testRefused } from './helpers.js';

const lines = linesAt('/');

const MATRIX = 'a>a:5|a>b:1|b>a:2|b>b:7';
const BINARY = '0>0:40|0>1:10|1>0:20|1>1:30';
const THREE = '0>0:1|0>1:1|1>1:1';
const PHRASES = 'very good>very good:1|not bad>very good:1|not bad>not bad:1';

const READ = {
  'totals with no name': [',a,b,/a,5,1,6/b,2,7,9/,7,8,', MATRIX],
  'totals in another language': [',a,b,Gesamt/a,5,1,6/b,2,7,9/Gesamt,7,8,15', MATRIX],
  'totals on one axis': [',a,b,N/a,5,1,6/b,2,7,9', MATRIX],
  'totals that name their side': [
    ',a,b,Total actual/a,5,1,6/b,2,7,9/Total predicted,7,8,15',
    MATRIX,
  ],
  'rates around totals': [',a,b,Sum,UA/a,5,1,6,83%/b,2,7,9,78%/Sum,7,8,15,/PA,71%,88%,,', MATRIX],
  'accuracy around shares': [
    ',a,b,Accuracy/a,0.8,0.2,0.8/b,0.3,0.7,0.7/Accuracy,0.7,0.9,0.8',
    'a>a:0.8|a>b:0.2|b>a:0.3|b>b:0.7',
  ],
  'a last row of the class support': ['id,true,pred/1,a,a/2,support,', 'a>a:1|support>null:1'],
  'a column of F1': [',a,b,F1-score/a,5,1,77/b,2,7,82', MATRIX],
  'classes called support and error': [
    ',a,support,error/a,5,1,0/support,2,7,0/error,0,0,3',
    'a>a:5|a>support:1|support>a:2|support>support:7|error>error:3',
  ],
  'a class that is only predicted': [',a,b,c/a,5,1,6/b,2,7,0', `${MATRIX}|a>c:6`],
  'small counts that add up by chance': [',a,b,c/a,1,0,1/b,0,1,1', 'a>a:1|a>c:1|b>b:1|b>c:1'],
  'cells that name their outcome': [
    ',Pred 1,Pred 0/Actual 1,30 (TP),20 (FN)/Actual 0,10 (FP),40 (TN)',
    BINARY,
  ],
  'a crosstab with axis names of two words': [
    'Predicted label   0   1/True label/0                40  10/1                20  30',
    BINARY,
  ],
  'an R matrix': ['     [,1] [,2]/[1,]   40   10/[2,]   20   30', BINARY],
  'a TensorFlow matrix': [
    '<tf.Tensor: shape=(2, 2), dtype=int32, numpy=/array([[40, 10],/  [20, 30]], dtype=int32)>',
    BINARY,
  ],
  'an R table with spaces in its names': [
    '         actual/pred      red fox cat/  red fox      30  20/  cat          10  40',
    'red fox>red fox:30|cat>red fox:20|red fox>cat:10|cat>cat:40',
  ],
  'a matrix copied from a PDF': ['Predicted a Predicted b/Actual a 5 1/Actual b 2 7', MATRIX],
  'counted pairs that form a square': [
    '"","Var1","Var2","Freq"/"1","0","0",40/"2","1","0",20/"3","0","1",10/"4","1","1",30',
    BINARY,
  ],
  'three rows of booleans against digits': ['gold,pred/TRUE,1/FALSE,0/FALSE,1', THREE],
  'names and labels of two words': [
    'Model prediction  Ground truth/very good         very good/very good         not bad/not bad           not bad',
    PHRASES,
  ],
  'the same, as pandas prints them': [
    '  Predicted label True label/0       very good  very good/1       very good    not bad/2         not bad    not bad',
    PHRASES,
  ],
  'a predicted class among its scores': [
    'truth,.pred_0,.pred_1,.pred_class/1,0.2,0.8,1/0,0.4,0.6,1/0,0.9,0.1,0',
    THREE,
  ],
  'features called real and true': [
    'actual,pred,real_estate,true_positive/1,1,1,1/0,1,1,0/0,0,0,0/1,0,0,0',
    `${THREE}|1>0:1`,
  ],
  'a feature called expected': [
    'expected_cost,actual,pred/70,1,1/90,0,1/30,0,0/50,0,0',
    '0>0:2|0>1:1|1>1:1',
  ],
  'a truth named as its prediction': [
    'pred_is_spam,is_long,is_spam/1,0,1/1,1,0/0,1,0/0,0,0',
    '0>0:2|0>1:1|1>1:1',
  ],
  'a predicted rank': ['predicted_rank,rank/1,1/1,0/0,0', THREE],
  'names in one word': ['PREDICTEDLABEL,TRUELABEL/1,1/1,0/0,0', THREE],
  'a submission beside a table with features': [
    ['id,sex,Survived/1,0,1/2,1,0/3,1,0', 'id,Survived/3,0/2,1/1,1'],
    THREE,
  ],
  'an underlined header': ['true,pred/----,----/1,1/0,1/0,0', THREE],
  'a header in two languages': ['真实,预测/true,pred/1,1/0,1/0,0', THREE],
  'a Python list that starts as an R vector does': [['[1] * 1 + [0] * 2', '1 1 0'], THREE],
  'rows numbered under Obs': ['Obs,y,pred/1,1,1/2,0,1/3,0,0/4,1,0', `${THREE}|1>0:1`],
  'a row numbered under #': ['#,actual,pred/1,a,b', 'a>b:1'],
  'metrics below a table': ['id,actual,pred/1,1,1/2,0,1/3,0,0/,,/,Recall,1/,F1,0.67', THREE],
  'a row for each side, with a class called target': [
    'predicted,target,target,other/actual,target,other,other',
    'target>target:1|other>target:1|other>other:1',
  ],
  'one record with a list in it': ['{"label":"a","pred":"b","tokens":["x","y"]}', 'a>b:1'],
  'scores in lists of one': ['actual,pred/1,[0.9]/0,[0.2]/0,[0.7]', THREE],
  'np.nan': [['[1, 0, 1]', '[1, 0, np.nan]'], '1>1:1|0>0:1|1>null:1'],
  'rep() in R': [['c(rep(0, 2), 1)', 'c(0, rep(1, times = 2))'], THREE],
  'numbered lines': [['1. a/2. b/3. b', '1) a/2) a/3) b'], 'a>a:1|b>a:1|b>b:1'],
  'wrapped floats, which are not numbered': [['1. 0./2. 1. 1.', '1 0 2 1 1'], '1>1:3|0>0:1|2>2:1'],
  'Chinese brackets and spaces': [['【猫，狗，猫】', '猫　狗　狗'], '猫>猫:1|狗>狗:1|猫>狗:1'],
  'a whole Series with its length': [
    ['0    1/1    0/2    0/Length: 3, dtype: int64', '1 1 0'],
    THREE,
  ],
  'short vectors from write.csv': [
    ['"","x"/"1","a"/"2","b"', '"","x"/"1","a"/"2","c"'],
    'a>a:1|b>c:1',
  ],
  'Series of all different labels': [[',0/0,a/1,b/2,c', ',0/0,a/1,c/2,b'], 'a>a:1|b>c:1|c>b:1'],
  'a capitalised name above both lists': [Array(2).fill(`Kind${'/a/b'.repeat(4)}`), 'a>a:4|b>b:4'],
  'labels that sound like names, below rows of data': [
    'a,a/b,a/set_label,show_score/b,b/a,a',
    'a>a:2|b>a:1|b>b:1|set_label>show_score:1',
  ],
  'a first row with a class called target': [
    'target,b/b,b/a,b/a,a',
    'target>b:1|b>b:1|a>b:1|a>a:1',
  ],
  'a title that lists the classes': ['classes,0,1/id,true,pred/1,0,0/2,0,1/3,1,1', THREE],
  'psql with nothing in its first column': [
    ' true | pred/------+------/      | b/ a    | a',
    'a>a:1',
  ],
  'lines that a loop printed': [
    'Epoch 1/#1: True=0, Pred=0/#2: True=0, Pred=1/#3: True=1, Pred=1',
    THREE,
  ],
  'such lines with ornaments': [
    'Model prediction: a (0.93) ✓ (ground truth: a)/Model prediction: b (51.2%) ✗ (ground truth: a)',
    'a>a:1|a>b:1',
  ],
  'such lines in Chinese': ['真实：猫，预测：狗/真实：猫，预测：猫', '猫>狗:1|猫>猫:1'],
  'such words in a cell of text': [
    'text,true,pred/gold: x pred: y,a,a/gold: x pred: y,a,b',
    'a>a:1|a>b:1',
  ],
  'JSON Lines that end in CR': [
    '{"true":"a","pred":"a"}\r{"true":"a","pred":"b"}\r',
    'a>a:1|a>b:1',
  ],
  'a matrix from MATLAB': ['C =//    40    10/    20    30', BINARY],
  'a matrix from TensorFlow': ['tf.Tensor(/[[40 10]/ [20 30]], shape=(2, 2), dtype=int32)', BINARY],
  'a matrix from Weka': [
    '=== Confusion Matrix ===// a b   <-- classified as/ 5 1 | a = a/ 2 7 | b = b/',
    MATRIX,
  ],
  'a matrix from Stata': [
    '      |  pred/ true |   0    1 | Total/------+----------+------/    0 |  40   10 |    50/    1 |  20   30 |    50/Total |  60   40 |   100',
    BINARY,
  ],
  'a matrix above its report': [
    '[[5 1]/ [2 7]]/   precision  recall  f1-score  support//a  0.71  0.83  0.77  6/b  0.88  0.78  0.82  9',
    MATRIX,
  ],
  'a matrix above the report of other rows': [
    '[[40 10]/ [20 30]]/   precision  recall  f1-score  support//a  0.71  0.83  0.77  6/b  0.88  0.78  0.82  9',
    BINARY,
  ],
};

testRead(READ, lines);

test('a first line that may be a name is counted', () =>
  assertRead(['kind/a/b/a', 'kind/a/a/a'].map(lines), 'kind>kind:1|a>a:2|b>a:1'));

test('axes that are named unalike pair in order, once the truth is named', async () => {
  const table = lines(',Ill,Well/Test +,30,10/Test -,20,40');
  await assert.rejects(readAny(table), { code: 'bad-matrix' });
  const cells = 'Ill>Ill:30|Ill>Well:20|Well>Ill:10|Well>Well:40';
  await assertRead(table, cells, { matrix: 'truth-in-columns' });
});

const REFUSED = {
  'a length beside an id': ['id,true,pred,len/1,a,a,7/2,b,a,9', 'unclear-count'],
  'rep() with each': [['rep(c(0, 1), each = 2)', '0 0 1 1'], 'bad-row'],
  'a call that is cut at its commas': [['c(a,b,a)', 'c(a,b,b)'], 'bad-label'],
  'a list repeated past the limit': [['[1] * 9999999999', '1'], 'too-large'],
  'a header whose names are classes too': [
    'reference,prediction/prediction,prediction/reference,reference',
    'unclear-header',
  ],
  'a confidence with no prediction': ['label,confidence/1,0.9/0,0.8', 'unclear-classes'],
  'one matrix after another': ['[[5 2]/ [1 7]]/[[6 1]/ [2 6]]', 'bad-matrix'],
  'a matrix for each label': ['[[[3, 1], [0, 2]], [[5, 0], [1, 4]]]', 'bad-matrix'],
  'a matrix with an error in a cell': [',a,b/a,5,#REF!/b,2,7', 'bad-matrix'],
  'a table in HTML': ['<table><tr><td>a', 'bad-file'],
};

testRefused(REFUSED, lines);

test('an option of the wrong type is refused by name', async () => {
  for (const name of ['keepRows', 'separator']) {
    await assert.rejects(readAny('true,pred\na,a', { [name]: Symbol() }), new RegExp(name));
  }
});

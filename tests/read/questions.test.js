// Inputs that could mean two things. Each gets a question, and each of its choices settles it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { cellsOf } from './helpers.js';
import { readShown } from './shown.js';

/** `answers` has some of the choices' options, each with the cells that it gives. */
function asks(name, input, code, answers) {
  test(name, async () => {
    const error = await readShown(input).then(assert.fail, (refusal) => refusal);
    assert.equal(error.code, code, error.message);
    const { choices } = error.details;
    for (const [options, cells] of answers) {
      const choice = choices.find((one) => JSON.stringify(one.options) === JSON.stringify(options));
      assert.ok(choice, `${JSON.stringify(options)} is not among ${JSON.stringify(choices)}`);
      const { models } = await readShown(input, options);
      assert.deepEqual(cellsOf(models[0]), cells.toSorted());
    }
    for (const { options, description } of choices) {
      assert.doesNotMatch(description, /undefined|\[object/);
      const again = await readShown(input, options).catch((refusal) => refusal);
      assert.notEqual(again.code, code, `${JSON.stringify(options)} settles nothing`);
    }
  });
}

asks(
  'three columns that all fit',
  `
    alpha,beta,gamma
    a,a,b
    b,b,b
    a,b,a`,
  'unclear-columns',
  [
    [{ true: 'alpha', pred: 'beta' }, ['a>a:1', 'b>b:1', 'a>b:1']],
    [{ true: 'beta', pred: 'gamma' }, ['a>b:1', 'b>b:1', 'b>a:1']],
  ],
);

asks(
  'a name that only holds a word for the truth, beside another column that fits',
  `
    gold_member,is_fraud,prediction
    1,1,1
    0,1,1
    1,0,1
    0,0,0
    1,1,0
    0,0,0`,
  'unclear-columns',
  [[{ true: 'is_fraud', pred: 'prediction' }, ['1>1:2', '0>1:1', '0>0:2', '1>0:1']]],
);

asks(
  'an unnamed prediction that is a copy of the truth',
  `
    target,doc_label
    a,a
    b,b
    a,a
    b,b`,
  'copy-of-truth',
  [[{ true: 'target', pred: 'doc_label' }, ['a>a:2', 'b>b:2']]],
);

asks(
  'one side counts from 0 and the other from 1',
  `
    gold,pred
    0,1
    1,2
    1,1`,
  'coded-differently',
  [
    [{ recode: { 1: '0', 2: '1' } }, ['0>0:1', '1>1:1', '1>0:1']],
    [{ recode: false }, ['0>1:1', '1>2:1', '1>1:1']],
  ],
);

asks('one side has lost its zeros', ['01 02 10 10', '1 2 10 2'], 'coded-differently', [
  [{ recode: { 1: '01', 2: '02' } }, ['01>01:1', '02>02:1', '10>10:1', '10>02:1']],
]);

asks(
  'one side shortens some names',
  ['positive neutral positive neutral', 'pos neutral neutral neutral'],
  'coded-differently',
  [
    [
      { recode: { pos: 'positive' } },
      ['positive>positive:1', 'neutral>neutral:2', 'positive>neutral:1'],
    ],
  ],
);

asks(
  'a label in other words, beside its confidence',
  ['1\n0', "[{'label': 'POS', 'score': 0.9}, {'label': 'NEG', 'score': 0.8}]"],
  'coded-differently',
  [[{ recode: { NEG: '0', POS: '1' } }, ['1>1:1', '0>0:1']]],
);

asks(
  'whole numbers beside pairs that never repeat',
  `
    y,pred,total
    a,a,40
    a,b,7`,
  'unclear-count',
  [
    [{ count: 'total' }, ['a>a:40', 'a>b:7']],
    [{ count: false }, ['a>a:1', 'a>b:1']],
  ],
);

asks(
  'a count beside pairs that repeat',
  `
    y,pred,count
    a,a,4
    a,b,2
    a,a,4`,
  'unclear-count',
  [[{ count: 'count' }, ['a>a:8', 'a>b:2']]],
);

asks(
  'a header whose names are classes too',
  `
    reference,prediction
    prediction,prediction
    reference,reference`,
  'unclear-header',
  [[{ header: true }, ['prediction>prediction:1', 'reference>reference:1']]],
);

asks(
  'a word that starts both of two long lists and never comes again',
  Array(2).fill(`kind${'\na\nb'.repeat(15)}`),
  'unclear-header',
  [
    [{ header: true }, ['a>a:15', 'b>b:15']],
    [{ header: false }, ['kind>kind:1', 'a>a:15', 'b>b:15']],
  ],
);

asks(
  'None on both sides of numbers',
  `
    gold,pred
    None,None
    None,None
    1,1
    2,1`,
  'unclear-missing',
  [
    [{ labels: ['None'] }, ['None>None:2', '1>1:1', '2>1:1']],
    [{ missing: 'wrong' }, ['1>1:1', '2>1:1']],
  ],
);

asks(
  'a shuffled index beside one that only numbers its rows',
  [
    `
    ,y_true
    2,a
    0,b
    1,b`,
    `
    ,y_pred
    0,a
    1,b
    2,b`,
  ],
  'unclear-order',
  [
    [{ id: false }, ['a>a:1', 'b>b:2']],
    [{ id: 1 }, ['a>b:1', 'b>a:1', 'b>b:1']],
  ],
);

asks(
  'a column of models, and no ids',
  `
    model,gold,pred
    old,a,b
    old,b,b
    new,a,a
    new,b,b`,
  'unclear-models',
  [
    [{ model: 'model' }, ['a>b:1', 'b>b:1']],
    [{ model: false }, ['a>b:1', 'b>b:2', 'a>a:1']],
  ],
);

asks(
  'lists that are as long on both sides of every row',
  ['[["N", "V"], ["V", "N", "D"], ["D", "N"]]', '[["V", "N"], ["V", "N", "D"], ["D", "V"]]'],
  'needs-multilabel',
  [[{ flatten: true }, ['N>V:2', 'V>N:1', 'V>V:1', 'N>N:1', 'D>D:2']]],
);

asks(
  'a lone score beside classes that are words',
  `
    y,score
    a,0.1
    b,0.9`,
  'unclear-classes',
  [[{ positive: 'a' }, ['a>b:1', 'b>a:1']]],
);

asks(
  'axes that are named unalike',
  `
    ,Ill,Well
    Test +,30,10
    Test -,20,40`,
  'bad-matrix',
  [[{ matrix: 'truth-in-columns' }, ['Ill>Ill:30', 'Ill>Well:20', 'Well>Ill:10', 'Well>Well:40']]],
);

test('the same unique ids on both sides are no classes', async () => {
  const ids = Array.from({ length: 30 }, (_, i) => `row${i}`).join('\n');
  await assert.rejects(readShown([ids, ids]), { code: 'not-labels' });
});

test('a question shows the columns and their first rows', async () => {
  const { details } = await readShown('p1,q,r\na,a,b\nb,b,a').catch((error) => error);
  assert.deepEqual(
    details.columns.map(({ name }) => name),
    ['p1', 'q', 'r'],
  );
  assert.deepEqual(details.previews, {
    yTrue: [
      ['a', 'a', 'b'],
      ['b', 'b', 'a'],
    ],
  });
});

asks(
  'NA among words, as readr writes a missing value',
  `
    truth,pred
    a,a
    b,NA
    NA,b
    b,b`,
  'unclear-missing',
  [
    [{ missing: 'wrong' }, ['a>a:1', 'b>null:1', 'b>b:1']],
    [{ labels: ['NA'] }, ['a>a:1', 'b>NA:1', 'NA>b:1', 'b>b:1']],
  ],
);

asks(
  'labels that are made of other labels',
  `
    true,pred
    a;b,a
    b,b
    a,a;b`,
  'maybe-multilabel',
  [[{ multilabel: false }, ['a;b>a:1', 'b>b:1', 'a>a;b:1']]],
);

test('sets of labels may be set apart by spaces', async () => {
  const table = `
    labels,predictions
    red blue,red
    blue,blue red
    red,red`;
  await assert.rejects(readShown(table), { code: 'maybe-multilabel' });
  const { models } = await readShown(table, { multilabel: true });
  assert.deepEqual(
    models[0].report.classes.map(({ label, tp, fp, fn }) => [label, tp, fp, fn]),
    [
      ['blue', 1, 0, 1],
      ['red', 2, 1, 0],
    ],
  );
});

asks(
  'a column that says whether each row is right',
  `
    label,correct
    1,1
    0,0
    0,1
    1,1`,
  'unclear-columns',
  [],
);

asks(
  "an outlier detector's 1 and -1 against 0 and 1",
  ['0 0 0 0 0 0 1 1 1', '1 1 1 1 1 -1 -1 -1 1'],
  'coded-differently',
  [[{ recode: { 1: '0', '-1': '1' } }, ['0>0:5', '0>1:1', '1>1:2', '1>0:1']]],
);

asks(
  'a count in the file of the truth',
  ['label,count\na,5\nb,3\na,2', 'pred\na\nb\nb'],
  'unclear-count',
  [[{ count: 'count' }, ['a>a:5', 'b>b:3', 'a>b:2']]],
);

for (const both of ['a+b', 'a / b', `"['a', 'b']"`]) {
  test(`${both} among a and b may be a set`, async () => {
    const table = `gold,pred\n${both},a\na,a\nb,${both}`;
    await assert.rejects(readShown(table), { code: 'maybe-multilabel' });
    const { models } = await readShown(table, { multilabel: true });
    assert.equal(models[0].report.micro.f1, 3 / 4);
  });
}

test('Python sets of one label are sets', async () => {
  const { reading } = await readShown(`gold,pred\n{'a'},{'a'}\n"{'a', 'b'}",{'b'}`);
  assert.equal(reading.kind, 'multilabel');
});

asks(
  'null that is mistaken one way',
  'gold,pred\nnull,null\nnull,null\nnull,alt\nalt,alt',
  'unclear-missing',
  [
    [{ labels: ['null'] }, ['null>null:2', 'null>alt:1', 'alt>alt:1']],
    [{ missing: 'wrong' }, ['alt>alt:1']],
  ],
);

asks(
  'a feature that agrees with the truth by chance, where there is no prediction',
  `label,price,colour\n${'1,0.9,red\n0,0.8,red\n1,0.2,blue\n0,0.1,blue\n'.repeat(6)}`,
  'unclear-columns',
  [[{ true: 'label', pred: [], score: ['price'] }, ['1>1:6', '0>1:6', '1>0:6', '0>0:6']]],
);

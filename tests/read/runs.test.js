// Several models: from files, from named runs, and from a long table.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { read } from '../../js/read/index.js';
import { refusal } from '../helpers/assert.js';
import { cellsOf } from './helpers.js';
import { readShown } from './shown.js';

const cellsByName = ({ models }) =>
  Object.fromEntries(models.map((model) => [model.name, cellsOf(model)]));

const OLD = 'id,gold,pred\nq1,a,b\nq2,b,b\nq3,b,a';
const NEW = 'id,gold,pred\nq3,b,b\nq1,a,a\nq2,b,b';
const BOTH = { old: ['a>b:1', 'b>a:1', 'b>b:1'], new: ['a>a:1', 'b>b:2'] };

test('files that each hold both sides are runs, joined on their ids', async () => {
  const result = await read({ files: { old: OLD, new: NEW } }, { keepRows: true });
  assert.deepEqual(cellsByName(result), BOTH);
  assert.deepEqual(result.rows.predictions, [Int32Array.of(1, 1, 0), Int32Array.of(0, 1, 1)]);
});

test('after a truth, each source is a run, of any form', async () => {
  const runs = { old: ['b', 'b', 'a'], new: 'a b b' };
  assert.deepEqual(cellsByName(await read({ yTrue: 'a\nb\nb', runs })), BOTH);
  assert.deepEqual(cellsByName(await read({ files: { truth: 'a\nb\nb', ...runs } })), BOTH);
});

test('a row that a run lacks is wrong for that run', async () => {
  const result = await read({ runs: { old: OLD, new: NEW.replace('q3,b,b\n', '') } });
  assert.deepEqual(cellsByName(result).new, ['a>a:1', 'b>b:1', 'b>null:1']);
});

test('runs that disagree on the truth, or share no id, are refused with the first id at fault', async () => {
  const withNew = (text) => read({ runs: { old: OLD, new: text } });
  await assert.rejects(
    withNew(NEW.replace('q2,b', 'q2,a')),
    refusal('different-truth', '"q2"', '"new"'),
  );
  await assert.rejects(withNew(NEW.replaceAll('q', 'z')), refusal('no-rows', '"z3"'));
});

test('runs with no ids must have the truth in one order', async () => {
  const runs = { old: 'gold,pred\na,b\nb,b', new: 'gold,pred\nb,b\na,a' };
  await assert.rejects(read({ runs }), refusal('different-truth', 'line 2'));
});

test('a column tells models apart if each id comes once for each of its values', async () => {
  const result = await readShown(`
    id,version,gold,pred
    q1,old,a,b
    q1,new,a,a
    q2,new,b,b
    q3,old,b,a
    q2,old,b,b
    q3,new,b,b`);
  assert.deepEqual(cellsByName(result), BOTH);
});

test('a long table of predictions is joined to a table of the truth', async () => {
  const result = await readShown([
    'id,gold\nq1,a\nq2,b\nq3,b',
    `
    id,model,pred
    q1,old,b
    q2,old,b
    q3,old,a
    q3,new,b
    q2,new,b
    q1,new,a`,
  ]);
  assert.deepEqual(cellsByName(result), BOTH);
});

const logOf = (model, pred, firstId = 0) =>
  Array.from({ length: 1500 }, (_, i) => `${firstId + i},${model},${i % 2},${pred(i)}\n`).join('');

test('the second model may start below the head', async () => {
  const text = `id,model,gold,pred\n${logOf('old', () => 1)}${logOf('new', (i) => i % 2)}`;
  assert.deepEqual(cellsByName(await read(text)), {
    old: ['0>1:750', '1>1:750'],
    new: ['0>0:750', '1>1:750'],
  });
});

test('rows with ids of their own are one model’s, whatever wrote them', async () => {
  const text = `id,model,gold,pred\n${logOf('x', () => 1)}${logOf('y', () => 1, 1500)}`;
  assert.deepEqual(cellsByName(await read(text)), { pred: ['0>1:1500', '1>1:1500'] });
});

test('each run keeps its own scores', async () => {
  const runs = { old: 'id,y_true,prob\n1,0,0.6\n2,1,0.7', new: 'id,y_true,prob\n2,1,0.9\n1,0,0.1' };
  const { rows } = await read({ runs }, { keepRows: true });
  assert.deepEqual(
    rows.scores.map(({ data }) => [...data]),
    [
      [0.6, 0.7],
      [0.1, 0.9],
    ],
  );
});

test('more than 100 runs are refused', async () => {
  const runs = Object.fromEntries(Array.from({ length: 101 }, (_, i) => [`run ${i}`, 'a b']));
  await assert.rejects(read({ yTrue: 'a b', runs }), refusal('too-large', '100 runs'));
});

test('a column with an unknown name is a model among known ones', async () => {
  const { models } = await readShown(`
    y_true,svm,random_forest,xgboost,member
    0,0,0,1,1
    1,1,0,1,0
    1,1,1,1,1
    0,1,0,0,0`);
  assert.deepEqual(
    models.map(({ name }) => name),
    ['svm', 'random_forest', 'xgboost'],
  );
});

test('a large log streams as one model, and asks when a second one follows', async () => {
  const rowsOf = (model) =>
    Array.from({ length: 2000 }, (_, id) => `${id},${model},${id % 2},1,${'x'.repeat(9000)}\n`);
  const log = ['id,model,gold,pred,text\n', ...rowsOf('old'), ...rowsOf('new')].join('');
  const { details } = await readShown(log).then(assert.fail, (refusal) => refusal);
  const { models } = await readShown(log, details.choices[0].options);
  assert.deepEqual(
    models.map(({ name }) => name),
    ['old', 'new'],
  );
  const lone = await readShown(log.replaceAll(',new,', ',old,'));
  assert.deepEqual(cellsOf(lone.models[0]), ['0>1:2000', '1>1:2000']);
});

test('a first file that holds both sides is a run beside a file of predictions', async () => {
  const files = { old: 'id,gold,pred\n1,a,a\n2,b,a', new: 'id,pred\n2,b\n1,a' };
  assert.deepEqual(cellsByName(await read({ files })), {
    old: ['a>a:1', 'b>a:1'],
    new: ['a>a:1', 'b>b:1'],
  });
});

test('the file that names the truth may come after the runs', async () => {
  const files = { a: 'pred\nx\nx\ny', b: 'pred\ny\ny\ny', truth: 'y_true\nx\ny\ny' };
  assert.deepEqual(cellsByName(await read({ files })), {
    a: ['x>x:1', 'y>x:1', 'y>y:1'],
    b: ['x>y:1', 'y>y:2'],
  });
});

test('only the first run needs the column to group by', async () => {
  const files = { old: 'id,lang,gold,pred\n1,en,a,a\n2,de,b,a', new: 'id,gold,pred\n2,b,b\n1,a,a' };
  assert.deepEqual(Object.keys(cellsByName(await read({ files }, { by: 'lang' }))), ['old', 'new']);
});

test('runs may be matrices or counted pairs', async () => {
  const files = { old: ',a,b\na,5,1\nb,2,7', new: 'true,pred,count\na,a,6\nb,a,1\nb,b,8' };
  assert.deepEqual(cellsByName(await read({ files })), {
    old: ['a>a:5', 'a>b:1', 'b>a:2', 'b>b:7'],
    new: ['a>a:6', 'b>a:1', 'b>b:8'],
  });
});

test('matrices whose classes differ in size are no runs', async () => {
  const files = { first: ',a,b\na,5,1\nb,2,7', second: ',a,b\na,9,0\nb,1,8' };
  await assert.rejects(read({ files }), { code: 'bad-matrix' });
});

const TRUTHS = [...'abbabaabbbab'];
/** A row for each of those true labels, below a header. */
const tableOf = (header, rowOf) => [header, ...TRUTHS.map(rowOf)].join('\n');

test('runs with many columns are tables, and no wrapped lists', async () => {
  const run = (predicted) =>
    tableOf('file,sex,fold,label,prediction', (truth, i) =>
      [`${i}.png`, i % 2, i % 3, truth, predicted].join(),
    );
  assert.deepEqual(cellsByName(await read({ files: { old: run('a'), new: run('b') } })), {
    old: ['a>a:5', 'b>a:7'],
    new: ['a>b:5', 'b>b:7'],
  });
});

test('what each run measured for itself says nothing of the order', async () => {
  const run = (predicted) =>
    tableOf('gold,pred,correct', (truth) => [truth, predicted, truth === predicted].join());
  assert.deepEqual(cellsByName(await read({ files: { old: run('a'), new: run('b') } })), {
    old: ['a>a:5', 'b>a:7'],
    new: ['a>b:5', 'b>b:7'],
  });
});

test('a column with any name tells models apart, though the head holds only one', async () => {
  const rows = ['a', 'b'].flatMap((name) =>
    Array.from({ length: 9000 }, (_, id) => `${id},${name},${'aab'[id % 3]},${name}`),
  );
  assert.deepEqual(cellsByName(await read(['id,engine,gold,pred', ...rows].join('\n'))), {
    a: ['a>a:6000', 'b>a:3000'],
    b: ['a>b:6000', 'b>b:3000'],
  });
});

test('with no ids, a column under which the truth repeats brings a question', async () => {
  const rows = ['a', 'b'].flatMap((name) => TRUTHS.map((truth) => `v${name},${truth},${name}`));
  const table = ['engine,gold,pred', ...rows].join('\n');
  const { code, details } = await read(table).then(assert.fail, (error) => error);
  assert.equal(code, 'unclear-models');
  assert.deepEqual(cellsByName(await read(table, details.choices[0].options)), {
    va: ['a>a:5', 'b>a:7'],
    vb: ['a>b:5', 'b>b:7'],
  });
});

test('a column that follows the truth beside a named model brings a question', async () => {
  const table = tableOf('gold,baseline,tuned', (truth, i) => [truth, 'a', i ? truth : 'b'].join());
  const { details } = await read(table).then(assert.fail, (error) => error);
  assert.deepEqual(cellsByName(await read(table, details.choices[0].options)), {
    baseline: ['a>a:5', 'b>a:7'],
    tuned: ['a>a:4', 'a>b:1', 'b>b:7'],
  });
});

test('below the head, a second value is a model only if the truth starts over', async () => {
  const rows = (name, from) =>
    Array.from(
      { length: 9000 },
      (_, i) => `${name},${'ab'[Math.floor(Math.sqrt(9 * i + from)) % 2]},a`,
    );
  const table = (from) => ['engine,gold,pred', ...rows('old', 0), ...rows('new', from)].join('\n');
  await assert.rejects(read(table(0)), { code: 'unclear-models' });
  assert.equal((await read(table(50))).reading.rowsUsed, 18000);
});

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { Workspace } from '../../demo/worker/workspace.js';
import { FIGURES } from '../../js/evaluate/figures.js';
import { evaluate } from '../../js/evaluate/index.js';
import { ROOT } from '../../scripts/lib/run.js';
import { summarise } from '../../web/summary.js';

const PLAIN = { settings: {} };

async function workspaceWith(boxes, newest) {
  const workspace = new Workspace();
  return { workspace, loaded: await workspace.load({ boxes, options: {}, newest }) };
}

async function rowsBehind(yTrue, truth, predicted) {
  const { workspace } = await workspaceWith({ yTrue });
  return (await workspace.show({ ...PLAIN, cell: { truth, predicted } })).rows;
}

const TABLES = {
  'three classes': 'true,pred\nc1,c1\nc10,c2\nc2,c2\nc2,\nc10,c10',
  'two models': `true,pred_a,pred_b\n${'spam,spam,ham\nham,ham,ham\nham,spam,ham\nspam,spam,spam\n'.repeat(9)}`,
  scores: 'true,score\n1,0.9\n0,0.6\n1,0.4\n0,0.1',
  'label sets': '{"true":["a","b"],"pred":["a"]}\n{"true":["b"],"pred":["b"]}',
  'a matrix': '[[5 1]\n [2 7]]',
};

for (const [name, table] of Object.entries(TABLES)) {
  test(`the page, the import and the command give the same JSON: ${name}`, async () => {
    const { workspace } = await workspaceWith({ yTrue: table });
    const exported = JSON.parse(
      await workspace.call('report', { ...PLAIN, order: 'name' }, ['json']),
    );
    const args = ['js/cli/main.js', '-', '--format', 'json'];
    const printed = execFileSync(process.execPath, args, { cwd: ROOT, input: table });
    assert.deepEqual(exported, await evaluate(table));
    assert.deepEqual(exported, JSON.parse(printed));
  });
}

test('a new entry in the table of figures is among what the page draws', async (t) => {
  FIGURES.rowCount = { value: ({ report }) => report.total };
  t.after(() => delete FIGURES.rowCount);
  const { workspace } = await workspaceWith({ yTrue: 'a a b', yPred: 'a b b' });
  const { evaluation, matrix } = await workspace.show(PLAIN);
  const { others } = summarise(evaluation, evaluation.models[0], {}, matrix);
  assert.deepEqual(others.at(-1), { id: 'rowCount', value: 3 });
});

test('the newest box is read alone if it names both sides, and else with the other', async () => {
  const used = async (yPred) =>
    (await workspaceWith({ yTrue: '1\n1\n0\n0', yPred }, 'yPred')).loaded.used;
  assert.deepEqual(await used('y_true,y_pred\n0,0\n0,1\n1,1\n1,1'), ['yPred']);
  assert.deepEqual(await used('y_true,score\n0,0.2\n0,0.6\n1,0.7\n1,0.9'), ['yPred']);
  assert.deepEqual(await used('[[5 1 0]\n [2 7 1]\n [0 3 9]]'), ['yPred']);
  assert.deepEqual(await used('label,score\n0,0.9\n1,0.6\n1,0.7\n0,0.9'), ['yTrue', 'yPred']);
  assert.deepEqual(await used('1\n0\n0\n0'), ['yTrue', 'yPred']);
});

test('the rows behind a cell have their lines and their text', async () => {
  const { rows } = await rowsBehind('true,pred\na,a\na,b\nb,b\na,b', 'a', 'b');
  assert.deepEqual(
    rows.map(({ place, content }) => `${place} ${content}`),
    ['3 a,b', '5 a,b'],
  );
});

test('a line of counted pairs stands for its count', async () => {
  const { total, rows } = await rowsBehind('true,pred,count\na,a,9\na,b,36\nb,b,4', 'a', 'b');
  assert.deepEqual([total, rows.length], [36, 1]);
});

test('a row shows the scores of its true and its predicted class', async () => {
  const table = 'true,p_cat,p_dog,p_owl\nowl,0.1,0.6,0.3\ncat,0.8,0.1,0.1\ndog,0.2,0.7,0.1';
  const { scored, rows } = await rowsBehind(table, 'owl', 'dog');
  assert.deepEqual(
    [scored, rows[0].scores],
    [
      ['dog', 'owl'],
      [0.6, 0.3],
    ],
  );
});

test('past ten million plain rows, the counts stand and a note says that the rows do not', async () => {
  const yTrue = `true,pred\n${'a,a\nb,a\n'.repeat(5_000_001)}`;
  const { workspace, loaded } = await workspaceWith({ yTrue });
  const { notes, models } = (await workspace.show(PLAIN)).evaluation;
  assert.deepEqual([loaded.hasRows, notes.map(({ code }) => code)], [false, ['rows-not-kept']]);
  assert.equal(models[0].report.accuracy, 0.5);
});

test('a class’s 0/0 scores are marked even when it is out of the averages', async () => {
  const { workspace } = await workspaceWith({ yTrue: 'a a b d', yPred: 'a c b b' });
  const settings = { exclude: ['c', 'd'] };
  const { evaluation } = await workspace.show({ settings });
  assert.deepEqual(summarise(evaluation, evaluation.models[0], settings).zeroByZero, {
    precision: ['d'],
    recall: ['c'],
    fbeta: [],
    iou: [],
    specificity: [],
  });
});

test('a question about the newest box is asked of that box alone', async () => {
  const yPred = 'true,pred,size\n1,1,30\n1,0,20\n0,1,10\n0,0,40';
  await assert.rejects(workspaceWith({ yTrue: '1\n1\n0\n0', yPred }, 'yPred'), {
    code: 'unclear-count',
    onlyBox: 'yPred',
  });
});

test('predictions that do not fit the truth are never scored against their own labels unasked', async () => {
  const boxes = { yTrue: '1\n1\n0\n0', yPred: 'label,score\n0,0.9\n1,0.6\n1,0.7' };
  await assert.rejects(workspaceWith(boxes, 'yPred'), ({ code, details }) => {
    assert.equal(code, 'unequal-lengths');
    assert.deepEqual(details.choices, [{ code: 'box-alone', unused: 'yTrue' }]);
    return true;
  });
});

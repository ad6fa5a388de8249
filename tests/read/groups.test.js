// The options `by` and `unit`.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readDataset } from '../../js/read/read-dataset.js';
import { refusal } from '../helpers/assert.js';
import { randomLabels } from '../helpers/random.js';
import { cellsOf, countRows } from './helpers.js';

const groupsOf = ({ models }) =>
  Object.fromEntries(models[0].groups.map((group) => [group.name, cellsOf(group)]));

const TABLE = `\
lang,fold,text,gold,pred
en,1,hi,a,a
de,1,na,a,b
en,2,ho,b,b
de,1,ja,c,c`;

test('each group has its own counts, and only its own classes', async () => {
  const dataset = await readDataset(TABLE, { by: 'lang', keepRows: true });
  assert.deepEqual(groupsOf(dataset), { de: ['a>b:1', 'c>c:1'], en: ['a>a:1', 'b>b:1'] });
  assert.deepEqual(dataset.models[0].groups[1].matrix.labels, ['a', 'b']);
  assert.deepEqual(dataset.rows.groups, Int32Array.of(1, 0, 1, 0));
});

test('several columns make a group of each combination', async () => {
  const dataset = await readDataset(TABLE, { by: ['lang', 'fold'] });
  assert.deepEqual(Object.keys(groupsOf(dataset)), ['de / 1', 'en / 1', 'en / 2']);
});

test('counted pairs have groups too', async () => {
  const dataset = await readDataset('fold,y,pred,n\n10,a,a,5\n2,a,a,3\n2,a,b,1', { by: 'fold' });
  assert.deepEqual(
    dataset.models[0].groups.map(({ name }) => name),
    ['2', '10'],
  );
  assert.deepEqual(groupsOf(dataset), { 2: ['a>a:3', 'a>b:1'], 10: ['a>a:5'] });
});

test('a long table gives the counts of each group’s rows alone', async () => {
  const { yTrue, yPred } = randomLabels({ rows: 90_000, classes: 7 });
  const rows = Array.from(yTrue, (truth, row) => [
    truth,
    yPred[row],
    `g${Math.floor(Math.sqrt(row) / 8)}`,
  ]);
  const dataset = await readDataset(`gold,pred,site\n${rows.join('\n')}`, { by: 'site' });
  const expected = [...new Set(rows.map((row) => row[2]))].map((name) => [
    name,
    countRows(rows.filter((row) => row[2] === name)),
  ]);
  assert.deepEqual(groupsOf(dataset), Object.fromEntries(expected));
  assert.deepEqual(cellsOf(dataset.models[0]), countRows(rows));
});

test('the columns with few values are offered as groups', async () => {
  const { reading } = await readDataset(TABLE);
  const offered = reading.inputs[0].columns.filter(({ isGroup }) => isGroup);
  assert.deepEqual(
    offered.map(({ name }) => name),
    ['lang', 'fold'],
  );
});

test('more than 10,000 groups are refused', async () => {
  const rows = Array.from({ length: 10_001 }, (_, row) => `a,a,${row}`);
  await assert.rejects(
    readDataset(`gold,pred,id\n${rows.join('\n')}`, { by: 'id' }),
    refusal('too-large', 'groups'),
  );
});

test('the rows of a unit share a code', async () => {
  const { rows } = await readDataset(
    TABLE,
    { unit: 'lang', keepRows: true },
    { keepsPlainRows: false },
  );
  assert.deepEqual(rows.units, Int32Array.of(0, 1, 0, 1));
});

// What is scored is what the user gave last, whatever came before it.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import {
  box,
  cells,
  choose,
  drop,
  enter,
  PREDICTED,
  paste,
  pasteBoth,
  press,
  TRUE,
  textOf,
  variants,
  workbench,
} from '../helpers/workbench.js';

const open = await workbench();
const WHOLE = 'y_true,y_pred\n1,1\n1,0\n0,0\n0,0\n';
const ITS_CELLS = '1 1 0 2';

test('a whole table is scored alone, after a wrong file or beside leftovers', async (t) => {
  const page = await open(t);
  for (const wrong of [{ 'notes.txt': '0\n0\n0\n1\n' }, { 'paper.pdf': '%PDF-1.7' }]) {
    await press(page, 'Clear');
    await drop(page, wrong);
    await drop(page, { 'predictions.csv': WHOLE });
    assert.equal(await cells(page), ITS_CELLS);
  }
  await press(page, 'Clear');
  await pasteBoth(page, '0\n0\n0\n1', WHOLE);
  assert.equal(await cells(page), ITS_CELLS);
  await press(page, 'Use both boxes');
  assert.equal(await cells(page), '0 1 1 2');
});

test('a paste is not paired with what is left of an example, and one list asks for the other', async (t) => {
  const page = await open(t);
  await box(page, TRUE).clear();
  for (const list of [Array(100).fill(1).join('\n'), 'cat, dog, cat, owl', '1,0,1,1,0']) {
    await paste(page, TRUE, list);
    assert.match(await textOf(page, '[data-box=yPred] [role=alert]'), /Now add the other/, list);
  }
});

test('files that come one by one find their boxes, and keep the choices made so far', async (t) => {
  const page = await open(t);
  // 猫 is C3 A8 in GBK, and 狗 is B9 B7.
  const gbk = (text) =>
    Buffer.from(text.replaceAll('猫', '\xc3\xa8').replaceAll('狗', '\xb9\xb7'), 'latin1');
  await drop(page, { 'chat_labels.csv': gbk('猫\n狗\n狗\n') });
  assert.match(await textOf(page, '[data-box=yTrue]'), /chat_labels/);
  await choose(page, 'Encoding', 'GBK');
  await drop(page, { 'first.csv': gbk('猫\n猫\n狗\n') });
  await choose(page, 'Positive class', '狗');
  await drop(page, { 'second.csv': gbk('狗\n狗\n狗\n') });
  assert.equal((await variants(page)).binary, '0.8000');
  assert.match(await textOf(page, '.reading p'), /“狗” as the positive/);
});

test('a role goes to the column that it was given to, in either file', async (t) => {
  const page = await open(t);
  await drop(page, {
    'gold.csv': 'id,label\n1,a\n2,a\n3,b\n',
    'run.csv': 'id,checked,pred,retry\n1,a,a,b\n2,b,b,b\n3,b,b,a\n',
  });
  await press(page, 'Adjust');
  await choose(page, 'pred', 'Prediction');
  await choose(page, 'checked', 'Truth');
  assert.equal((await variants(page)).micro, '1.0000');
  await choose(page, 'retry', 'Prediction');
  assert.equal((await variants(page)).micro, '0.3333');
  assert.equal(await page.locator('#comparison').count(), 0);
  await choose(page, 'pred', 'Another model');
  assert.equal((await variants(page)).micro, '1.0000');
  assert.equal(await page.locator('#comparison').count(), 1);
});

test('number fields take what people type, and object in the page’s language', async (t) => {
  const page = await open(t);
  await enter(page, 'β: how many times as much recall matters as precision', '1/2');
  assert.equal((await variants(page)).binary, '0.7143');
  await paste(page, TRUE, 'true,score\n1,0.9\n1,0.4\n0,0.35\n0,0.1');
  await press(page, 'Adjust');
  for (const text of ['0,3', '30%']) {
    await enter(page, 'Cut scores at', text);
    assert.equal(await cells(page), '2 0 1 1');
  }
  await press(page, '中文');
  await enter(page, '分数的判定阈值', 'abc');
  assert.match(await page.getByRole('alert').textContent(), /请输入一个数/);
});

test('a class filter and unticked classes go with their data', async (t) => {
  const page = await open(t);
  const table = (prefix) =>
    [
      'true,pred',
      ...Array.from({ length: 50 }, (_, i) => `${prefix}${i % 25},${prefix}${i % 25}`),
    ].join('\n');
  await paste(page, TRUE, table('c'));
  await page.getByLabel('Count c0 in the averages').uncheck();
  await page.getByLabel('Filter the classes').fill('c1');
  await paste(page, TRUE, `${table('d')}\nc0,c0`);
  assert.equal(await page.locator('f1-classes tbody input:checked').count(), 20);
});

test('a sheet that cannot be read leaves the menu of sheets, and roles stay with their sheet', async (t) => {
  const page = await open(t);
  await drop(page, {
    'book.xlsx': readFileSync(new URL('../fixtures/workbooks/two-layouts.xlsx', import.meta.url)),
  });
  await press(page, 'Adjust');
  await choose(page, 'Sheet', 'First');
  await choose(page, 'retry', 'Prediction');
  assert.equal((await variants(page)).micro, '0.2500');
  await choose(page, 'Sheet', 'Notes');
  assert.deepEqual(await variants(page), {});
  await choose(page, 'Sheet', 'Second');
  assert.equal((await variants(page)).micro, '0.7500');
});

test('a table that may or may not hold both sides gets a question beside leftovers', async (t) => {
  const page = await open(t);
  await paste(page, TRUE, 'a\nb\nb\na');
  await paste(page, PREDICTED, 'a,a\nb,a\nb,b\nb,b');
  assert.deepEqual(await variants(page), {});
  await press(page, 'The new table holds both sides: score it alone');
  assert.equal((await variants(page)).micro, '0.7500');
  await press(page, 'Use both boxes');
  assert.match(await textOf(page, '.reading p'), /a list and a table/);
});

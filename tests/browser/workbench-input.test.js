// Expected scores are scikit-learn's, or arithmetic.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { assertAccessible } from '../helpers/page.js';
import {
  box,
  cells,
  choose,
  drop,
  PREDICTED,
  paste,
  pasteBoth,
  pickFile,
  press,
  TRUE,
  textOf,
  variants,
  workbench,
} from '../helpers/workbench.js';

const open = await workbench();
const AAAAB = {
  binary: '0.4000',
  micro: '0.4000',
  macro: '0.4000',
  weighted: '0.4000',
  ofMacroAverages: '0.6250',
};

test('it opens with an example evaluated', async (t) => {
  const page = await open(t);
  assert.equal(await cells(page), '30 20 10 40');
  assert.deepEqual(await variants(page), {
    binary: '0.6667',
    micro: '0.7000',
    macro: '0.6970',
    weighted: '0.6970',
    ofMacroAverages: '0.7041',
  });
});

test('results follow pasting and typing, and an error hides them but keeps the text', async (t) => {
  const page = await open(t);
  await pasteBoth(page, "['a', 'a', 'a', 'a', 'b']", 'a b b b');
  assert.match(await page.getByRole('alert').textContent(), /5 true labels against 4 predictions/);
  assert.deepEqual(await variants(page), {});
  assert.equal(await box(page, PREDICTED).inputValue(), 'a b b b');
  await assertAccessible(page);
  await box(page, PREDICTED).pressSequentially(' b');
  assert.deepEqual(await variants(page), AAAAB);
  assert.equal(await page.getByRole('alert').count(), 0);
});

test('a table or a matrix works in either box, whatever the other holds', async (t) => {
  const page = await open(t);
  await paste(page, PREDICTED, 'id\tpredicted\tactual\n1\tx\tx\n2\ty\tx\n3\ty\ty\n4\tz\tz');
  assert.equal(await cells(page), '1 1 0 0 1 0 0 0 1');
  assert.match(
    await textOf(page, '.reading p'),
    /4 rows.*Truth from “actual”; predictions from “predicted”/,
  );
  await paste(page, PREDICTED, 'a b');
  await paste(page, TRUE, '[[5 1 0]\n [2 7 1]\n [0 3 9]]');
  assert.equal(await cells(page), '5 1 0 2 7 1 0 3 9');
  assert.match(await textOf(page, '[data-box=yPred]'), /Not used/);
  await press(page, 'Adjust');
  await choose(page, 'Axes of a finished matrix', 'Truth in columns');
  assert.equal(await cells(page), '5 2 0 1 7 3 0 1 9');
});

test('an error in one box stands beside it, and leads to its line', async (t) => {
  const page = await open(t);
  await paste(page, PREDICTED, 'true,pred\na,a\nb,b\n"b,a\na,b');
  assert.match(await textOf(page, '[data-box=yPred] [role=alert]'), /line 4/);
  await press(page, 'Show the line');
  const selected = await box(page, PREDICTED).evaluate((area) =>
    area.value.slice(area.selectionStart, area.selectionEnd),
  );
  assert.equal(selected, '"b,a');
  await press(page, '中文');
  assert.match(await page.getByRole('alert').textContent(), /第 4 行/);
});

test('the controls settle columns, the positive class, the order and missing rows', async (t) => {
  const page = await open(t);
  await paste(page, TRUE, 'u,v,w\nx,x,y\nx,x,x\nx,y,\ny,y,y\nx,x,y');
  await press(page, 'Adjust');
  await choose(page, 'u', 'Truth');
  await choose(page, 'w', 'Prediction');
  await choose(page, 'Positive class', 'y');
  assert.equal((await variants(page)).binary, '0.5000');
  await choose(page, 'Positive class', 'x');
  assert.equal((await variants(page)).binary, '0.4000');
  await choose(page, 'Rows with no prediction', 'Leave out');
  assert.equal(await cells(page), '1 2 0 1');

  await press(page, 'Three skewed classes');
  await press(page, 'Adjust');
  await box(page, 'Class names, in order').fill('owl, cat, dog');
  await box(page, 'Class names, in order').press('Enter');
  assert.equal(await cells(page), '3 5 2 2 128 10 2 9 39');
  await choose(page, 'Class order', 'Largest first');
  assert.equal(await cells(page), '128 10 2 9 39 2 5 2 3');
});

test('a question is a row of buttons in either language, and the answer can be changed', async (t) => {
  const page = await open(t);
  await paste(page, TRUE, 'true,pred,size\n1,1,30\n1,0,20\n0,1,10\n0,0,40');
  assert.equal(
    await page.getByRole('alert').textContent(),
    'Does column 3 (“size”) say how many rows each row stands for?',
  );
  await assertAccessible(page);
  await press(page, 'Each row counts once');
  assert.equal(await cells(page), '1 1 1 1');
  await press(page, 'Change my answer');
  await press(page, '中文');
  await press(page, '第 3 列“size”是每行代表的样本数');
  assert.equal(await cells(page), '30 20 10 40');
});

test('Adjust shows the first rows under the roles', async (t) => {
  const page = await open(t);
  await paste(page, TRUE, 'text,true,pred\n<b>meow</b>,cat,cat\nwoof,dog,cat\npurr,cat,dog');
  await press(page, 'Adjust');
  assert.equal(
    await textOf(page, '.preview tbody'),
    '<b>meow</b> cat cat woof dog cat purr cat dog',
  );
  await assertAccessible(page);
});

test('files that come together are runs, or a truth and its runs', async (t) => {
  const page = await open(t);
  const models = () => page.locator('.models button').allTextContents();
  await drop(page, {
    'old.csv': 'true,pred\na,b\nb,b\na,a',
    'new.csv': 'true,pred\na,a\nb,b\na,a',
  });
  assert.deepEqual(await models(), ['old.csv', 'new.csv']);
  await drop(page, {
    'x.txt': 'a\na\nb',
    'gold.txt': 'a\nb\nb',
    'y.txt': 'a\nb\nb',
    'z.txt': 'b\nb\nb',
  });
  assert.deepEqual(await models(), ['x.txt', 'y.txt', 'z.txt']);
  await press(page, 'y.txt');
  assert.equal((await variants(page)).micro, '1.0000');
});

test('files are picked or dropped, in any encoding', async (t) => {
  const page = await open(t);
  // 猫 is C3 A8 in GBK, and 狗 is B9 B7.
  await pickFile(
    page,
    'gbk.csv',
    Buffer.from('true,pred\n\xc3\xa8,\xc3\xa8\n\xb9\xb7,\xc3\xa8\n\xb9\xb7,\xb9\xb7\n', 'latin1'),
  );
  await choose(page, 'Encoding', 'GBK');
  assert.match(await textOf(page, '.reading p'), /“猫” as the positive/);

  await drop(page, { 'y_pred.txt': 'a\nb\nb\nb\nb\n', 'y_true.txt': 'a\na\na\na\nb\n' });
  assert.equal(await cells(page), '1 0 3 1');
  await assertAccessible(page);
});

test('a workbook is read, and a damaged one is named as such', async (t) => {
  const page = await open(t);
  const workbook = readFileSync(new URL('../fixtures/five-rows.xlsx', import.meta.url));
  await pickFile(page, 'labels.xlsx', workbook);
  assert.deepEqual(await variants(page), AAAAB);
  await pickFile(page, 'damaged.xlsx', Buffer.from(workbook).fill(255, 60, 2000));
  assert.equal(await page.getByRole('alert').getAttribute('data-code'), 'bad-file');
});

test('a million pasted lines are held out of the box, and read', async (t) => {
  const page = await open(t);
  await paste(page, TRUE, `true,pred\n${'a,a\na,b\nb,b\nb,b\n'.repeat(250_000)}`);
  assert.equal(await cells(page), '250,000 250,000 0 500,000');
  assert.equal(await page.locator('#yTrue').inputValue(), '');
});

test('a long read shows its progress and can be cancelled', async (t) => {
  const page = await open(t);
  await page.evaluate(() => {
    const rows = new Blob(['a,a\na,b\nb,b\nb,b\n'.repeat(250_000)]);
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(['true,pred\n', ...Array(2000).fill(rows)], 'large.csv'));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  });
  await page.getByText('/ 8 GB').waitFor();
  assert.equal(await page.locator('[data-variant]:visible').count(), 0);
  await press(page, 'Cancel');
  assert.match(await page.getByRole('alert').textContent(), /cancelled/);
  await drop(page, { 'predictions.csv': 'true,pred\n1,1\n1,0\n0,0\n' });
  assert.equal(await cells(page), '1 1 0 1');
});

// Adjust offers an option where the data calls for it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  box,
  cells,
  choose,
  enter,
  paste,
  press,
  TRUE,
  textOf,
  variants,
  workbench,
} from '../helpers/workbench.js';

const open = await workbench();

test('labels are merged, left out, or limited to the valid ones', async (t) => {
  const page = await open(t);
  await press(page, 'Adjust');
  const NEW_FIELDS = [
    'Rename or merge labels',
    'True label to leave out',
    'The only valid answers',
  ];
  for (const name of NEW_FIELDS) assert.equal(await box(page, name).count(), 0);

  await paste(page, TRUE, 'true,pred\nyes,yes\nyes,maybe\nno,no\nno,yes\ntie,no');
  await enter(page, 'Rename or merge labels', 'tie');
  assert.match(await textOf(page, '#fault'), /“Rename or merge labels” takes pairs/);
  await enter(page, 'Rename or merge labels', 'tie=no');
  await enter(page, 'The only valid answers', 'yes, no');
  // “yes” has an F1 of 2/4, and “no” of 4/5.
  assert.equal((await variants(page)).macro, '0.6500');
  await enter(page, 'Rename or merge labels', '');
  assert.match(await textOf(page, '#fault'), /The truth has “tie”/);
  await enter(page, 'True label to leave out', 'tie');
  assert.equal((await variants(page)).macro, '0.5833');
});

test('scores may be declared logits', async (t) => {
  const page = await open(t);
  await paste(page, TRUE, 'true,score\n1,0.9\n1,0.4\n0,0.3\n0,0.1');
  assert.equal(await cells(page), '1 1 0 2');
  await press(page, 'Adjust');
  await choose(page, 'The scores are', 'Logits');
  assert.equal(await cells(page), '2 0 2 0');
});

test('outcomes without TN are scored, and have no matrix', async (t) => {
  const page = await open(t);
  await paste(page, TRUE, 'class,TP,FP,FN\ncat,5,2,1\ndog,7,1,3\nowl,4,0,2');
  assert.equal((await variants(page)).micro, (32 / 41).toFixed(4));
  assert.equal(await page.locator('#matrix').count(), 0);
});

// TP, FP, FN and TN, given for each class.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertClose } from '../helpers/assert.js';
import { readShown, refuses } from './shown.js';

test('outcomes that add up give every score of one label a row', async () => {
  const { models } = await readShown(`
    name,TP,FP,FN,TN
    cat,3,1,1,5
    dog,2,2,1,5
    owl,1,1,2,6
    Total,6,4,4,16`);
  const [{ matrix, report }] = models;
  assertClose([matrix, report.accuracy, report.macro.f1], [null, 0.6, (6 / 8 + 4 / 7 + 2 / 5) / 3]);
});

test('outcomes of labels that overlap have no accuracy', async () => {
  const { models } = await readShown(`
    label  false_negatives  true_positives  false_positives
    cat                  1               3                0
    dog                  0               2                4`);
  const [{ report }] = models;
  assertClose([report.micro.f1, report.classes[0].recall], [10 / 15, 3 / 4]);
  assert.deepEqual([report.accuracy, report.classes[0].specificity], [NaN, NaN]);
});

refuses(
  'a row for each model',
  `
    model,tp,fp,fn,tn
    forest,30,10,20,40
    linear,35,12,15,38`,
  'bad-matrix',
);

for (const [form, text] of Object.entries({
  'by column in JSON':
    '{"TP":{"a":3,"b":2,"c":1},"FP":{"a":1,"b":2,"c":1},"FN":{"a":1,"b":1,"c":2},"TN":{"a":5,"b":5,"c":6}}',
  'in a row each, with their sums': ',a,b,c,all\nTP,3,2,1,6\nFP,1,2,1,4\nFN,1,1,2,4\nTN,5,5,6,16',
})) {
  test(`outcomes ${form}`, async () => {
    const { models } = await readShown(text);
    assertClose(models[0].report.macro.f1, (6 / 8 + 4 / 7 + 2 / 5) / 3);
  });
}

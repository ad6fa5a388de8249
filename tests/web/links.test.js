// A link shows what its sender saw, or says what it lacks.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Workspace } from '../../demo/worker/workspace.js';
import { npyOf } from '../read/helpers.js';

const PETS = ['cat', 'dog', 'owl'];
const REFUSAL = 'I am sorry, but I cannot tell.';
const pet = (row) => PETS[row % 3];
/** Wrong in every `period`-th row. */
const guess = (row, period) => pet(row % period === 0 ? row + 1 : row);
const lines = (count, write) => Array.from({ length: count }, (_, row) => write(row)).join('\n');
const records = (count, write) => lines(count, (row) => JSON.stringify(write(row)));
const tags = (name) => [`B-${name}`, 'O', 'B-cat'];

/** Twelve images of 3×3 pixels. */
function masks(name, labelOf) {
  const pixels = Uint8Array.from({ length: 108 }, (_, pixel) => PETS.indexOf(labelOf(pixel)));
  return [new File([npyOf('|u1', [12, 3, 3], pixels)], name)];
}

const TWO_MODELS = `true,pred_a,pred_b,patient,site\n${lines(
  90,
  (row) => `${pet(row)},${guess(row, 4)},${guess(row, 11)},p${row >> 2},s${row % 2}`,
)}`;
const WITH_GAPS = `true,pred_a,pred_b,patient\n${lines(
  90,
  (row) =>
    `${pet(row)},${row % 7 ? guess(row, 4) : ''},${row % 5 ? guess(row, 11) : `"${REFUSAL}"`},p${row >> 2}`,
)}`;

const CASES = {
  'two models': { yTrue: TWO_MODELS },
  groups: { yTrue: TWO_MODELS, options: { by: 'site' } },
  'units in groups': { yTrue: TWO_MODELS, options: { by: 'site', unit: 'patient' } },
  'invalid answers': { yTrue: WITH_GAPS, lacks: ['answers'] },
  'invalid answers in units': {
    yTrue: WITH_GAPS,
    options: { unit: 'patient' },
    lacks: ['answers'],
  },
  'dropped rows': { yTrue: WITH_GAPS, options: { missing: 'drop' }, lacks: ['answers'] },
  'dropped rows in units': {
    yTrue: WITH_GAPS,
    options: { missing: 'drop', unit: 'patient' },
    lacks: ['answers', 'paired'],
  },
  'label sets': {
    yTrue: records(60, (row) => ({
      true: [pet(row), 'pet'],
      pred_a: [guess(row, 4), 'pet'],
      pred_b: [row % 7 ? guess(row, 11) : REFUSAL],
    })),
    lacks: ['answers'],
  },
  'label sets with whole-number weights': {
    yTrue: records(60, (row) => ({
      true: [pet(row)],
      pred: [guess(row, 4), 'pet'],
      sample_weight: 1 + (row % 4),
    })),
    lacks: ['weights'],
  },
  entities: {
    yTrue: records(60, (row) => ({
      true: tags(pet(row)),
      pred_a: tags(guess(row, 4)),
      pred_b: tags(guess(row, 11)),
    })),
  },
  masks: { yTrue: masks('true.npy', pet), yPred: masks('pred.npy', (pixel) => guess(pixel, 7)) },
  'the outcomes of each class': { yTrue: 'class,TP,FP,FN\ncat,5,2,1\ndog,7,1,3\nowl,4,0,2' },
};

/** The exported figures, rounded because sums in another order differ in their last digits. */
async function figuresOf(workspace, view) {
  const json = await workspace.call('report', view, ['json']);
  const { models, comparisons } = JSON.parse(json, (key, value) => {
    // These quote the invalid answers.
    if (key === 'invalid' || key === 'notes') return undefined;
    return typeof value === 'number' ? Number(value.toFixed(9)) : value;
  });
  return { models, comparisons };
}

for (const [name, { options = {}, lacks = [], ...boxes }] of Object.entries(CASES)) {
  test(`a link gives its sender’s figures, intervals and tests: ${name}`, async () => {
    const [sender, recipient] = [new Workspace(), new Workspace()];
    await sender.load({ boxes, options });
    const sent = await figuresOf(sender, { settings: {} });
    assert.equal(sent.comparisons.length > 0, sent.models.length > 1);
    const link = await sender.call('link', { settings: {} });
    assert.doesNotMatch(Buffer.from(link.slice(4), 'base64url').toString(), /sorry/);

    const { view, about } = await recipient.load({ link });
    assert.deepEqual(about?.lacks ?? [], lacks);
    if (lacks.includes('paired')) sent.comparisons = [];
    assert.deepEqual(await figuresOf(recipient, view), sent);
    assert.equal(await recipient.call('link', view), link);
  });
}

test('units that do not fit are left out, and then there is no interval', async () => {
  const [sender, recipient] = [new Workspace(), new Workspace()];
  const row = (i) => `${pet(i)},${guess(i, 4)},${i + 1},p${i}`;
  const yTrue = `true,pred,count,patient\n${lines(40_000, row)}`;
  await sender.load({ boxes: { yTrue }, options: { unit: 'patient', count: 'count' } });
  const { view, about } = await recipient.load({
    link: await sender.call('link', { settings: {} }),
  });
  assert.deepEqual(about.lacks, ['units']);
  assert.equal((await recipient.show(view)).evaluation.models[0].intervals, undefined);
});

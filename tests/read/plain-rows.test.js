// Runs of plain rows take a faster way through the scanner, which any odd row interrupts.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { read } from '../../js/read/index.js';
import { refusal } from '../helpers/assert.js';
import { randomLabels } from '../helpers/random.js';

const NAMES = ['a', 'b c', '猫', 'a label of more than sixteen bytes'];
const { yTrue, yPred } = randomLabels({ rows: 6000, classes: NAMES.length });
const lines = Array.from(yTrue, (truth, row) => `${row},${NAMES[truth]},${NAMES[yPred[row]]}`);
const table = (rows, end) => ['id,y_true,y_pred', ...rows].join(end);

const ODDITIES = [
  (line) => line.replace(/[^,]+$/, '"$&"'),
  (line) => line.replace(/^\d+/, ''),
  (line) => `,,\n${line}`,
  (line) => `\r\n${line},`,
  (line) => line.replace(/^\d+/, '"x,\ny"'),
];

test('odd rows among plain ones change nothing', async () => {
  const expected = NAMES.map(() => NAMES.map(() => 0));
  for (const [row, truth] of yTrue.entries()) expected[truth][yPred[row]]++;
  const mixed = lines.map((line, row) => (row % 331 ? line : ODDITIES[row % 5](line)));
  for (const end of ['\n', '\r\n', '\r']) {
    const { models } = await read(table(mixed, end));
    assert.deepEqual(models[0].matrix.toArray({ labels: NAMES }), expected);
  }
});

test('a short row and a long one do not pass for two plain ones', async () => {
  const broken = lines.with(3000, '3000,a').with(3001, '3001,a,a,a');
  await assert.rejects(read(table(broken, '\n')), refusal('bad-row', '3002'));
});

// A long input of any form gives what a short one does.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { read } from '../../js/read/index.js';
import { refusal } from '../helpers/assert.js';
import { randomLabels } from '../helpers/random.js';
import { cellsOf, countRows, inChunks, npyOf, readAny } from './helpers.js';

const LENGTH = 12_000;
const NAMES = ['oak', 'a-b', '猫', 'Total', 'a_label_of_more_than_sixteen_bytes'];
const { yTrue, yPred } = randomLabels({ rows: LENGTH, classes: NAMES.length - 2 });
const ROWS = Array.from(yTrue, (truth, row) =>
  [truth, yPred[row]].map((code) => NAMES[code === 0 && row % 7 === 0 ? 4 : code]),
);
const sidesOf = (rows) => [0, 1].map((side) => rows.map((row) => row[side]));

async function assertRows(input, rows, options) {
  const result = await readAny(input, options);
  assert.deepEqual(cellsOf(result.models[0]), countRows(rows));
  return result;
}

const TABLES = {
  Markdown: (rows) => [
    '| | y_true | y_pred |\n|---|---|---|',
    ...rows.map(([t, p], row) => `| ${row} | ${t} | ${p} |`),
  ],
  'a pandas print': (rows) => [
    `\n       ${'y_true'.padStart(36)}${'y_pred'.padStart(36)}`,
    ...rows.map(([t, p], row) => String(row).padEnd(7) + t.padStart(36) + p.padStart(36)),
  ],
};

for (const [form, linesOf] of Object.entries(TABLES)) {
  test(`${form} keeps its rows and their lines`, async () => {
    for (const end of ['\n', '\r\n']) {
      const text = linesOf(ROWS).join(end);
      const { rows } = await assertRows(text, ROWS, { keepRows: true });
      assert.ok(rows.lines.every((line, row) => line === row + 3));
    }
  });

  test(`${form} with a label of two words far down`, async () => {
    const rows = ROWS.with(7000, ['red fox', 'oak']);
    await assertRows(linesOf(rows).join('\n'), rows);
  });

  test(`${form} ends in totals, unless that word is a class further up`, async () => {
    const last = ['Total', '12000'];
    await assertRows(linesOf([...ROWS, last]).join('\n'), ROWS);
    const rows = [...ROWS.with(7000, ['Total', 'oak']), last];
    await assertRows(linesOf(rows).join('\n'), rows);
  });

  test(`${form} with a gap far down is shortened`, async () => {
    const lines = linesOf(ROWS);
    const gap = lines[7000].replace(/[^ |]+/g, '...');
    await assert.rejects(read(lines.with(7000, gap).join('\n')), refusal('shortened'));
  });
}

test('Markdown far down has markup, an empty cell, or too few cells', async () => {
  const lines = TABLES.Markdown(ROWS);
  const marked = lines.with(5001, '| 5000 | **oak** | a\\|b |').with(9001, '| 9000 | oak | |');
  await assertRows(marked.join('\n'), ROWS.with(5000, ['oak', 'a|b']).with(9000, ['oak', null]));
  await assert.rejects(
    read(lines.with(9001, '| 9000 | oak |').join('\n')),
    refusal('bad-row', '9003'),
  );
});

test('a pandas print of scores', async () => {
  const lines = Array.from(
    yTrue,
    (t, row) => `${row}   ${t % 2}   0.${yPred[row] % 2 ? 9 : 1}${row}`,
  );
  const rows = Array.from(yTrue, (t, row) => [t % 2, yPred[row] % 2]);
  await assertRows(['    y_true   score', ...lines].join('\n'), rows);
});

const wrapped = (items, gap) =>
  items.map((item, i) => (i % 9 === 8 ? `${item}${gap}\n ` : `${item}${gap} `)).join('');
const LISTS = {
  'a Python list': (side) => `[${side.map((label) => `'${label}'`).join(', ')}]`,
  'a NumPy print': (side) =>
    `[${wrapped(
      side.map((label) => `'${label}'`),
      '',
    )}]`,
  'a list of NumPy scalars': (side) =>
    `[${wrapped(
      side.map((one) => `np.str_('${one}')`),
      ',',
    )}]`,
  'an R call': (side) => `c(${side.map((label) => `"${label}"`)})`,
  'a pandas Series': (side) =>
    `${side.map((label, row) => `${row}    ${label}\n`).join('')}Length: ${LENGTH}, dtype: object`,
};

for (const [form, textOf] of Object.entries(LISTS)) {
  test(`${form}, also with an awkward label far down`, async () => {
    for (const label of ['oak', 'red fox', 'a, b', 'x]', 'f(x)']) {
      const rows = ROWS.with(7000, [label, 'oak']);
      await assertRows(sidesOf(rows).map(textOf), rows);
    }
  });
}

test('a long list has a bare None among quoted labels, a gap, or words over a line end', async () => {
  const [truth, predicted] = sidesOf(ROWS).map((side) => side.map((label) => `'${label}'`));
  const readWith = (item) => [`[${truth}]`, `[${predicted.with(7000, item)}]`];
  await assertRows(readWith('None'), ROWS.with(7000, [ROWS[7000][0], null]));
  await assertRows(readWith(''), ROWS.with(7000, [ROWS[7000][0], null]));
  await assertRows(readWith('red\nfox'), ROWS.with(7000, [ROWS[7000][0], 'red fox']));
  await assert.rejects(readAny(readWith('...')), refusal('shortened'));
});

const RECORDS = ROWS.map(([t, p], id) => JSON.stringify({ id, y_true: t, y_pred: p }));

test('broken JSON far down is refused by its line', async () => {
  const broken = [
    '{"id": 1, "y_true": "oak", "y_pr',
    '{"y_true": oak, "y_pred": "oak"}',
    '[1]',
    '{"id": [1}',
    '{} {}',
  ];
  for (const record of broken) {
    await assert.rejects(read(RECORDS.with(9000, record).join('\n')), refusal('bad-row', '9001'));
  }
  const nested = RECORDS.with(9000, '{"y_true": {"a": 1}, "y_pred": "oak"}');
  await assert.rejects(read(nested.join('\n')), refusal('bad-label'));
  await assert.rejects(read(`[${RECORDS.with(9000, '7')}]`), refusal('bad-row', '9001'));
  await assert.rejects(read(`[${RECORDS}`), refusal('bad-row', 'never closed'));
});

test('JSON records in a code fence, with long ids, and with lists of scores', async () => {
  await assertRows(`\`\`\`json\n${RECORDS.join('\n')}\n\`\`\`\n`, ROWS);
  await assertRows(`\`\`\`json\n[${RECORDS}]\n\`\`\`\n`, ROWS);
  const ids = Array.from(yTrue, (t, row) =>
    [t, yPred[row]].map((code) => `900719925474099${code + 3}`),
  );
  await assertRows(ids.map(([t, p]) => `{"gold":${t},"pred":${p}}`).join('\n'), ids);
  const scored = Array.from(yTrue, (label, row) => ({
    label,
    probs: [0, 1, 2].map((code) => (code === yPred[row] ? 0.8 : 0.1)),
  }));
  await assertRows(
    JSON.stringify(scored),
    Array.from(yTrue, (t, row) => [t, yPred[row]]),
  );
});

test('.npy in any byte order and layout, wherever its bytes are cut', async () => {
  const rows = Array.from(yTrue, (t, row) => [t - 1, yPred[row] - 1]);
  const [truth, predicted] = sidesOf(rows);
  const swapped = (values) =>
    new Uint8Array(Buffer.from(Float64Array.from(values).buffer).swap64());
  const files = [
    [
      npyOf('<i8', [LENGTH], BigInt64Array.from(truth, BigInt)),
      npyOf('>f8', [LENGTH], swapped(predicted)),
    ],
    [npyOf('<i2', [LENGTH, 2], Int16Array.from(rows.flat()))],
    [npyOf('<f4', [LENGTH, 2], Float32Array.from([...truth, ...predicted]), true)],
    [npyOf('|i1', [2, LENGTH], Int8Array.from([...truth, ...predicted]))],
  ];
  for (const pair of files)
    await assertRows(
      pair.map((bytes) => inChunks(bytes, [777, 5])),
      rows,
    );
  const [cut] = files[1];
  await assert.rejects(read(cut.subarray(0, -1)), refusal('bad-file', 'damaged'));
});

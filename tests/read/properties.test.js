import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { read } from '../../js/read/index.js';
import { cellsOf, countRows, inChunks, npyOf, readAny } from './helpers.js';

const check = (numRuns, ...args) => fc.assert(fc.asyncProperty(...args), { seed: 7, numRuns });
const quoted = (text) => `"${text.replaceAll('"', '""')}"`;

const note = fc.string({ unit: fc.constantFrom(...'ab ,;"\n\r猫'), maxLength: 90 });
const cuts = fc.array(fc.integer({ min: 1, max: 900 }), { minLength: 1 });
const label = fc.constantFrom(
  'cat',
  'a, b',
  'say "hi" now',
  '猫',
  'x'.repeat(16),
  'x'.repeat(17),
  `${'x'.repeat(30)}y`,
);
const table = fc
  .tuple(
    fc.array(fc.tuple(note, label, label, fc.boolean()), {
      minLength: 1,
      maxLength: 120,
      size: 'max',
    }),
    fc.constantFrom(',', ';', '\t'),
    fc.constantFrom('\n', '\r\n'),
    fc.constantFrom(1, 1, 1, 300),
    fc.boolean(),
  )
  .map(([rows, delimiter, end, repeats, isOneLine]) => {
    const lines = rows.map(
      ([text, t, p, isQuoted]) =>
        [isOneLine ? text.replace(/[\r\n]/g, '') : text, t, p]
          .map((cell) => (isQuoted || /[",;\r\n]/.test(cell) ? quoted(cell) : cell))
          .join(delimiter) + end,
    );
    return {
      delimiter,
      text: ['text', 'y_true', `y_pred${end}`].join(delimiter) + lines.join('').repeat(repeats),
    };
  });

test('tables give csv-parse’s counts, wherever their bytes are cut', () =>
  check(40, table, cuts, async ({ text, delimiter }, sizes) => {
    const expected = countRows(parse(text, { delimiter, from: 2 }).map((row) => row.slice(1)));
    const readWith = (quotes) =>
      read(inChunks(Buffer.from(text), sizes), { recode: false, quotes });
    const { models } = await readWith(undefined).catch((error) => {
      assert.equal(error.details.reason, 'quoted-rows');
      return readWith(true);
    });
    assert.deepEqual(cellsOf(models[0]), expected);
  }));

const SPELLERS = [
  (record) => JSON.stringify(record),
  (record) => JSON.stringify(record, null, '\t').replaceAll('\n', ' '),
  (record) =>
    JSON.stringify(record)
      .replace(/[^ -~]/g, (one) => `\\u${one.charCodeAt(0).toString(16).padStart(4, '0')}`)
      .replaceAll('/', '\\/'),
];
const records = fc.array(
  fc.tuple(
    label,
    fc.option(label, { freq: 9, nil: undefined }),
    fc.jsonValue({ maxDepth: 2, stringUnit: fc.constantFrom(...'a"\\{}[],:\n猫') }),
    fc.boolean(),
    fc.constantFrom(...SPELLERS),
  ),
  { minLength: 2, maxLength: 80, size: 'max' },
);

test('JSON records give JSON.parse’s counts, however they are spelled and cut', () =>
  check(15, records, cuts, fc.boolean(), async (some, sizes, isArray) => {
    const rows = [['cat', 'cat', 0, true, SPELLERS[0]], ...some];
    const lines = rows.map(([truth, prediction, other, isFirst, spell]) => {
      const out = { 'a/😀': [other], '预测/😀': prediction };
      const decoy = [{ 真实: 'x' }, other];
      return spell(isFirst ? { 真实: truth, decoy, out } : { out, decoy, 真实: truth });
    });
    const repeats = Math.ceil(1_200_000 / lines.join().length);
    const all = Array(repeats).fill(lines).flat();
    const text = isArray ? ` [\n${all.join(' ,\r\n')}\n]\n` : `${all.join('\r\n')}\n\n`;
    const expected = countRows(
      Array(repeats)
        .fill(rows)
        .flat()
        .map(([t, p]) => [t, p ?? null]),
    );
    const { models } = await read(inChunks(Buffer.from(text), sizes), { recode: false });
    assert.deepEqual(cellsOf(models[0]), expected);
  }));

/** Fails on anything but a result or an F1Error. */
async function endsWell(input, options) {
  await readAny(input, options).catch((error) => assert.equal(error.name, 'F1Error', error.stack));
}

const PIECES = [
  ...'\n\n\n,,   \t[](){}"\':=|;-.0112ab',
  'y_true',
  'y_pred',
  'score',
  'count',
  'id',
  '0.5',
  'NA',
  'c(',
  'array(',
  '[1] ',
  'Levels: ',
  '\ndtype: int64',
  'Total',
  'TP=',
  '---',
  '，',
  '```\n',
];
const text = fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 30, size: 'max' });
const options = fc.constantFrom(
  {},
  { keepRows: true },
  { multilabel: true },
  { matrix: 'truth-in-rows' },
  { header: true },
);
const RUNS = Number(process.env.RUNS ?? 300);

test('any text ends in a result or an F1Error', () =>
  check(
    RUNS,
    fc.oneof(
      text,
      fc.tuple(text, text),
      text.map((one) => [one, one]),
    ),
    options,
    endsWell,
  ));

const cell = fc.constantFrom(
  '',
  'a',
  'b',
  '0',
  '1',
  '7',
  '-1',
  '0.5',
  'All',
  'pred',
  'true',
  '[a]',
);
const grid = fc
  .tuple(
    fc.array(fc.array(cell, { maxLength: 4 }), { maxLength: 5 }),
    fc.constantFrom(',', ' ', '\t', '|'),
  )
  .map(([rows, separator]) => rows.map((row) => row.join(separator)).join('\n'));

test('so does any small grid', () =>
  check(RUNS, fc.oneof(grid, fc.tuple(grid, grid)), options, endsWell));

test('so does any JSON', () =>
  check(
    RUNS,
    fc.oneof(
      fc.json({ maxDepth: 3 }),
      fc.json({ maxDepth: 3 }).map((one) => [one, one]),
    ),
    options,
    endsWell,
  ));

const array = fc
  .tuple(
    fc.constantFrom('<i8', '>u4', '<f2', '<f4', '|b1', '<U1', '|S2', '|O', '<U0'),
    fc.array(fc.nat(3), { maxLength: 3 }),
    fc.uint8Array({ maxLength: 80, size: 'max' }),
    fc.boolean(),
    fc.nat(600),
  )
  .map(([type, shape, bytes, isByColumn, length]) =>
    npyOf(type, shape, bytes, isByColumn).subarray(0, length),
  );

test('so does any .npy file', () =>
  check(
    RUNS,
    fc.oneof(
      array,
      array.map((one) => [one, one]),
    ),
    options,
    endsWell,
  ));

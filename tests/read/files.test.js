// Workbooks, gzip and .npy, and the files that are named in a refusal.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { read } from '../../js/read/index.js';
import { workbookOf } from '../bench/files.js';
import { inChunks, npyOf } from './helpers.js';

const matrixOf = async (source, options) =>
  (await read(source, options)).models[0].matrix.toArray();

/** What most of the inputs here hold. */
const MATRIX = [
  [3, 1],
  [1, 2],
];

describe('workbooks', () => {
  const workbook = (name) =>
    readFileSync(new URL(`../fixtures/workbooks/${name}.xlsx`, import.meta.url));

  for (const name of [
    'hidden-sheet',
    'cover-sheet',
    'chart-sheet',
    'stray-cells',
    'formulas-beside-the-sides',
  ]) {
    test(name, async () => assert.deepEqual(await matrixOf(workbook(name)), MATRIX));
  }

  test('a hidden sheet is read when it is named', async () => {
    assert.deepEqual(await matrixOf(workbook('hidden-sheet'), { sheet: 'old' }), [
      [9, 0],
      [0, 9],
    ]);
  });

  test('a chart has no rows', () =>
    assert.rejects(read(workbook('chart-sheet'), { sheet: 1 }), { code: 'no-rows' }));

  test('#N/A is a missing value', async () => {
    assert.deepEqual(await matrixOf(workbook('error-value'), { missing: 'drop' }), MATRIX);
  });

  for (const name of ['formulas-with-no-value', 'formulas-with-zeros']) {
    test(name, () => assert.rejects(read(workbook(name)), /cell B2 .* Open the workbook/));
  }

  test('a long sheet that is formatted far below its rows', async () => {
    const repeated = (labels) => Array(2000).fill(labels).flat();
    const formatted = Array.from(
      { length: 50_000 },
      (_, i) => `<row r="${20_000 + i}"><c r="A${20_000 + i}" s="1"/></row>`,
    );
    const file = workbookOf(
      repeated([0, 0, 1]),
      repeated([0, 1, 1]),
      ['a', 'b'],
      formatted.join(''),
    );
    assert.deepEqual(await matrixOf(file), [
      [2000, 2000],
      [0, 2000],
    ]);
  });

  const withRows = (...rows) => {
    const cells = (row) => row.map((value, i) => `<c r="${'AB'[i]}#"><v>${value}</v></c>`).join('');
    const xml = rows.map((row, i) => `<row r="#">${cells(row)}</row>`.replaceAll('#', i + 2));
    return workbookOf([], [], [], xml.join(''));
  };

  test('ids of 18 digits stay apart', async () => {
    const [a, b] = ['123456789012345678', '123456789012345679'];
    assert.deepEqual(await matrixOf(withRows([a, a], [a, b], [b, b])), [
      [1, 1],
      [0, 1],
    ]);
  });

  test('ids that were rounded as they were saved', () =>
    assert.rejects(read(withRows([1, 1], ['1.23456789012346E+17', 1])), /rounded number/));

  test('a lone cell far below the table', async () => {
    const note = '<row r="900"><c r="A900" t="str"><v>checked</v></c></row>';
    const file = workbookOf([0, 0, 0, 0, 1, 1, 1], [0, 0, 0, 1, 0, 1, 1], ['a', 'b'], note);
    assert.deepEqual(await matrixOf(file), MATRIX);
  });

  test('the limit on cells', () =>
    assert.rejects(read(workbook('too-many-cells')), /20,000,000 cells in a workbook/));

  test('one that is cut short', () =>
    assert.rejects(read(workbook('cover-sheet').subarray(0, 3000)), /xlsx file is damaged/));
});

/** Node 20's DecompressionStream takes several members, which a browser's does not. */
function asInABrowser(t) {
  const { getBuiltinModule } = process;
  process.getBuiltinModule = undefined;
  t.after(() => Object.assign(process, { getBuiltinModule }));
  return t.mock.method(globalThis, 'DecompressionStream').mock;
}

test('gzip in a browser: each member has a DecompressionStream of its own', async (t) => {
  const streams = asInABrowser(t);
  const file = Buffer.concat(['y_true,y_pred\n', '1,1\n', '0,1\n'].map((part) => gzipSync(part)));
  for (const size of [1, 3, 10, 11, 1000]) {
    streams.resetCalls();
    await read(inChunks(file, [size]));
    assert.equal(streams.callCount(), 3);
  }
});

for (const engine of ['Node', 'a browser']) {
  describe(`gzip in ${engine}`, () => {
    const PARTS = ['y_true,y_pred\n1,1\n1,1\n1,0\n', '', '0,0\n0,1\n0,0\n0,0\n'];
    const members = Buffer.concat(PARTS.map((part) => gzipSync(part)));
    const stored = gzipSync(PARTS.join(''), { level: 0 });

    const inEngine = (name, check) =>
      test(name, (t) => {
        if (engine !== 'Node') asInABrowser(t);
        return check();
      });

    inEngine('several members, in chunks of any size', async () => {
      for (const size of [1, 2, 7, 1000]) {
        assert.deepEqual(await matrixOf(inChunks(members, [size])), MATRIX);
      }
    });

    inEngine('a file that is cut short anywhere in a member', async () => {
      for (let length = 2; length < stored.length; length++) {
        await assert.rejects(read(stored.subarray(0, length)), /gzip file is damaged/);
      }
    });

    inEngine('a changed label', () => {
      const changed = Buffer.from(stored);
      changed.write('1,1', changed.indexOf('1,0'));
      return assert.rejects(read(changed), /gzip file is damaged/);
    });

    inEngine("a stream's own error is passed on", () => {
      async function* failing() {
        yield stored.subarray(0, 30);
        throw new Error('The disk is gone.');
      }
      return assert.rejects(read(failing()), /The disk is gone/);
    });
  });
}

describe('what is not read is named', () => {
  const latin1 = (text) => Buffer.from(text, 'latin1');
  const REFUSED = [
    [/\.npz archive/, Buffer.from(zipSync({ 'y.npy': npyOf('|u1', [1], Uint8Array.of(1)) }))],
    [/zip data/, Buffer.from(zipSync({ 'labels.csv': latin1('1,1') }))],
    [/bz2 data/, latin1('BZh91AY&SY\x8a\x11')],
    [/xz data/, latin1('\xfd7zXZ\0\0\x04')],
    [/is a path/, 'results.csv'],
    [/is a path/, 'C:\\My runs\\week 3.XLSX'],
    [/is a path/, { yTrue: './y_true.npy', yPred: './y_pred.npy' }],
    [/utf-16le/, Buffer.from('\ufeffy_true,y_pred\n1,1\n', 'utf16le')],
  ];
  for (const [message, source] of REFUSED) {
    test(message.source, () => assert.rejects(read(source), message));
  }

  test('names of files can be labels', async () => {
    assert.deepEqual(
      await matrixOf({ yTrue: 'a.txt, b.txt, b.txt', yPred: 'a.txt\nb.txt\na.txt' }),
      [
        [1, 0],
        [1, 1],
      ],
    );
  });
});

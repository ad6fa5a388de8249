// Each limit holds: in a process with little memory and time, going past it ends in a clear error.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { refusal } from '../helpers/assert.js';

const urlOf = (path) => JSON.stringify(new URL(path, import.meta.url));
const MOST_SECONDS = 120;
/** 20 MiB, which is a little more than each module starts with. */
const FEW_PAGES = '--wasm-max-mem-pages=320';

/** Every case's source runs in the child, so it can use only its argument and what is global. */
const programOf = (work) => `
  import * as f1 from ${urlOf('../../js/index.js')};
  import { read } from ${urlOf('../../js/read/index.js')};

  const MIB = 2 ** 20;
  const ids = (length) => new Int32Array(length).map((_, i) => i);
  /** A source with no end: a head, then the part for 0, 1, 2 and so on. */
  async function* endless(head, part) {
    yield head;
    for (let i = 0; ; ) {
      let text = '';
      while (text.length < 65536) text += part(i++);
      yield text;
    }
  }
  const { zipSync } = await import(${JSON.stringify(import.meta.resolve('fflate'))});

  let error = { name: 'no error' };
  try {
    await (${work})({ f1, read, MIB, ids, endless, zipSync });
  } catch ({ name, code, message, stack }) {
    error = { name, code, message, stack };
  }
  const megabytes = process.resourceUsage().maxRSS / 1024;
  const { models } = await read('true,pred\\n1,1\\n1,0\\n0,0\\n0,0');
  const next = [
    f1.accuracyScore([1, 1, 0, 0], [1, 0, 0, 0]),
    f1.rocAucScore([0, 0, 1, 1], [0.1, 0.4, 0.35, 0.8]),
    models[0].report.accuracy,
  ];
  console.log(JSON.stringify({ error, megabytes, next }));`;

/** `expected` checks what `work` threw. Then each module must still work. */
function assertEnds(work, expected, mostMegabytes, flags = []) {
  const output = execFileSync(
    process.execPath,
    [
      `--max-old-space-size=${mostMegabytes}`,
      ...flags,
      '--input-type=module',
      '-e',
      programOf(work),
    ],
    { timeout: MOST_SECONDS * 1000 },
  );
  const { error, megabytes, next } = JSON.parse(output);
  expected(error);
  assert.ok(megabytes < mostMegabytes, `${megabytes} MB`);
  assert.deepEqual(next, [0.75, 0.75, 0.75]);
}

/** The words of the refusal, the most megabytes for the whole process, and the call. */
const PAST_LIMITS = {
  'scores in a matrix': [
    '100,000,000 scores',
    300,
    ({ f1 }) =>
      f1.rocAucScore([0, 1], { data: new Float32Array(100_000_002), columns: 50_000_001 }),
  ],
  'weighted scores': [
    '50,000,000 weighted scores',
    300,
    ({ f1 }) => {
      const rows = new Uint8Array(50_000_001);
      f1.thresholdTable(rows, rows, { sampleWeight: rows });
    },
  ],
  'columns of multi-label flags': [
    '5,000,000 classes',
    300,
    ({ f1 }) => {
      const row = { data: new Uint8Array(5_000_001), columns: 5_000_001 };
      f1.hammingLoss(row, row);
    },
  ],
  'members of multi-label Sets': [
    '5,000,000 classes',
    1200,
    ({ f1, ids }) => f1.hammingLoss([new Set(ids(5_000_001))], [new Set()]),
  ],
  'listed classes': [
    '5,000,000 classes',
    300,
    ({ f1, ids }) => new f1.ConfusionMatrix({ labels: ids(5_000_001) }),
  ],
  'classes of two compared models together': [
    '5,000,000 classes',
    1500,
    ({ f1, ids }) => {
      const a = ids(2_500_001);
      f1.compareModels(
        new Uint8Array(a.length),
        a,
        a.map((id) => -id),
        { metric: 'accuracy' },
      );
    },
  ],
  'counted rows to compare': [
    '9,007,199,254,740,991 rows',
    300,
    ({ f1 }) => {
      const bits = [0, 1];
      f1.compareCounts({ labels: bits, truth: bits, a: bits, b: bits, counts: [2 ** 52, 2 ** 52] });
    },
  ],
  'multi-label weights': [
    'total weight',
    300,
    ({ f1 }) => f1.hammingLoss([['a'], []], [[], []], { sampleWeight: [1e300, 1e300] }),
  ],
  'weights of scores': [
    'total weight',
    300,
    ({ f1 }) => f1.rocAucScore([0, 1], [0, 1], { sampleWeight: [1e300, 1e300] }),
  ],

  'different labels in CSV': [
    '1,000,000 different labels',
    600,
    ({ read, endless }) => read(endless('true,pred\n', (i) => `c${i},c${i}\n`)),
  ],
  'different labels in JSON Lines': [
    '1,000,000 different labels',
    600,
    ({ read, endless }) => read(endless('', (i) => `{"true":"c${i}","pred":"c0"}\n`)),
  ],
  'bytes of labels in CSV': [
    '128 MiB',
    900,
    ({ read, endless }) =>
      read(endless('true,pred\n', (i) => `${'c'.repeat(i < 2000 ? 1 : 9999)}${i},c0\n`)),
  ],
  'bytes of labels in JSON Lines': [
    '128 MiB',
    900,
    ({ read, endless }) =>
      read(endless('', (i) => `{"true":"${'c'.repeat(i < 2000 ? 1 : 9999)}${i}","pred":"c0"}\n`)),
  ],
  'rows to join': [
    '5,000,000 rows',
    1400,
    ({ read, endless }) =>
      read({
        yTrue: endless('id,true\n', (i) => `${i},${i % 2}\n`),
        yPred: 'id,pred\n0,0\n1,1\n2,0',
      }),
  ],
  'a first line with no end': [
    'bytes in a',
    600,
    ({ read, endless }) => read(endless('true,pred,', () => 'a'.repeat(999))),
  ],
  'a later row of CSV': [
    '16,777,216 bytes in a row',
    300,
    ({ read, endless }) =>
      read(endless(`true,pred,text\n${'a,a,\n'.repeat(99_999)}a,a,`, () => 'a'.repeat(999))),
  ],
  'a later row of JSON Lines': [
    '16,777,216 bytes in a row',
    300,
    ({ read, endless }) =>
      read(endless(`${'{"true":1,"pred":1}\n'.repeat(99_999)}{"text":"`, () => 'a'.repeat(999))),
  ],
  'columns of CSV': [
    '100,000 columns',
    300,
    ({ read, ids }) =>
      read(`true,pred,x${ids(99_999).join(',x')}\n${`1,0${',0'.repeat(99_999)}\n`.repeat(3)}`),
  ],
  'keys of JSON records': [
    '100,000 columns',
    300,
    ({ read, ids }) => read(`[{"true":1,"pred":1,"x${ids(99_999).join('":0,"x')}":0}]`),
  ],
  JSON: [
    '268,435,456 bytes of JSON',
    800,
    ({ read, endless }) =>
      read(endless('{"true": [\n', () => '1, 0, 1, 0, 1, 0, 1,\n'.repeat(999))),
  ],
  'values in JSON': [
    '20,000,000 values in JSON',
    400,
    ({ read }) => read(`{"true": [${'1,'.repeat(2e7)}0], "pred": [1]}`),
  ],
  'numbered keys in JSON': [
    '2,000,000 numbered keys',
    300,
    ({ read }) => read(`{"true": {${'"1":0,'.repeat(2e6)}"2":0}}`),
  ],
  'nesting in JSON': ['100 levels', 300, ({ read }) => read(`{"true": ${'['.repeat(1e7)}`)],
  'a first row of JSON Lines': [
    '16,777,216 bytes in a row',
    400,
    ({ read, MIB }) => read(`{"true":1,"pred":1,"text":"${'a'.repeat(17 * MIB)}"}\n{"true":0}`),
  ],
  'a whole row of CSV': [
    '16,777,216 bytes in a row',
    400,
    ({ read, MIB }) => read(`true,pred,text\na,a,${'a'.repeat(17 * MIB)}\nb,b,b\n`),
  ],
  'the bytes of Parquet': [
    '1,073,741,824 bytes in a Parquet file',
    2500,
    ({ read, MIB }) => read(Buffer.alloc(1025 * MIB).fill('PAR1\x15', 0, 5)),
  ],
  'a printout': [
    '16,777,216 bytes in a printout',
    300,
    ({ read, endless }) => read(endless('y_true = [', () => '1, 0,\n'.repeat(999))),
  ],
  'a repeated list': [
    'printout',
    600,
    ({ read }) => read('y_true = [1] * 9999999999\ny_pred = [1]'),
  ],
  'a .npy file': [
    '1,073,741,824 bytes in a .npy',
    2500,
    ({ read, MIB }) => {
      const file = Buffer.alloc(1025 * MIB);
      const header = "{'descr': '>i4', 'fortran_order': False, 'shape': (268435456,), }";
      file.write(`\x93NUMPY\x01\0\x76\0${header}`, 'latin1');
      return read(file);
    },
  ],
  'an unpacked workbook': [
    '268,435,456 bytes in an unpacked workbook',
    300,
    ({ read, MIB, zipSync }) => {
      const part = new Uint8Array(MIB);
      const parts = Array.from({ length: 257 }, (_, i) => [`xl/worksheets/sheet${i}.xml`, part]);
      return read(zipSync(Object.fromEntries(parts), { level: 1 }));
    },
  ],
};

for (const [name, [words, megabytes, work]] of Object.entries(PAST_LIMITS)) {
  test(`past the limit: ${name}`, () => assertEnds(work, refusal('too-large', words), megabytes));
}

const PAST_MEMORY = {
  'counting classes': ({ f1, ids }) => f1.accuracyScore(ids(1e6), ids(1e6)),
  'counting cells': ({ f1, ids }) =>
    f1.confusionMatrix(
      ids(4e6).map((i) => i % 2000),
      ids(4e6).map((i) => i / 2000),
    ),
  'counting multi-label rows': ({ f1 }) =>
    f1.hammingLoss([new Uint8Array(1e6)], [new Uint8Array(1e6)]),
  'holding scores': ({ f1 }) => f1.rocAucScore(new Uint8Array(4e6), new Float64Array(4e6)),
  // The scores fit, and the room to sort them does not.
  'sorting scores': ({ f1 }) => f1.rocCurve(new Uint8Array(2.5e6), new Float64Array(2.5e6)),
  'comparing models': ({ f1, ids }) => {
    const [truth, a, b] = [1, 100, 10_000].map((step) => ids(1e6).map((i) => (i / step) % 100));
    f1.compareModels(truth, a, b, { average: 'macro' });
  },
  'scanning labels': ({ read, endless }) => read(endless('true,pred\n', (i) => `c${i},c${i}\n`)),
  'scanning a long row': ({ read, MIB }) =>
    read(`true,pred,text\n${'a,a,\n'.repeat(99_999)}a,a,${'a'.repeat(15 * MIB)}\n`),
};

for (const [name, work] of Object.entries(PAST_MEMORY)) {
  test(`out of WebAssembly memory: ${name}`, () =>
    assertEnds(work, refusal('out-of-memory'), 400, [FEW_PAGES]));
}

test('below the limit: a curve of more than 2^25 points', () => {
  const work = ({ f1, ids }) => {
    const rows = 2 ** 25 + 1;
    const { thresholds } = f1.precisionRecallCurve(new Uint8Array(rows), ids(rows));
    if (thresholds.length !== rows || thresholds.some((score, i) => score !== i)) {
      throw new Error('The thresholds are not the scores.');
    }
  };
  assertEnds(work, (error) => assert.deepEqual(error, { name: 'no error' }), 3500);
});

/** Each would take many minutes if its time grew with the square of the run. */
const LONG_RUNS = {
  'spaces after a list': [
    'bad-row',
    ({ read }) => read(`y_true = [1, 0]${' '.repeat(2e6)}x\ny_pred = [1, 0]`),
  ],
  'combining marks in a label': [
    'too-large',
    ({ read }) => read(`true,pred\na,a\nb,b${'\u0315\u0300'.repeat(1e6)}\n`),
  ],
};

for (const [name, [code, work]] of Object.entries(LONG_RUNS)) {
  test(`a long run of ${name} is refused in time`, () => assertEnds(work, refusal(code), 400));
}

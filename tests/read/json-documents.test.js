// Records and columns inside JSON, in the shapes that pandas and evaluation tools document.
import { reads, refuses } from './shown.js';

const ROWS = [
  ['cat', 'cat'],
  ['cat', 'dog'],
  ['dog', 'dog'],
];
const PETS = ['cat>cat:1', 'cat>dog:1', 'dog>dog:1'];
const linesOf = (records) => records.map((record) => JSON.stringify(record)).join('\n');

reads(
  'keys that are numbers keep their order',
  ['{"9":"cat","4":"cat","1":"dog"}', '["cat","dog","dog"]'],
  PETS,
);

reads(
  'a Series in the split form',
  [
    '{"name":null,"index":[9,4,1],"data":["cat","cat","dog"]}',
    '{"name":null,"index":[9,4,1],"data":["cat","dog","dog"]}',
  ],
  PETS,
);

reads(
  'columns deep in a document',
  '{"run": {"seed": 1, "test": {"y_true": ["cat", "cat", "dog"], "y_pred": ["cat", "dog", "dog"]}}}',
  PETS,
);

const PROMPTFOO = JSON.stringify({
  evalId: 'eval-1',
  results: {
    version: 3,
    prompts: [{ raw: 'Classify {{text}}', label: 'short', provider: 'echo' }],
    results: ROWS.map(([expected, output], testIdx) => ({
      testIdx,
      vars: { text: `photo ${testIdx}`, expected },
      response: { output, tokenUsage: { total: 9 } },
      success: expected === output,
    })),
  },
});
reads('promptfoo’s results', PROMPTFOO, PETS, { true: 'vars.expected', pred: 'response.output' });
refuses('a path with no records', PROMPTFOO, 'unknown-records', { records: 'results.rows' });

const INSPECT = JSON.stringify({
  version: 2,
  eval: { task: 'pets', model: 'echo' },
  results: { scores: [{ name: 'match', metrics: { accuracy: { value: 0.67 } } }] },
  samples: ROWS.map(([target, answer], i) => ({
    id: i + 1,
    target,
    output: { choices: [{ message: { role: 'assistant', content: answer } }] },
    scores: { match: { value: target === answer ? 'C' : 'I', answer } },
  })),
});
for (const pred of ['scores.match.answer', 'output.choices[0].message.content']) {
  reads(`Inspect’s samples by ${pred}`, INSPECT, PETS, { pred });
}

const HARNESS = linesOf(
  ROWS.map(([target, answer], id) => ({
    doc_id: id,
    doc: { question: `photo ${id}` },
    target,
    resps: [[` ${answer}\n`]],
    filtered_resps: [answer],
    exact_match: Number(target === answer),
  })),
);
for (const pred of ['filtered_resps[0]', 'resps[0][0]']) {
  reads(`lm-evaluation-harness’ samples by ${pred}`, HARNESS, PETS, { pred });
}

reads(
  'lm-evaluation-harness’ likelihood of each choice',
  `
    {"doc_id": 0, "target": "0", "filtered_resps": [["-0.3", "True"], ["-2.5", "False"]]}
    {"doc_id": 1, "target": "0", "filtered_resps": [["-1.9", "False"], ["-0.4", "True"]]}
    {"doc_id": 2, "target": "1", "filtered_resps": [["-3.1", "False"], ["-0.2", "True"]]}`,
  ['0>0:1', '0>1:1', '1>1:1'],
  { score: 'filtered_resps[*][0]' },
);

reads(
  'rows by their ids, beside settings',
  `
    {"settings": {"seed": 1}, "results": {
      "q1": {"gold": "cat", "pred": "cat"},
      "q2": {"gold": "cat", "pred": "dog"},
      "q3": {"gold": "dog", "pred": "dog"}}}`,
  PETS,
);

const RECORDS = ROWS.map(([gold, pred]) => ({ gold, pred }));
reads('the rows of the one run in a list', JSON.stringify([{ seed: 1, rows: RECORDS }]), PETS);

const RUNS = JSON.stringify({ runs: [{ rows: RECORDS.slice(1) }, { rows: RECORDS }] });
refuses('a choice between two runs', RUNS, 'unclear-form');
reads('records under an index', RUNS, PETS, { records: 'runs[1].rows' });
reads('records under a key with a dot', JSON.stringify({ 'v1.0': [], 'v1.1': RECORDS }), PETS, {
  records: 'v1.1',
});

const column = (labelOf) => ({ ...Array.from({ length: 100_002 }, (_, row) => labelOf(row)) });
reads(
  'pandas’ default form with more rows than a table may have columns',
  JSON.stringify({ y_true: column((row) => row % 2), y_pred: column(() => 1) }),
  ['0>1:50001', '1>1:50001'],
);

reads(
  'a first record that is longer than the head, in a file that is too long for a printout',
  linesOf(RECORDS.map((record) => ({ ...record, image: 'x'.repeat(6e6) }))),
  PETS,
);

const SPLITS = JSON.stringify({
  dev: [
    { gold: 'owl', pred: 'owl' },
    { gold: 'cat', pred: 'owl' },
  ],
  test: ROWS.map(([gold, pred]) => ({ gold, pred })),
});
reads('the list that records names', SPLITS, PETS, { records: 'test' });

reads(
  'any item of a long list by its index',
  linesOf(ROWS.map(([gold, vote]) => ({ gold, votes: ['a', 'b', 'c', 'd', 'e', vote] }))),
  PETS,
  { pred: 'votes[5]' },
);

reads(
  'code in a cell is left as it is',
  `
    {"y":"a = new int[]{1}","pred":"b"}
    {"y":"b","pred":"b"}`,
  ['a = new int[]{1}>b:1', 'b>b:1'],
);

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

refuses(
  'more numbered keys than the limit',
  [`{${'"1":0,'.repeat(2_000_001)}"2":0}`, '[0]'],
  'too-large',
);

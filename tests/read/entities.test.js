// One tagging, in each form that taggers write. Of its 4 true entities 2 are found, among 3 predicted.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { read } from '../../js/read/index.js';
import { readDataset } from '../../js/read/read-dataset.js';
import { ENTRY_LENGTH } from '../../js/wasm/units.js';
import { assertClose, refusal } from '../helpers/assert.js';

const SENTENCES = [
  {
    words: ['Ada', 'King', '#', '"'],
    truth: ['B-PER', 'I-PER', 'O', 'B-LOC'],
    pred: ['B-PER', 'I-PER', 'O', 'O'],
  },
  // The first tag would run on from the sentence above, if that were not known to end.
  {
    words: ['O', ',', 'New', 'York'],
    truth: ['I-LOC', 'O', 'B-LOC', 'I-LOC'],
    pred: ['I-LOC', 'O', 'B-LOC', 'O'],
  },
];
const SPANS = [
  {
    truth: [
      [0, 2, 'PER'],
      [3, 4, 'LOC'],
    ],
    pred: [[0, 2, 'PER']],
  },
  {
    truth: [
      [0, 1, 'LOC'],
      [2, 4, 'LOC'],
    ],
    pred: [
      [0, 1, 'LOC'],
      [2, 3, 'LOC'],
    ],
  },
];

const byToken = (row, between = '\n') =>
  SENTENCES.map(({ words, truth, pred }, sentence) =>
    words
      .map((word, i) => `${row({ word, truth: truth[i], pred: pred[i], sentence, i })}\n`)
      .join(''),
  ).join(between);
const bySentence = (row, sentences = SENTENCES) =>
  sentences.map((one, i) => `${row(one, i)}\n`).join('');
const quoted = (text) => `"${text.replaceAll('"', '""')}"`;
const python = (value) => JSON.stringify(value).replaceAll('"', "'").replaceAll(',', ', ');
const objects = (spans, key = 'label') =>
  spans.map(([start, end, type]) => ({ start, end, [key]: type }));
const eachSide = (write) => ({ yTrue: write('truth'), yPred: write('pred') });

const CONLL = byToken(({ word, truth, pred }) => `${word} ${truth} ${pred}`);
const CHUNKS = ['B-NP', 'I-NP', 'O', 'B-VP'];

const FORMS = {
  'conlleval’s input': CONLL,
  'tabs, a header and CRLF': `token\tgold\tpred\n${CONLL.replaceAll(' ', '\t')}`.replaceAll(
    '\n',
    '\r\n',
  ),
  'aligned columns': byToken(
    ({ word, truth, pred }) => `${word.padEnd(6)}${truth.padEnd(7)}${pred} `,
  ),
  'columns aligned to the right': byToken(
    ({ word, truth, pred }) => `${word.padStart(4)}${truth.padStart(7)}${pred.padStart(7)}`,
  ),
  'a tab and then a space': byToken(({ word, truth, pred }) => `${word}\t${truth} ${pred}`),
  'tokens that hold a space, are one, or start with #': CONLL.replace('Ada', 'Ada B.')
    .replace('York', '')
    .replace('New', '##w'),
  'a long token and a long type': CONLL.replace('King', 'k'.repeat(150)).replaceAll(
    'PER',
    'P'.repeat(70),
  ),
  'lower case': CONLL.toLowerCase(),
  'types of several words': CONLL.replaceAll(' ', '\t').replaceAll(/PER|LOC/g, 'kind of $&'),
  'conlleval’s own boundaries': byToken(
    ({ word, truth, pred }) => `${word} ${truth} ${pred}`,
    '-X- O O\n',
  ),
  'comments of free text': byToken(
    ({ word, truth, pred, i }) => `${i ? '' : '# so I said O\n#end\n'}${word} ${truth} ${pred}`,
  ),
  'a token a line beside a sentence a line': {
    yTrue: byToken(({ word, truth }) => `${word} ${truth}`),
    yPred: bySentence(({ pred }) => pred.join(' ')),
  },
  'a frame that numbers the tokens of each sentence': `place,true,pred\n${byToken(({ truth, pred, i }) => `${i},${truth},${pred}`, '')}`,
  'the prediction first, by name': `word predicted true\n${byToken(({ word, truth, pred }) => `${word} ${pred} ${truth}`)}`,
  'CoNLL-2003 with a prediction': `-DOCSTART- -X- -X- O\n\n${byToken(({ word, truth, pred, i }) => `${word} NNP ${CHUNKS[i]} ${truth} ${pred}`)}`,
  'two files of CoNLL-2003': eachSide((side) =>
    byToken((token) => `${token.word} NNP ${CHUNKS[token.i]} ${token[side]}`),
  ),
  'comments as in CoNLL-U': byToken(
    ({ word, truth, pred, i }) =>
      `${i ? '' : '# sent_id = 1\n# text = O I\n'}${i + 1}\t${word}\t${truth}\t${pred}`,
  ),
  'a prediction file that repeats the truth': {
    yTrue: byToken(({ word, truth }) => `${word} ${truth}`),
    yPred: CONLL,
  },
  'a tag a line': eachSide((side) => byToken((token) => token[side])),
  'predictions with no blank lines': {
    yTrue: byToken(({ truth }) => truth),
    yPred: byToken(({ pred }) => pred, ''),
  },
  'a sentence a line': eachSide((side) => bySentence((sentence) => sentence[side].join(' '))),
  'a frame with a sentence column': `,sentence_id,word,label,prediction\n${byToken(({ word, truth, pred, sentence, i }) => `${4 * sentence + i},${sentence},${quoted(word)},${truth},${pred}`, '')}`,
  'a sentence column that is filled once': `Sentence #,Word,Tag,Pred\n${byToken(({ word, truth, pred, sentence, i }) => `${i ? '' : `Sentence: ${sentence}`},${quoted(word)},${truth},${pred}`, '')}`,
  'a CSV with empty rows': `y_true,y_pred\n${byToken(({ truth, pred }) => `${truth},${pred}`, ',\n')}`,
  'JSON Lines of tags': bySentence(({ words, truth, pred }) =>
    JSON.stringify({ tokens: words, ner_tags: truth, predictions: pred }),
  ),
  'JSON Lines joined by id': {
    yTrue: bySentence(({ truth }, id) => JSON.stringify({ id: `s${id}`, tags: truth })),
    yPred: bySentence(
      ({ pred }, i) => JSON.stringify({ id: `s${1 - i}`, tags: pred }),
      SENTENCES.toReversed(),
    ),
  },
  'Python lists': `y_true = ${python(SENTENCES.map(({ truth }) => truth))}\ny_pred = ${python(SENTENCES.map(({ pred }) => pred))}`,
  'two JSON files of lists': eachSide((side) =>
    JSON.stringify(
      SENTENCES.map((one) => one[side]),
      null,
      2,
    ),
  ),
  'arrays in memory': eachSide((side) => SENTENCES.map((one) => one[side])),
  'lists in CSV cells': `true,pred\n${bySentence(({ truth, pred }) => `"${python(truth)}","${python(pred)}"`)}`,
  'tags with spaces in CSV cells': `true,pred\n${bySentence(({ truth, pred }) => `${truth.join(' ')},${pred.join(' ')}`)}`,
  'span records': bySentence(
    ({ truth, pred }) =>
      JSON.stringify({ text: 'abcd', gold: objects(truth), pred: objects(pred, 'entity_group') }),
    SPANS,
  ),
  'spaCy’s JSON': eachSide((side) =>
    JSON.stringify(SPANS.map((one, i) => ({ text: `abc${i}`, ents: objects(one[side]) }))),
  ),
  'spaCy’s training examples': eachSide((side) =>
    JSON.stringify(SPANS.map((one, i) => [`abc${i}`, { entities: one[side] }])),
  ),
  'triples in CSV cells': `true,pred\n${bySentence(({ truth, pred }) => `"${python(truth)}","${python(pred)}"`, SPANS)}`,
  'a row for each span': eachSide(
    (side) =>
      `id,doc_id,start,end,label\n${SPANS.flatMap((one, i) =>
        one[side].map((span) => `n${i},${span}`),
      )
        .map((row, id) => `${id},${row}\n`)
        .join('')}`,
  ),
  'doccano’s offsets, beside tokens that are objects': eachSide((side) =>
    bySentence(
      (one) =>
        JSON.stringify({
          text: 'abcd',
          tokens: [{ id: 0 }],
          entities: one[side].map(([start_offset, end_offset, label]) => ({
            start_offset,
            end_offset,
            label,
          })),
        }),
      SPANS,
    ),
  ),
  'spans in memory': eachSide((side) => SPANS.map((one) => objects(one[side]))),
};

async function scoresOf(source, options) {
  const { reading, models } = await read(source, options);
  assert.equal(reading.kind, 'entities');
  return models.map(({ report: { micro } }) => [micro.precision, micro.recall]);
}

for (const [form, source] of Object.entries(FORMS)) {
  test(`entities are known in ${form}`, async () =>
    assertClose(await scoresOf(source), [[2 / 3, 2 / 4]]));
}

test('a long file gives the same, wherever its chunks end', async () => {
  const bytes = Buffer.from(`# newdoc\n${CONLL}\n`.repeat(30_000));
  async function* chunks() {
    for (let at = 0; at < bytes.length; at += 9973) yield bytes.subarray(at, at + 9973);
  }
  const [{ report }] = (await read(chunks())).models;
  assert.deepEqual(
    [report.sentences, report.total, report.mistakes.missed],
    [60_000, 120_000, 30_000],
  );
});

test('entities are known when the first comes late, or every row has a blank line below it', async () => {
  assertClose(
    await scoresOf(`${'word O O\n\n'.repeat(2)}${'word O O\n'.repeat(50_000)}\n${CONLL}`),
    [[2 / 3, 2 / 4]],
  );
  assertClose(await scoresOf(`${CONLL}\n${CONLL}`.replaceAll('\n', '\r\r\n')), [[2 / 3, 2 / 4]]);
});

test('options set the rule, rename types, and name ids', async () => {
  assertClose(await scoresOf(CONLL, { scheme: 'IOB2' }), [[1 / 2, 1 / 3]]);
  assertClose(await scoresOf(CONLL, { match: 'overlap' }), [[1, 3 / 4]]);
  assertClose(
    await scoresOf('a B-PER B-PERSON\nb O O\n', { rename: { PERSON: 'PER' }, true: 2, pred: 3 }),
    [[1, 1]],
  );
  const ids = '{"labels": [-100, 1, -100, 2, 1], "preds": [0, 1, 0, 2, 0]}\n';
  assertClose(await scoresOf(ids, { labels: ['O', 'B-X', 'I-X'], ignore: -100 }), [[1, 1 / 2]]);
});

test('further columns and further files are further models', async () => {
  const both = [
    [2 / 3, 2 / 4],
    [1, 1],
  ];
  assertClose(
    await scoresOf(
      byToken(({ word, truth, pred }) => `${word} ${truth} ${pred} ${truth}`),
      { true: 2, pred: [3, 4] },
    ),
    both,
  );
  const perfect = byToken(({ word, truth }) => `${word} ${truth} ${truth}`);
  assertClose(await scoresOf({ files: { a: CONLL, b: perfect } }), both);
});

test('a column of ids in runs sets sentences apart under any name, and one of classes does not', async () => {
  const sentencesBy = async (values) => {
    const rows = values.map((value) => `${value},B-X,B-X\n${value},I-X,O\n${value},O,O\n`);
    return (await read(`tweet,true,pred\n${rows.join('')}`)).models[0].report.sentences;
  };
  assert.equal(await sentencesBy(['t7', 't3', 't9']), 3);
  assert.equal(await sentencesBy(['t7', 't3', 't7']), 1);
  assert.equal(await sentencesBy(['NN', 'VB', 'DT']), 1);
});

test('each sentence is one draw however long the file, unless a unit is given', async () => {
  const drawsIn = async (text, options) => {
    const [{ units }] = (await readDataset(text, options)).models;
    return new Set(units.entries.filter((_, at) => at % ENTRY_LENGTH === 0)).size;
  };
  assert.equal(await drawsIn(`${CONLL}\n`.repeat(10_000)), 20_000);
  const rows = ['Ann', 'Bo', 'Ann'].map(
    (writer) => `${writer},B-X,B-X\n${writer},I-X,O\n${writer},O,O\n`,
  );
  assert.equal(await drawsIn(`writer,true,pred\n${rows.join('')}`, { unit: 'writer' }), 2);
});

test('each group has its own sentences', async () => {
  const rows = byToken(
    ({ truth, pred, sentence }) => `${sentence},${['web', 'news'][sentence]},${truth},${pred}`,
    '',
  );
  const [{ groups }] = (
    await readDataset(`sentence,site,true,pred\n${rows}${rows}`, { by: 'site' })
  ).models;
  assert.deepEqual(
    groups.map(({ name, entities: { sentences, mistakes } }) => [
      name,
      sentences,
      mistakes.missed,
      mistakes.wrongBoundary,
    ]),
    [
      ['news', 2, 0, 2],
      ['web', 2, 2, 0],
    ],
  );
});

test('an ignored tag leaves its token out of the sentences and the token scores', async () => {
  const text = 'Ada B-PER B-PER\n##s X O\nKing I-PER I-PER\nsang O X\n';
  const { models, sentences } = await readDataset(text, { ignore: 'X', keepRows: true });
  assert.deepEqual(sentences.words, [['Ada', 'King', 'sang']]);
  assert.deepEqual(sentences.predictions, [[['B-PER', 'I-PER', 'O']]]);
  assert.deepEqual(
    [models[0].matrix, models[0].tokens].map((counts) => counts.report().accuracy),
    [1, 1],
  );
  const { notes } = await read(text.replaceAll('X', 'O'), { ignore: 'PER' });
  assert.ok(notes.some(({ code }) => code === 'unused-option'));
});

test('a sentence with no prediction has no entities, and a note says so', async () => {
  const { models, notes } = await read(
    '{"true": ["B-X"], "pred": ["B-X"]}\n{"true": ["B-X", "O"], "pred": null}\n',
  );
  assert.equal(models[0].report.micro.recall, 1 / 2);
  assert.deepEqual(
    notes.map(({ code, details }) => [code, details.sentences]),
    [['unmarked-sentences', 1]],
  );
});

test('segments that both tables share are rows to be classed', async () => {
  const segments = (labels) =>
    `start,end,label\n${labels.map((label, i) => `${9 * i},${9 * i + 5},${label}\n`).join('')}`;
  const sides = {
    yTrue: segments(['talk', 'song', 'talk']),
    yPred: segments(['talk', 'song', 'song']),
  };
  assert.equal((await read(sides)).reading.kind, 'labels');
});

test('look-alikes, and tags with entities turned off, are plain classes', async () => {
  const kindOf = async (source, options) => (await read(source, options)).reading.kind;
  for (const classes of [
    'B M',
    'A B AB O',
    'B O',
    'B-cell T-cell NK',
    'S M L',
    'B-cell M-cell',
    'B-cell L-cell',
    'Hepatitis-B Hepatitis-E',
    'O-pos B-pos B-neg',
  ]) {
    const labels = classes.split(' ');
    const rows = Array.from(
      { length: 12 },
      (_, i) => `${labels[i % labels.length]} ${labels[(i >> 1) % labels.length]}\n`,
    );
    assert.equal(await kindOf(`true pred\n${rows.join('')}`), 'labels', classes);
  }
  assert.equal(await kindOf(CONLL, { entities: false }), 'labels');
});

const REFUSALS = {
  'an unknown tag': [
    CONLL.replace('New B-LOC B-LOC', 'New B-LOC LOC'),
    'unknown-tag',
    'Line 8',
    '"LOC"',
  ],
  'a lost tag': [CONLL.replace('New B-LOC B-LOC', 'New B-LOC'), 'bad-row', 'Line 8'],
  'a lost token': [
    { ...FORMS['a tag a line'], yPred: FORMS['a tag a line'].yPred.replace('O\n', '') },
    'unequal-sentences',
    'Sentence 1',
  ],
  'a lost last token': [
    { ...FORMS['a tag a line'], yPred: FORMS['a tag a line'].yPred.slice(0, -2) },
    'unequal-sentences',
    'Sentence 2',
    'line 6',
  ],
  'a short list': [
    '{"true": ["B-X"], "pred": ["O"]}\n{"true": ["B-X", "I-X"], "pred": ["O"]}\n',
    'unequal-sentences',
    'sentence 2',
  ],
  'a backward span': [
    '{"true": [[0, 1, "X"]], "pred": []}\n{"true": [[5, 2, "X"]], "pred": []}\n',
    'bad-span',
    'Line 2',
    'before it starts',
  ],
  'a tag too many': [CONLL.replace('New B-LOC', 'New O B-LOC'), 'bad-row', 'Line 8', '4 fields'],
  'a subword’s stand-in tag': [
    CONLL.replace('New B-LOC B-LOC', '##w X X'),
    'unknown-tag',
    'Line 8',
    '"X"',
  ],
  'a tag at its own input’s line': [
    {
      yTrue: byToken(({ word, truth }) => `${word} ${truth}`),
      yPred: `# first\n\n${byToken(({ word, pred }) => `${word} ${pred}`).replace('New B-', 'New ')}`,
    },
    'unknown-tag',
    'In the predictions: Line 10',
  ],
  'sentences in another order': [
    {
      yTrue: byToken(({ word, truth }) => `${word} ${truth}`),
      yPred: byToken(({ word, pred }) => `${word} ${pred}`)
        .split('\n\n')
        .reverse()
        .join('\n'),
    },
    'unequal-sentences',
    'same order',
  ],
  'a backward span in its row': [
    { yTrue: 'start,end,label\n0,2,X\n3,4,X\n', yPred: 'start,end,label\n0,2,X\n9,4,X\n' },
    'bad-span',
    'In the predictions: Line 3',
  ],
  'shuffled tokens': [
    `sentence,true,pred\n${'1,B-X,B-X\n2,I-X,O\n3,O,O\n'.repeat(3)}`,
    'unequal-sentences',
    'together',
  ],
};

for (const [fault, [source, ...expected]] of Object.entries(REFUSALS)) {
  test(`the reader refuses ${fault}`, () => assert.rejects(read(source), refusal(...expected)));
}

test('chunks are not scored against names', async () => {
  const alone = byToken(({ word, truth, i }) => `${word} NNP ${CHUNKS[i]} ${truth}`);
  await assert.rejects(read(alone), refusal('unclear-columns'));
});

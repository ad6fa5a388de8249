// Known rows under awkward names, with columns beside them that should change nothing.
import { seededRandom } from '../helpers/random.js';

const VOCABULARIES = {
  bits: [0, 1],
  signs: [-1, 1],
  digits: [0, 1, 2, 3],
  stars: [1, 2, 3, 4, 5],
  'status codes': [200, 404, 500],
  booleans: [false, true],
  'yes and no': ['no', 'yes'],
  animals: ['cat', 'dog', 'owl'],
  sentiment: ['negative', 'neutral', 'positive'],
  grades: ['A', 'B', 'C', 'F'],
  chinese: ['体育', '财经', '科技'],
  phrases: ['not spam', 'bulk mail', 'spam'],
  'long names': ['billing_north_of_town', 'billing_south_of_town', 'login_failure', 'refund'],
  'padded codes': ['01', '02', '10'],
  genotypes: ['AA', 'Aa', 'aa'],
  severity: ['None', 'Mild', 'Severe'],
  receipts: ['date', 'total', 'other'],
  intents: ['count', 'label', 'search'],
  marks: ['+', '-'],
  punctuation: [',', '#', '"', 'NN'],
  brackets: ['<=50K', '>50K'],
};

/** The names of the truth and of the prediction. People agree on these, in either order. */
const CONVENTIONAL_NAMES = [
  ['y_true', 'y_pred'],
  ['actual', 'predicted'],
  ['label', 'prediction'],
  ['gold', 'pred'],
  ['target', 'y_hat'],
  ['True Label', 'Predicted Label'],
  ['groundTruth', 'modelPrediction'],
  ['真实', '预测'],
];
const AWKWARD_NAMES = [
  ['churn', 'churn_pred'],
  ['species', 'predicted_species'],
  ['is_fraud', 'prediction'],
  ['human_label', 'model_label'],
  ['annotator', 'llm'],
  ['expected', 'actual'],
  ['reference', 'output'],
  ['truth', '.pred_class'],
  ['obs', 'pred'],
  ['correct_answer', 'model_answer'],
];

const TEXTS = ['Great, thanks', 'He said "no"', 'a 5" nail', 'late; again', '#1 seller', "it's ok"];

/** Other columns, as `name: (row, sample) => cell`. */
const EXTRAS = {
  id: (row) => 1000 + row.index,
  file: (row) => `img_${row.index}.png`,
  text: (row, { pick }) => `${pick(TEXTS)} ${row.index}`,
  age: (_, { below }) => 18 + below(60),
  fold: (row) => row.index % 5,
  split: () => 'test',
  date: (_, { below }) => `2024-03-${10 + below(20)}`,
  confidence: (_, { below }) => (51 + below(49)) / 100,
  latency_ms: (_, { below }) => below(9000) / 10,
  correct: (row) => row.truth === row.pred,
  target_group: (_, { below }) => below(2),
  gold_member: (_, { below }) => below(2),
  true_age: (_, { below }) => 18 + below(60),
  model_version: (_, { pick }) => pick(['v1', 'v2']),
  prediction_time: (_, { below }) => below(900) / 100,
  word_count: (_, { below }) => 1 + below(40),
};

const SIZES = [12, 24, 24, 40, 40, 60, 60, 150, 150, 1200];

/** The seeded ways of choosing. */
function chanceOf(seed) {
  const random = seededRandom(seed);
  const below = (end) => Math.floor(random() * end);
  return {
    below,
    pick: (items) => items[below(items.length)],
    shuffled: (items) =>
      items
        .map((item) => [random(), item])
        .sort(([a], [b]) => a - b)
        .map(([, item]) => item),
  };
}

/** Each class is predicted rightly at least once, and one pair of classes is confused. */
function pairsOf(classes, length, { below, pick }) {
  const pairs = [...classes.map((label) => [label, label]), classes.slice(0, 2)];
  while (pairs.length < length) {
    const truth = classes[Math.min(below(classes.length), below(classes.length + 1))];
    pairs.push([truth, below(10) < 7 ? truth : pick(classes)]);
  }
  return pairs;
}

/**
 * `rows` are the known answer. `columns` is the whole table, as `{ name: cells }`.
 * `traits` name what was drawn, so that faults can be told by kind.
 */
export function sampleOf(seed) {
  const chance = chanceOf(seed);
  const { below, pick, shuffled } = chance;
  const vocabulary = pick(Object.keys(VOCABULARIES));
  const classes = VOCABULARIES[vocabulary];
  const pairs = shuffled(pairsOf(classes, pick(SIZES), chance));
  const order = pick(['random', 'random', 'random', 'by truth']);
  if (order === 'by truth') pairs.sort(([a], [b]) => classes.indexOf(a) - classes.indexOf(b));
  const rows = pairs.map(([truth, pred], index) => ({ truth, pred, index }));

  const names = pick(pick([CONVENTIONAL_NAMES, CONVENTIONAL_NAMES, AWKWARD_NAMES]));
  const [truth, pred] = [0, 1].map((side) => pairs.map((pair) => pair[side]));
  const extras = shuffled(Object.keys(EXTRAS)).slice(0, below(4));
  const columns = shuffled([
    [names[0], truth],
    [names[1], pred],
    ...extras.map((name) => [name, rows.map((row) => EXTRAS[name](row, chance))]),
  ]);
  return {
    ...chance,
    classes,
    rows,
    truth,
    pred,
    names,
    columns: Object.fromEntries(columns),
    traits: { vocabulary, names: names.join(' / '), order, rows: rows.length },
  };
}

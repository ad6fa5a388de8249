import { SHAPE, SIZE, TRUTH } from './breast-cancer.js';
import { supportTickets } from './support-tickets.js';
import { CHINESE, conllOf, ENGLISH } from './tagged-sentences.js';

/** A prime that divides no example's length, so that stepping by it visits every row once. */
const STRIDE = 37;

/**
 * Two lists with this confusion matrix, in an order that looks like data.
 * @param {string[]} labels
 * @param {number[][]} matrix
 */
function lists(labels, matrix, separator = ', ') {
  const pairs = matrix.flatMap((row, i) =>
    row.flatMap((count, j) => Array(count).fill([labels[i], labels[j]])),
  );
  const mixed = pairs.map((_, row) => pairs[(row * STRIDE) % pairs.length]);
  const [yTrue, yPred] = [0, 1].map((side) => mixed.map((pair) => pair[side]).join(separator));
  return { yTrue, yPred };
}

/** The genres of twelve films: the true ones, then the predicted ones. */
const GENRES = [
  ['drama', 'drama'],
  ['comedy romance', 'comedy'],
  ['action sci-fi', 'action sci-fi'],
  ['drama romance', 'drama romance'],
  ['comedy', 'comedy drama'],
  ['action', 'action'],
  ['drama sci-fi', 'action drama'],
  ['action comedy', 'action comedy'],
  ['drama', 'drama'],
  ['comedy drama romance', 'comedy drama'],
  ['sci-fi', 'action'],
  ['action drama', 'action drama'],
];

export const EXAMPLES = {
  binary: () =>
    lists(
      ['1', '0'],
      [
        [30, 20],
        [10, 40],
      ],
    ),
  imbalance: () =>
    lists(
      ['1', '0'],
      [
        [88, 2],
        [9, 1],
      ],
    ),
  skewed: () =>
    lists(
      ['cat', 'dog', 'owl'],
      [
        [128, 10, 2],
        [9, 39, 2],
        [5, 2, 3],
      ],
    ),
  chinese: () =>
    lists(
      ['体育', '财经', '科技', '娱乐'],
      [
        [46, 1, 0, 3],
        [0, 31, 8, 1],
        [1, 6, 22, 1],
        [5, 0, 1, 14],
      ],
      '，',
    ),
  multilabel: () => ({
    yTrue: GENRES.map((sides) => {
      const [truth, predicted] = sides.map((genres) => genres.split(' '));
      return JSON.stringify({ true: truth, predicted });
    }).join('\n'),
  }),
  entities: () => ({ yTrue: conllOf(ENGLISH, /\S+/g) }),
  chineseEntities: () => ({ yTrue: conllOf(CHINESE, /\S/g) }),
  runs: supportTickets,
  models: () => {
    const columns = [SHAPE, SIZE].map((column) => column.split(' '));
    const rows = [...TRUTH].map((truth, row) => {
      const scores = columns.map((column) => Number(column[row]) / 1000);
      return [truth, ...scores.map((score) => Number(score >= 0.5)), ...scores];
    });
    return { yTrue: ['true,pred_shape,pred_size,score_shape,score_size', ...rows].join('\n') };
  },
};

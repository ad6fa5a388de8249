// The one place where readings are compared. Other modules only say which facts hold.

/**
 * What each fact counts for a reading, or against it. A fact holds by some amount, most often from
 * 0 to 1, and a reading weighs the sum of amount times weight.
 */
const WEIGHTS = {
  // How the text was cut into cells.
  'irregular rows': -30,
  'separators left in cells': -16,
  'unread lines': -10,
  'a name cut in two': -25,
  transposed: -1,
  'plain list': 4,
  'unnamed columns left over': -3,
  'wider than long': -10,
  'a single row': -20,

  // Where the data starts. These facts are about the row that is taken for the header.
  header: -3,
  'names of roles': 5,
  'named by an option': 12,
  'new words': 6,
  'word above numbers': 6,
  'numbered columns': 6,
  'unnamed index': 6,
  'both sides named, by labels': 15,
  'a column with no name': -8,
  'labels among the names': -6,
  'numbers among the names': -6,
  'names in the next row': -6,
  'as long as the other list': -6,
  titles: -0.5,
  'rows taken for titles': -8,

  // What a column's name says of the role that it is given.
  'named for the role': 8,
  'named for who made it': 5.5,
  'named as a label': 5,
  'holds a word for the role': 3.5,
  'named for the other role': -10,
  'named as a feature': -5,
  'says whether a row is right': -20,
  namesakes: 7,
  'truth comes first': 2.5,

  // What the values say.
  'shared labels': 8,
  'shared words': 2,
  'agreement beyond chance': 3,
  'entities on both sides': 8,
  'entities of two tasks': -20,
  'follows the scores': 6,
  'has a confidence beside it': 2,
  'a key pairs the rows': 12,
  'copy of the truth': -4,
  'one label only': -2,
  'ids for labels': -8,
  'fractions for labels': -8,
  'named as scores': 6,
  'scores fit the classes': 4,
  'confidence for a score': -8,

  // Readings that are not rows of labels.
  'matrix with names': 50,
  'square of counts': 30,
  'a class on one axis only': -3,
  'outcomes of each class': 50,
  'nothing fits': 5,
};

/** A reading is clear when it outweighs every different one by this much. */
const CLEAR_LEAD = 2;

/** @typedef {Partial<Record<keyof typeof WEIGHTS, number | boolean>>} Facts */
/** @typedef {{ evidence: Facts[] }} Weighed */

/** @param {Weighed} reading */
export function weigh({ evidence }) {
  let sum = 0;
  for (const facts of evidence) {
    for (const fact of /** @type {(keyof Facts)[]} */ (Object.keys(facts))) {
      if (facts[fact]) sum += WEIGHTS[fact] * Number(facts[fact]);
    }
  }
  return sum;
}

/**
 * The heaviest reading, and then those that are too close to it to be ruled out.
 * @template {Weighed} T
 * @param {T[]} readings Of equal weights, the earlier comes first.
 * @param {number} [lead] How far behind a reading must be to be left out.
 */
export function contenders(readings, lead = CLEAR_LEAD) {
  if (readings.length < 2) return readings;
  const ranked = readings
    .map((reading) => ({ reading, weight: weigh(reading) }))
    .sort((a, b) => b.weight - a.weight);
  return ranked
    .filter(({ weight }) => ranked[0].weight - weight < lead)
    .map(({ reading }) => reading);
}

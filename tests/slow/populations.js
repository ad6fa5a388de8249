// Populations of rows and models whose true scores are known.
import { ConfusionMatrix } from '../../js/index.js';

export const CLASS_COUNTS = [2, 3, 5, 10];
const SHAPES = {
  balanced: () => 1,
  '90/10': (i, classes) => (i === 0 ? 9 : 1 / (classes - 1)),
  Zipf: (i) => 1 / (i + 1),
};
export const FEWEST_EXPECTED = 5;

export const sum = (values) => values.reduce((total, value) => total + value, 0);
export const range = (length) => Array.from({ length }, (_, i) => i);

/** The populations and sizes in which each class expects 5 rows or more. */
export function* settings(classes, sizes) {
  for (const [shape, weightOf] of Object.entries(SHAPES)) {
    const weights = range(classes).map((i) => weightOf(i, classes));
    const shares = weights.map((weight) => weight / sum(weights));
    for (const rows of sizes) {
      if (rows * Math.min(...shares) < FEWEST_EXPECTED - 1e-9) continue;
      yield { name: `${classes} classes, ${shape}, ${rows} rows`, shares, rows };
    }
  }
}

/** A matrix of so many rows, drawn from classes of these shares and this model. */
export function matrixDrawer(shares, model, random) {
  const drawTruth = sampler(shares, random);
  const drawGuess = model.map((chances) => sampler(chances, random));
  return (rows) => {
    const table = shares.map(() => shares.map(() => 0));
    for (let row = 0; row < rows; row++) {
      const truth = drawTruth();
      table[truth][drawGuess[truth]()]++;
    }
    return ConfusionMatrix.fromArray(table);
  };
}

/**
 * The chance of each prediction for each true class. `right` is one chance, or that of the first
 * class and of the last. Mistakes fall on the other classes in proportion to `pulls`.
 */
export function modelOf(pulls, right) {
  const [first, last = first] = [right].flat();
  return pulls.map((own, truth) => {
    const chance = first + ((last - first) * truth) / (pulls.length - 1);
    return pulls.map((pull, guess) =>
      guess === truth ? chance : ((1 - chance) * pull) / (sum(pulls) - own),
    );
  });
}

export const evenly = (shares) => shares.map(() => 1);

export const MODELS = {
  '70% right': (shares) => modelOf(evenly(shares), 0.7),
  '95% right': (shares) => modelOf(evenly(shares), 0.95),
  '70% right, favouring common classes': (shares) => modelOf(shares, 0.7),
  '95% right, favouring common classes': (shares) => modelOf(shares, 0.95),
  '95% right on the commonest class, 70% on the rarest': (shares) => modelOf(shares, [0.95, 0.7]),
};

/** Draws an index with these chances. */
export function sampler(chances, random) {
  let total = 0;
  const ends = chances.map((chance) => (total += chance));
  return () => {
    const point = random() * total;
    let index = 0;
    while (ends[index] <= point) index++;
    return index;
  };
}

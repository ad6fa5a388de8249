/** A seeded source of numbers in [0, 1): a counter put through an integer hash. */
export function seededRandom(seed) {
  let counter = Math.imul(seed, 0x2c1b3c6d);
  return () => {
    counter = (counter + 0x9e3779b9) | 0;
    let bits = Math.imul(counter ^ (counter >>> 16), 0x7feb352d);
    bits = Math.imul(bits ^ (bits >>> 15), 0x846ca68b);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
}

/** Rows in random order. A prediction copies the truth with chance `right`, or else is random. */
export function randomLabels({ rows, classes, right = 0.8, seed = 1 }) {
  const random = seededRandom(seed);
  const yTrue = new Int32Array(rows);
  const yPred = new Int32Array(rows);
  for (let row = 0; row < rows; row++) {
    yTrue[row] = random() * classes;
    yPred[row] = random() < right ? yTrue[row] : random() * classes;
  }
  return { yTrue, yPred };
}

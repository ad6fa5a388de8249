// How F-beta is written down, in the notation of <f1-formula>.

/** @param {number} beta */
export const nameOfF = (beta) => `F${beta}`;

/** @param {number} beta */
export const fOfCounts = (beta) =>
  beta === 1 ? '{2 × TP}/{2 × TP + FP + FN}' : '{(1 + β²) × TP}/{(1 + β²) × TP + FP + β² × FN}';

/** @param {number} beta */
export const fOfRates = (beta) =>
  beta === 1 ? '{2 × P × R}/{P + R}' : '{(1 + β²) × P × R}/{β² × P + R}';

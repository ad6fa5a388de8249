/** @param {number} beta */
export declare const nameOfF: (beta: number) => string;
/** @param {number} beta */
export declare const fOfCounts: (beta: number) => "{(1 + β²) × TP}/{(1 + β²) × TP + FP + β² × FN}" | "{2 × TP}/{2 × TP + FP + FN}";
/** @param {number} beta */
export declare const fOfRates: (beta: number) => "{(1 + β²) × P × R}/{β² × P + R}" | "{2 × P × R}/{P + R}";

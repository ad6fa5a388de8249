export { f1Score, fbetaOf, fbetaScore, jaccardScore, multilabelConfusionMatrix, precisionRecallFscoreSupport, precisionScore, recallScore, specificityScore, } from './class-scores.js';
export { ConfusionMatrix, confusionMatrix } from './confusion-matrix.js';
export { F1Error } from './errors.js';
export { formatReport } from './format/report.js';
export { accuracyScore, balancedAccuracyScore, cohenKappaScore, hammingLoss, matthewsCorrcoef, } from './matrix-scores.js';
export { classificationReport } from './report.js';
export type Average = import('./types.js').Average;
export type Averages = import('./types.js').Averages;
export type ClassReport = import('./types.js').ClassReport;
export type Interval = import('./intervals.js').Interval;
export type Label = import('./types.js').Label;
export type LabelInput = import('./types.js').LabelInput;
export type Labels = import('./types.js').Labels;
export type MatrixJSON = import('./types.js').MatrixJSON;
export type Note = import('./types.js').Note;
export type Report = import('./types.js').Report;
export type ScoreOptions<A extends Average = Average> = import('./types.js').ScoreOptions<A>;
export type Weights = import('./types.js').Weights;
/** @typedef {import('./types.js').Average} Average */
/** @typedef {import('./types.js').Averages} Averages */
/** @typedef {import('./types.js').ClassReport} ClassReport */
/** @typedef {import('./intervals.js').Interval} Interval */
/** @typedef {import('./types.js').Label} Label */
/** @typedef {import('./types.js').LabelInput} LabelInput */
/** @typedef {import('./types.js').Labels} Labels */
/** @typedef {import('./types.js').MatrixJSON} MatrixJSON */
/** @typedef {import('./types.js').Note} Note */
/** @typedef {import('./types.js').Report} Report */
/**
 * @template {Average} [A=Average]
 * @typedef {import('./types.js').ScoreOptions<A>} ScoreOptions
 */
/** @typedef {import('./types.js').Weights} Weights */

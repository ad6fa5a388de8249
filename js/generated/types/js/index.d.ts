export { f1Score, fbetaOf, fbetaScore, jaccardScore, multilabelConfusionMatrix, precisionRecallFscoreSupport, precisionScore, recallScore, specificityScore, } from './class-scores.js';
export { compareCounts, compareModels } from './compare.js';
export { ConfusionMatrix, confusionMatrix } from './confusion-matrix.js';
export { averagePrecisionScore, rocAucScore } from './curve-areas.js';
export { F1Error } from './errors.js';
export { formatReport } from './format/report.js';
export { accuracyScore, balancedAccuracyScore, cohenKappaScore, hammingLoss, matthewsCorrcoef, } from './matrix-scores.js';
export { classificationReport } from './report.js';
export { bestThreshold, confusionMatrixAt, precisionRecallCurve, rocCurve, thresholdTable, } from './thresholds.js';
export type Average = import('./types.js').Average;
export type Averages = import('./types.js').Averages;
export type ClassReport = import('./types.js').ClassReport;
export type Comparison = import('./compare.js').Comparison;
export type Interval = import('./intervals.js').Interval;
export type Label = import('./types.js').Label;
export type LabelInput = import('./types.js').LabelInput;
export type LabelSets = import('./types.js').LabelSets;
export type Labels = import('./types.js').Labels;
export type MatrixJSON = import('./types.js').MatrixJSON;
export type MultilabelReport = import('./types.js').MultilabelReport;
export type Note = import('./types.js').Note;
export type Report = import('./types.js').Report;
export type ScoreOptions<A extends Average = Average> = import('./types.js').ScoreOptions<A>;
export type Scores = import('./types.js').Scores;
export type ThresholdTable = import('./thresholds.js').ThresholdTable;
export type Weights = import('./types.js').Weights;
/** @typedef {import('./types.js').Average} Average */
/** @typedef {import('./types.js').Averages} Averages */
/** @typedef {import('./types.js').ClassReport} ClassReport */
/** @typedef {import('./compare.js').Comparison} Comparison */
/** @typedef {import('./intervals.js').Interval} Interval */
/** @typedef {import('./types.js').Label} Label */
/** @typedef {import('./types.js').LabelInput} LabelInput */
/** @typedef {import('./types.js').LabelSets} LabelSets */
/** @typedef {import('./types.js').Labels} Labels */
/** @typedef {import('./types.js').MatrixJSON} MatrixJSON */
/** @typedef {import('./types.js').MultilabelReport} MultilabelReport */
/** @typedef {import('./types.js').Note} Note */
/** @typedef {import('./types.js').Report} Report */
/**
 * @template {Average} [A=Average]
 * @typedef {import('./types.js').ScoreOptions<A>} ScoreOptions
 */
/** @typedef {import('./types.js').Scores} Scores */
/** @typedef {import('./thresholds.js').ThresholdTable} ThresholdTable */
/** @typedef {import('./types.js').Weights} Weights */

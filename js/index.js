export {
  f1Score,
  fbetaOf,
  fbetaScore,
  jaccardScore,
  multilabelConfusionMatrix,
  precisionRecallFscoreSupport,
  precisionScore,
  recallScore,
  specificityScore,
} from './class-scores.js';
export { compareCounts, compareModels } from './compare.js';
export { ConfusionMatrix, confusionMatrix } from './confusion-matrix.js';
export { averagePrecisionScore, rocAucScore } from './curve-areas.js';
export { F1Error } from './errors.js';
export { formatReport } from './format/report.js';
export {
  accuracyScore,
  balancedAccuracyScore,
  cohenKappaScore,
  hammingLoss,
  matthewsCorrcoef,
} from './matrix-scores.js';
export { classificationReport } from './report.js';
export {
  bestThreshold,
  confusionMatrixAt,
  precisionRecallCurve,
  rocCurve,
  thresholdTable,
} from './thresholds.js';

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

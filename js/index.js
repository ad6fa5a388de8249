export { ConfusionMatrix, confusionMatrix } from './count/confusion-matrix.js';
export { EntityCounter, entitiesOf, entityReport } from './entities/counter.js';
export { F1Error } from './errors.js';
export { formatReport } from './format/report.js';
export { bestThreshold } from './metrics/best-threshold.js';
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
} from './metrics/class-scores.js';
export { averagePrecisionScore, rocAucScore } from './metrics/curve-areas.js';
export {
  accuracyScore,
  balancedAccuracyScore,
  cohenKappaScore,
  hammingLoss,
  matthewsCorrcoef,
} from './metrics/matrix-scores.js';
export { classificationReport } from './metrics/report.js';
export {
  confusionMatrixAt,
  precisionRecallCurve,
  rocCurve,
  thresholdTable,
} from './metrics/thresholds.js';
export { argmax } from './probabilities/argmax.js';
export { calibration, confidentMistakes } from './probabilities/confidence.js';
export { brierScoreLoss, logLoss, topKAccuracyScore } from './probabilities/losses.js';
export { compareCounts } from './stats/compare.js';
export { compareModels } from './stats/compare-models.js';

/** @typedef {import('./types.js').Average} Average */
/** @typedef {import('./types.js').Averages} Averages */
/** @typedef {import('./probabilities/confidence.js').Calibration} Calibration */
/** @typedef {import('./types.js').ClassReport} ClassReport */
/** @typedef {import('./stats/compare.js').Comparison} Comparison */
/** @typedef {import('./entities/types.js').Entity} Entity */
/** @typedef {import('./entities/types.js').EntityReport} EntityReport */
/** @typedef {import('./stats/intervals.js').Interval} Interval */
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
/** @typedef {import('./metrics/thresholds.js').ThresholdTable} ThresholdTable */
/** @typedef {import('./types.js').Weights} Weights */

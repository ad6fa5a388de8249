// Written by `npm run build:js` from the sources in js/.
import {
  averagePrecisionScore,
  bestThreshold,
  compareCounts,
  compareModels,
  confusionMatrixAt,
  formatReport,
  precisionRecallCurve,
  rocAucScore,
  rocCurve,
  thresholdTable
} from "./chunk-VTVYRL6F.js";
import {
  ConfusionMatrix,
  F1Error,
  OUTCOME_LENGTH,
  accuracy,
  averageScore,
  balancedAccuracy,
  cellsFor,
  checkAverage,
  checkBeta,
  checkChoice,
  checkOneLabelAverage,
  checkOptions,
  checkZeroDivision,
  classScores,
  classificationReport,
  confusionMatrix,
  fbetaOfRates,
  hamming,
  isMultilabel,
  kappa,
  matthews,
  outcomesFor,
  outcomesOfCells,
  positiveClass,
  show,
  showAll,
  supports,
  tally,
  tallyMultilabel,
  toLabelList
} from "./chunk-QGPCUSRJ.js";

// js/class-scores.js
var OPTIONS = ["average", "labels", "posLabel", "sampleWeight", "zeroDivision"];
var BETA_OPTIONS = [...OPTIONS, "beta"];
function precisionScore(yTrue, yPred, options) {
  return scoreLabels("precision", yTrue, yPred, options);
}
function recallScore(yTrue, yPred, options) {
  return scoreLabels("recall", yTrue, yPred, options);
}
function specificityScore(yTrue, yPred, options) {
  return scoreLabels("specificity", yTrue, yPred, options);
}
function f1Score(yTrue, yPred, options) {
  return scoreLabels("fbeta", yTrue, yPred, options);
}
function fbetaScore(yTrue, yPred, options) {
  const given = checkOptions(options, BETA_OPTIONS);
  return prepare(yTrue, yPred, given, checkBeta(given.beta), "binary").score("fbeta");
}
function fbetaOf(precision, recall, options) {
  const { beta = 1 } = checkOptions(options, ["beta"]);
  return fbetaOfRates(
    checkRate("precision", precision),
    checkRate("recall", recall),
    checkBeta(beta)
  );
}
function jaccardScore(yTrue, yPred, options) {
  return scoreLabels("jaccard", yTrue, yPred, options);
}
function precisionRecallFscoreSupport(yTrue, yPred, options) {
  const given = checkOptions(options, BETA_OPTIONS);
  const { score, support } = prepare(yTrue, yPred, given, checkBeta(given.beta ?? 1), "none");
  return {
    precision: score("precision"),
    recall: score("recall"),
    fscore: score("fbeta"),
    support: (
      /** @type {A extends 'none' ? number[] : null} */
      support()
    )
  };
}
function multilabelConfusionMatrix(yTrue, yPred, options) {
  const given = checkOptions(options, ["labels", "sampleWeight"]);
  const { outcomes } = prepare(yTrue, yPred, given, 1, "none");
  return Array.from({ length: outcomes.length / OUTCOME_LENGTH }, (_, i) => {
    const [tp, fp, fn, tn] = outcomes.subarray(i * OUTCOME_LENGTH);
    return [
      [tn, fp],
      [fn, tp]
    ];
  });
}
function scoreLabels(metric, yTrue, yPred, options) {
  return prepare(yTrue, yPred, checkOptions(options, OPTIONS), 1, "binary").score(metric);
}
function prepare(yTrue, yPred, options, beta, defaultAverage) {
  const { average: givenAverage = defaultAverage, labels, posLabel, sampleWeight } = options;
  const average = checkAverage(givenAverage, posLabel);
  const settings = { beta, zeroDivision: checkZeroDivision(options.zeroDivision) };
  const listed = labels == null ? void 0 : toLabelList(labels);
  const { outcomes, samples } = isMultilabel(yTrue, yPred) ? countLabelSets(yTrue, yPred, average, { ...settings, listed, sampleWeight }) : countLabels(yTrue, yPred, average, { listed, posLabel, sampleWeight });
  const score = (metric) => {
    if (average === "samples") return samples?.[metric];
    if (average === "none") return classScores(outcomes, metric, settings);
    return averageScore(outcomes, metric, average === "binary" ? "micro" : average, settings);
  };
  return {
    outcomes,
    support: () => average === "none" ? supports(outcomes) : null,
    score: (
      /** @type {(metric: Metric) => Score<A>} */
      score
    )
  };
}
function countLabels(yTrue, yPred, average, { listed, posLabel, sampleWeight }) {
  checkOneLabelAverage(average);
  const counted = tally(yTrue, yPred, { sampleWeight });
  const wanted = average === "binary" ? [positiveClass(counted.labels, posLabel)] : listed;
  return { outcomes: wanted ? outcomesFor(counted, wanted) : counted.outcomes, samples: void 0 };
}
function countLabelSets(yTrue, yPred, average, options) {
  if (average === "binary") {
    throw new F1Error(
      "not-binary",
      'average is "binary", but the data is multi-label. Set average to "macro", "micro", "weighted", "samples" or "none".'
    );
  }
  const counted = tallyMultilabel(yTrue, yPred, { ...options, scoresRows: average === "samples" });
  const { listed } = options;
  return {
    outcomes: listed ? outcomesFor(counted, listed) : counted.outcomes,
    samples: counted.samples
  };
}
function checkRate(argument, value) {
  if (typeof value === "number" && value >= 0 && value <= 1) return value;
  const message = `${argument} is ${show(value)}. Give a number from 0 to 1.`;
  throw new F1Error("bad-input", message, { argument, value });
}

// js/matrix-scores.js
function outcomesOf(yTrue, yPred, options) {
  return tally(yTrue, yPred, checkOptions(options, ["sampleWeight"])).outcomes;
}
function rowScoresOf(yTrue, yPred, options) {
  return tallyMultilabel(yTrue, yPred, checkOptions(options, ["sampleWeight"]));
}
function accuracyScore(yTrue, yPred, options) {
  if (isMultilabel(yTrue, yPred)) return rowScoresOf(yTrue, yPred, options).accuracy;
  return accuracy(outcomesOf(yTrue, yPred, options));
}
function hammingLoss(yTrue, yPred, options) {
  if (isMultilabel(yTrue, yPred)) return rowScoresOf(yTrue, yPred, options).hammingLoss;
  return hamming(outcomesOf(yTrue, yPred, options));
}
function matthewsCorrcoef(yTrue, yPred, options) {
  return matthews(outcomesOf(yTrue, yPred, options), 0);
}
function balancedAccuracyScore(yTrue, yPred, options) {
  const { sampleWeight, adjusted = false } = checkOptions(options, ["sampleWeight", "adjusted"]);
  checkChoice("adjusted", adjusted, [true, false]);
  return balancedAccuracy(tally(yTrue, yPred, { sampleWeight }).outcomes, adjusted);
}
function cohenKappaScore(yTrue, yPred, options) {
  const given = checkOptions(options, ["labels", "weights", "sampleWeight"]);
  const weights = given.weights == null ? void 0 : checkChoice(
    "weights",
    given.weights,
    /** @type {const} */
    ["linear", "quadratic"]
  );
  const listed = given.labels == null ? void 0 : toLabelList(given.labels);
  const keepCells = Boolean(listed ?? weights);
  const counted = tally(yTrue, yPred, { sampleWeight: given.sampleWeight, keepCells });
  if (listed) {
    const cells = cellsFor(counted, listed);
    return kappa(outcomesOfCells(cells, listed.length), cells, weights);
  }
  if (weights) checkEvenScale(counted.labels);
  return kappa(counted.outcomes, counted.cells, weights);
}
function checkEvenScale(classes) {
  const [first] = classes;
  if (typeof first === "number" && classes.at(-1) === first + classes.length - 1) return;
  throw new F1Error(
    "needs-labels",
    `Weighted kappa needs the order of the classes ${showAll(classes)}. Set labels to every step of the scale, lowest first.`,
    { classes }
  );
}
export {
  ConfusionMatrix,
  F1Error,
  accuracyScore,
  averagePrecisionScore,
  balancedAccuracyScore,
  bestThreshold,
  classificationReport,
  cohenKappaScore,
  compareCounts,
  compareModels,
  confusionMatrix,
  confusionMatrixAt,
  f1Score,
  fbetaOf,
  fbetaScore,
  formatReport,
  hammingLoss,
  jaccardScore,
  matthewsCorrcoef,
  multilabelConfusionMatrix,
  precisionRecallCurve,
  precisionRecallFscoreSupport,
  precisionScore,
  recallScore,
  rocAucScore,
  rocCurve,
  specificityScore,
  thresholdTable
};

// Every function that scores labels, with the options that select its variants.
import * as f1 from '../../js/index.js';

const AVERAGES = ['micro', 'macro', 'weighted', 'none'].map((average) => ({ average }));
const withoutLabels = ({ classes, notes, ...scores }) => ({
  ...scores,
  classes: classes.map(({ label, ...rest }) => rest),
  notes: notes.map(({ code }) => code),
});

/** Scores that tie often, made from the predicted label's place in the list. */
const fromScores =
  (name) =>
  (yTrue, yPred, { labels, ...options }) => {
    const guesses = Array.from(yPred.data ?? yPred, (label) => String([label].flat()[0]));
    const places = guesses.map((guess) => labels.map(String).indexOf(guess));
    if (options.average || options.logits) {
      const scores = places.map((place) => labels.map((_, column) => -Math.abs(place - column)));
      return f1[name](yTrue, scores, { logits: false, ...options, labels });
    }
    // The positive class must be in the truth, whatever its name: the first listed one that is.
    const truths = Array.from(yTrue.data ?? yTrue, (label) => String([label].flat()[0]));
    const given = { ...options, posLabel: labels.find((label) => truths.includes(String(label))) };
    return f1[name](yTrue, places, ...(name === 'confusionMatrixAt' ? [2, given] : [given]));
  };
const scored = (name, entry) => ({ [name]: { ...entry, call: fromScores(name) } });
const sortedCells = (matrix) =>
  matrix
    .toArray()
    .flat()
    .sort((a, b) => a - b);

/**
 * `plain` turns a result into bare numbers. `takesLabels` and `takesWeights` say whether those are
 * options. `multilabel` lists the variants for multi-label data. `call` stands in for a function
 * that takes other arguments than two lists of labels.
 */
const BY_CLASS = { variants: AVERAGES, multilabel: [...AVERAGES, { average: 'samples' }] };
const withBeta = (variants) => variants.map((options) => ({ ...options, beta: 2 }));
const TABLE = {
  precisionScore: BY_CLASS,
  recallScore: BY_CLASS,
  specificityScore: BY_CLASS,
  f1Score: BY_CLASS,
  fbetaScore: { variants: withBeta(AVERAGES), multilabel: withBeta(BY_CLASS.multilabel) },
  jaccardScore: BY_CLASS,
  precisionRecallFscoreSupport: BY_CLASS,
  accuracyScore: { takesLabels: false, multilabel: [{}] },
  hammingLoss: { takesLabels: false, multilabel: [{}] },
  matthewsCorrcoef: { takesLabels: false },
  balancedAccuracyScore: { takesLabels: false },
  cohenKappaScore: { variants: [{}, { weights: 'linear' }, { weights: 'quadratic' }] },
  confusionMatrix: { plain: (matrix) => matrix.toArray() },
  multilabelConfusionMatrix: { multilabel: [{}] },
  classificationReport: { plain: withoutLabels, multilabel: [{ beta: 2 }] },
  ...scored('rocAucScore', {
    variants: [{}, { maxFpr: 0.3 }, ...AVERAGES, { average: 'weighted', multiClass: 'ovo' }],
  }),
  ...scored('averagePrecisionScore', { variants: [{}, ...AVERAGES] }),
  ...scored('logLoss', { variants: [{ logits: true }] }),
  ...scored('brierScoreLoss', { variants: [{ logits: true }] }),
  ...scored('rocCurve'),
  ...scored('precisionRecallCurve'),
  ...scored('bestThreshold', { variants: [{}, { minRecall: 0.7 }] }),
  ...scored('thresholdTable'),
  ...scored('confusionMatrixAt', { plain: sortedCells }),
  compareModels: {
    variants: [{ metric: 'accuracy' }, ...AVERAGES.slice(0, 3)],
    takesWeights: false,
    call: (yTrue, yPred, options) => f1.compareModels(yTrue, yPred, yTrue, options),
    plain: ({ notes, ...result }) => result,
  },
};

export const TABLE_NAMES = Object.keys(TABLE);

const INTERVALS = {
  variants: AVERAGES,
  takesWeights: false,
  call: (yTrue, yPred, options) => f1.confusionMatrix(yTrue, yPred).interval('f1', options),
  plain: (result) => [result].flat().map(({ value, low, high }) => [value, low, high]),
};

function metricsOf(name, entry, variants) {
  const {
    takesLabels = true,
    takesWeights = true,
    call = f1[name],
    plain = (result) => result,
  } = entry;
  return variants.map((variant) => ({
    name: `${name} ${JSON.stringify(variant)}`,
    takesWeights,
    score: (yTrue, yPred, { labels, ...options }) =>
      plain(call(yTrue, yPred, { ...variant, ...options, ...(takesLabels && { labels }) })),
  }));
}

const entries = Object.entries({ ...TABLE, interval: INTERVALS });
export const METRICS = entries.flatMap(([name, entry]) =>
  metricsOf(name, entry, entry.variants ?? [{}]),
);
export const MULTILABEL_METRICS = entries.flatMap(([name, entry]) =>
  metricsOf(name, entry, entry.multilabel ?? []),
);

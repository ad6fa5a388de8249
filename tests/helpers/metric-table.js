// Every function that scores labels, with the options that select its variants.
import * as f1 from '../../js/index.js';

const AVERAGES = ['micro', 'macro', 'weighted', 'none'].map((average) => ({ average }));
const withoutLabels = ({ classes, notes, ...scores }) => ({
  ...scores,
  classes: classes.map(({ label, ...rest }) => rest),
  notes: notes.map(({ code }) => code),
});

/** `plain` turns a result into bare numbers. `takesLabels` says whether `labels` is an option. */
const TABLE = {
  precisionScore: { variants: AVERAGES },
  recallScore: { variants: AVERAGES },
  specificityScore: { variants: AVERAGES },
  f1Score: { variants: AVERAGES },
  fbetaScore: { variants: AVERAGES.map((options) => ({ ...options, beta: 2 })) },
  jaccardScore: { variants: AVERAGES },
  precisionRecallFscoreSupport: { variants: AVERAGES },
  accuracyScore: { takesLabels: false },
  hammingLoss: { takesLabels: false },
  matthewsCorrcoef: { takesLabels: false },
  balancedAccuracyScore: { takesLabels: false },
  cohenKappaScore: { variants: [{}, { weights: 'linear' }, { weights: 'quadratic' }] },
  confusionMatrix: { plain: (matrix) => matrix.toArray() },
  multilabelConfusionMatrix: {},
  classificationReport: { plain: withoutLabels },
};

export const TABLE_NAMES = Object.keys(TABLE);

export const METRICS = Object.entries(TABLE).flatMap(([name, entry]) => {
  const { variants = [{}], takesLabels = true, plain = (result) => result } = entry;
  return variants.map((variant) => ({
    name: `${name} ${JSON.stringify(variant)}`,
    score: (yTrue, yPred, { labels, ...options }) =>
      plain(f1[name](yTrue, yPred, { ...variant, ...options, ...(takesLabels && { labels }) })),
  }));
});

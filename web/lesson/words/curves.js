// What the widgets on curves and calibration say.
import { wording } from '../../language.js';

export const CURVES = wording({
  threshold: { en: 'Threshold', zh: '阈值' },
  share: { en: 'Share of spam', zh: '垃圾邮件比例' },
  roc: { en: 'ROC', zh: 'ROC 曲线' },
  pr: { en: 'Precision-recall', zh: 'P-R 曲线' },
  fpr: { en: 'False positive rate', zh: '假正例率' },
  guessing: { en: 'Guessing', zh: '瞎猜' },
  evenMix: { en: 'At 50% spam', zh: '垃圾邮件占 50% 时' },
  rocPlot: {
    en: 'The ROC curve arches above the diagonal. It is the same at every share of spam.',
    zh: 'ROC 曲线拱在对角线上方，不随垃圾邮件的比例变化。',
  },
  prPlot: {
    en: 'Precision steps down as recall rises. The rarer the spam, the lower the whole curve lies.',
    zh: '召回率升高时，精确率逐级下降。垃圾邮件越少，整条曲线越低。',
  },
  reading: {
    en: 'The mail holds 100 spam emails and {normal} normal ones. The filter catches {tp} of the spam. False alarms: {fp}.',
    zh: '现在有 100 封垃圾邮件、{normal} 封正常邮件。过滤器拦对 {tp} 封，误报 {fp} 封。',
  },
});

export const CALIBRATION = wording({
  boldness: { en: 'The filter is', zh: '过滤器的口气' },
  manners: {
    en: ['very timid', 'timid', 'honest', 'boastful', 'very boastful'],
    zh: ['很保守', '保守', '如实', '自负', '很自负'],
  },
  promised: { en: 'Score: the chance it promises', zh: '得分（它说的概率）' },
  observed: { en: 'Share that is spam', zh: '垃圾邮件的实际比例' },
  calibrated: { en: 'Calibrated', zh: '说到做到' },
  filter: { en: 'The filter', zh: '过滤器' },
  error: { en: 'Calibration error', zh: '校准误差' },
  f1: { en: 'F1 at a threshold of 0.5', zh: '阈值为 0.5 时的 F1' },
  plot: {
    en: 'The share of spam in each group, against its mean score. Calibrated scores lie on the diagonal.',
    zh: '每组邮件的平均得分与垃圾邮件的实际比例。校准良好时，各点落在对角线上。',
  },
  reading: {
    en: 'Of its top group, the filter says “{promised}% are spam”. In truth, {observed}% are.',
    zh: '对得分最高的一组，过滤器说“{promised}% 是垃圾邮件”，实际是 {observed}%。',
  },
});

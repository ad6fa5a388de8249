// The cards of scores: curves, calibration and the most confident mistakes.
import { wording } from '../../../web/language.js';

export const WORDS = wording({
  curves: { en: 'Threshold and curves', zh: '阈值与曲线' },
  scoresOf: { en: 'Scores for class', zh: '分数对应类别' },
  cutBehind: {
    /** @param {string} threshold */
    en: (threshold) => `The threshold ${threshold} gives the predictions as they were read.`,
    zh: (threshold) => `读入的预测与阈值 ${threshold} 得出的预测一致。`,
  },
  noCut: {
    en: 'No threshold gives the predictions as they were read, so the matrix here differs from the one above until you move the slider.',
    zh: '没有哪个阈值能得出读入的那组预测，所以在拖动滑块之前，这里的矩阵与上方的不同。',
  },
  againstTheRest: {
    /** @param {string} label */
    en: (label) =>
      `This sets ${label} against the rest by its own score. It does not change the results above.`,
    zh: (label) => `这里只按${label}自己的分数把它与其余样本分开，不影响上方的结果。`,
  },

  seek: { en: 'Goal', zh: '目标' },
  bestF: {
    /** @param {string} f */
    en: (f) => `The best ${f}`,
    zh: (f) => `${f} 最高`,
  },
  goals: {
    en: {
      minPrecision: 'The most recall',
      minRecall: 'The most precision',
      costs: 'The least cost',
    },
    zh: { minPrecision: '召回率最高', minRecall: '精确率最高', costs: '总代价最低' },
  },
  atLeast: {
    en: { minPrecision: 'Precision at least', minRecall: 'Recall at least' },
    zh: { minPrecision: '精确率不低于', minRecall: '召回率不低于' },
  },
  costOf: {
    /** @param {string} outcome */
    en: (outcome) => `Cost of an ${outcome}`,
    zh: (outcome) => `每个 ${outcome} 的代价`,
  },
  unreached: {
    en: 'No threshold reaches that; this comes closest. ',
    zh: '没有阈值能达到，最接近的是：',
  },
  reached: {
    /** @type {(threshold: string, precision: string, recall: string, cost: string) => string} */
    en: (threshold, precision, recall, cost) =>
      `At ${threshold}: precision ${precision}, recall ${recall}${cost && `, cost ${cost}`}.`,
    zh: (threshold, precision, recall, cost) =>
      `阈值 ${threshold}，精确率 ${precision}，召回率 ${recall}${cost && `，代价 ${cost}`}。`,
  },
  eachThreshold: { en: 'A threshold for each label', zh: '各标签的阈值' },
  label: { en: 'Label', zh: '标签' },
  threshold: { en: 'Threshold', zh: '阈值' },
  closest: { en: '(not reached)', zh: '（未达到）' },

  calibration: { en: 'Can the probabilities be trusted?', zh: '概率可信吗？' },
  reliability: { en: 'Reliability diagram', zh: '可靠性图' },
  perfect: { en: 'Perfect calibration', zh: '完全校准' },
  given: {
    /** @param {string} label Empty where the bins are of the chosen class. */
    en: (label) => `Probability given to ${label || 'the chosen class'}`,
    zh: (label) => `模型给${label || '所选类别'}的概率`,
  },
  observed: {
    /** @param {string} label */
    en: (label) => `Share that is ${label || 'right'}`,
    zh: (label) => (label ? `实际为${label}的比例` : '实际正确的比例'),
  },
  holds: {
    en: 'No gap between the probabilities and what happened is larger than chance could make with this many rows.',
    zh: '以现有的样本量来看，概率与实际情况的差距都在随机波动的范围内。',
  },
  gap: {
    /** @type {(rows: string, given: string, found: string, label: string, isHigh: boolean) => string} */
    en: (rows, given, found, label, isHigh) =>
      `The clearest gap is a probability that is too ${isHigh ? 'high' : 'low'}: where the model gave ${label || 'its choice'} about ${given}, ${found} of ${rows} rows were ${label || 'right'}.`,
    zh: (rows, given, found, label, isHigh) =>
      `最明显的差距是概率偏${isHigh ? '高' : '低'}：模型给${label || '所选类别'}约 ${given} 的 ${rows} 条样本中，${label ? `实际为${label}` : '预测正确'}的占 ${found}。`,
  },
  bars: {
    en: 'The grey bars show how many rows each point has.',
    zh: '灰色柱表示每个点的样本量。',
  },

  mistakes: { en: 'Most confident mistakes', zh: '最有把握的错误' },
  checkThese: {
    en: 'Check these by hand: when a good model is this sure, it is often the label that is wrong.',
    zh: '建议人工核对：好的模型如此有把握时，错的往往是标注。',
  },
  mistakeColumns: {
    en: ['True', 'Predicted', 'Confidence'],
    zh: ['真实', '预测', '置信度'],
  },
});

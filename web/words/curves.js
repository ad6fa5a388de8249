import { wording } from '../language.js';

export const WORDS = wording({
  threshold: { en: 'Threshold', zh: '阈值' },
  exactThreshold: { en: 'Exact threshold', zh: '阈值的精确值' },
  goToBest: {
    /** @type {(f: string, score: string, threshold: string) => string} */
    en: (f, score, threshold) => `Best ${f}: ${score} at ${threshold}`,
    zh: (f, score, threshold) => `最佳 ${f}：${score}（阈值 ${threshold}）`,
  },
  goTo: {
    /** @param {string} threshold */
    en: (threshold) => `Go to ${threshold}`,
    zh: (threshold) => `把阈值设为 ${threshold}`,
  },
  sought: { en: 'goal', zh: '目标' },
  save: {
    /** @type {(title: string, format: string) => string} */
    en: (title, format) => `Save “${title}” as ${format}`,
    zh: (title, format) => `把“${title}”保存为 ${format}`,
  },
  best: { en: 'best', zh: '最佳' },
  atThreshold: { en: 'At this threshold', zh: '当前阈值下' },
  byThreshold: { en: 'Scores against the threshold', zh: '指标随阈值的变化' },
  prCurve: { en: 'Precision–recall curve', zh: 'P-R 曲线' },
  rocCurve: { en: 'ROC curve', zh: 'ROC 曲线' },
  averagePrecision: { en: 'Average precision', zh: '平均精确率' },
  score: { en: 'Score', zh: '指标值' },
  fpr: { en: 'False positive rate', zh: '假正例率' },
  tpr: { en: 'True positive rate', zh: '真正例率' },
  positive: { en: 'positive', zh: '正类' },
  rest: { en: 'the rest', zh: '其余' },
  flatters: {
    en: 'A threshold picked on these rows flatters their score. To report one, pick it on other data.',
    zh: '在这批数据上挑出的阈值，会让这批数据的得分偏高。正式报告时，请另用验证集选阈值。',
  },
});

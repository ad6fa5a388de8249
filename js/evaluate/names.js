// What each figure is called. It imports no code, so a page can name figures that a worker computed.

/** @import { Figure } from './types.js' */

/** @typedef {keyof typeof NAMES} FigureId */

/** In English and Chinese. `{f}` is F1, F2 and so on, or Dice; `{name}` is that field of the figure. */
const NAMES = {
  entityF1: ['entity {f}', '实体级 {f}'],
  entityPrecision: ['entity precision', '实体级精确率'],
  entityRecall: ['entity recall', '实体级召回率'],
  precision: ['precision of {label}', '{label} 的精确率'],
  recall: ['recall of {label}', '{label} 的召回率'],
  f1: ['{f} of {label}', '{label} 的 {f}'],
  iou: ['IoU of {label}', '{label} 的 IoU'],
  meanIou: ['mean IoU', '平均 IoU（mIoU）'],
  accuracy: ['accuracy', '准确率'],
  subsetAccuracy: ['subset accuracy', '完全匹配率'],
  microF1: ['micro {f}', '微平均 {f}'],
  macroF1: ['macro {f}', '宏平均 {f}'],
  trueClassesF1: ['macro {f} over true classes', '真实类别的宏平均 {f}'],
  weightedF1: ['weighted {f}', '加权平均 {f}'],
  f1OfMacroAverages: ['{f} of macro averages', '另一种宏 {f}'],
  samplesF1: ['samples {f}', '样本平均 {f}'],
  hammingLoss: ['Hamming loss', '汉明损失'],
  balancedAccuracy: ['balanced accuracy', '平衡准确率'],
  mcc: ['MCC', 'MCC 系数'],
  kappa: ['kappa', 'Kappa 系数'],
  tokenAccuracy: ['token accuracy', '词元级准确率'],
  tokenF1: ['token {f} without O', '词元级 {f}（不含 O）'],
  rocAuc: ['ROC AUC of {label}', '{label} 的 ROC AUC'],
  averagePrecision: ['average precision of {label}', '{label} 的平均精确率'],
  macroRocAuc: ['ROC AUC (macro)', '宏平均 ROC AUC'],
  macroAveragePrecision: ['average precision (macro)', '各类别平均精确率的均值'],
  bestF1: [
    'best {f} of {label}, at threshold {threshold}',
    '{label} 的最佳 {f}（阈值 {threshold}）',
  ],
  topK: ['top-{k} accuracy', 'Top-{k} 准确率'],
  logLoss: ['log loss', '对数损失'],
  brier: ['Brier score', 'Brier 分数'],
  ece: ['calibration error (ECE)', '校准误差（ECE）'],
};

/**
 * A figure's name, as it stands inside a sentence. It may hold a user's label: show it as text.
 * @param {Omit<Figure, 'value'>} figure
 * @param {'en' | 'zh'} [language]
 */
export function figureName(figure, language = 'en') {
  /** @type {Record<string, unknown>} */
  const fields = { ...figure, f: figure.isDice && !figure.beta ? 'Dice' : `F${figure.beta ?? 1}` };
  const name = NAMES[figure.id]?.[language === 'zh' ? 1 : 0] ?? String(figure.id);
  return name.replace(/\{(\w+)\}/g, (_, field) => String(fields[field]));
}

/**
 * A figure's id as options spell it: `macroF1` is `macro-f1`.
 * @param {string} id
 */
export const optionSpelling = (id) => id.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

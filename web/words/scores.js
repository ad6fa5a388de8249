import { wording } from '../language.js';

/** @typedef {(text: string) => string} OfOne */

/** The names of the scores. */
export const NAMES = wording({
  accuracy: { en: 'Accuracy', zh: '准确率' },
  subsetAccuracy: { en: 'Exact match', zh: '完全匹配率' },
  balancedAccuracy: { en: 'Balanced accuracy', zh: '平衡准确率' },
  precision: { en: 'Precision', zh: '精确率' },
  recall: { en: 'Recall', zh: '召回率' },
  specificity: { en: 'Specificity', zh: '特异度' },
  iou: { en: 'IoU', zh: 'IoU' },
  macroPrecision: { en: 'Macro precision', zh: '宏精确率' },
  macroRecall: { en: 'Macro recall', zh: '宏召回率' },
  hammingLoss: { en: 'Hamming loss', zh: '汉明损失' },
  mcc: { en: 'MCC', zh: 'MCC 系数' },
  kappa: { en: 'Kappa', zh: 'Kappa 系数' },
  support: { en: 'Support', zh: '样本数' },
});

/** The name of each variant of a score, such as F1. */
export const VARIANTS = wording({
  entity: {
    /** @type {OfOne} */
    en: (f) => `Entity ${f}`,
    zh: (f) => `实体级 ${f}`,
  },
  binary: {
    /** @type {OfOne} */
    en: (f) => `Binary ${f}`,
    zh: (f) => `二分类 ${f}`,
  },
  micro: {
    /** @type {OfOne} */
    en: (f) => `Micro ${f}`,
    zh: (f) => `微平均 ${f}`,
  },
  macro: {
    /** @type {OfOne} */
    en: (f) => `Macro ${f}`,
    zh: (f) => `宏平均 ${f}`,
  },
  trueClasses: {
    /** @type {OfOne} */
    en: (f) => `Macro ${f}, true classes`,
    zh: (f) => `真实类别的宏 ${f}`,
  },
  weighted: {
    /** @type {OfOne} */
    en: (f) => `Weighted ${f}`,
    zh: (f) => `加权平均 ${f}`,
  },
  ofMacroAverages: {
    /** @type {OfOne} */ en: (f) => `The other macro ${f}`,
    zh: (f) => `另一种宏 ${f}`,
  },
  samples: {
    /** @type {OfOne} */
    en: (f) => `Samples ${f}`,
    zh: (f) => `样本平均 ${f}`,
  },
});

export const WORDS = wording({
  binary: {
    /** @type {OfOne} */ en: (name) => `Class ${name} alone`,
    zh: (name) => `只看正类${name}`,
  },
  entity: { en: 'Whole entities, types pooled (micro)', zh: '整个实体，汇总各类型（微平均）' },
  micro: { en: 'Pool the counts, score once', zh: '先汇总计数，再算一次' },
  macro: { en: 'Every class counts the same', zh: '每个类别同等重要' },
  trueClasses: { en: 'Not those only predicted', zh: '不计只在预测中出现的类别' },
  weighted: { en: 'Classes count by their size', zh: '按各类别的样本数加权' },
  ofMacroAverages: { en: 'From macro precision and recall', zh: '由宏精确率和宏召回率算出' },
  samples: { en: 'Score each row, then average', zh: '逐个样本计算，再取平均' },
  interval: { en: '95% interval', zh: '95% 置信区间' },
  openHint: { en: 'Open a row to see its working', zh: '点开任意一行，查看计算过程' },
  noIntervalForWeights: {
    en: 'No intervals: shares and weights have no sample size',
    zh: '占比和权重不含样本量，无法给出区间',
  },
  noIntervalForBeta: { en: 'Intervals are for β = 1', zh: '仅 β = 1 时给出区间' },
  sameInPython: { en: 'The same number in scikit-learn', zh: '用 scikit-learn 算出同一个数' },
  sameInSeqeval: { en: 'The same number in seqeval', zh: '用 seqeval 算出同一个数' },
  classCount: { en: 'classes', zh: '类别数' },
  rowCount: { en: 'rows', zh: '样本数' },
  row: { en: 'row', zh: '样本' },
  pooled: {
    en: 'TP, FP and FN are each summed over the classes.',
    zh: 'TP、FP、FN 分别是各类别之和。',
  },
  otherMacro: {
    en: 'P and R are macro precision and macro recall. Some papers and textbooks call this “macro F1”; scikit-learn does not.',
    zh: 'P、R 分别是宏精确率和宏召回率。一些论文和教材所说的“宏 F1”指的是它，与 scikit-learn 的定义不同。',
  },
  macroTerms: {
    en: 'One term for each class k, shown rounded.',
    zh: '每个类别 k 各占一项，式中数值已四舍五入。',
  },
  weightedTerms: {
    en: 'One term for each class k, shown rounded; n is its number of true rows.',
    zh: '每个类别 k 各占一项，n 是它的真实样本数，式中数值已四舍五入。',
  },
  indicatorComment: {
    en: 'y_true and y_pred are rows of 0/1, as from MultiLabelBinarizer',
    zh: 'y_true 和 y_pred 是 0/1 矩阵，可由 MultiLabelBinarizer 得到',
  },
  unpredictedComment: {
    en: 'First give each missing prediction a label that no class has',
    zh: '先把缺失的预测填成一个不属于任何类别的标签',
  },

  agree: {
    en: 'Micro and macro nearly agree: here it matters little whether classes count equally or by their size.',
    zh: '这里微平均与宏平均相差无几：各类别是同等对待，还是按计数汇总，对结果影响不大。',
  },
  binaryAlone: {
    /** @type {(own: string, other: string, score: string) => string} */
    en: (own, other, score) =>
      `Binary scores ${own} alone, while the averages also take in ${other}, at ${score}.`,
    zh: (own, other, score) =>
      `二分类只看${own}，几种平均还算上了${other}（${score}），所以结果不同。`,
  },
  rarePullDown: {
    /** @type {(names: string, many: boolean, rows: string, vote: string, score: string) => string} */
    en: (names, many, rows, vote, score) =>
      `Macro is below micro because ${names} ${many ? 'score at most' : 'scores only'} ${score} and, with ${rows} of the true labels, ${many ? 'make' : 'makes'} up ${vote} of the macro mean.`,
    zh: (names, many, rows, vote, score) =>
      `宏平均低于微平均：${names}的得分${many ? '最高也' : ''}只有 ${score}，虽然只占真实标签的 ${rows}，在宏平均里却占 ${vote} 的分量。`,
  },
  weakPullDown: {
    /** @type {(name: string, score: string) => string} */
    en: (name, score) =>
      `Macro is below micro because it gives every class a full share, even the weakest: ${name}, at ${score}.`,
    zh: (name, score) =>
      `宏平均低于微平均：每个类别在宏平均里分量相同，最弱的${name}（${score}）也不例外。`,
  },
  largePullDown: {
    /** @type {(name: string, score: string) => string} */
    en: (name, score) =>
      `Micro is below macro because ${name} scores only ${score} and weighs more in the pooled counts than its one share of the macro mean.`,
    zh: (name, score) =>
      `微平均低于宏平均：${name}的得分只有 ${score}，而它在汇总计数中的分量比在宏平均里更重。`,
  },
  smallLiftUp: {
    /** @type {(name: string, score: string) => string} */
    en: (name, score) =>
      `Macro is above micro because ${name} scores ${score} and gets a full share of the macro mean, small as it is.`,
    zh: (name, score) =>
      `宏平均高于微平均：${name}的得分高达 ${score}，虽然样本不多，在宏平均里却与其他类别分量相同。`,
  },
  microIsAccuracy: {
    en: 'Micro equals accuracy, since each error is one FP and one FN.',
    zh: '微平均等于准确率，因为每错一个样本，恰好产生一个 FP 和一个 FN。',
  },
  microWithoutClasses: {
    en: 'Micro need not equal accuracy, since some classes are left out.',
    zh: '有类别未计入平均，所以微平均不一定等于准确率。',
  },
  microWithUnpredicted: {
    en: 'Micro need not equal accuracy, since a missing prediction is an FN with no FP.',
    zh: '缺失的预测只算 FN、不算 FP，所以微平均不一定等于准确率。',
  },
  microWithSets: {
    en: 'Micro is not accuracy here, since a row can be partly right.',
    zh: '多标签样本可以只对一部分，所以微平均不等于准确率。',
  },
  sentenceGap: { en: ' ', zh: '' },

  classes: { en: 'Scores of each class', zh: '各类别的指标' },
  class: { en: 'Class', zh: '类别' },
  include: {
    /** @type {OfOne} */ en: (name) => `Count ${name} in the averages`,
    zh: (name) => `把 ${name} 计入平均`,
  },
  filter: { en: 'Filter the classes', zh: '筛选类别' },
  more: {
    /** @type {(shown: string, all: string) => string} */
    en: (shown, all) => `Show more (${shown} of ${all} shown)`,
    zh: (shown, all) => `显示更多（已显示 ${shown} 个，共 ${all} 个）`,
  },
});

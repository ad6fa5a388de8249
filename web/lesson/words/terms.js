// The names that run through the whole lesson.
import { wording } from '../../language.js';

export const TERMS = wording({
  accuracy: { en: 'Accuracy', zh: '准确率' },
  precision: { en: 'Precision', zh: '精确率' },
  recall: { en: 'Recall', zh: '召回率' },
  micro: { en: 'Micro F1', zh: '微平均 F1' },
  macro: { en: 'Macro F1', zh: '宏平均 F1' },
  weighted: { en: 'Weighted F1', zh: '加权平均 F1' },
  all: { en: 'All', zh: '总数' },
  weightedSum: { en: 'sum of size × F1', zh: '各类“样本数 × F1”之和' },
  totalSize: { en: 'sum of sizes', zh: '各类样本数之和' },
  mail: { en: ['spam', 'normal'], zh: ['垃圾', '正常'] },
  animals: { en: ['cat', 'dog', 'fox'], zh: ['猫', '狗', '狐狸'] },
  truth: { en: 'Truth', zh: '真实' },
  predicted: { en: 'Model', zh: '预测' },
  batch: { en: 'Batch {name}', zh: '批次 {name}' },
  reset: { en: 'Start again', zh: '恢复初始值' },
  openInWorkbench: { en: 'Open in the workbench', zh: '在工作台中打开' },
  empty: {
    en: 'The table is empty. Put a number in at least one cell.',
    zh: '表格还是空的，请至少在一格里填上数。',
  },
  mistyped: {
    en: 'A cell holds no number that can be used. Mend it, and the results will come back.',
    zh: '有一格填的数没法用。改好以后，结果就会重新显示。',
  },
  badCounts: {
    en: '“counts” must be {size} rows of {size} numbers, each 0 or more, written as JSON.',
    zh: 'counts 应写成 {size} 行 {size} 列的 JSON 数组，每个数都不小于 0。',
  },
});

/** @typedef {typeof TERMS.en} Terms */

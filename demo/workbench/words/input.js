import { wording } from '../../../web/language.js';

export const WORDS = wording({
  input: { en: 'Input', zh: '输入' },
  modes: {
    en: { boxes: 'Labels or files', grid: 'Type a matrix' },
    zh: { boxes: '标签或文件', grid: '填写矩阵' },
  },
  example: { en: 'Examples', zh: '示例' },
  examples: {
    en: {
      binary: 'Binary',
      imbalance: '90/10 imbalance',
      skewed: 'Three skewed classes',
      entities: 'Entities',
      models: 'Two real models',
      runs: 'LLM runs',
      multilabel: 'Multi-label',
      chinese: 'Chinese labels',
      chineseEntities: 'Chinese entities',
    },
    zh: {
      binary: '二分类',
      imbalance: '90/10 不平衡',
      skewed: '三类偏斜',
      entities: '英文实体',
      models: '两个真实模型',
      runs: '大模型评测',
      multilabel: '多标签',
      chinese: '中文标签',
      chineseEntities: '中文实体',
    },
  },
  moreExamples: { en: 'More', zh: '更多' },
  credit: {
    en: 'Two logistic regressions, cross-validated on Breast Cancer Wisconsin (Diagnostic), by Wolberg, Street and Mangasarian. 1 is malignant.',
    zh: '两个逻辑回归模型在威斯康星乳腺癌诊断数据集（Wolberg、Street、Mangasarian）上的交叉验证结果，1 表示恶性。',
  },
  yTrue: { en: 'True labels', zh: '真实标签' },
  yPred: { en: 'Predicted labels', zh: '预测标签' },
  placeholders: {
    en: {
      yTrue: 'A list of labels, or a whole table or matrix. Paste it, or drop a file.',
      yPred: 'The predictions or scores, in the same order.',
    },
    zh: {
      yTrue: '粘贴一列标签，或整张表格、整个矩阵，也可以把文件拖进来。',
      yPred: '预测结果或分数，顺序与真实标签一致。',
    },
  },
  notNeeded: {
    en: 'Not needed: the other box holds both sides.',
    zh: '无需填写：另一个框里已经包含真实值和预测值。',
  },
  notUsed: {
    en: 'Not used: the other box holds both sides.',
    zh: '未使用：另一个框里已经包含真实值和预测值。',
  },
  useBoth: { en: 'Use both boxes', zh: '两个框都用' },
  askAgain: { en: 'Change my answer', zh: '重新选择' },
  aNumber: {
    en: 'Type a number, such as 0.3, 30% or 3/10.',
    zh: '请输入一个数，如 0.3、30% 或 3/10。',
  },
  numberIn: {
    /** @type {(low: number, high: number) => string} */
    en: (low, high) => `Type a number from ${low} to ${high}.`,
    zh: (low, high) => `请输入 ${low} 到 ${high} 之间的数。`,
  },
  emptyClasses: {
    /** @type {(names: string) => string} */
    en: (names) => `Not scored yet, with no counts: ${names}.`,
    zh: (names) => `${names}还没有任何计数，暂不参与计算。`,
  },
  openFile: { en: 'Open a file', zh: '打开文件' },
  openFileFor: {
    /** @type {(box: string) => string} */
    en: (box) => `Open a file (${box.split(' ')[0].toLowerCase()})`,
    zh: (box) => `打开文件（${box.slice(0, 2)}）`,
  },
  files: {
    /** @type {(count: number, size: string) => string} */
    en: (count, size) => (count > 1 ? `${count} files, ${size}` : size),
    zh: (count, size) => (count > 1 ? `${count} 个文件，共 ${size}` : size),
  },
  pasted: {
    /** @type {(length: string) => string} */
    en: (length) => `Pasted text, ${length} characters`,
    zh: (length) => `已粘贴 ${length} 个字符`,
  },
  edit: { en: 'Edit', zh: '编辑' },
  remove: { en: 'Remove', zh: '移除' },
  showLine: { en: 'Show the line', zh: '定位到该行' },
  adjust: { en: 'Adjust', zh: '调整' },
  swap: { en: 'Swap boxes', zh: '两框互换' },
  clear: { en: 'Clear', zh: '清空' },
  reading: { en: 'Reading…', zh: '正在读取…' },
  cancel: { en: 'Cancel', zh: '取消' },
  classCount: { en: 'Classes', zh: '类别数' },
  classNames: { en: 'Their names', zh: '类别名称' },
  gridHint: {
    en: 'Type counts, or shares such as 0.3. For a larger matrix, paste it as text.',
    zh: '可以填数量，也可以填 0.3 这样的占比。更大的矩阵请直接粘贴文本。',
  },
});

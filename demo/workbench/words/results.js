import { wording } from '../../../web/language.js';

export const WORDS = wording({
  title: { en: 'Confusion matrix and F1', zh: '混淆矩阵与 F1' },
  lede: {
    en: 'Every variant, with its working. Your data never leaves this page.',
    zh: '每一种 F1 都附计算过程。数据只在本页处理，不会上传。',
  },
  waiting: {
    en: {
      empty: 'The results will appear here.',
      slow: 'Working on it…',
      asking: 'The results will appear once the question above is answered.',
      failed: 'No results until the input above can be read.',
      ready: '',
    },
    zh: {
      empty: '结果将显示在这里。',
      slow: '正在计算…',
      asking: '回答上方的问题后，结果将显示在这里。',
      failed: '上方的输入还无法读取，暂时没有结果。',
      ready: '',
    },
  },
  footer: {
    en: 'The numbers follow scikit-learn’s definitions, and are computed in your browser.',
    zh: '各项指标采用 scikit-learn 的定义，全部在你的浏览器里计算。',
  },
  toLesson: { en: 'New to F1? Take the lesson', zh: '刚接触 F1？从教程学起' },
  model: { en: 'Model', zh: '模型' },

  shares: { en: 'What the percentages are shares of', zh: '百分比的计算方式' },
  sharesOf: {
    en: { all: 'Counts', true: 'By row', pred: 'By column' },
    zh: { all: '数量', true: '按行归一', pred: '按列归一' },
  },
  cutAt: {
    /** @type {(threshold: string) => string} */
    en: (threshold) => `Predictions are made from the scores, cut at ${threshold}.`,
    zh: (threshold) => `当前的预测由分数按阈值 ${threshold} 得出。`,
  },
  uncut: { en: 'Undo', zh: '还原' },
  pickHint: {
    en: 'Pick a class for its TP, FP, FN and TN.',
    zh: '点击类别，查看它的 TP、FP、FN、TN。',
  },
  cellHint: { en: ' Pick a cell for its rows.', zh: '点击单元格，查看对应的样本。' },
  setsHint: {
    en: 'This data has no one matrix, so each label has a table of its own.',
    zh: '这类数据没有总的混淆矩阵，每个标签各有一张。',
  },
  label: { en: 'Label', zh: '标签' },
  presence: { en: ['present', 'absent'], zh: ['有', '无'] },
  rowCount: {
    /** @type {(total: string, shown: number) => string} */
    en: (total, shown) =>
      `· ${shown ? `first ${shown} of ` : ''}${total} ${total === '1' ? 'row' : 'rows'}`,
    zh: (total, shown) => `· 共 ${total} 条${shown ? `，显示前 ${shown} 条` : ''}`,
  },
  places: {
    /** @type {(places: number[]) => string} */
    en: (places) => `In the input, at ${places.join(', ')}.`,
    zh: (places) => `在输入中的位置：${places.join('、')}。`,
  },
  truthAndAnswer: { en: ['True', 'Wrong answer'], zh: ['真实类别', '错误的回答'] },
  line: { en: 'Line', zh: '行号' },
  row: { en: 'Row', zh: '序号' },
  count: { en: 'Count', zh: '计数' },
  weight: { en: 'Weight', zh: '权重' },
  score: {
    /** @type {(label: string) => string} */
    en: (label) => `Score of ${label}`,
    zh: (label) => `${label}的分数`,
  },
  text: { en: 'In the input', zh: '原始内容' },
  close: { en: 'Close', zh: '收起' },

  variants: { en: 'F1 variants', zh: '各种 F1' },
  beta: {
    en: 'β: how many times as much recall matters as precision',
    zh: 'β：召回率的重要性是精确率的几倍',
  },
  betaMeans: {
    /** @type {(beta: number) => string} */
    en: (beta) => (beta === 1 ? '' : `Favours ${beta > 1 ? 'recall' : 'precision'}`),
    zh: (beta) => (beta === 1 ? '' : `更看重${beta > 1 ? '召回率' : '精确率'}`),
  },
  zeroDivision: { en: '0/0 counts as', zh: '0/0 记为' },
  leftOut: { en: 'left out', zh: '不计入' },
  untickHint: {
    en: 'Untick a class to take it out of the averages.',
    zh: '取消勾选某个类别，它就不再计入平均。',
  },
  tickAll: { en: 'Tick all', zh: '全部勾选' },

  export: { en: 'Export and share', zh: '导出与分享' },
  picture: { en: 'Matrix', zh: '矩阵图' },
  ofGroup: {
    /** @type {(group: string) => string} */
    en: (group) => `The matrix is that of ${group} alone. A report covers every group.`,
    zh: (group) => `矩阵图只含分组${group}，报告则包含全部分组。`,
  },
  report: { en: 'Report', zh: '报告' },
  link: { en: 'Link', zh: '链接' },
  copyLink: { en: 'Copy a link', zh: '复制链接' },
  copied: { en: 'Copied.', zh: '已复制。' },
  linkHolds: { en: 'It holds the counts, never your rows.', zh: '只包含计数，不含原始样本。' },
});

import { wording } from '../../../web/language.js';

export const WORDS = wording({
  title: { en: 'Answers that name no class', zh: '不属于任何类别的回答' },
  count: {
    /** @type {(rows: string, share: string) => string} */
    en: (rows, share) =>
      `${rows === '1' ? `1 answer (${share}) counts` : `${rows} answers (${share}) count`} as wrong, and not as a class: see “no prediction” in the matrix.`,
    zh: (rows, share) =>
      `有 ${rows} 条回答（${share}）算作错误，但不算作类别，见矩阵中的“无预测”一列。`,
  },
  open: { en: 'Show the rows', zh: '查看样本' },
  strays: {
    /** @type {(answers: string, count: number) => string} */
    en: (answers, count) =>
      `${answers} ${count === 1 ? 'is never true, and adds' : 'are never true, and each adds'} an F1 of 0 to the macro mean.`,
    zh: (answers) => `${answers}从未作为真实类别出现，会以 F1 = 0 计入宏平均。`,
  },
  close: { en: 'Keep to the true classes', zh: '只保留真实类别' },
  closed: {
    en: 'Only the classes in the truth count as classes.',
    zh: '目前只把真实标签里出现过的类别算作类别。',
  },
  reopen: { en: 'Undo', zh: '还原' },
});

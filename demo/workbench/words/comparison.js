import { wording } from '../../../web/language.js';

/** @param {number} p */
const showP = (p) => (p < 0.001 ? 'p < 0.001' : `p = ${p.toFixed(p > 0.04 && p < 0.06 ? 4 : 3)}`);

export const WORDS = wording({
  title: { en: 'Which model is better?', zh: '哪个模型更好？' },
  working: { en: 'Comparing…', zh: '正在比较…' },
  sideBySide: { en: 'The models side by side', zh: '各模型的指标对照' },
  by: { en: 'Compare by', zh: '比较的指标' },
  first: { en: 'Baseline', zh: '基准模型' },
  better: {
    /** @type {(winner: string, loser: string) => string} */
    en: (winner, loser) => `${winner} is better than ${loser}.`,
    zh: (winner, loser) => `${winner}优于${loser}。`,
  },
  unclear: { en: 'These rows do not show which is better.', zh: '凭这些数据，还分不出高下。' },
  same: {
    en: 'The two make the same prediction on every row.',
    zh: '两个模型对每个样本的预测都相同。',
  },
  difference: {
    /** @type {(a: string, b: string, difference: string, low: string, high: string) => string} */
    en: (a, b, difference, low, high) =>
      `On the same rows, ${b} minus ${a} is ${difference}, with a 95% interval from ${low} to ${high}.`,
    zh: (a, b, difference, low, high) =>
      `在同一批样本上，${b}减去${a}的差为 ${difference}，95% 置信区间为 ${low} 至 ${high}。`,
  },
  chance: {
    /** @type {(p: number, isExact: boolean) => string} */
    en: (p, isExact) =>
      `Two equally good models ${p < 0.05 ? 'would rarely' : 'could well'} differ this much by chance (${showP(p)}, ${isExact ? 'exact McNemar test' : 'paired t-test'}).`,
    zh: (p, isExact) =>
      `如果两个模型一样好，这么大的差距${p < 0.05 ? '很少会' : '完全可能'}偶然出现（${showP(p)}，${isExact ? 'McNemar 精确检验' : '配对 t 检验'}）。`,
  },
  unpaired: {
    en: 'Telling a real difference from chance needs the rows themselves, unweighted and with one label each.',
    zh: '要判断差距是否出于偶然，需要不带权重的单标签原始样本。',
  },
});

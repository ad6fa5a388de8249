import { wording } from '../../../web/language.js';

/** @param {number} p */
const showP = (p) => (p < 0.001 ? 'p < 0.001' : `p = ${p.toFixed(p > 0.04 && p < 0.06 ? 4 : 3)}`);

export const WORDS = wording({
  title: {
    /** @type {(models: number) => string} */
    en: (models) => `Which model is ${models > 2 ? 'best' : 'better'}?`,
    zh: (models) => `哪个模型${models > 2 ? '最' : '更'}好？`,
  },
  ranking: { en: 'The models, best first', zh: '模型排名' },
  model: { en: 'Model', zh: '模型' },
  lookAt: {
    /** @type {(model: string) => string} */
    en: (model) => `Look at ${model}`,
    zh: (model) => `查看 ${model}`,
  },
  against: { en: 'Against the baseline', zh: '与基准相比' },
  invalid: {
    /** @type {(rows: string) => string} */
    en: (rows) => `${rows} invalid`,
    zh: (rows) => `${rows} 条无效回答`,
  },
  baseline: { en: 'baseline', zh: '基准' },
  tags: {
    /** @type {Record<string, string>} */
    en: {
      'b-better': 'better',
      'a-better': 'worse',
      'same-predictions': 'same',
      unclear: 'unclear',
    },
    zh: { 'b-better': '更好', 'a-better': '更差', 'same-predictions': '相同', unclear: '难分' },
  },
  cutAt: {
    /** @type {(threshold: string) => string} */
    en: (threshold) => `Every model that has scores is cut at ${threshold}.`,
    zh: (threshold) => `带分数的模型都按阈值 ${threshold} 作出预测。`,
  },
  without: {
    /** @type {(classes: string) => string} */
    en: (classes) => `The averages leave out ${classes}.`,
    zh: (classes) => `平均时不计${classes}。`,
  },
  working: { en: 'Comparing…', zh: '正在比较…' },
  sideBySide: { en: 'Every figure, side by side', zh: '对照全部指标' },
  by: { en: 'Compare by', zh: '比较的指标' },
  first: { en: 'Baseline', zh: '基准模型' },
  better: {
    /** @type {(winner: string, loser: string) => string} */
    en: (winner, loser) => `${winner} is better than ${loser}.`,
    zh: (winner, loser) => `${winner}优于${loser}。`,
  },
  unclear: {
    /** @type {(a: string, b: string) => string} */
    en: (a, b) => `These rows do not show whether ${b} is better than ${a}.`,
    zh: (a, b) => `凭这些数据，${b}和${a}还分不出高下。`,
  },
  same: {
    /** @type {(a: string, b: string) => string} */
    en: (a, b) => `${b} and ${a} make the same prediction on every row.`,
    zh: (a, b) => `${b}和${a}对每个样本的预测都相同。`,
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
  corrected: {
    /** @type {(comparisons: number) => string} */
    en: (comparisons) => ` Holm’s correction allows for the ${comparisons} comparisons.`,
    zh: (comparisons) => `已用 Holm 法对 ${comparisons} 次比较作了校正。`,
  },
  gained: {
    /** @type {(model: string) => string} */
    en: (model) => `Classes whose F1 rises most with ${model}`,
    zh: (model) => `换用${model}后 F1 上升最多的类别`,
  },
  lost: {
    /** @type {(model: string) => string} */
    en: (model) => `Classes whose F1 falls most with ${model}`,
    zh: (model) => `换用${model}后 F1 下降最多的类别`,
  },
  onlyRight: {
    /** @type {(right: string, wrong: string, rows: number) => string} */
    en: (right, wrong, rows) =>
      `${rows === 1 ? 'row' : 'rows'} that ${right} gets right and ${wrong} wrong`,
    zh: (right, wrong) => `${right}答对、${wrong}答错的样本`,
  },
  rightAndWrong: {
    /** @type {(right: string, wrong: string) => string} */
    en: (right, wrong) => `${right} is right and ${wrong} is wrong`,
    zh: (right, wrong) => `${right}答对而${wrong}答错`,
  },
  unpaired: {
    en: 'Telling a real difference from chance needs the rows themselves, without weights.',
    zh: '要判断差距是否出于偶然，需要不带权重的原始样本。',
  },
});

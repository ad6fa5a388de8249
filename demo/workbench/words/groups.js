import { wording } from '../../../web/language.js';

export const WORDS = wording({
  title: { en: 'Scores by group', zh: '分组得分' },
  by: { en: 'Group by', zh: '分组依据' },
  group: { en: 'Group', zh: '分组' },
  rows: { en: 'Rows', zh: '样本' },
  entities: { en: 'Entities', zh: '实体' },
  blank: { en: '(blank)', zh: '（空白）' },
  worse: { en: 'worse', zh: '明显较差' },
  pooled: { en: 'All rows', zh: '全部样本' },
  across: {
    /** @type {(groups: string, mean: string, sd: string) => string} */
    en: (groups, mean, sd) =>
      `The mean of the ${groups} groups is ${mean}, with a standard deviation of ${sd}.`,
    zh: (groups, mean, sd) => `${groups} 个分组的均值为 ${mean}，标准差为 ${sd}。`,
  },
  worstOf: {
    /** @type {(shown: number, all: string) => string} */
    en: (shown, all) => `These are the worst ${shown} of ${all}; the CSV report has them all.`,
    zh: (shown, all) => `共 ${all} 个分组，这里是最差的 ${shown} 个；CSV 报告里有全部分组。`,
  },
  someWorse: {
    en: 'A group marked “worse” scores below the other rows by more than chance.',
    zh: '标有“明显较差”的分组，得分低于其余样本，且差距超出了偶然波动。',
  },
  noneWorse: {
    en: 'No group scores below the others by more than chance.',
    zh: '没有哪个分组的得分低到超出偶然波动。',
  },
  pickHint: { en: 'Pick a group for its matrix.', zh: '点击分组，查看它的混淆矩阵。' },
  narrowed: {
    /** @type {(group: string) => string} */
    en: (group) => `The matrix, the variants and the classes are those of ${group} alone.`,
    zh: (group) => `混淆矩阵、各种 F1 和各类别的指标目前只含分组${group}。`,
  },
  widen: { en: 'Show all rows', zh: '显示全部样本' },
});

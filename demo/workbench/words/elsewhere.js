import { wording } from '../../../web/language.js';

export const WORDS = wording({
  title: { en: 'Got a different number elsewhere?', zh: '和别处算出的不一样？' },
  number: { en: 'The other number', zh: '别处的结果' },
  placeholder: { en: 'e.g. 0.727', zh: '如 0.727' },
  lede: {
    en: 'Tools differ in how they average, which class is positive, which way the axes run and what 0/0 is. Type the number to see which conventions give it.',
    zh: '不同工具在平均方式、正类、矩阵方向和 0/0 的处理上各有约定。输入那个数，看看它是按哪种约定算出来的。',
  },
  notANumber: {
    en: 'Type a number, such as 0.727 or 72.7%.',
    zh: '请输入一个数，如 0.727 或 72.7%。',
  },
  found: { en: 'On this data, that number is:', zh: '在这批数据上，这个数可能是：' },
  notFound: {
    en: 'No convention that we know gives that number. The nearest is:',
    zh: '常见的约定都得不到这个数。最接近的是：',
  },
  otherCauses: {
    en: 'The other tool may have had other rows or another threshold, or averaged the F1 of each batch or fold.',
    zh: '对方也许用了不同的样本或阈值，或者是把各批次、各折的 F1 取了平均。',
  },
  ofPositive: {
    /** @type {(score: string, label: string) => string} */
    en: (score, label) => `${score} with ${label} as the positive class`,
    zh: (score, label) => `以${label}为正类的${score.startsWith('F') ? ` ${score}` : score}`,
  },
  ofModel: {
    /** @type {(name: string) => string} */
    en: (name) => `for ${name}`,
    zh: (name) => `模型为${name}`,
  },
  ofGroup: {
    /** @type {(name: string) => string} */
    en: (name) => `in the group ${name}`,
    zh: (name) => `只计分组${name}`,
  },
  meanOfGroups: { en: 'averaged over the groups', zh: '取各分组的均值' },
  leftOut: {
    /** @type {(names: string) => string} */
    en: (names) => `leaving out ${names}`,
    zh: (names) => `且不计${names}`,
  },
  comma: { en: ', ', zh: '，' },
  swapped: { en: 'with truth and prediction swapped', zh: '且真实值与预测值放反了' },
  trueClassesOnly: {
    en: 'leaving out classes that are only predicted',
    zh: '且不计只在预测中出现的类别',
  },
  unpredictedDropped: { en: 'dropping rows with no prediction', zh: '且剔除了没有预测的样本' },
  tokensWithO: { en: 'token by token, with O as a class', zh: '按词元计算，O 也算一类' },
  tokensWithoutO: { en: 'token by token, without O', zh: '按词元计算，不计 O' },
  lettersDropped: { en: 'with B-PER and I-PER as one class', zh: '且 B-PER 和 I-PER 算同一类' },
  lenient: {
    en: 'reading tags leniently, as conlleval does',
    zh: '按宽松规则解读标签（同 conlleval）',
  },
  strict: {
    en: 'reading tags strictly, as seqeval’s strict mode does',
    zh: '按严格规则解读标签（同 seqeval 的 strict 模式）',
  },
  exact: { en: 'where type and span must match', zh: '要求类型和边界都一致' },
  overlap: { en: 'where any overlap of one type is right', zh: '类型相同且有重叠即算正确' },
  boundary: { en: 'where only the span must match', zh: '只要求边界一致' },
  zeroIsOne: { en: 'counting 0/0 as 1', zh: '且把 0/0 记为 1' },
  zeroLeftOut: { en: 'leaving 0/0 out of the mean', zh: '且 0/0 不计入平均' },
});

// What the rules and the kinds of mistake are called, in English and Chinese. It imports no code.

/** @import { EntityFacts, Mistakes } from './types.js' */

/** @typedef {'en' | 'zh'} Language */

/** @type {Record<keyof Mistakes, Record<Language, string>>} */
export const MISTAKE_NAMES = {
  wrongType: { en: 'wrong type', zh: '类型错误' },
  wrongBoundary: { en: 'wrong boundary', zh: '边界错误' },
  both: { en: 'wrong type and boundary', zh: '类型和边界都错' },
  missed: { en: 'missed', zh: '漏识别' },
  spurious: { en: 'spurious', zh: '多识别' },
};

const MATCHES = {
  exact: {
    en: 'An entity is right if its type and span match exactly.',
    zh: '类型和边界完全一致的实体才算正确。',
  },
  overlap: {
    en: 'An entity is right if it overlaps one of the same type.',
    zh: '类型相同且有重叠的实体即算正确。',
  },
  boundary: {
    en: 'An entity is right if its span matches, whatever its type.',
    zh: '边界一致的实体即算正确，不论类型。',
  },
};

/**
 * The rule that a report used, in a sentence or two.
 * @param {Pick<EntityFacts, 'scheme' | 'match'>} rule
 * @param {Language} [language]
 */
export function ruleOf({ scheme, match }, language = 'en') {
  if (scheme === 'spans') return MATCHES[match][language];
  const lenient = {
    en: ' Tags are read leniently, as by seqeval and conlleval.',
    zh: '标签按宽松规则解读，与 seqeval 和 conlleval 的默认做法相同。',
  };
  const strict = {
    en: ` Tags are read as strict ${scheme}, where a malformed entity is none.`,
    zh: `标签按严格的 ${scheme} 解读，不合规的片段不算实体。`,
  };
  return MATCHES[match][language] + (scheme === 'lenient' ? lenient : strict)[language];
}

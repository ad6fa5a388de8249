import { wording } from '../../../web/language.js';

export const WORDS = wording({
  title: { en: 'Where the entities go wrong', zh: '实体错在哪里' },
  scheme: { en: 'Read tags', zh: '标签解读' },
  lenient: { en: 'Leniently', zh: '宽松' },
  strict: {
    /** @type {(scheme: string) => string} */
    en: (scheme) => `Strictly, as ${scheme}`,
    zh: (scheme) => `严格 ${scheme}`,
  },
  match: { en: 'Must match', zh: '匹配方式' },
  matches: {
    en: { exact: 'Type and span', overlap: 'Type, with any overlap', boundary: 'Span only' },
    zh: { exact: '类型和边界', overlap: '类型相同且有重叠', boundary: '只看边界' },
  },
  entities: { en: 'Tags such as B-PER', zh: 'B-PER 这类标签' },
  entityRules: {
    en: { true: 'Mark entities', false: 'Are plain classes' },
    zh: { true: '标注实体', false: '是普通类别' },
  },
  none: { en: '(none)', zh: '（无）' },
  right: { en: 'right', zh: '正确' },
  openHint: {
    en: 'Press a kind, or a cell of the matrix, to see its sentences.',
    zh: '点一种错误或矩阵中的一格，查看对应的句子。',
  },
  matrixHint: {
    en: 'A wrong boundary counts twice: as an entity that was not found, and as one that is not there.',
    zh: '边界错误计两次：真实的实体没有找到，又多出一个不存在的实体。',
  },
  count: {
    /** @type {(shown: string, all: string) => string} */
    en: (shown, all) => (shown === all ? `(${all})` : `(the first ${shown} of ${all})`),
    zh: (shown, all) => (shown === all ? `（${all} 处）` : `（共 ${all} 处，显示前 ${shown} 处）`),
  },
  place: {
    /** @type {(sentence: string, line?: string) => string} */
    en: (sentence, line) => `Sentence ${sentence}${line ? `, line ${line}` : ''}`,
    zh: (sentence, line) => `第 ${sentence} 句${line ? `，第 ${line} 行` : ''}`,
  },
  more: { en: 'Show more', zh: '显示更多' },
  size: {
    /** @type {(sentences: string, entities: string, types: string) => string} */
    en: (sentences, entities, types) =>
      `Sentences: ${sentences}; true entities: ${entities}; types: ${types}.`,
    zh: (sentences, entities, types) =>
      `共 ${sentences} 句，${entities} 个真实实体，${types} 种类型。`,
  },
});

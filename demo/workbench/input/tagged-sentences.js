// The entity examples: made-up taggings, as truth and then as prediction where that differs.

export const ENGLISH = [
  ['[Ada Lovelace PER] was born in [London LOC] .'],
  [
    'The [New York Times ORG] printed the letter .',
    'The [New York LOC] Times printed the letter .',
  ],
  ['[Marie Curie PER] left [Warsaw LOC] for [Paris LOC] .'],
  ['[Jordan LOC] lies south of [Syria LOC] .', '[Jordan PER] lies south of [Syria LOC] .'],
  [
    '[Leonardo da Vinci PER] worked in [Milan LOC] .',
    '[Leonardo PER] da Vinci worked in [Milan LOC] .',
  ],
  ['[UNESCO ORG] has its seat in [Paris LOC] .'],
  ['[Darwin PER] sailed to the [Galápagos Islands LOC] .'],
  ['[Apple ORG] opened a shop in [Nice LOC] .', '[Apple ORG] opened a shop in Nice .'],
  ['The rain stopped in May .', 'The rain stopped in [May PER] .'],
  ['[Alan Turing PER] taught at the [University of Manchester ORG] .'],
  ['[Liverpool ORG] beat [Real Madrid ORG] .', '[Liverpool LOC] beat [Real Madrid ORG] .'],
  ['The [Bank of England ORG] held its rate .', '[The Bank of England ORG] held its rate .'],
  ['[Nelson Mandela PER] spoke in [Cape Town LOC] .'],
  ['[Frida Kahlo PER] painted in [Mexico City LOC] .'],
];

export const CHINESE = [
  ['[鲁迅 PER]出生在[绍兴 LOC]。'],
  ['[北京大学 ORG]今天开学。', '[北京 LOC]大学今天开学。'],
  ['[李白 PER]在[洛阳 LOC]遇见了[杜甫 PER]。'],
  ['[南京市 LOC][长江大桥 LOC]通车了。', '[南京市 LOC]长[江大桥 PER]通车了。'],
  ['[郑和 PER]从[太仓 LOC]出海。', '郑和从[太仓 LOC]出海。'],
  ['[联合国 ORG]总部设在[纽约 LOC]。'],
  ['[中山 LOC]紧邻[珠海 LOC]。', '[中山 PER]紧邻[珠海 LOC]。'],
  ['[苏轼 PER]在[杭州 LOC]修了长堤。'],
  ['他们在黎明出发。', '他们在[黎明 PER]出发。'],
  ['[中国科学院 ORG]发布了报告。', '中国[科学院 ORG]发布了报告。'],
  ['[张衡 PER]是[南阳 LOC]人。'],
  ['[故宫博物院 ORG]位于[北京 LOC]。'],
];

/**
 * A CoNLL file: each token with its true and its predicted tag, and a blank line after a sentence.
 * @param {string[][]} sentences
 * @param {RegExp} token
 */
export function conllOf(sentences, token) {
  /** @param {string} sentence */
  const tagged = (sentence) =>
    [...sentence.matchAll(/\[([^\]]+) (\w+)\]|[^[]+/g)].flatMap(([all, words = all, type]) =>
      (words.match(token) ?? []).map((word, i) => [word, type ? `${i ? 'I' : 'B'}-${type}` : 'O']),
    );
  const blocks = sentences.map(([truth, predicted = truth]) => {
    const guesses = tagged(predicted);
    return tagged(truth).map(([word, tag], i) => `${word} ${tag} ${guesses[i][1]}\n`);
  });
  return `token true predicted\n${blocks.map((lines) => lines.join('')).join('\n')}`;
}

// The library's notes in Chinese. It words them in English itself.
import { showCount, showScore } from '../../../web/numbers.js';
import { column, control, quote, rows } from './phrases.js';

/** @import { Wordings } from './phrases.js' */

/** @param {number} zeroDivision */
const effect = (zeroDivision) =>
  Number.isNaN(zeroDivision) ? '不计入平均' : `按 ${zeroDivision} 计`;

/** @type {(name: string, reason: string) => (details: any) => string} */
const zeroByZero = (name, reason) => (d) =>
  `${quote(d.labels)}${reason}，${name}是 0/0，${effect(d.zeroDivision)}。`;

/** A lone model whose column has no name needs no mention. @param {{ model: string }} details */
const ofModel = ({ model }) => (model === 'model' ? '' : quote(model));

/** @type {Wordings} */
export const NOTES = {
  'normalized-matrix': (d) =>
    `每个${d.side === 'true' ? '真实' : '预测'}类别的合计都是 ${d.total}，各类别原本的大小已经丢失。只有${d.side === 'true' ? '召回率' : '精确率'}是可靠的，其余指标都假定各类别一样大。`,
  'swapped-inputs': () => '从名称看，第一份输入是预测值，第二份才是真实值，已按此读取。',
  'guessed-columns': (d) =>
    `已把${column(d.truth)}当作真实值，${column(d.prediction)}当作预测值。如有不符，请点“调整”。`,
  'guessed-header': (d) => `已把第一行（${quote(d.names)}）当作表头。如果它是数据，请点“调整”。`,
  'guessed-axes': {
    square: () => '已把行当作真实类别。如果方向相反，请点“调整”。',
    binary: (d) =>
      `已按 scikit-learn 的习惯，把行当作真实类别、右下角的 ${d.tp} 当作 TP，F1 为 ${showScore(d.f1)}。许多教材把 TP 放在左上角（${d.otherTp}），那样 F1 为 ${showScore(d.otherF1)}。点“调整”可以更改正类和方向。`,
  },
  'cut-scores': {
    half: (d) => `分数高于 0.5 即预测为${quote(d.label)}，涉及${rows(d.rows)}。`,
    threshold: (d) => `分数不低于 ${d.threshold} 即预测为${quote(d.label)}，涉及${rows(d.rows)}。`,
    anew: (d) => `已重新作出预测：${quote(d.label)}的分数不低于 ${d.threshold} 时预测为该类。`,
    highest: (d) => `已取分数最高的类别作为预测，涉及${rows(d.rows)}。`,
    each: (d) => `分数超过 ${d.threshold} 的标签都算作被预测。`,
  },
  'missing-truth': (d) => `有${rows(d.rows)}缺少真实标签，未参与计算。`,
  'not-in-first-run': (d) => `有${rows(d.rows)}不在第一份结果中，未参与计算。`,
  'missing-prediction': {
    wrong: (d) => `${ofModel(d)}有${rows(d.rows)}没有预测，已算作错误。如需剔除，请点“调整”。`,
    drop: (d) => `${ofModel(d)}有${rows(d.rows)}没有预测，未参与计算。`,
  },
  'merged-spellings': (d) =>
    `有${rows(d.rows)}的标签与某个类别只差大小写或末尾的句号，已归入该类别：${quote(d.spellings)}。`,
  'similar-labels': (d) => `${quote(d.labels)}只差大小写或末尾的句号，仍按不同类别计算。`,
  'missing-word-as-class': (d) =>
    `${quote(d.labels)}出现了 ${showCount(d.rows)} 次，已当作类别。如果它表示缺失，请把单元格留空。`,
  'unlisted-classes': (d) => `列出类别只决定顺序：${quote(d.labels)}排在其后，同样参与计算。`,
  joined: (d) =>
    `已按${quote(d.name)}配对两张表：共有${rows(d.rows)}配上，${showCount(d.onlyTrue)} 行只有真实值，${showCount(d.onlyPredicted)} 行只有预测值。`,
  'split-models': (d) => `已按${column(d.column)}区分出 ${d.models} 个模型。`,
  'ignored-rows': (d) => `真实标签为${quote(d.label)}的${rows(d.rows)}未参与计算。`,
  masks: (d) =>
    `已读作 ${showCount(d.images)} 张 ${d.shape.join('×')} 的掩码。每个像素算一个样本，各项分数由全部像素合并计算。`,
  counted: (d) =>
    `已把${column(d.column)}当作计数：这${rows(d.rows)}共代表 ${showCount(d.total)} 个样本。`,
  weighted: (d) => `已按${column(d.column)}为${rows(d.rows)}加权。`,
  'count-not-used': (d) =>
    `每行按一个样本计算。如果${column(d.column)}是计数，请点“调整”，把它设为“计数”。`,
  'skipped-column': (d) =>
    `${column(d.column)}与真实标签没有任何相同的类别，因此未使用。如需使用，请把它设为“预测值”。`,
  'skipped-rows': {
    title: (d) => `已跳过表格上方的${rows(d.rows)}。`,
    totals: (d) => `已略去${rows(d.rows)}合计（${quote(d.value)}）。`,
    footnote: (d) => `已略去表格下方的${rows(d.rows)}（${quote(d.value)}）。`,
    around: (d) => `已跳过表格前后的${rows(d.rows)}。`,
    other: (d) => `已略去${rows(d.rows)}没有同时给出真实标签和预测的内容。`,
    header: (d) => `已略去${rows(d.rows)}重复出现的表头。`,
  },
  'picked-sheet': (d) =>
    `工作簿里有${quote(d.sheets)}，读取的是${quote(d.sheet)}。点“调整”可以更换。`,
  logits: (d) => `从${column(d.column)}起的分数被当作 logit 并换算成了概率，阈值也按概率计。`,
  confidence: {
    two: (d) => `${column(d.column)}被当作对所预测标签的置信度，另一类别的概率是 1 减去它。`,
    many: (d) =>
      `${column(d.column)}被当作对所预测标签的置信度。曲线和对数损失需要每个类别各有一列分数。`,
  },
  'scores-left-out': {
    'unclear-classes': (d) =>
      `看不出${column(d.column)}的分数属于哪个类别，因此未使用。点“调整”可以指定。`,
    missing: (d) => `${column(d.column)}的分数有缺失或无穷大，因此未使用。`,
    rounded: (d) => `${column(d.column)}的分数位数太多，双精度浮点数存不下，因此未使用。`,
    'maybe-confidence': (d) =>
      `${column(d.column)}可能是某个类别的分数，也可能是对所预测标签的置信度，因此未使用。把它设为“分数”即可选择。`,
    disagree: (d) =>
      `${column(d.column)}的分数与预测结果对不上，因此未使用。如需使用，请把它设为“分数”。`,
  },
  'unused-option': (d) => `${control(d.option)}不适用于这份输入。`,
  'rows-not-kept': (d) =>
    `数据超过 ${showCount(d.limit)} 个值，只保留了计数，因此无法查看样本、绘制曲线或做配对比较。`,

  'undefined-precision': zeroByZero('精确率', '从未被预测'),
  'undefined-recall': zeroByZero('召回率', '没有真实样本'),
  'undefined-specificity': zeroByZero('特异度', '是所有样本的真实类别'),
  'undefined-f1': zeroByZero('F1 值', '在两边都没有出现'),
  'undefined-samples': (d) =>
    `${d.precision} 个样本没有预测标签，${d.recall} 个没有真实标签，${d.f1} 个两者都没有；它们的精确率、召回率、F1 依次是 0/0，在样本平均中${effect(d.zeroDivision)}。`,
  'unmarked-sentences': (d) => `${quote(d.model)}有 ${d.sentences} 句没有预测，按没有实体计。`,
  'one-sentence': (d) =>
    `全部 ${d.rows} 个标签被当作一句话。可以用空行或 sentence_id 这样的列来分句。`,
  'sentences-not-kept': () => '句子太多，没有逐句保留计数，因此不给出区间和配对检验。',
  'no-entities': (d) => `两边都没有实体，各项得分都是 0/0，${effect(d.zeroDivision)}。`,
  'undefined-mcc': () => '有一边只有一个类别，MCC 是 0/0，按 0 计。',
  'undefined-kappa': () => '两边都只有同一个类别，Kappa 是 0/0，没有定义。',
  'invalid-answers': (d) =>
    `${ofModel(d)}有${rows(d.rows)}的回答不属于任何类别，已算作错误，例如${quote(d.examples)}。`,
  rescored: () =>
    '已根据保存的计数重新计算。评估结果里没有原始样本，所以略去了需要样本的指标和检验。',
  'group-lacks-class': {
    positive: (d) =>
      `分组${quote(d.names)}里没有真实类别为${quote(d.label)}的样本，它的 F1 在那里意义不大。`,
    some: (d) =>
      `分组${quote(d.names)}里有的类别没有真实样本，那里的宏平均所含的类别与其他分组不同。`,
  },
  'predicted-only': (d) =>
    `${quote(d.labels)}只在预测中出现，以 F1 = 0 计入宏平均${Number.isNaN(d.macroF1) ? '' : `；若不计入，宏平均 F1 为 ${showScore(d.macroF1)}`}。`,
  'classes-left-out': (d) =>
    `各项平均不含${quote(d.labels)}；准确率、MCC 和 Kappa 仍按全部样本计算。`,
  'labels-left-out': (d) =>
    `各项平均不含${quote(d.labels)}；完全匹配率和汉明损失仍按全部标签计算。`,
  'too-few-units': (d) =>
    `没有区间和检验。同一单元（如一张图、一句话）里的行往往一起出错，所以至少需要 ${d.fewest} 个单元，这里只有 ${d.units} 个。`,
  'group-has-few-units': (d) =>
    `分组${quote(d.names)}没有区间和检验：至少需要 ${d.fewest} 个单元（如图像或句子）。`,
  'units-not-kept': () => '没有保留各行，无法知道哪些行属于同一单元，因此不给出区间。',
  'rough-unit-interval': (d) => `含有${quote(d.labels)}的单元不足 ${d.fewest} 个，区间仅供参考。`,
  'rough-interval': (d) => `${quote(d.labels)}的真实样本不足 ${d.fewest} 个，区间仅供参考。`,
};

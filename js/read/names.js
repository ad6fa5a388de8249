// What the name of a column or an axis says.
import { clean } from './cells.js';

/** @import { Cell } from './stages.js' */

/** Every word that the reader knows, by its meaning. Chinese words are found inside longer names. */
const VOCABULARY = {
  truth:
    'true ytrue truth truths groundtruth gt actual actuals ytest yval yvalid 真实 实际 真值 标准答案 正确答案 参考答案 金标准 真實 實際 正解',
  // The truth too, but features are named with these, as `target_group` and `gold_member` are.
  reference:
    'gold golden obs observed expected target targets ref reference references solution outcome 标注',
  person:
    'human humans annotator annotation annotated rater expert teacher manual doctor clinician pathologist radiologist reviewer 人工 专家 老师 医生',
  prediction:
    'pred preds ypred ypreds predict predicts predicted prediction predictions yhat ŷ scored forecast fitted vorhersage prédiction prédit predicción predicho 预测 預測 予測',
  model:
    'model system sys classifier clf machine auto automatic algorithm ai ml llm gpt claude gemini gemma llama mistral qwen deepseek resnet vgg vit efficientnet mobilenet bert berta distilbert roberta deberta svm svc xgb xgboost lgbm lightgbm catboost rf forest logistic bayes knn mlp cnn lstm logreg baseline ours output outputs response completion guess guessed hat argmax hyp hypothesis inferred estimate estimated detected classified extracted 模型 机器 系统 算法 输出 识别 检测结果 分类结果',
  label: 'label labels y 标签 標籤',
  category: 'class classes category tag tags 类别',
  probability:
    'prob probs yprob yprobs proba probas yproba probability probabilities logit logits softmax 概率',
  score: 'score scores decision 得分 分数',
  confidence: 'conf confidence 置信度 置信',
  // About a prediction, and not the prediction itself.
  remark:
    'correct ok wrong error match time ms latency date version rank len length num count 正确',
  filler:
    'ground test name names text id ids idx index value values result encoded answer standard 结果 答案 值',
};

/** Names that mean something only as a whole. */
const WHOLE_NAMES = {
  truth: /^(?:(?:y )?real|answer key|(?:real|correct|right) (?:labels?|class|values?|y|answers?))$/,
  model: /^(?:index test|test result)$/,
  id: /(?:^| |[^ -~])(?:id|uid|uuid|guid)$/,
  index: /^(?:index|idx|row|no|unnamed 0|序号|编号)$/,
  count:
    /^(?:counts?(?: 1| star)?|row count|samples|instances|occurrences|cnt|n|(?:n|num) (?:obs|rows|samples|cases)|len|freq|frequency|数量|计数|频数|次数|个数|(?:count of|计数项) .*)$/,
  attribute:
    /^(?:age|sex|gender|year|month|day|fold|epoch|step|seed|group|split|subset|dataset|task|lang(?:uage)?|source|site|region|country|domain|date|年龄|性别)$/,
  share: /prop|share|perc|pct|frac|weight|比例|占比/,
  weight: /^(?:sample ?weights?|样本权重)$/,
  verdict: /^(?:(?:is|was) )?(?:correct|right|wrong|match|error|hit)$|^(?:是否)?正确$/,
  run: /^(?:.* )?(?:model|llm|system|run|experiment|provider|method|approach|algo(?:rithm)?|variant|config|classifier|checkpoint|模型)(?: (?:name|id|label))?$/,
  sentence:
    /^(?:sent(?:ence)?|doc(?:ument)?|seq(?:uence)?|utt(?:erance)?|句子?|文档) ?(?:id|idx|index|no|num|number|号|编号)?$/,
  token: /^(?:tokens?|words?|forms?|chars?|字|词)$/,
  text: /^(?:text|sentence|content|文本|句子)$/,
  totals:
    /^(?:(?:grand |sub|row |column )?totals?|sum|all|overall|average|mean|accuracy|准确率|合计|总计|总和|总数|小计|汇总|平均)$/,
  rate: /^(?:(?:m[ai]cro |weighted )?(?:precision|recall|f ?1(?: score)?)|kappa|auc|mcc|support|accuracy|sensitivity|specificity|class error|error rate|召回率|精确率|准确率)$/,
};

/** @typedef {keyof typeof VOCABULARY} WordMeaning */

/**
 * @typedef {object} Name
 * @property {string} words `yTrue_2` gives `y true 2`.
 * @property {Set<WordMeaning>} meanings Those of its words.
 * @property {string} subject The other words: `churn` in `pred_churn_label`, and none in `y_true`.
 */

const MEANINGS = new Map(
  Object.entries(VOCABULARY).flatMap(([meaning, words]) =>
    words.split(' ').map((word) => [word, /** @type {WordMeaning} */ (meaning)]),
  ),
);
const CHINESE_WORD = new RegExp([...MEANINGS.keys()].filter((word) => word > '㐀').join('|'), 'g');

const LONGEST_NAME = 80;
const MOST_REMEMBERED = 500;
/** @type {Map<string, Name>} Each rule asks about the same few names again. */
const remembered = new Map();

/**
 * @param {Cell} cell
 * @returns {Name}
 */
export function parseName(cell) {
  const text = String(typeof cell === 'string' ? cell : clean(cell)).slice(0, LONGEST_NAME);
  const known = remembered.get(text);
  if (known) return known;
  const spaced = clean(text)
    .replace(/([a-z])(?=[A-Z\d])|(\d)(?=[a-zA-Z])/g, '$& ')
    .toLowerCase()
    .replace(/^(?:true|actual|pred(?:icted)?)(?=label|class)/, '$& ');
  const words = (spaced.match(/[\p{L}\p{N}]+/gu) ?? []).join(' ');
  const terms = words
    .replace(/\by (?=hat\b)|^y (?=(?:test|val|valid)$)/, 'y')
    .replace(CHINESE_WORD, ' $& ')
    .split(' ')
    .filter(Boolean);
  const whole = /** @type {const} */ (['truth', 'model']).find((meaning) =>
    WHOLE_NAMES[meaning].test(words),
  );
  /** @type {Name} */
  const name = whole
    ? { words, meanings: new Set([whole]), subject: '' }
    : {
        words,
        meanings: new Set(terms.flatMap((term) => MEANINGS.get(term) ?? [])),
        subject: terms.filter((term) => (MEANINGS.get(term) ?? 'remark') === 'remark').join(' '),
      };
  if (remembered.size === MOST_REMEMBERED) remembered.clear();
  // A slice of the input would keep all of it alive.
  remembered.set([...text].join(''), name);
  return name;
}

/** @param {Cell} name */
export const wordsOf = (name) => parseName(name).words;

/**
 * Whether a name holds a word of any of these meanings.
 * @type {(name: Cell, ...meanings: WordMeaning[]) => boolean}
 */
export const mentions = (name, ...meanings) =>
  meanings.some((meaning) => parseName(name).meanings.has(meaning));

/** @type {(name: Cell, kind: keyof typeof WHOLE_NAMES) => boolean} */
export const isNameOf = (name, kind) => WHOLE_NAMES[kind].test(wordsOf(name));

/** @type {(name: Cell) => 'true' | 'pred' | 'score' | 'label' | undefined} */
export function roleOf(name) {
  if (isNameOf(name, 'count')) return undefined;
  if (mentions(name, 'probability')) return 'score';
  if (mentions(name, 'prediction')) return mentions(name, 'remark') ? undefined : 'pred';
  if (mentions(name, 'truth', 'reference')) return 'true';
  if (isScoreName(name)) return 'score';
  return mentions(name, 'label', 'category') ? 'label' : undefined;
}

/**
 * The side that a name points to, also by who made the labels.
 * @type {(name: Cell) => 'true' | 'pred' | undefined}
 */
export function sideOf(name) {
  const role = roleOf(name);
  if (role === 'true' || role === 'pred') return role;
  if (role === 'score' || parseName(name).subject !== '') return undefined;
  if (mentions(name, 'person')) return 'true';
  return mentions(name, 'model') ? 'pred' : undefined;
}

/** @param {Cell} name */
export const isSideName = (name) => ['true', 'pred'].includes(roleOf(name) ?? '');

/**
 * Where the truth and the prediction stand among some names. `label` takes the role that is left.
 * @param {Cell[]} names
 */
export function sidesAmong(names) {
  const roles = names.map(roleOf);
  const places = /** @type {const} */ (['true', 'pred']).map((role) =>
    roles.indexOf(roles.includes(role) ? role : 'label'),
  );
  return places.includes(-1) || places[0] === places[1] ? undefined : places;
}

/** @param {Cell} name */
export const isScoreName = (name) =>
  mentions(name, 'probability', 'score', 'confidence') || /^p(?: |$)/.test(wordsOf(name));

/**
 * How sure the model is of whichever class it chose.
 * @param {string} name
 */
export const isConfidenceName = (name) =>
  mentions(name, 'confidence') || /\b(?:max|top)\b/.test(wordsOf(name));

/** @param {Cell} name */
export const isIdName = (name) => isNameOf(name, 'id') && !isNameOf(name, 'count');

/** @param {Cell} name */
export const isIndexName = (name) => isNameOf(name, 'index') || name === '#' || isIdName(name);

/** @param {Cell} name */
export const isCountName = (name) => isNameOf(name, 'count');

/** @param {Cell} name */
export const isKnownName = (name) => Boolean(roleOf(name)) || isIndexName(name);

const OUTCOME_NAMES = {
  TP: /^(?:tps?|true pos(?:itives?)?|真阳性|真正例)$/,
  FP: /^(?:fps?|false pos(?:itives?)?|假阳性|假正例)$/,
  FN: /^(?:fns?|false neg(?:atives?)?|假阴性|假[负反]例)$/,
  TN: /^(?:tns?|true neg(?:atives?)?|真阴性|真[负反]例)$/,
};

/** @param {Cell} name */
export const outcomeOf = (name) =>
  Object.entries(OUTCOME_NAMES).find(([, pattern]) => pattern.test(wordsOf(name)))?.[0];

/** @param {Cell} cell */
export const isTotalsWord = (cell) => isNameOf(cell, 'totals');

/** @param {Cell} cell */
export const isRateName = (cell) => isNameOf(cell, 'rate');

/**
 * `Predicted: cat` and `cat_pred` give the side `'pred'` and the rest `cat`.
 * @param {string} name
 * @returns {{ side: 'true' | 'pred', rest: string } | undefined}
 */
export function splitSide(name) {
  if (name.length > LONGEST_NAME) return undefined;
  const first = /^((?:y_|ground )?[a-z]+|预测|真实|实际)[为:：=_. (]*(.+?)\)?$/i.exec(name);
  const last = /^(.+?)[_. (（]+((?:ground )?[a-z]+|预测|真实|实际)值?[)）]?$/i.exec(name);
  for (const [word, rest] of [
    // In `True (predicted)`, the first word is the class.
    /^true$/i.test(first?.[1] ?? '') && isSideName(last?.[2]) ? [] : [first?.[1], first?.[2]],
    [last?.[2], last?.[1]],
  ]) {
    const side = roleOf(word);
    if (rest && (side === 'true' || side === 'pred')) return { side, rest };
  }
  return undefined;
}

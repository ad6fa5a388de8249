// What the name of a column or an axis proposes.
import { spell } from './cells.js';

/** @import { Cell } from './stages.js' */

/** @param {string} words Set apart by spaces. */
const anyWord = (words) => new RegExp(`(?:^| )(?:${words.replaceAll(' ', '|')})(?: |$)`);

const TRUTH = anyWord(
  'y?true truths? groundtruth gt actuals? gold golden obs observed expected targets? ref references? ytest',
);
const PREDICTION = anyWord('y?preds? predict predicts predicted predictions? yhat ŷ scored');
const WEAK = anyWord('labels? class classes category y tags?');
const PROBABILITY = anyWord('y?probs? y?probas? probability probabilities logits? softmax');
const SCORE = anyWord('scores? conf confidence decision');
const CONFIDENCE = anyWord('conf confidence max top');
/** About the prediction, and not the prediction itself. */
const REMARK = anyWord(
  'correct ok wrong error match time ms latency date rank len length num count',
);
const LONGEST_NAME = 80;
/** A longer string may be a slice, which would keep the whole input alive. */
const SHORT_NAME = 12;
const MOST_REMEMBERED = 500;

/**
 * Each rule asks about the same few names again.
 * @template T
 * @param {(name: Cell) => T} work
 * @returns {(name: Cell) => T}
 */
function remembering(work) {
  /** @type {Map<Cell, T>} */
  const known = new Map();
  return (name) => {
    if (typeof name !== 'string' || name.length > SHORT_NAME) return work(name);
    if (known.size === MOST_REMEMBERED) known.clear();
    if (!known.has(name)) known.set(name, work(name));
    return /** @type {T} */ (known.get(name));
  };
}

/** `yTrue_2` gives `y true 2`. */
export const wordsOf = remembering((name) => {
  const spaced = spell(name)
    .slice(0, LONGEST_NAME)
    .replace(/([a-z])(?=[A-Z\d])|(\d)(?=[a-zA-Z])/g, '$& ')
    .toLowerCase()
    .replace(/^(?:true|actual|pred(?:icted)?)(?=label|class)/, '$& ');
  return (spaced.match(/[\p{L}\p{N}]+/gu) ?? []).join(' ');
});

/** @type {(name: Cell) => 'true' | 'pred' | 'score' | 'weak' | undefined} */
export const roleOf = remembering((name) => {
  const words = wordsOf(name);
  if (/^(?:count of|计数项) /.test(words)) return undefined;
  if (PROBABILITY.test(words) || /概率|置信/.test(words)) return 'score';
  if (PREDICTION.test(words) || /\by hat\b|预测|預測/.test(words)) {
    return REMARK.test(words) || /正确/.test(words) ? undefined : 'pred';
  }
  if (
    TRUTH.test(words) ||
    /^y (?:test|val|valid)$|^(?:y )?real(?: (?:labels?|class|values?|y))?$|真实|实际|标注|真值|标准答案|真實|實際/.test(
      words,
    )
  ) {
    return 'true';
  }
  if (isScoreName(name)) return 'score';
  return WEAK.test(words) || /标签|类别|標籤/.test(words) ? 'weak' : undefined;
});

/**
 * What a name says besides its role: `churn` in `pred_churn_label`, and nothing in `y_true`.
 * @param {string} name
 */
export function subjectOf(name) {
  return wordsOf(name)
    .replace(/真实|实际|标注|预测|标签|类别|结果|值/g, ' ')
    .split(' ')
    .filter((word) => word && !roleOf(word) && !/^(?:ground|hat|test)$/.test(word))
    .join(' ');
}

/**
 * Whether a name has a word for a prediction, if only as `pred_error` does.
 * @param {string} name
 */
export const mentionsPrediction = (name) => PREDICTION.test(wordsOf(name));

/** @param {Cell} name */
export const isSideName = (name) => ['true', 'pred'].includes(roleOf(name) ?? '');

/**
 * Where the truth and the prediction stand among some names. `label` takes the role that is left.
 * @param {Cell[]} names
 */
export function sidesAmong(names) {
  const roles = names.map(roleOf);
  const places = /** @type {const} */ (['true', 'pred']).map((role) =>
    roles.indexOf(roles.includes(role) ? role : 'weak'),
  );
  return places.includes(-1) || places[0] === places[1] ? undefined : places;
}

/** @param {Cell} name */
export function isScoreName(name) {
  const words = wordsOf(name);
  return (
    PROBABILITY.test(words) || SCORE.test(words) || /^p(?: |$)|概率|置信|得分|分数/.test(words)
  );
}

/**
 * How sure the model is of whichever class it chose.
 * @param {string} name
 */
export const isConfidenceName = (name) => CONFIDENCE.test(wordsOf(name)) || /置信/.test(name);

/** @param {Cell} name */
export const isIdName = (name) => /(?:^| )id$|[^ -~]id$/.test(wordsOf(name));

/** @param {Cell} name */
export function isIndexName(name) {
  const isWord = /^(?:index|idx|row|no|unnamed 0|序号|编号)$/.test(wordsOf(name));
  return isWord || name === '#' || (isIdName(name) && !isCountName(name));
}

/** @param {Cell} name */
export function isCountName(name) {
  return /^(?:counts?(?: 1| star)?|row count|cnt|n|len|freq|frequency|数量|计数|频数|次数|个数|(?:count of|计数项) .*)$/.test(
    wordsOf(name),
  );
}

/** @param {Cell} name */
export const isWeightName = (name) => /^sample ?weights?$/.test(wordsOf(name));

/** @param {Cell} name */
export const isKnownName = (name) => Boolean(roleOf(name)) || isIndexName(name);

/** @param {Cell} cell */
export function isTotalsWord(cell) {
  return /^(?:(?:grand |sub|row |column )?totals?|sum|all|overall|average|mean|accuracy|准确率|合计|总计|总和|总数|小计|汇总|平均)$/.test(
    wordsOf(cell),
  );
}

/** @param {Cell} cell */
export function isRateName(cell) {
  return /^(?:precision|recall|f ?1(?: score)?|support|accuracy|sensitivity|specificity|class error|error rate|召回率|精确率|准确率)$/.test(
    wordsOf(cell),
  );
}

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

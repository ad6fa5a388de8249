// Which box a dropped file belongs in, going by its name.

/** Whole words or their starts, so that `chat_labels` is no `y_hat`. */
const PREDICTED =
  /\b(y?preds?|predict\w*|y?hat|scores?|prob(s|as?|abilit\w*)?|logits|outputs?|submi\w*)\b|预测/;
const TRUE = /\b(y?true|truth|gold|gt|actuals?|targets?|labels?|answers?)\b|真实|实际|标注/;

/**
 * @param {string} fileName
 * @returns {'yTrue' | 'yPred' | undefined}
 */
export function sideOf(fileName) {
  const words = fileName
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[_\d]/g, ' ')
    .toLowerCase();
  if (PREDICTED.test(words)) return 'yPred';
  return TRUE.test(words) ? 'yTrue' : undefined;
}

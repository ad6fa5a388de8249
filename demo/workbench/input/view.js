// Which of the user's choices outlive the data that they were made for.
import { soundsPositive } from '../../../js/evaluate/task.js';

/** @import { View } from '../../worker/types.js' */
/** @import { Input } from './state.js' */

/**
 * Where some data came from. `truth` stays the same for as long as the true labels are only edited.
 * @typedef {{ mode: Input['mode'], truth: string, classes: string[], isExample?: boolean }} Origin
 */

/**
 * Tastes, such as β, always stay. Choices among classes stay with the same truth, and the positive
 * class also with the same classes. A threshold or an open cell belongs to the old predictions.
 * @param {View} view
 * @param {Origin | undefined} before
 * @param {Origin} now
 * @returns {View}
 */
export function viewForNewData(view, before, now) {
  const { beta, zeroDivision, positive, exclude } = view.settings;
  const { shares, elsewhere, model, selected, order } = view;
  const isSameTruth = before?.truth === now.truth;
  const hasSameClasses = `${before?.classes.toSorted()}` === `${now.classes.toSorted()}`;
  const keepsPositive = isSameTruth || (hasSameClasses && !before?.isExample && !now.isExample);
  const kept = keepsPositive && now.classes.includes(`${positive}`) ? positive : undefined;
  const next = {
    shares,
    elsewhere,
    ...(isSameTruth && { model, selected, order }),
    settings: { beta, zeroDivision, positive: kept, ...(isSameTruth && { exclude }) },
  };
  if (now.classes.length > 2) next.settings.positive = undefined;
  if (now.mode !== 'grid') return next;

  // Were anything here guessed from the counts, it would change under the caret.
  if (now.classes.length === 2) {
    next.settings.positive =
      (hasSameClasses ? kept : undefined) ?? now.classes.find(soundsPositive) ?? now.classes[0];
  }
  return { ...next, order: 'fixed' };
}

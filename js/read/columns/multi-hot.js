// Multi-label data with a 0/1 column for each label.
import { clean } from '../cells.js';
import { splitSide, wordsOf } from '../names.js';
import { askForLists, multiHotLabels } from '../sets.js';
import { shareAddingUp } from './score-scale.js';
import { scoreSet } from './score-sets.js';

/** @import { Pools, Sides } from '../readings/sides.js' */
/** @import { Profile } from './profile.js' */

const TELLING_ROWS = 20;

/** @param {Profile} column */
const labelOf = ({ name }) => clean(splitSide(name)?.rest ?? name);

/**
 * Whether each row has one label. A few rows of label sets may have that by chance, but then their
 * scores do not add up to 1.
 * @type {(truth: Profile[], scores: Profile[]) => boolean}
 */
const isOneHot = (truth, scores) =>
  shareAddingUp(truth) === 1 &&
  (truth[0].cells.length >= TELLING_ROWS || shareAddingUp(scores) === 1);

/**
 * Such columns are read only when the options ask for it, since they may as well be a mask, or when
 * they are one-hot beside scores.
 * @param {Pools} pools
 * @returns {Sides | Error | undefined}
 */
export function findMultiHot({ truths, predictions, given, options }) {
  if (given.true.length > 0) return undefined;
  const isPair = truths !== predictions;
  const predicted = predictions.filter(
    (one) => (one.isBinary || one.hasFractions) && (isPair || splitSide(one.name)?.side === 'pred'),
  );
  const byLabel = new Map(predicted.map((one) => [labelOf(one), one]));
  const truth = truths.filter(
    (one) => one.isBinary && (isPair || (!predicted.includes(one) && byLabel.has(labelOf(one)))),
  );
  if (truth.length < 2) return undefined;

  const isByName = truth.every((one) => one.name && byLabel.has(labelOf(one)));
  // `probs[0]` and `column_0` only number the classes.
  const areNumbered = predicted.every(({ name }, i) => wordsOf(name).endsWith(` ${i}`));
  const named = [truth, areNumbered ? [] : predicted].find(([first]) => first?.name);
  const multiHot = named?.map(labelOf) ?? multiHotLabels(truth.length, options.labels);
  const columns = isByName ? multiHot.flatMap((label) => byLabel.get(label) ?? []) : predicted;
  const isPaired =
    columns.length === truth.length &&
    new Set(multiHot).size === multiHot.length &&
    (isByName || !truth[0].name || !predicted[0].name);
  if (!isPaired) return undefined;
  const scores = columns.some(({ hasFractions }) => hasFractions)
    ? scoreSet(columns, { name: '', headers: multiHot, isNamed: true, isGiven: false }, options)
    : undefined;
  const isSets = options.multilabel || options.flatten;
  if (isSets || (scores && isOneHot(truth, columns))) {
    const model = isSets ? { multiHot, spareScores: scores && [scores] } : { scores };
    return {
      truth: { name: '', columns: truth, multiHot },
      models: [{ name: '', columns, ...model }],
      evidence: [{ 'named for the role': 2, 'shared labels': true }],
    };
  }
  const hasOtherColumns = isPair && truth.length < truths.length;
  const namesRoles = isPair && truth.some(({ namedRole, name }) => namedRole && !splitSide(name));
  if (hasOtherColumns || namesRoles || options.pred !== undefined) return undefined;
  return askForLists();
}

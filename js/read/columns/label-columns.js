// Which columns hold the true labels and the predictions.
import { toNumber } from '../cells.js';
import { note } from '../messages.js';
import { mentionsPrediction, wordsOf } from '../names.js';
import { keyOf } from './profile.js';
import { isSeparated } from './score-columns.js';

/** @import { Profile } from './profile.js' */
/** @import { ScoreSet } from './score-columns.js' */
/** @import { Context } from '../stages.js' */

/**
 * `actual` is the prediction beside `expected`, and so is `pred_error` beside `true_error`.
 * @param {Profile[]} pool
 * @param {Profile[]} predPool
 */
function proposeByNeighbours(pool, predPool) {
  const expected = pool.find(({ name }) => /\bexpected\b/.test(wordsOf(name)));
  const isOpen = !predPool.some(({ proposed }) => proposed === 'pred');
  for (const one of predPool) {
    const isActual =
      expected &&
      /\bactual\b/.test(wordsOf(one.name)) &&
      (expected.subject === one.subject || expected.shares(one));
    const hasNamesake =
      isOpen &&
      !one.proposed &&
      mentionsPrediction(one.name) &&
      pool.some((other) => other !== one && other.subject === one.subject);
    if (isActual || hasNamesake) one.proposed = 'pred';
  }
}

/**
 * @param {Profile[]} pool
 * @param {Profile[]} predGiven
 * @param {Profile[]} predPool
 * @param {Context} context
 * @returns {Profile | undefined}
 */
export function findTruth(pool, predGiven, predPool, { isPair }) {
  if (isPair && pool.length === 1) return pool[0];
  proposeByNeighbours(pool, predPool);
  const named =
    predGiven.length > 0
      ? predGiven
      : predPool.filter((one) => one.proposed === 'pred' && !one.hasFractions);
  const anchors = named.length > 0 ? named : predPool;
  const isAnchored = named.length > 0 || isPair;
  const proposing = (/** @type {Profile['proposed']} */ role) =>
    pool.filter(({ proposed }) => proposed === role);
  const sharing = (/** @type {Profile[]} */ columns, isLenient = true) =>
    columns.filter((one) =>
      anchors.some(
        (other) => one.shares(other, isLenient || !one.isNumeric) && !other.isScoreBeside(one),
      ),
    );
  const plain = (/** @type {Profile[]} */ columns) => columns.filter((one) => !one.hasFractions);
  const isNamesake = (/** @type {Profile} */ one) =>
    one.subject !== '' &&
    (named.length > 0 || anchors.length === 1) &&
    anchors.some((other) => other !== one && other.subject === one.subject);
  const unnamed = proposing(undefined);
  const strays = sharing(plain(unnamed), false);
  const lone =
    plain(unnamed).length === 1 &&
    (isPair || pool.some((one) => one.hasFractions)) &&
    named.length === 0;
  const tiers = [
    sharing(proposing('true')).filter((one) => one.subject === '' || isNamesake(one)),
    // Whether `gold_member` is the truth or a feature, `label` beside it leaves open.
    sharing([...proposing('true'), ...(named.length > 0 ? proposing('weak') : [])]),
    sharing(proposing('weak')),
    isAnchored ? sharing(plain(unnamed)).filter(isNamesake) : [],
    isAnchored ? strays.filter((one) => !one.isNumeric) : [],
    plain(proposing('true')),
    isAnchored ? strays : [],
    plain(proposing('weak')),
    strays,
    lone ? plain(unnamed) : [],
    pool.length === 2 && !isAnchored ? sharing(unnamed) : [],
    proposing('true'),
  ];
  const [truth, ...others] = tiers.find((tier) => tier.length > 0) ?? [];
  const isFirstOfTwo =
    others.length === 1 &&
    !isAnchored &&
    truth.proposed !== 'true' &&
    truth.shares(others[0], true);
  return isFirstOfTwo || others.every((other) => other.mirrors(truth)) ? truth : undefined;
}

/**
 * @param {Profile} truth
 * @param {Profile[]} pool
 * @param {ScoreSet[]} scoreSets
 * @param {Context} context
 * @returns {Profile[] | undefined} None if the scores predict, and nothing if it is unclear.
 */
export function findPredictions(truth, pool, scoreSets, { isPair, notes }) {
  const isScore = (/** @type {Profile} */ one) =>
    scoreSets.some(
      ({ columns, isNamed }) => columns.includes(one) && (isNamed || columns.length > 1),
    );
  const labels = pool.filter(
    (one) =>
      !one.isScoreBeside(truth) &&
      (one.proposed === 'pred'
        ? !scoreSets.some(({ columns }) => columns.length > 1 && columns.includes(one))
        : !isScore(one)),
  );
  const named = labels.filter(({ proposed }) => proposed === 'pred');
  if (named.length > 0) {
    const kept = named.filter((one) => one.shareIn(truth) > 0);
    for (const one of kept.length > 0 ? named : []) {
      if (!kept.includes(one))
        notes.push(note('skipped-column', { column: one.column, input: one.input }));
    }
    return kept.length > 0 ? kept : named;
  }
  const isAlone = labels.length === 1 && scoreSets.length === 0;
  const sharing = labels.filter((one) =>
    one.shares(truth, one.proposed === 'weak' || isAlone || !one.isNumeric),
  );
  const weak = sharing.filter(({ proposed }) => proposed === 'weak');
  const notTruth = sharing.filter(({ proposed }) => proposed !== 'true');
  const found =
    [weak, notTruth, isPair || isAlone ? sharing : []].find((tier) => tier.length > 0) ?? [];
  // Beside `target`, a `label` that is always the same may be the truth again.
  const isCopy = weak.length === 1 && weak[0].cells.every((cell, row) => cell === truth.cells[row]);
  if (isCopy && !isPair && notTruth.length > 1) return undefined;
  const [scores] = scoreSets;
  const numbers = scores?.columns.at(-1)?.cells.map((cell) => toNumber(cell) ?? NaN) ?? [];
  // A score that is never below a half is the confidence in the label beside it, however that is spelled.
  const isConfidence =
    scores?.columns.length === 1 && numbers.every((one) => !(one < 0.5 || one > 1));
  const chosen = labels.filter(
    (one) => wordsOf(one.name) === 'label' && (isPair || !one.mirrors(truth)),
  );
  if (isConfidence && !scores.isGiven && found.length === 0 && chosen.length === 1) return chosen;
  // Beside a named score, a 0/1 column that does not follow it is a feature.
  if (weak.length === 0 && scores?.isNamed && truth.isNumeric) {
    const following = found.filter(
      (one) =>
        scores.columns.length <= 2 && isSeparated(numbers, (row) => keyOf(one.cells[row]) === '1'),
    );
    return following.length === 1 ? following : [];
  }
  if (found.length > 0) return found.length === 1 ? found : undefined;
  if (scoreSets.length > 0) return [];
  const left =
    isPair && labels.length === 1 ? labels : labels.filter(({ proposed }) => proposed === 'weak');
  return left.length === 1 && (isPair || truth.proposed === 'true') ? left : undefined;
}

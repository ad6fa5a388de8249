// Why the variants differ, said of the data at hand.
import { ruleOf } from '../../js/entities/words.js';
import { quoteLabels } from '../labels.js';
import { showScore, showShare } from '../numbers.js';
import { fScoreOf } from '../summary.js';
import { WORDS } from '../words/scores.js';

/** @import { ClassReport } from '../../js/index.js' */
/** @import { Language } from '../language.js' */
/** @import { Summary } from '../summary.js' */

const SMALL_GAP = 0.01;
const MOST_BLAMED = 3;

/**
 * @param {Summary} summary
 * @param {Language} language
 */
export function explain(summary, language) {
  const words = WORDS[language];
  const { report } = summary;
  if ('match' in report) return ruleOf(report, language);
  let onAccuracy = words.microIsAccuracy;
  if (summary.report.samples) onAccuracy = words.microWithSets;
  else if (summary.excluded.length > 0) onAccuracy = words.microWithoutClasses;
  else if (summary.hasUnpredicted) onAccuracy = words.microWithUnpredicted;
  return explainGap(summary, language) + words.sentenceGap + onAccuracy;
}

/**
 * @param {Summary} summary
 * @param {Language} language
 */
function explainGap({ report, positive, beta }, language) {
  const words = WORDS[language];
  const [micro, macro] = [fScoreOf(report.micro), fScoreOf(report.macro)];
  const classes = report.classes.filter((one) => !Number.isNaN(fScoreOf(one)));
  /** @param {ClassReport[]} some */
  const names = (some) =>
    quoteLabels(
      some.map(({ label }) => label),
      language,
    );

  if (!(Math.abs(micro - macro) >= SMALL_GAP)) {
    const other = classes.find(({ label }) => label !== positive?.label);
    return positive && other && Math.abs(fScoreOf(positive) - macro) >= SMALL_GAP
      ? words.binaryAlone(names([positive]), names([other]), showScore(fScoreOf(other), 2))
      : words.agree;
  }
  if (macro > micro) {
    // Micro is the mean of the classes' scores, weighted by their denominators.
    /** @param {ClassReport} one */
    const weight = ({ tp, fp, fn }) => (1 + beta ** 2) * tp + fp + beta ** 2 * fn;
    const mean = classes.reduce((sum, one) => sum + weight(one), 0) / classes.length;
    /** @param {ClassReport} one */
    const partOfGap = (one) => (weight(one) - mean) * (macro - fScoreOf(one));
    const cause = classes.reduce((a, b) => (partOfGap(b) > partOfGap(a) ? b : a));
    const say = fScoreOf(cause) < macro ? words.largePullDown : words.smallLiftUp;
    return say(names([cause]), showScore(fScoreOf(cause), 2));
  }
  const weakestFirst = classes.toSorted((a, b) => fScoreOf(a) - fScoreOf(b));
  const rare = weakestFirst
    .filter((one) => fScoreOf(one) < macro && one.support * classes.length < report.micro.support)
    .slice(0, MOST_BLAMED);
  if (rare.length === 0) {
    return words.weakPullDown(names([weakestFirst[0]]), showScore(fScoreOf(weakestFirst[0]), 2));
  }
  return words.rarePullDown(
    names(rare),
    rare.length > 1,
    showShare(rare.reduce((sum, { support }) => sum + support, 0) / report.micro.support),
    showShare(rare.length / classes.length),
    showScore(fScoreOf(rare[rare.length - 1]), 2),
  );
}

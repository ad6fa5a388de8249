// Marks an answer. The screen and the printed key both go by this.
import { fractionOf } from '../arithmetic.js';
import { readAnswer } from './read-answer.js';

/** @import { Question, Slip } from './solve.js' */

/** @typedef {'right' | 'close' | 'coarse' | 'percent' | 'range' | 'whole' | 'wrong' | 'unreadable'} Verdict */

const EXACT = 1e-9;
/** Right to two decimal places. A half may be rounded either way. */
const ROUNDED = 0.005 + EXACT;
/** As far as rounding too early, or cutting digits off, can lead. */
const CLOSE = 0.0125;

/**
 * @param {string} text
 * @param {Pick<Question, 'answer' | 'slips' | 'isCount'>} question
 * @returns {{ verdict: Verdict, slip?: Slip }}
 */
export function mark(text, { answer, slips, isCount }) {
  const given = readAnswer(text);
  if (!given) return { verdict: 'unreadable' };
  const { value, isExact } = given;
  if (isCount && !Number.isInteger(value)) return { verdict: 'whole' };
  /** @type {(target: number, within?: number) => boolean} */
  const isNear = (target, within = isExact ? EXACT : ROUNDED) => Math.abs(value - target) <= within;
  if (isNear(answer)) return { verdict: 'right' };
  // Where two slips lead to one number, the first listed is the likelier.
  const [slip] = Object.entries(slips).find(([, result]) => isNear(result)) ?? [];
  if (slip) return { verdict: 'wrong', slip: /** @type {Slip} */ (slip) };
  if (isCount) return { verdict: 'wrong' };
  if (value > 1) return { verdict: isNear(answer * 100, ROUNDED * 100) ? 'percent' : 'range' };
  if (isExact) return { verdict: 'wrong' };
  if (isNear(answer, CLOSE)) return { verdict: 'close' };
  return { verdict: isNear(Number(answer.toFixed(1)), EXACT) ? 'coarse' : 'wrong' };
}

/**
 * What a key prints: the fraction in its lowest terms, and each two-place decimal that is marked right.
 * @param {Pick<Question, 'answer' | 'slips' | 'isCount'>} question
 */
export function rightAnswers(question) {
  const { answer } = question;
  const [above, below] = fractionOf(answer);
  if (below === 1) return { exact: String(above), decimals: [], isRounded: false };
  const neighbours = [Math.ceil, Math.floor].map((round) => (round(answer * 100) / 100).toFixed(2));
  const decimals = [...new Set(neighbours)].filter(
    (text) => mark(text, question).verdict === 'right',
  );
  return { exact: `${above}/${below}`, decimals, isRounded: 100 % below !== 0 };
}

// Reads an answer as students type it, and marks it.
import { narrowed } from '../../typed-text.js';

/** @import { Question, Slip } from './solve.js' */

/** @typedef {'right' | 'close' | 'coarse' | 'percent' | 'range' | 'whole' | 'wrong' | 'unreadable'} Verdict */

const LONGEST = 100;
const NUMBER = String.raw`(\d+(?:\.\d+)?|\.\d+)`;
const ANSWER = new RegExp(`^${NUMBER}(?: ?/ ?${NUMBER})? ?(%)?$`);
const EXACT = 1e-9;
/** Right to two decimal places, even if rounded from the three that the working shows. */
const ROUNDED = 0.0055;
/** As far as rounding too early, or cutting digits off, can lead. */
const CLOSE = 0.0125;

/**
 * Reads `0.67`, `.67`, `0,67`, `2/3`, `67%`, `3分之2` and `F1 = 2/3 ≈ 0.67`, in either width.
 * @param {string} text
 * @returns {{ value: number, tolerance: number } | undefined} How near it must be to count as equal.
 */
export function readAnswer(text) {
  if (text.length > LONGEST) return undefined;
  const plain = narrowed(text)
    .replace(/^.*(?:[=≈~]|约等于|约)/s, '')
    .replace(/\s+/g, ' ')
    // A Chinese keyboard gives 。 for the point and 、 for the slash.
    .replace(/ ?[,。·.] ?/g, '.')
    .replace(/[、÷⁄∕]/g, '/')
    .replace(/[ .个封]+$/, '')
    .trim()
    .replace(/^百分之 ?(.+)$/, '$1%')
    .replace(/^([\d.]+) ?分之 ?([\d.]+)$/, '$2/$1');
  const [, above, below = '1', percent] = ANSWER.exec(plain) ?? [];
  const value = Number(above) / Number(below) / (percent ? 100 : 1);
  if (!Number.isFinite(value)) return undefined;
  // A fraction of whole numbers has not been rounded, unless it is a decimal in disguise.
  const isExact = !`${above}${below}`.includes('.') && !/^(1|100+)$/.test(below);
  return { value, tolerance: isExact ? EXACT : ROUNDED };
}

/**
 * @param {string} text
 * @param {Pick<Question, 'answer' | 'slips' | 'isCount'>} question
 * @returns {{ verdict: Verdict, slip?: Slip }}
 */
export function mark(text, { answer, slips, isCount }) {
  const given = readAnswer(text);
  if (!given) return { verdict: 'unreadable' };
  const { value, tolerance } = given;
  if (isCount && !Number.isInteger(value)) return { verdict: 'whole' };
  /** @type {(target: number, within?: number) => boolean} */
  const isNear = (target, within = tolerance) => Math.abs(value - target) <= within;
  if (isNear(answer)) return { verdict: 'right' };
  const [slip] = Object.entries(slips).find(([, result]) => isNear(result)) ?? [];
  if (slip) return { verdict: 'wrong', slip: /** @type {Slip} */ (slip) };
  if (isCount) return { verdict: 'wrong' };
  if (value > 1) return { verdict: isNear(answer * 100, ROUNDED * 100) ? 'percent' : 'range' };
  if (tolerance === EXACT) return { verdict: 'wrong' };
  if (isNear(answer, CLOSE)) return { verdict: 'close' };
  return { verdict: isNear(Number(answer.toFixed(1)), EXACT) ? 'coarse' : 'wrong' };
}

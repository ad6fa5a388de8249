// Numbers and labels as they appear in a fixed-width font.

/** Chinese, Japanese and Korean characters, full-width forms and emoji take two columns. */
const WIDE =
  /[\u1100-\u115f\u2e80-\u303e\u3041-\ua4cf\ua960-\ua97f\uac00-\ud7a3\uf900-\ufaff\ufe10-\ufe19\ufe30-\ufe6f\uff01-\uff60\uffe0-\uffe6\u{20000}-\u{3fffd}]/u;

/**
 * The columns that text takes, a character at a time. string-width also knows joined emoji, but
 * `formatReport` comes with the metrics, which load no dependency.
 * @param {string} text
 */
export function displayWidth(text) {
  if (/^[ -~]*$/.test(text)) return text.length;
  let width = 0;
  for (const character of text) {
    if (/[\p{Mn}\p{Me}\p{Cf}]/u.test(character)) continue;
    width += WIDE.test(character) || /\p{Emoji_Presentation}/u.test(character) ? 2 : 1;
  }
  return width;
}

/** @param {number} width */
export const padding = (width) => ' '.repeat(Math.max(0, width));

/**
 * Rounds as Python does: an exact tie goes to the even digit, so 0.625 prints as 0.62.
 * @param {number | null} value `null` is NaN after a trip through JSON.
 * @param {number} digits
 */
export function formatScore(value, digits) {
  if (value === null || Number.isNaN(value)) return 'nan';
  const isTie = Math.abs(value * 2 ** (digits + 1)) % 2 === 1;
  const cut = value.toFixed(digits + 1).replace(/\.?5$/, '');
  return isTie && /[02468]$/.test(cut) ? cut : value.toFixed(digits);
}

/**
 * A count in full; a sum of weights without its rounding dust.
 * @param {number} count
 */
export function formatCount(count) {
  return String(Number.isInteger(count) ? count : Number(count.toPrecision(12)));
}

/**
 * With its sign.
 * @param {number | null} value
 * @param {number} digits
 */
export const formatDifference = (value, digits) =>
  `${Number(value) > 0 ? '+' : ''}${formatScore(value, digits)}`;

/**
 * Nothing, if there is no interval.
 * @param {{ low?: number | null, high?: number | null }} interval
 * @param {number} digits
 */
export const formatInterval = ({ low, high = null }, digits, format = formatScore) =>
  low == null ? '' : `${format(low, digits)} to ${format(high, digits)}`;

/** @param {number | null} p */
export const formatP = (p) => (p !== null && p < 0.0001 ? '< 0.0001' : formatScore(p, 4));

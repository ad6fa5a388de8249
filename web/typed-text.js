// What people type into fields, on any keyboard.

/** Normalising takes quadratic time on a run of combining marks, and nothing typed is this long. */
const LONGEST = 1000;
const DECIMAL = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;
const GROUPED = /^[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/;

/**
 * Text with full-width digits and letters, as a Chinese keyboard gives them, made ordinary.
 * @param {string} text
 */
export const narrowed = (text) => (text.length > LONGEST ? text : text.normalize('NFKC'));

/**
 * A number such as `0.3`, `0,3`, `30%`, `3/10` or `1,200`. Anything else is NaN.
 * @param {string} text
 */
export function parseNumber(text) {
  const plain = narrowed(text).replaceAll('。', '.').replaceAll('−', '-').trim();
  if (plain.endsWith('%')) return Number((parseDecimal(plain.slice(0, -1)) / 100).toPrecision(15));
  const [above, below = '1', ...more] = plain.split(/[/⁄]/);
  const value = parseDecimal(above) / parseDecimal(below);
  return more.length === 0 && Number.isFinite(value) ? value : NaN;
}

/** @param {string} text */
function parseDecimal(text) {
  const digits = text.trim();
  const plain = GROUPED.test(digits) ? digits.replaceAll(',', '') : digits.replace(',', '.');
  return DECIMAL.test(plain) ? Number(plain) : NaN;
}

/**
 * A score as another tool printed it, and what its last digit is worth.
 * @param {string} text Such as `0.667`, `0,667`, `66.7`, `66.7%`, `2/3` or `tensor(0.6667)`.
 */
export function parsePrinted(text) {
  const plain = narrowed(text)
    .trim()
    .replace(/^[\w.]+\((.*)\)$/, '$1')
    .replace(/[,。]/, '.');
  const typed = parseNumber(plain);
  if (Number.isNaN(typed)) return undefined;
  if (/[/⁄]/.test(plain)) return { value: typed, unit: 0 };
  const isPercent = plain.endsWith('%') || Math.abs(typed) > 1;
  const value = isPercent && !plain.endsWith('%') ? typed / 100 : typed;
  const [, decimals = '', power = 0] = /(?:\.(\d*))?(?:e([-+]?\d+))? ?%?$/i.exec(plain) ?? [];
  const unit = 10 ** (Number(power) - decimals.length - (isPercent ? 2 : 0));
  // "1" and "0" mean those numbers, not whatever rounds to them.
  return { value, unit: unit < 1 ? unit : 0.01 };
}

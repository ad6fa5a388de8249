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

// JSON as JavaScript and Python write it.

/** A string, to be kept; or what JSON.parse would refuse or round. */
const AWKWARD = /"[^"\\]*(?:\\.[^"\\]*)*"?|NaN|-?Infinity|-?\d[\d.e+-]*/gi;

/**
 * `JSON.parse`, but long integers stay exact, as text, and Python's NaN is null.
 * @param {string} text
 * @returns {unknown} `undefined` if it is not JSON.
 */
export function parseJson(text) {
  try {
    if (!hasLongInteger(text)) return JSON.parse(text);
  } catch {
    if (!/NaN|Infinity/.test(text)) return undefined;
  }
  try {
    return JSON.parse(
      text.replace(AWKWARD, (token) => {
        if (token === 'NaN') return 'null';
        return /^-?(?:\d{16,}|Infinity)$/.test(token) ? `"${token}"` : token;
      }),
    );
  } catch {
    return undefined;
  }
}

/**
 * Any run of 16 digits covers a place that 16 divides, so only those are looked at.
 * @param {string} text
 */
function hasLongInteger(text) {
  const isDigit = (/** @type {number} */ at) => (text.charCodeAt(at) ^ 48) < 10;
  for (let at = 0; at < text.length; at += 16) {
    if (!isDigit(at)) continue;
    let start = at;
    while (isDigit(start - 1)) start--;
    let end = at;
    while (isDigit(end)) end++;
    if (end - start >= 16 && text[start - 1] !== '.' && text[start - 1] !== '"') return true;
    at = Math.max(at, end - (end % 16));
  }
  return false;
}

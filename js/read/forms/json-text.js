// JSON as JavaScript and Python write it.

const LONG_INTEGER = /(?<![."\d])\d{16}/;
/** A string, to be kept; or what JSON.parse would refuse or round. */
const AWKWARD = /"[^"\\]*(?:\\.[^"\\]*)*"?|NaN|-?Infinity|-?\d[\d.e+-]*/gi;

/**
 * `JSON.parse`, but long integers stay exact, as text, and Python's NaN is null.
 * @param {string} text
 * @returns {unknown} `undefined` if it is not JSON.
 */
export function parseJson(text) {
  try {
    if (!LONG_INTEGER.test(text)) return JSON.parse(text);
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

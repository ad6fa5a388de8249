/** What every function here throws at bad input. The next call works as if nothing had happened. */
export class F1Error extends Error {
  /**
   * @param {string} code
   * @param {string} message
   * @param {Record<string, unknown>} [details]
   */
  constructor(code, message, details = {}) {
    super(message);
    this.name = 'F1Error';
    /** The kind of fault, such as `'unequal-lengths'`. Stable from release to release. */
    this.code = code;
    /** The values in the message, for wording it anew. */
    this.details = details;
  }
}

const LONGEST_SHOWN = 60;
const MOST_LISTED = 8;

// Control characters and direction marks would let a label rewrite the line that it is shown in.
const UNPRINTABLE = /[\p{Cc}\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]/gu;

/**
 * Text with each character that could steer a terminal spelled out as an escape.
 * @param {string} text
 */
export function printable(text) {
  return text.replace(UNPRINTABLE, (character) =>
    character < ' '
      ? JSON.stringify(character).slice(1, -1)
      : `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/**
 * Any value, short and safe enough to stand in a message.
 * @param {unknown} value
 * @returns {string}
 */
export function show(value) {
  if (typeof value === 'string') {
    const cut = value.length > LONGEST_SHOWN ? `${value.slice(0, LONGEST_SHOWN)}…` : value;
    return printable(JSON.stringify(cut));
  }
  if (Object(value) !== value) return printable(String(value));
  const kind = Object.prototype.toString.call(value).slice(8, -1);
  const name = /^(Object|Array|Function)$/.test(kind) ? kind.toLowerCase() : kind;
  return `${/^[aeio]/i.test(name) ? 'an' : 'a'} ${name}`;
}

/**
 * The first few values, and how many more there are.
 * @param {readonly unknown[]} values
 */
export function showAll(values) {
  const shown = values.slice(0, MOST_LISTED).map(show).join(', ');
  return values.length > MOST_LISTED ? `${shown} and ${values.length - MOST_LISTED} more` : shown;
}

/**
 * @param {string} what The thing that there is too much of, in the plural.
 * @param {number} limit
 * @param {string} hint
 */
export function tooLarge(what, limit, hint) {
  const shown = limit > 1e16 ? limit : limit.toLocaleString('en-US');
  return new F1Error('too-large', `More than ${shown} ${what}, which is the limit. ${hint}`, {
    what,
    limit,
  });
}

export function outOfMemory() {
  return new F1Error(
    'out-of-memory',
    'WebAssembly ran out of memory. Check that the labels are classes rather than row ids, or work in smaller batches.',
  );
}

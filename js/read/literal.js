// Lists as Python, NumPy, torch, R, MATLAB and JavaScript write them. Nothing is ever run.

import { lineCount } from './bytes/text.js';
import { isMissingWord, isNumber } from './cells.js';
import { limitOf, pastLimit } from './limits.js';
import { CALLS, RESHAPING } from './literal-calls.js';
import { fault } from './messages.js';

/** @import { Cell } from './stages.js' */

const GAP = /(?:\s|#(?=\s)[^\r\n]*){0,1000}/y;
const WORD = /[^\s,，、;:=()[\]{}】]+(?::(?=[^\s'"[{])[^\s,，、;=()[\]{}]+){0,9}/y;
/** @type {Record<string, string>} */
const CLOSERS = { '[': ']', '(': ')', '{': '}', '【': '】' };
/** @type {Record<string, string>} */
const QUOTES = { '"': '"', "'": "'", '‘': '’', '“': '”' };
const ESCAPE = /\\(?:(x[\da-fA-F]{2}|u[\da-fA-F]{4}|U00(?:0[\da-fA-F]|10)[\da-fA-F]{4})|(.))/gs;
const MOST_REPEATED = 10_000_000;

/** @type {(text: string, at: number) => boolean} */
const isApostrophe = (text, at) => /^\p{L}['’]\p{Ll}$/u.test(text.slice(at - 1, at + 2));

/** @param {string} key JavaScript sorts the keys that are numbers, unless a space precedes them. */
const inPlace = (key) => key.replace(/^(?=\d+$)/, ' ');

export class LiteralParser {
  #text;
  #firstLine;
  /** How many values repetition has made. */
  #made = 0;
  at = 0;

  /**
   * @param {string} text
   * @param {number} [firstLine]
   */
  constructor(text, firstLine = 1) {
    this.#text = text;
    this.#firstLine = firstLine;
  }

  /**
   * A value, or lists that are repeated and joined, as in `[0] * 90 + [1] * 10`.
   * @returns {Cell}
   */
  expression(depth = 0) {
    let value = this.#repeated(depth);
    if (Array.isArray(value) && this.#match(/ *\+ *(?=\[)/y)) {
      const parts = [value];
      let { length } = value;
      do {
        const part = /** @type {Cell[]} */ (this.#repeated(depth));
        length += part.length;
        if (length > MOST_REPEATED) throw pastLimit('text');
        parts.push(part);
      } while (this.#match(/ *\+ *(?=\[)/y));
      value = parts.flat();
    }
    return value;
  }

  /** An error about what stands at the parser's place. */
  unexpected() {
    const value = this.#text.slice(this.at, this.at + 30).split(/[\r\n]/)[0];
    return fault('bad-row', { reason: 'unexpected', line: this.#lineOf(this.at), value });
  }

  /** @param {number} depth */
  #repeated(depth) {
    const value = this.#value(depth);
    const times = Array.isArray(value) && this.#match(/ *\* *\d+/y);
    if (!times) return value;
    if (depth > 1) throw this.unexpected();
    return this.#repeat(value, Number(times.split('*')[1]));
  }

  /** @type {(values: Cell[], times: number) => Cell[]} */
  #repeat(values, times) {
    const length = values.length * times;
    this.#made += length;
    if (!(this.#made <= MOST_REPEATED)) throw pastLimit('text');
    return Array.from({ length }, (_, i) => values[i % values.length]);
  }

  /**
   * @param {number} depth
   * @returns {Cell}
   */
  #value(depth) {
    if (depth > limitOf('nesting')) throw pastLimit('nesting');
    const first = this.#text[this.at];
    // Long lists are mostly numbers, and looking a digit up in an object is slow.
    const number = first >= '0' && first <= '9' && this.#match(/\d+(?=[\s,\]])/y);
    if (number) return number;
    if (first in CLOSERS) {
      const { items, named } = this.#group(depth);
      return named.size > 0 && items.length === 0 ? Object.fromEntries(named) : items;
    }
    if (first in QUOTES) return this.#string();
    if (this.#match(/[bur](?=['"])/y)) return this.#string();
    const start = this.at;
    const word = this.#match(WORD);
    if (!word) throw this.unexpected();
    if (/^(?:\.{3}|…|⋯)/.test(word)) throw fault('shortened');
    if (this.#text[this.at] !== '(') return word.replace(/^(-?\d+)L$/, '$1');
    const call = CALLS.find(([name]) => name.test(word))?.[1];
    const given = call && this.#group(depth);
    const isPlain = given && !RESHAPING.some((keyword) => given.named.has(keyword));
    const value = isPlain ? call(given, (values, times) => this.#repeat(values, times)) : undefined;
    if (value !== undefined) return value;
    this.at = start;
    throw this.unexpected();
  }

  /**
   * What stands between two brackets.
   * @param {number} depth
   */
  #group(depth) {
    const start = this.at++;
    const closer = CLOSERS[this.#text[start]];
    const items = new Items();
    /** @type {Map<string, Cell>} */
    const named = new Map();
    for (;;) {
      const next = this.#skipGap();
      if (next === undefined) {
        throw fault('bad-row', { reason: 'unclosed-bracket', line: this.#lineOf(start) });
      }
      if (next === closer || ',，、;'.includes(next)) {
        this.at++;
        if (next === closer) return { items: items.finish(), named };
        items.separate(next, named.size > 0);
        continue;
      }
      const from = this.at;
      const value = this.expression(depth + 1);
      const to = this.at;
      if (closer !== ']' && this.#match(/ *[:=]/y)) {
        this.#skipGap();
        const at = this.at;
        const item = this.expression(depth + 1);
        const isWord = typeof item === 'string' && this.at - at === item.length;
        // A tuple is no name, so it stays beside its value.
        if (Array.isArray(value)) items.add([value, item], false);
        else named.set(inPlace(String(value)), isWord ? bareValue(item, true) : item);
      } else {
        const isBare = typeof value === 'string' && to - from === value.length;
        // `1:3` in R and `for` in Python stand for values that are not written out.
        if (isBare && /^(?:for|\d+:\d+)$/.test(value)) {
          this.at = from;
          throw this.unexpected();
        }
        items.add(value, isBare);
      }
    }
  }

  #string() {
    const text = this.#text;
    const start = this.at;
    const quote = QUOTES[text[start]];
    let end = start + 1;
    // pandas does not escape the apostrophe in `'don't'`.
    while (end < text.length && (text[end] !== quote || isApostrophe(text, end)))
      end += text[end] === '\\' ? 2 : 1;
    if (end >= text.length) {
      throw fault('bad-row', { reason: 'unclosed-quote', line: this.#lineOf(start) });
    }
    this.at = end + 1;
    const body = text.slice(start + 1, end);
    if (!body.includes('\\')) return body;
    return body.replace(ESCAPE, (_, code, other) => {
      if (!other) return String.fromCodePoint(Number.parseInt(code.slice(1), 16));
      return '\n\t\r'['ntr'.indexOf(other)] ?? other;
    });
  }

  #skipGap() {
    while (this.#text[this.at] === ' ') this.at++;
    while (/[\s#]/.test(this.#text[this.at] ?? '') && this.#match(GAP));
    return /** @type {string | undefined} */ (this.#text[this.at]);
  }

  /** @param {RegExp} pattern A sticky one. */
  #match(pattern) {
    const start = this.at;
    pattern.lastIndex = start;
    if (pattern.test(this.#text)) this.at = pattern.lastIndex;
    return this.#text.slice(start, this.at);
  }

  /** @param {number} at */
  #lineOf(at) {
    return this.#firstLine + lineCount(this.#text.slice(0, at));
  }
}

/**
 * Quoted text stays as it is written, so a bare number takes its one spelling here.
 * @type {(word: string, isAmongQuoted: boolean) => Cell}
 */
function bareValue(word, isAmongQuoted) {
  if (isAmongQuoted && isMissingWord(word)) return null;
  return isNumber(word) && /[.e+]/i.test(word) ? Number(word) : word;
}

/** The items of one list, which commas or only spaces set apart. */
class Items {
  /** @type {Cell[]} */
  #values = [];
  /** @type {boolean[]} */
  #isBare = [];
  /** @type {boolean[]} Whether a comma came before it. */
  #follows = [];
  /** @type {Cell[][]} Rows that a semicolon has ended. */
  #rows = [];
  #isOpen = true;
  #hasCommas = false;

  /** @type {(value: Cell, isBare: boolean) => void} */
  add(value, isBare) {
    this.#values.push(value);
    this.#isBare.push(isBare);
    this.#follows.push(this.#isOpen);
    this.#isOpen = false;
  }

  /** @type {(separator: string, hasKeywords: boolean) => void} */
  separate(separator, hasKeywords) {
    if (separator === ';') {
      this.#rows.push(this.#row());
    } else {
      if (this.#isOpen && !hasKeywords) this.add(null, false);
      this.#hasCommas = true;
    }
    this.#isOpen = true;
  }

  /** @returns {Cell[]} */
  finish() {
    const row = this.#row();
    return this.#rows.length === 0 ? row : [...this.#rows, ...(row.length > 0 ? [row] : [])];
  }

  #row() {
    const [values, isBare, follows] = [this.#values, this.#isBare, this.#follows];
    [this.#values, this.#isBare, this.#follows] = [[], [], []];
    const hasQuoted = values.some((value, i) => !isBare[i] && value !== null);
    /** @type {Cell[]} */
    const row = [];
    for (const [i, value] of values.entries()) {
      // Between commas, `red fox` is one label. Numbers on the lines of a wrapped list are not.
      const isWordOfLast = this.#hasCommas && !follows[i] && isBare[i] && isBare[i - 1];
      if (isWordOfLast && Number.isNaN(Number(values[i - 1]) + Number(value))) {
        row[row.length - 1] += ` ${value}`;
      } else {
        row.push(isBare[i] ? bareValue(String(value), hasQuoted) : value);
      }
    }
    return row;
  }
}

/**
 * The list that a cell such as `['a', 'b']` or `{a,b}` holds, if it is one.
 * @param {string} text
 * @returns {Cell[] | undefined}
 */
export function listIn(text) {
  if (!/^(?:[[{]|\((?:['"\d)])|(?:set|array|tensor|list|c)\()/.test(text)) return undefined;
  const parser = new LiteralParser(text);
  try {
    const value = parser.expression();
    return parser.at === text.length && Array.isArray(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

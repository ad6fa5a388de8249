// Reads an answer as students type it: a number or a sum, in digits or in Chinese.
import { narrowed, parseNumber } from '../../typed-text.js';

const LONGEST = 100;
const DIGITS = '零一二三四五六七八九';
const UNITS = /** @type {Record<string, number>} */ ({ 十: 10, 百: 100, 千: 1000 });
const NUMERAL = /([零一二三四五六七八九十百千]+)(?:点([零一二三四五六七八九]+))?/g;
const TOKEN = /[\d.]+ ?%?|\S/g;

/** From what is typed to digits and `+ - * / ^ ( ) %`, in order. @type {[RegExp, string][]} */
const SPELLINGS = [
  [/\s+/g, ' '],
  [/[ .。个封=]+$/, ''],
  [/^.*(?:[=≈~]|约等于|约) ?|^ /, ''],
  // A Chinese keyboard gives 。 for the point and 、 for the slash.
  [/ ?[,。.] ?/g, '.'],
  [/[、÷⁄∕]|除以|out of|over/gi, '/'],
  [/^(\d*)·(\d+ ?%?)$/, '$1.$2'],
  [/[×x·⋅]|乘以?/gi, '*'],
  [/−/g, '-'],
  [/[[{【]/g, '('],
  [/[\]}】]/g, ')'],
  [/per ?cent/i, '%'],
  [/^百分之 ?(.+)$/, '$1%'],
  [/^(\S+) ?分之 ?(\S+)$/, '$2/$1'],
  [/[两兩]/g, '二'],
  [/〇/g, '零'],
];

/**
 * Reads `0.67`, `0,67`, `2/3`, `67 percent`, `18/(18+9)`, `三分之二` and `F1 = 2/3 ≈ 0.67`, in either width.
 * @param {string} text
 * @returns {{ value: number, isExact: boolean } | undefined} Exact if nothing in it can have been rounded.
 */
export function readAnswer(text) {
  if (text.length > LONGEST) return undefined;
  const plain = SPELLINGS.reduce(
    (soFar, [spelling, meaning]) => soFar.replace(spelling, meaning),
    // Narrowing would turn 2² into 22.
    narrowed(text.replaceAll('²', '^2')),
  ).replace(NUMERAL, (_, whole, decimals) => inDigits(whole, decimals));
  const value = calculate(plain);
  if (!Number.isFinite(value)) return undefined;
  // 67/100 is a decimal in disguise.
  return { value, isExact: plain.includes('/') && !/\.|%|^\d+ ?\/ ?100+$/.test(plain) };
}

/**
 * @param {string} whole Such as 八十六.
 * @param {string} [decimals] The numerals after 点.
 */
function inDigits(whole, decimals) {
  let [total, digit] = [0, 0];
  for (const numeral of whole) {
    if (numeral in UNITS) [total, digit] = [total + (digit || 1) * UNITS[numeral], 0];
    else digit = digit * 10 + DIGITS.indexOf(numeral);
  }
  const places = [...(decimals ?? '')].map((numeral) => DIGITS.indexOf(numeral)).join('');
  return `${total + digit}${places && `.${places}`}`;
}

/**
 * Works out a sum by the usual rules. Anything else is NaN.
 * @param {string} text
 */
function calculate(text) {
  const tokens = (text.match(TOKEN) ?? []).reverse();
  /** @param {string} sign */
  const take = (sign) => tokens.at(-1) === sign && tokens.pop();
  /** @returns {number} */
  const term = () => {
    if (!take('(')) return parseNumber(tokens.pop() ?? '');
    const value = sum();
    return take(')') ? value : NaN;
  };
  const power = () => {
    const base = term();
    return take('^') ? base ** term() : base;
  };
  const product = () => {
    let value = power();
    for (;;) {
      if (take('/')) value /= power();
      else if (take('*') || tokens.at(-1) === '(') value *= power();
      else return value;
    }
  };
  const sum = () => {
    let value = product();
    for (;;) {
      if (take('+')) value += product();
      else if (take('-')) value -= product();
      else return value;
    }
  };
  const value = sum();
  return tokens.length === 0 ? value : NaN;
}

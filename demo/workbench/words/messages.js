// Any note or error, in either language.
import { wording } from '../../../web/language.js';
import { CHOICES } from './choices.js';
import { ERRORS } from './errors.js';
import { NOTES } from './notes.js';
import { WORDS as OPTIONS } from './options.js';
import { controlFor, quote } from './phrases.js';
import { WORDS as READING } from './reading.js';

/** @import { Note } from '../../../js/index.js' */
/** @import { Language } from '../../../web/language.js' */

/** The page's own messages, and those that it puts differently from the library. `''` keeps the library's. */
export const WORDS = wording({
  cancelled: { en: 'Reading was cancelled.', zh: '已取消读取。' },
  'worker-failed': {
    en: 'A part of the page did not load. Check the connection, and try again.',
    zh: '页面的一部分未能加载，请检查网络后重试。',
  },
  'file-changed': {
    en: 'The file cannot be read: it may be a folder, or have changed since it was opened. Open it again.',
    zh: '无法读取这个文件：它可能是文件夹，或在打开后被改动过。请重新打开。',
  },
  'not-kept': {
    en: 'Files and very long pastes are not kept when the page is reloaded. Give it again.',
    zh: '重新加载页面后，文件和很长的粘贴内容不会保留，请重新提供。',
  },
  'one-list': {
    en: 'One side is in. Now add the other.',
    zh: '真实值和预测值已有其一，请再提供另一份。',
  },
  'unclear-boxes': {
    en: 'The new table may hold both the truth and the predictions. Does the other box belong to it?',
    zh: '新的表格可能已经包含真实值和预测值。另一个框里的内容还要用吗？',
  },
  'box-alone': {
    en: 'The new table holds both sides: score it alone',
    zh: '新的表格已包含真实值和预测值，只用它计算',
  },
  'both-boxes': {
    en: 'One box holds the truth, and the other the predictions',
    zh: '一个框是真实值，另一个框是预测值',
  },
  'bad-link': {
    en: '',
    zh: '链接已损坏或不完整，请对方重新发送。',
  },
  'newer-link': {
    en: '',
    zh: '这个链接由更新版本的工作台生成，当前版本无法打开。',
  },
  'unclear-columns': {
    en: 'Which columns hold the true labels and the predictions? Choose them below.',
    zh: '看不出哪一列是真实值、哪一列是预测值，请在下方指定。',
  },
});

/**
 * A note or fault of the page's own.
 * @param {keyof typeof WORDS.en} code
 * @param {Record<string, unknown>} [details]
 */
export const ownMessage = (code, details = {}) => ({ code, message: WORDS.en[code], details });

/**
 * @param {Note} message A note, or an error's code, message and details.
 * @param {Language} language
 */
export function wordMessage({ code, message, details }, language) {
  const own =
    ownWords(code, language) || (code === 'bad-option' && badField(details.option, language));
  if (own) return own;
  if (language === 'en') return withControlNames(code, message);
  const wordings = ERRORS[code] ?? NOTES[code] ?? {};
  const exact = typeof wordings === 'function' ? wordings : wordings[String(details.reason)];
  if (exact) return inFile(details.input) + exact(details);
  // What the details do not tell is only in the English message.
  const general = 'other' in wordings ? wordings.other(details) : '出现了意外的问题。';
  return `${general}（${message}）`;
}

/** @type {(code: string, language: Language) => string | undefined} */
const ownWords = (code, language) => /** @type {Record<string, string>} */ (WORDS[language])[code];

/**
 * The library says what a program should pass, and the page what to type.
 * @type {(option: any, language: Language) => string | undefined}
 */
function badField(option, language) {
  const { titles, wanted, badValue } = OPTIONS[language];
  const name = /** @type {keyof typeof wanted} */ (option);
  return wanted[name] && badValue(titles[name], wanted[name]);
}

/** A fault stands beside its box, but a box may hold several files. @param {unknown} input */
const inFile = (input) =>
  input && input !== 'yTrue' && input !== 'yPred' ? `${quote(input)}：` : '';

/**
 * A question, without the sentences on which option answers it: the page has buttons for that.
 * @param {Note} question
 * @param {Language} language
 */
export function wordQuestion(question, language) {
  const [first, ...rest] = wordMessage(question, language).split(/(?<=[。？])|(?<=[.?]) (?=[A-Z])/);
  const isAdvice = (/** @type {string} */ sentence) => /\(under Adjust\)|^请|设为/.test(sentence);
  return [first, ...rest.filter((one) => !isAdvice(one))].join(READING[language].gap);
}

/**
 * The library names its options; the page has a control for each.
 * @param {string} code
 * @param {string} message
 */
function withControlNames(code, message) {
  /** @param {string} option */
  const name = (option) =>
    option === 'positive' && code === 'guessed-axes'
      ? `“${READING.en.positive}”`
      : controlFor(option, 'en');
  return message
    .replace(
      /\b[Tt]he options? "(\w+)"(?: and "(\w+)")?(?: to drop)?/g,
      (_, first, second) => `${name(first)}${second ? ` and ${name(second)}` : ''} (under Adjust)`,
    )
    .replace(/"((?:[^"\\]|\\.)*)"/g, '“$1”');
}

/**
 * One way to read an input, as the reader offers it in a question.
 * @param {{ code: string, description: string, details: Record<string, any> }} choice
 * @param {Language} language
 */
export function wordChoice({ code, description, details }, language) {
  const own = ownWords(code, language);
  if (own) return own;
  return language === 'zh' ? CHOICES[code](details) : withControlNames(code, description);
}

// Pieces that the Chinese notes and errors share.
import { quoteLabels } from '../../../web/labels.js';
import { showCount } from '../../../web/numbers.js';
import { WORDS as ENTITIES } from './entities.js';
import { WORDS as OPTIONS } from './options.js';
import { WORDS } from './reading.js';

/** @import { Column } from '../../../js/read/types.js' */
/** @import { Language } from '../../../web/language.js' */

/** @typedef {(details: any) => string} Wording */
/** @typedef {Record<string, Wording | Record<string, Wording>>} Wordings By code, then by reason. */

const LONGEST_QUOTED = 60;

/** @param {unknown} value */
const shorten = (value) => {
  const text = String(value);
  return text.length > LONGEST_QUOTED ? `${text.slice(0, LONGEST_QUOTED)}…` : text;
};

/** @param {unknown} values One value, or several. */
export const quote = (values) => quoteLabels([values].flat().map(shorten), 'zh');

/** @param {Column} column */
export const column = ({ name, position }) => `第 ${position} 列${name ? quote(name) : ''}`;

/** @param {number} count */
export const rows = (count) => ` ${showCount(count)} 行`;

/**
 * The control on the page that sets one of the reader's options.
 * @param {string} option
 * @param {Language} language
 */
export function controlFor(option, language) {
  const words = WORDS[language];
  /** @type {Record<string, unknown>} */
  const names = {
    ...ENTITIES[language],
    ...words,
    ...words.roleNames,
    ...OPTIONS[language].titles,
  };
  return `“${typeof names[option] === 'string' ? names[option] : option}”`;
}

/** @param {string} option */
export const control = (option) => controlFor(option, 'zh');

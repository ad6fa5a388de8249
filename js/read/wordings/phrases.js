import { show } from '../../errors.js';

/** @import { Column } from '../types.js' */

/** @typedef {(details: any) => string} Wording */
/** @typedef {Record<string, Wording | Record<string, Wording>>} Wordings By code, then by reason. */

/** @type {(count: number, noun: string) => string} */
export const some = (count, noun) => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** @param {Column} column */
export const named = ({ name, position }) => `column ${position}${name ? ` (${show(name)})` : ''}`;

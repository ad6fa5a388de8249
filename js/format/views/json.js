import { printable } from '../../errors.js';

/**
 * JSON escapes only the first 32 control characters. Others can steer a terminal too.
 * @type {import('../evaluation.js').View}
 */
export const write = (evaluation) => `${printable(JSON.stringify(evaluation))}\n`;

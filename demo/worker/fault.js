import { F1Error } from '../../js/index.js';

/**
 * An error as it crosses to the page.
 * @typedef {{ code: string, message: string, details: Record<string, any> }} Fault
 */

/**
 * @param {unknown} error
 * @returns {Fault}
 */
export function faultOf(error) {
  if (error instanceof F1Error)
    return { code: error.code, message: error.message, details: error.details };
  const isUnreadable =
    error instanceof DOMException && /^Not(Readable|Found)Error$/.test(error.name);
  return {
    code: isUnreadable ? 'file-changed' : 'unexpected',
    message: String(error),
    details: {},
  };
}

import { F1Error } from '../../js/index.js';

/**
 * An error as it crosses to the page.
 * @typedef {{ code: string, message: string, details: Record<string, any> }} Fault
 */

/** @type {Record<string, string>} */
const CODES = {
  NotReadableError: 'file-changed',
  NotFoundError: 'file-changed',
  NetworkError: 'no-workbook-reader',
};

/**
 * @param {unknown} error
 * @returns {Fault}
 */
export function faultOf(error) {
  if (error instanceof F1Error)
    return { code: error.code, message: error.message, details: error.details };
  const code = error instanceof DOMException ? CODES[error.name] : undefined;
  return { code: code ?? 'unexpected', message: String(error), details: {} };
}

/**
 * An error as it crosses to the page.
 * @typedef {{ code: string, message: string, details: Record<string, any> }} Fault
 */

/** By the name of the browser's exception. @type {Record<string, string>} */
const CODES = {
  NotReadableError: 'file-changed',
  NotFoundError: 'file-changed',
  NetworkError: 'no-workbook-reader',
};

/**
 * @param {unknown} error An `F1Error`, a fault, or anything else that was thrown.
 * @returns {Fault}
 */
export function faultOf(error) {
  const { code, message, details, name } = Object(error);
  if (details) return { code, message, details };
  return { code: CODES[name] ?? 'unexpected', message: String(error), details: {} };
}

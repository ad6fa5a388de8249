/**
 * An error as it crosses to the page.
 * @typedef {{ code: string, message: string, details: Record<string, any> }} Fault
 */

/**
 * @param {unknown} error An `F1Error`, a fault, or anything else that was thrown.
 * @returns {Fault}
 */
export function faultOf(error) {
  const { code, message, details, name } = Object(error);
  if (details) return { code, message, details };
  const isUnreadable = /^Not(Readable|Found)Error$/.test(name);
  return {
    code: isUnreadable ? 'file-changed' : 'unexpected',
    message: String(error),
    details: {},
  };
}

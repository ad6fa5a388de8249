/**
 * An error as it crosses to the page. `onlyBox` is the box that was read alone, if two were given.
 * @typedef {{ code: string, message: string, details: Record<string, any>, onlyBox?: 'yTrue' | 'yPred' }} Fault
 */

/**
 * @param {unknown} error An `F1Error`, a fault, or anything else that was thrown.
 * @returns {Fault}
 */
export function faultOf(error) {
  const { code, message, details, name, onlyBox } = Object(error);
  if (details) return { code, message, details, onlyBox };
  const isUnreadable = /^Not(Readable|Found)Error$/.test(name);
  return {
    code: isUnreadable ? 'file-changed' : 'unexpected',
    message: String(error),
    details: {},
  };
}

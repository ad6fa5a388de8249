/** Normalising takes quadratic time on a run of combining marks, and nothing typed is this long. */
const LONGEST = 1000;

/**
 * Text with full-width digits and letters, as a Chinese keyboard gives them, made ordinary.
 * @param {string} text
 */
export const narrowed = (text) => (text.length > LONGEST ? text : text.normalize('NFKC'));

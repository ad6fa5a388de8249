/**
 * Text with full-width digits and letters, as a Chinese keyboard gives them, made ordinary.
 * @param {string} text
 */
export declare const narrowed: (text: string) => string;

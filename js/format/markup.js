import { printable } from '../errors.js';

/**
 * Text that stays text in HTML and SVG, between tags and in an attribute.
 * @param {string} text
 */
export const escapeMarkup = (text) =>
  printable(text)
    .replace(/[<>&"]/g, (character) => `&#${character.charCodeAt(0)};`)
    .replace(/[\p{Cs}\ufffe\uffff]/gu, '\ufffd');

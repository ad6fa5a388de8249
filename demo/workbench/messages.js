// Notes and errors on the page.
import { html, nothing } from 'lit';
import { wordMessage } from './words/messages.js';

/** @import { Note } from '../../js/index.js' */
/** @import { Language } from '../../web/language.js' */
/** @import { Fault } from '../worker/fault.js' */

/**
 * @param {Note[]} notes
 * @param {Language} language
 */
export const noteList = (notes, language) =>
  notes.length === 0
    ? nothing
    : html`<ul class="notes">${notes.map((note) => html`<li data-code=${note.code}>${wordMessage(note, language)}</li>`)}</ul>`;

/**
 * @param {Fault} fault
 * @param {Language} language
 * @param {unknown} [action]
 */
export const faultLine = (fault, language, action) =>
  html`<p id="fault" class="fault" role="alert" data-code=${fault.code}>${wordMessage(fault, language)} ${action}</p>`;

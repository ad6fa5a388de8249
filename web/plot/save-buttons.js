import { html } from 'lit';
import { PICTURE_FORMATS, savePicture } from '../save.js';
import { WORDS } from '../words/curves.js';

/** @import { Language } from '../language.js' */
/** @import { Picture } from '../save.js' */

/**
 * The SVG and PNG buttons under a plot.
 * @param {{ label: string, file: string, language: Language }} plot
 * @param {() => Picture | Promise<Picture>} draw
 */
export const saveButtons = ({ label, file, language }, draw) =>
  html`<div class="save">${PICTURE_FORMATS.map(
    (format) => html`<button class="link" aria-label=${WORDS[language].save(label, format)}
      @click=${async () => savePicture(await draw(), file, format)}>${format}</button>`,
  )}</div>`;

import { html } from 'lit';
import { controlOf, define } from '../../web/element.js';
import { PageElement } from '../shell/shell.js';
import { addressOf } from './address.js';
import { CHAPTER_IDS } from './course.js';
import { CHAPTERS } from './words/chapters.js';
import { WORDS } from './words/page.js';

/** @import { ChapterId } from './course.js' */

/** `<lesson-teachers>`: the links that a teacher hands out, prints or embeds. */
class Teachers extends PageElement {
  static properties = { seed: {}, widget: { state: true } };

  constructor() {
    super();
    this.seed = '';
    /** @type {ChapterId | 'exercises'} */
    this.widget = CHAPTER_IDS[0];
  }

  render() {
    const { seed, widget } = this;
    const words = WORDS[this.language];
    /** @param {typeof widget} id */
    const titleOf = (id) =>
      id === 'exercises' ? words.exercises : CHAPTERS[this.language][id].name;
    const source = addressOf(widget === 'exercises' ? { widget, seed } : { widget });
    const frame = `<iframe src="${source.replaceAll('&', '&amp;')}" title="${titleOf(widget)}" width="800" height="680"></iframe>`;
    /** @type {(label: string, text: string, rows: number) => unknown} */
    const toCopy = (label, text, rows) =>
      html`<textarea readonly rows=${rows} aria-label=${label} .value=${text}
        @focus=${(/** @type {Event} */ event) => controlOf(event).select()}></textarea>`;
    return html`
      <h3>${words.homework}</h3>
      <p>${words.homeworkHow}</p>
      ${toCopy(words.homeworkLink, addressOf({ seed }, 'exercises'), 2)}
      <h3>${words.paper}</h3>
      <p>${words.paperHow} <a target="_blank" href=${addressOf({ widget: 'worksheet', seed })}>${words.paperLink}</a></p>
      <h3>${words.embed}</h3>
      <p>${words.embedHow}</p>
      <select aria-label=${words.whichWidget} @change=${(/** @type {Event} */ event) => {
        this.widget = /** @type {typeof widget} */ (controlOf(event).value);
      }}>${/** @type {const} */ ([...CHAPTER_IDS, 'exercises']).map((id) => html`<option value=${id}>${titleOf(id)}</option>`)}</select>
      ${toCopy(words.embedCode, frame, 3)}
      <h3>${words.offline}</h3>
      <p>${words.offlineHow}</p>`;
  }
}

define('lesson-teachers', Teachers);

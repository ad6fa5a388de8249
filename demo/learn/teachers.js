import { html, nothing } from 'lit';
import { controlOf, define } from '../../web/element.js';
import { fill } from '../../web/lesson/text.js';
import { PageElement } from '../shell/shell.js';
import { addressOf, opensForOthers } from './address.js';
import { CHAPTER_IDS, CHAPTERS, SECOND_WIDGETS } from './course.js';
import { frameCode } from './frame.js';
import { WORDS } from './words/page.js';

/** @type {(label: string, text: string, rows: number) => unknown} */
const toCopy = (label, text, rows) =>
  html`<textarea readonly rows=${rows} aria-label=${label} .value=${text}
    @focus=${(/** @type {Event} */ event) => controlOf(event).select()}></textarea>`;

/** `<lesson-teachers>`: the links that a teacher hands out, prints or embeds. */
class Teachers extends PageElement {
  static properties = { seed: {}, widget: { state: true }, typedHome: { state: true } };

  constructor() {
    super();
    this.seed = '';
    /** @type {string} */
    this.widget = CHAPTER_IDS[0];
    this.typedHome = '';
  }

  /** The title of each widget that can be embedded. */
  get #titles() {
    /** @type {Record<string, string>} */
    const titles = {};
    for (const id of CHAPTER_IDS) {
      const { name, second } = CHAPTERS[this.language][id];
      titles[id] = name;
      if (second) titles[SECOND_WIDGETS[id]] = second.name;
    }
    titles.exercises = WORDS[this.language].exercises;
    return titles;
  }

  render() {
    const { seed, widget } = this;
    const words = WORDS[this.language];
    const titles = this.#titles;
    const home = [location.href, this.typedHome].find(opensForOthers);
    const source = addressOf(widget === 'exercises' ? { widget, seed } : { widget }, '', home);
    return html`
      ${home === location.href ? nothing : this.#askForHome(Boolean(this.typedHome) && !home)}
      <h3>${words.homework}</h3>
      <p>${home ? words.homeworkHow : fill(words.homeworkByName, { seed })}</p>
      ${home ? toCopy(words.homeworkLink, addressOf({ seed }, 'exercises', home), 2) : nothing}
      <h3>${words.paper}</h3>
      <p>${words.paperHow} <a target="_blank" href=${addressOf({ widget: 'worksheet', seed })}>${words.paperLink}</a></p>
      <h3>${words.embed}</h3>
      <p>${words.embedHow}</p>
      <select aria-label=${words.whichWidget} @change=${(/** @type {Event} */ event) => {
        this.widget = controlOf(event).value;
      }}>${Object.entries(titles).map(([id, title]) => html`<option value=${id}>${title}</option>`)}</select>
      ${toCopy(words.embedCode, frameCode(widget, source, titles[widget]), 5)}
      ${home ? nothing : html`<p class="small muted">${words.embedHere}</p>`}
      <h3>${words.offline}</h3>
      <p>${words.offlineHow}</p>`;
  }

  /** @param {boolean} isRefused */
  #askForHome(isRefused) {
    const words = WORDS[this.language];
    return html`<div class="home">
      <p>${words.ownComputer}</p>
      <label>${words.home}<input type="url" placeholder="https://example.edu/learn.html" spellcheck="false"
        aria-invalid=${isRefused} @change=${(/** @type {Event} */ event) => {
          this.typedHome = controlOf(event).value;
        }}></label>
      <p class="small" role="status">${isRefused ? words.badHome : nothing}</p>
    </div>`;
  }
}

define('lesson-teachers', Teachers);

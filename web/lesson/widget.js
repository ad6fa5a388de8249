import { html, nothing } from 'lit';
import { F1Element } from '../element.js';
import { encodeLink } from '../share-link.js';
import { theme } from '../theme.js';
import { styles } from './styles.js';
import { TERMS } from './words/terms.js';

/** @import { CSSResultGroup, PropertyDeclarations, PropertyValues } from 'lit' */
/** @import { ConfusionMatrix } from '../../js/index.js' */
/** @import { View } from '../share-link.js' */

/** What the lesson's widgets share: their look, a way back to the start, and a way to the workbench. */
export class Widget extends F1Element {
  /** @type {CSSResultGroup} */
  static styles = [theme, styles];
  /** @type {PropertyDeclarations} */
  static properties = { workbench: {} };

  #start = {};

  constructor() {
    super();
    /** The workbench's address. Without it there is no link to the workbench. */
    this.workbench = '';
  }

  get terms() {
    return TERMS[this.language];
  }

  /** @param {PropertyValues} changed On the first update, every property. */
  firstUpdated(changed) {
    const names = [...changed.keys()].filter((name) => name !== 'workbench');
    this.#start = Object.fromEntries(names.map((name) => [name, Reflect.get(this, name)]));
  }

  reset() {
    Object.assign(this, this.#start);
  }

  /**
   * @param {ConfusionMatrix} [matrix] What the workbench is to open.
   * @param {View} [view]
   */
  foot(matrix, view) {
    const { workbench, terms } = this;
    return html`<div class="foot">
      <button class="link" @click=${this.reset}>${terms.reset}</button>
      ${
        workbench && matrix
          ? html`<a target="_blank" href=${workbench + encodeLink({ models: [{ matrix }], view })}>${terms.openInWorkbench}</a>`
          : nothing
      }
    </div>`;
  }
}

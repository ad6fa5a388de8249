import { html, nothing } from 'lit';
import { define } from '../../web/element.js';
import { MOST_IN_TABLE } from '../../web/matrix.js';
import { segments } from '../../web/segments.js';
import { isShareLink } from '../../web/share-link.js';
import { tableStyles } from '../../web/table-styles.js';
import { linkTo, PageElement } from '../shell/shell.js';
import { comparisonCard } from './comparison-card.js';
import { menu } from './controls.js';
import { elsewhereCard } from './elsewhere-card.js';
import './export-card.js';
import { inputCard } from './input-card.js';
import { BOXES, Inputs } from './inputs.js';
import { matrixCard } from './matrix-card.js';
import { Results } from './results.js';
import { classesCard, curvesCard, variantsCard } from './score-cards.js';
import { WORDS } from './words/results.js';

/** @import { Context } from './controls.js' */

const MOST_IN_HALF = 6;
const MOST_BESIDE = 15;
const MOST_MODEL_BUTTONS = 5;

class WorkbenchPage extends PageElement {
  #results = new Results(() => this.requestUpdate());
  #inputs = new Inputs(this.#results, () => this.requestUpdate());

  constructor() {
    super();
    const follow = () => isShareLink(location.hash) && this.#inputs.openLink(location.hash);
    addEventListener('hashchange', follow);
    if (isShareLink(location.hash)) follow();
    else this.#inputs.showExample('binary');
    for (const type of /** @type {const} */ (['dragover', 'dragleave', 'drop'])) {
      addEventListener(type, (event) => this.#drag(event));
    }
  }

  render() {
    const { language } = this;
    const words = WORDS[language];
    const results = this.#results;
    const { shown, status } = results;
    const context = { inputs: this.#inputs, results, language };
    document.title = `${words.title} · f1-metrics`;
    return html`
      <main class="page">
        <div class="intro"><h1>${words.title}</h1><p class="muted">${words.lede}</p></div>
        ${inputCard(context)}
        <p class="waiting" ?hidden=${status === 'ready' || (!shown && results.isBusy)}>${words.waiting[status]}</p>
        <div id="results" ?hidden=${status !== 'ready'} aria-busy=${results.isBusy}
          class=${results.isBusy && !results.isComparing ? 'stale' : ''}>${
            shown
              ? html`${modelChoice(context)}
              <div class="halves ${roomFor(shown.matrix?.labels.length ?? 0)}">${matrixCard(context, shown)}${variantsCard(context, shown)}</div>
              ${curvesCard(context, shown)}${comparisonCard(context)}${classesCard(context, shown)}
              <div class="halves">
                ${elsewhereCard(context)}
                <export-card .results=${results} .shown=${shown} .view=${results.view}></export-card>
              </div>`
              : nothing
          }</div>
      </main>
      <footer class="page small muted">
        <p>${words.footer}</p><p><a href=${linkTo('learn')}>${words.toLesson}</a></p>
      </footer>`;
  }

  /** Files may be dropped anywhere. @param {DragEvent} event */
  #drag(event) {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    this.classList.toggle('dropping', event.type === 'dragover');
    if (event.type !== 'drop') return;
    const name = /** @type {Element} */ (event.target)
      .closest('[data-box]')
      ?.getAttribute('data-box');
    this.#inputs.takeFiles(
      [...event.dataTransfer.files],
      BOXES.find((one) => one === name),
    );
  }
}

/**
 * How much of the page's width a matrix asks for.
 * @param {number} classes
 */
function roomFor(classes) {
  if (classes > MOST_BESIDE && classes <= MOST_IN_TABLE) return 'stacked';
  return classes > MOST_IN_HALF ? 'uneven' : '';
}

/** @param {Context} context */
function modelChoice({ results, language }) {
  const names = results.loaded?.names ?? [];
  if (names.length < 2) return nothing;
  const { model: title } = WORDS[language];
  const isMenu = names.length > MOST_MODEL_BUTTONS;
  return html`<div class="models">${isMenu ? nothing : html`<span class="small muted">${title}</span>`}
    ${(isMenu ? menu : segments)(title, [...names.entries()], results.view.model ?? 0, (model) => results.look({ model, threshold: undefined }))}
  </div>`;
}

document.adoptedStyleSheets.push(/** @type {CSSStyleSheet} */ (tableStyles.styleSheet));
define('workbench-page', WorkbenchPage);

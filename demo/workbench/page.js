import { html, nothing } from 'lit';
import { define } from '../../web/element.js';
import { segments } from '../../web/segments.js';
import { summarise } from '../../web/summary.js';
import { tableStyles } from '../../web/table-styles.js';
import { linkTo, PageElement } from '../shell/shell.js';
import { inSight } from '../worker/in-sight.js';
import { cardRow } from './cards/card.js';
import { shortName } from './cards/comparison.js';
import { narrowedBanner } from './cards/groups.js';
import { CARDS, LEADING_CARDS } from './cards.js';
import { menu } from './controls.js';
import { inputCard } from './input/card.js';
import { isQuestion } from './input/question.js';
import { BOXES } from './input/state.js';
import { InputStore } from './input/store.js';
import { watchFocus } from './keep-focus.js';
import { Results } from './results.js';
import { WORDS } from './words/results.js';

/** @import { CardContext } from './cards/card.js' */
/** @import { Context } from './controls.js' */
/** @import { Shown } from './results.js' */

const MOST_MODEL_BUTTONS = 5;

class WorkbenchPage extends PageElement {
  #results = new Results(() => this.requestUpdate());
  #store = new InputStore(this.#results, () => this.requestUpdate());
  #keepFocus = () => {};

  constructor() {
    super();
    for (const type of /** @type {const} */ (['dragover', 'dragleave', 'drop'])) {
      addEventListener(type, (event) => this.#drag(event));
    }
  }

  willUpdate() {
    this.#keepFocus = watchFocus();
  }

  updated() {
    this.#store.remember();
    this.#keepFocus();
  }

  render() {
    const { language } = this;
    const words = WORDS[language];
    const results = this.#results;
    const { shown, status } = results;
    const context = { store: this.#store, results, language };
    document.title = `${words.title} · f1-metrics`;
    return html`
      <main class="page">
        <div class="intro"><h1>${words.title}</h1><p class="muted">${words.lede}</p></div>
        ${inputCard(context)}
        <p class="waiting" ?hidden=${status === 'ready' || (!shown && results.isBusy)}>${words.waiting[isQuestion(results.fault) ? 'asking' : status]}</p>
        <div id="results" ?hidden=${status !== 'ready'} aria-busy=${results.isBusy}
          class=${results.isBusy && !results.isComparing ? 'stale' : ''}>${shown ? cards(context, shown) : nothing}</div>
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
    this.#store.takeFiles(
      [...event.dataTransfer.files],
      BOXES.find((one) => one === name),
    );
  }
}

/** Elements draw again when given a new object, so each result has one summary. @type {WeakMap<Shown, CardContext['summary']>} */
const summaries = new WeakMap();

/**
 * @param {Context} context
 * @param {Shown} shown
 */
function cards(context, shown) {
  const { evaluation, view, matrix } = shown;
  const model = inSight(evaluation, view);
  const summary = summaries.get(shown) ?? summarise(evaluation, model, view.settings, matrix);
  summaries.set(shown, summary);
  const whole = { ...context, shown, evaluation, model, summary };
  const [leading, others] = [LEADING_CARDS, CARDS].map((rows) =>
    rows.map((row) => cardRow(row, whole)),
  );
  return html`${leading}${modelChoice(whole)}${narrowedBanner(whole)}${others}`;
}

/** @param {CardContext} context */
function modelChoice({ evaluation: { models }, results, language }) {
  if (models.length < 2) return nothing;
  const { model: title } = WORDS[language];
  const isMenu = models.length > MOST_MODEL_BUTTONS;
  const names = models.map(({ name }, i) => /** @type {const} */ ([i, shortName(name, models)]));
  return html`<div class="models">${isMenu ? nothing : html`<span class="small muted">${title}</span>`}
    ${(isMenu ? menu : segments)(title, names, results.view.model ?? 0, (model) => results.look({ model }))}
  </div>`;
}

document.adoptedStyleSheets.push(/** @type {CSSStyleSheet} */ (tableStyles.styleSheet));
define('workbench-page', WorkbenchPage);

import { html, nothing } from 'lit';
import { choicesOf, segments } from '../../../web/segments.js';
import { faultLine, noteList } from '../messages.js';
import { WORDS } from '../words/input.js';
import { ownMessage } from '../words/messages.js';
import { box, boxAtFault, showBytes } from './box.js';
import { readingControls } from './options.js';
import { isQuestion, question } from './question.js';
import { readingLine } from './reading-line.js';
import {
  BOXES,
  boxesInUse,
  withExample,
  withFreshOptions,
  withOnly,
  withSwappedBoxes,
} from './state.js';
import { startTyping, typedMatrix } from './typed-matrix.js';

/** @import { Context } from '../controls.js' */

/** As many as fit on one line beside the tabs. */
const EXAMPLES_IN_SIGHT = 6;
/** Faults that one of the reading controls settles. */
const ASKS_FOR_A_CHOICE = /^(unclear-|unknown-|needs-|bad-encoding|bad-option)/;

/** @param {Context} context */
export function inputCard(context) {
  const { store, results, language } = context;
  const words = WORDS[language];
  const { fault, status } = results;
  const { input } = store;
  const grid = input.mode === 'grid' ? input.grid : undefined;
  const needsControls =
    fault !== undefined &&
    !isQuestion(fault) &&
    (ASKS_FOR_A_CHOICE.test(fault.code) || fault.details.sheets?.length > 1);
  const isOpen = needsControls || store.isAdjusting;
  const hasControls = status === 'ready' || (status === 'failed' && boxesInUse(input).length > 0);
  const isOneInput = status === 'ready' && results.loaded?.used.length === 1;
  const canSwap = input.mode === 'boxes' && boxesInUse(input).length > 0 && !isOneInput;
  const askAgain = () => store.set(withFreshOptions(input, input.beforeAnswer));
  return html`<section class="card input" aria-label=${words.input}>
    ${toolbar(context)}
    ${grid ? typedMatrix(context, grid) : html`<div class="boxes">${BOXES.map((name) => box(context, name))}</div>`}
    ${fault && isQuestion(fault) ? question(context, fault) : nothing}
    ${fault && !isQuestion(fault) && !boxAtFault(context) ? faultLine(fault, language) : nothing}
    <div class="reading">
      ${status === 'slow' ? progressBar(context) : nothing}
      <p role="status">${status === 'ready' ? readingLine(context) : nothing}${status === 'slow' ? html`<span class="unseen">${words.reading}</span>` : nothing}</p>
      <span class="actions" ?hidden=${status === 'slow'}>
        <button class="link" ?hidden=${!input.beforeAnswer || input.mode !== 'boxes' || !hasControls} @click=${askAgain}>${words.askAgain}</button>
        <button class="link" ?hidden=${!hasControls || needsControls} aria-expanded=${isOpen} aria-controls="reading-controls"
          @click=${() => store.adjust(!isOpen)}>${words.adjust}</button>
        <button class="link" ?hidden=${!canSwap} @click=${() => store.set(withSwappedBoxes(input))}>${words.swap}</button>
        <button class="link" ?hidden=${grid !== undefined || status === 'empty'} @click=${() => replace(store, withOnly(input, {}))}>${words.clear}</button>
      </span>
    </div>
    <div id="reading-controls" ?hidden=${!isOpen || !hasControls} @change=${() => store.adjust(true)}>
      ${isOpen ? readingControls(context) : nothing}
    </div>
    <p class="small muted credit" ?hidden=${input.mode !== 'boxes' || input.example !== 'models'}>${words.credit}</p>
    ${status === 'ready' ? noteList(notesOnInput(context), language) : nothing}
  </section>`;
}

/** @param {Context} context */
function toolbar(context) {
  const { store, language } = context;
  const words = WORDS[language];
  const { input } = store;
  const tab = input.mode === 'grid' ? 'grid' : 'boxes';
  /** @param {typeof tab} mode */
  const open = (mode) => {
    if (mode === tab) return;
    if (mode === 'grid') startTyping(context);
    else store.set({ ...input, mode });
  };
  return html`<div class="toolbar">
    ${segments(words.input, choicesOf(words.modes), tab, open)}
    ${exampleButtons(context)}
  </div>`;
}

/** @param {Context} context */
function exampleButtons({ store, language }) {
  const words = WORDS[language];
  const { input } = store;
  const all = choicesOf(words.examples);
  const chosen = input.mode === 'boxes' ? input.example : undefined;
  const showsAll =
    store.showsAllExamples || all.findIndex(([name]) => name === chosen) >= EXAMPLES_IN_SIGHT;
  const buttons = (showsAll ? all : all.slice(0, EXAMPLES_IN_SIGHT)).map(
    ([name, text]) => html`<button aria-pressed=${name === chosen}
      @click=${() => replace(store, withExample(input, name, language))}>${text}</button>`,
  );
  const showMore = () => {
    store.showAllExamples();
    // The pressed button is about to go.
    requestAnimationFrame(() =>
      document.querySelectorAll(/** @type {'a'} */ ('.examples button'))[EXAMPLES_IN_SIGHT].focus(),
    );
  };
  return html`<div class="examples" role="group" aria-label=${words.example}>
    <span class="muted">${words.example}</span>${buttons}
    ${showsAll ? nothing : html`<button class="link" @click=${showMore}>${words.moreExamples}</button>`}
  </div>`;
}

/** @type {(store: Context['store'], input: Context['store']['input']) => void} */
function replace(store, input) {
  store.adjust(false);
  store.set(input);
}

/**
 * The notes on intervals stand beside the intervals, and invalid answers have a card. A join that
 * leaves no row over is in the reading line already.
 * @param {Context} context
 */
function notesOnInput({ results: { shown } }) {
  const { models = [], notes = [] } = shown?.evaluation ?? {};
  const intervals = models.flatMap((model) => Object.values(model.intervals ?? {}));
  const elsewhere = new Set(intervals.flatMap((one) => one.notes).map(({ code }) => code));
  return notes
    .filter(({ code }) => !elsewhere.has(code) && code !== 'invalid-answers')
    .filter(({ code, details }) => code !== 'joined' || details.onlyTrue || details.onlyPredicted);
}

/** @param {Context} context */
function progressBar({ results, language }) {
  const words = WORDS[language];
  const { bytes = 0, totalBytes = 0 } = results.progress ?? {};
  const cancel = () => results.clear(ownMessage('cancelled'));
  return html`<div class="progress">
    <progress aria-label=${words.reading} value=${totalBytes ? bytes / totalBytes : nothing}></progress>
    <span>${totalBytes ? `${showBytes(bytes)} / ${showBytes(totalBytes)}` : words.reading}</span>
    <button @click=${cancel}>${words.cancel}</button>
  </div>`;
}

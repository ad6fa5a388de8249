import { html, nothing } from 'lit';
import { choicesOf, segments } from '../../web/segments.js';
import { box, boxAtFault, showBytes } from './box.js';
import { BOXES } from './inputs.js';
import { faultLine, noteList } from './messages.js';
import { readingControls, readingLine } from './reading.js';
import { startTyping, typedMatrix } from './typed-matrix.js';
import { WORDS } from './words/input.js';
import { ownMessage } from './words/messages.js';

/** @import { Context } from './controls.js' */

/** Faults that one of the reading controls settles. */
const ASKS_FOR_A_CHOICE = /^(unclear-|unknown-|needs-|bad-encoding|bad-option)/;

/** @param {Context} context */
export function inputCard(context) {
  const { inputs, results, language } = context;
  const words = WORDS[language];
  const { fault, status } = results;
  const isGrid = inputs.mode === 'grid';
  const isAsked = fault !== undefined && ASKS_FOR_A_CHOICE.test(fault.code);
  const isOpen = isAsked || inputs.showsControls;
  const hasControls = status === 'ready' || (status === 'failed' && inputs.mode === 'boxes');
  const isOneInput = status === 'ready' && results.loaded?.reading?.inputs.length === 1;
  const canSwap = inputs.mode === 'boxes' && status !== 'empty' && !isOneInput;
  return html`<section class="card input" aria-label=${words.input}>
    <div class="toolbar">
      ${segments(words.input, choicesOf(words.modes), isGrid ? 'grid' : 'boxes', (mode) =>
        mode === 'grid' ? startTyping(context) : inputs.readBoxes(),
      )}
      <div class="examples" role="group" aria-label=${words.example}>
        <span class="muted">${words.example}</span>
        ${choicesOf(words.examples).map(
          ([
            name,
            text,
          ]) => html`<button aria-pressed=${inputs.mode === 'boxes' && inputs.example === name}
            @click=${() => inputs.showExample(name)}>${text}</button>`,
        )}
      </div>
    </div>
    ${isGrid ? typedMatrix(context) : html`<div class="boxes">${BOXES.map((name) => box(context, name))}</div>`}
    ${fault && !boxAtFault(context) ? faultLine(fault, language) : nothing}
    <div class="reading">
      ${status === 'slow' ? progressBar(context) : nothing}
      <p role="status">${status === 'ready' ? readingLine(context) : nothing}${status === 'slow' ? html`<span class="unseen">${words.reading}</span>` : nothing}</p>
      <span class="actions" ?hidden=${status === 'slow'}>
        <button class="link" ?hidden=${!hasControls || isAsked} aria-expanded=${isOpen} aria-controls="reading-controls"
          @click=${() => inputs.toggleControls()}>${words.adjust}</button>
        <button class="link" ?hidden=${!canSwap} @click=${() => inputs.swap()}>${words.swap}</button>
        <button class="link" ?hidden=${isGrid || status === 'empty'} @click=${() => inputs.clear()}>${words.clear}</button>
      </span>
    </div>
    <div id="reading-controls" ?hidden=${!isOpen || !hasControls}>
      ${isOpen ? readingControls(context) : nothing}
    </div>
    <p class="small muted credit" ?hidden=${isGrid || inputs.example !== 'models'}>${words.credit}</p>
    ${status === 'ready' ? noteList(results.loaded?.notes ?? [], language) : nothing}
  </section>`;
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

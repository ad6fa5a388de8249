// One of the two boxes that labels are typed, pasted or dropped into.
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { showCount } from '../../web/numbers.js';
import { BOXES } from './inputs.js';
import { faultLine } from './messages.js';
import { WORDS } from './words/input.js';

/** @import { InputName } from '../../js/read/types.js' */
/** @import { Context } from './controls.js' */

/** A browser takes long to lay out more text than this in a box, so it is held out of sight. */
const MOST_LINES = 2000;
const MOST_CHARACTERS = 40_000;
/** Up to here, the user may still ask to edit it. */
const MOST_CHARACTERS_EDITED = 500_000;
const PREVIEW_LENGTH = 200;

/** @param {string} text */
const isLong = (text) => text.length > MOST_CHARACTERS || text.split('\n').length > MOST_LINES;

/** @param {number} bytes */
export function showBytes(bytes) {
  const power = Math.min(3, Math.floor(Math.log10(bytes || 1) / 3));
  return `${Number((bytes / 1000 ** power).toPrecision(3))} ${['B', 'KB', 'MB', 'GB'][power]}`;
}

/**
 * The box that the error is about, if it is about one.
 * @param {Context} context
 */
export function boxAtFault({ inputs, results: { fault } }) {
  if (fault?.code !== 'one-list') return BOXES.find((name) => name === fault?.details.input);
  return BOXES.find((name) => !inputs.boxes[name].held && !inputs.boxes[name].text.trim());
}

/**
 * @param {Context} context
 * @param {InputName} name
 */
export function box(context, name) {
  const { inputs, results, language } = context;
  const words = WORDS[language];
  const { text, held } = inputs.boxes[name];
  const fault = boxAtFault(context) === name ? results.fault : undefined;
  // A first list, with the second still to come, is no mistake.
  const isInvalid = fault !== undefined && fault.code !== 'one-list';
  const area = () => /** @type {HTMLTextAreaElement} */ (document.getElementById(name));
  const picker = () => /** @type {HTMLInputElement} */ (document.getElementById(`${name}-file`));

  /**
   * @param {Event} event
   * @param {string} added
   */
  const receive = (event, added) => {
    const { value, selectionStart, selectionEnd } = area();
    const kept = [value.slice(0, selectionStart), value.slice(selectionEnd)];
    if (kept.join('').trim() === '') inputs.expectNewData();
    if (!isLong(added)) return;
    event.preventDefault();
    inputs.edit(name, { text: '', held: kept.join(added) });
    requestAnimationFrame(() => document.getElementById(`${name}-remove`)?.focus());
  };
  /** @param {ClipboardEvent} event */
  const paste = (event) => {
    const pasted = event.clipboardData?.getData('text/plain');
    const files = [...(event.clipboardData?.files ?? [])];
    // What is pasted takes an example's place, wherever the caret is.
    if (inputs.example) area().select();
    if (pasted) receive(event, pasted);
    else inputs.takeFiles(files, name);
  };
  /** Text that is typed, dragged or otherwise inserted. @param {InputEvent} event */
  const insert = (event) => event.data && receive(event, event.data);
  const pick = () => {
    inputs.takeFiles([...(picker().files ?? [])], name);
    picker().value = '';
  };
  /** @param {string} content */
  const release = (content) => {
    if (!content) inputs.expectNewData();
    inputs.edit(name, { text: content });
    requestAnimationFrame(() => area().focus());
  };
  const line = fault?.details.line;
  const other = inputs.boxes[name === 'yTrue' ? 'yPred' : 'yTrue'];
  const isSpare = results.status === 'ready' && (other.held || other.text);

  return html`<div class="box" data-box=${name}>
    <div class="box-head">
      <label for=${name}>${words[name]}</label>
      <button class="link small" aria-label=${words.openFileFor(words[name])} @click=${() => picker().click()}>${words.openFile}</button>
      <input id="${name}-file" type="file" multiple hidden @change=${pick}>
    </div>
    <textarea id=${name} spellcheck="false" autocapitalize="off" autocomplete="off" ?hidden=${held !== undefined}
      placeholder=${isSpare ? words.notNeeded : words.placeholders[name]} aria-invalid=${isInvalid}
      aria-describedby=${fault ? 'fault' : nothing} .value=${live(text)} @paste=${paste} @beforeinput=${insert}
      @input=${() => inputs.edit(name, { text: area().value })}></textarea>
    ${
      held === undefined
        ? nothing
        : html`<div class="held ${isInvalid ? 'invalid' : ''}">
            <div>
              <b>${typeof held === 'string' ? words.pasted(showCount(held.length)) : held.name}</b>
              <span class="small muted">${typeof held === 'string' ? held.slice(0, PREVIEW_LENGTH).replaceAll('\n', ' ↵ ') : showBytes(held.size)}</span>
            </div>
            ${
              typeof held === 'string' && held.length <= MOST_CHARACTERS_EDITED
                ? html`<button @click=${() => release(held)}>${words.edit}</button>`
                : nothing
            }
            <button id="${name}-remove" @click=${() => release('')}>${words.remove}</button>
          </div>`
    }
    ${
      fault
        ? faultLine(
            fault,
            language,
            line && !held
              ? html`<button class="link" @click=${() => selectLine(area(), line)}>${words.showLine}</button>`
              : nothing,
          )
        : nothing
    }
  </div>`;
}

/**
 * @param {HTMLTextAreaElement} area
 * @param {number} line From 1.
 */
function selectLine(area, line) {
  const lines = area.value.split('\n');
  const start = lines.slice(0, line - 1).reduce((sum, one) => sum + one.length + 1, 0);
  area.focus();
  area.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  area.scrollTop = (area.scrollHeight * (line - 2)) / lines.length;
}

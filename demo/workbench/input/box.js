// One of the two boxes that labels are typed, pasted or dropped into.
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { showCount } from '../../../web/numbers.js';
import { faultLine } from '../messages.js';
import { WORDS } from '../words/input.js';
import { isQuestion } from './question.js';
import {
  BOXES,
  boxesInUse,
  isFilled,
  otherBox,
  withBothBoxes,
  withEdit,
  withEmptied,
  withNewData,
} from './state.js';

/** @import { BoxName } from '../../worker/types.js' */
/** @import { Context } from '../controls.js' */
/** @import { Box, Input } from './state.js' */

/** A browser takes long to lay out more text than this in a box, so it is held out of sight. */
const MOST_LINES = 2000;
const MOST_CHARACTERS = 40_000;
/** Up to here, the user may still ask to edit it. */
const MOST_CHARACTERS_EDITED = 500_000;
const PREVIEW_LENGTH = 200;
/** A table's rows are not wrapped, as one long list is. */
const SEVERAL_LINES = /^(.*\n){3}/;
/** These only ask for something more. */
const NO_MISTAKES = ['one-list', 'not-kept'];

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
export function boxAtFault({ store: { input }, results: { fault } }) {
  if (input.mode !== 'boxes' || isQuestion(fault)) return undefined;
  if (fault?.code !== 'one-list') return BOXES.find((name) => name === fault?.details.input);
  return BOXES.find((name) => !boxesInUse(input).includes(name));
}

/** @param {string} id */
const byId = (id) =>
  /** @type {HTMLTextAreaElement & HTMLInputElement} */ (document.getElementById(id));

/**
 * @param {Context} context
 * @param {BoxName} name
 */
export function box(context, name) {
  const { store, results, language } = context;
  const words = WORDS[language];
  const { boxes, unused } = store.input;
  const { text, files, isFolded, lost } = boxes[name];
  const isHeld = files.length > 0 || Boolean(isFolded);
  const fault = boxAtFault(context) === name ? results.fault : undefined;
  const isInvalid = fault !== undefined && !NO_MISTAKES.includes(fault.code);
  const isSpare = results.status === 'ready' && isFilled(boxes[otherBox(name)]);
  const line = isHeld ? undefined : fault?.details.line;
  const showLine = html`<button class="link" @click=${() => selectLine(byId(name), line)}>${words.showLine}</button>`;
  const pick = () => {
    const picker = byId(`${name}-file`);
    store.takeFiles([...(picker.files ?? [])], name);
    picker.value = '';
  };

  return html`<div class="box ${unused === name ? 'unused' : ''}" data-box=${name}>
    <div class="box-head">
      <label for=${name}>${words[name]}</label>
      <button class="link small" aria-label=${words.openFileFor(words[name])} @click=${() => byId(`${name}-file`).click()}>${words.openFile}</button>
      <input id="${name}-file" type="file" multiple hidden @change=${pick}>
    </div>
    <textarea id=${name} spellcheck="false" autocapitalize="off" autocomplete="off" ?hidden=${isHeld} wrap=${SEVERAL_LINES.test(text) ? 'off' : 'soft'}
      placeholder=${lost?.join(', ') || (isSpare ? words.notNeeded : words.placeholders[name])} aria-invalid=${isInvalid}
      aria-describedby=${fault ? 'fault' : nothing} .value=${live(isHeld ? '' : text)}
      @paste=${(/** @type {ClipboardEvent} */ event) => paste(context, name, event)}
      @beforeinput=${(/** @type {InputEvent} */ event) => event.data && receive(context, name, event, event.data)}
      @input=${() => type(context, name)}></textarea>
    ${isHeld ? held(context, name, isInvalid) : nothing}
    ${fault ? faultLine(fault, language, line ? showLine : nothing) : nothing}
    ${
      unused === name
        ? html`<p class="aside small muted" role="status">${words.notUsed}
            <button class="link" @click=${() => store.set(withBothBoxes(store.input))}>${words.useBoth}</button></p>`
        : nothing
    }
  </div>`;
}

/** Whether the text that is on its way into a box replaces all that the box held. */
let isReplacing = false;

/**
 * Sees text before the box takes it, whether it is pasted, typed or dragged.
 * @param {Context} context
 * @param {BoxName} name
 * @param {Event} event
 * @param {string} added
 */
function receive({ store }, name, event, added) {
  const { value, selectionStart, selectionEnd } = byId(name);
  const kept = [value.slice(0, selectionStart), value.slice(selectionEnd)];
  isReplacing = kept.join('').trim() === '';
  if (!isLong(added)) return;
  event.preventDefault();
  take(store, name, { text: kept.join(added), isFolded: true });
  requestAnimationFrame(() => byId(`${name}-remove`)?.focus());
}

/** @type {(context: Context, name: BoxName, event: ClipboardEvent) => void} */
function paste(context, name, event) {
  const pasted = event.clipboardData?.getData('text/plain');
  // What is pasted takes an example's place, wherever the caret is.
  if (context.store.input.example) byId(name).select();
  if (pasted) receive(context, name, event, pasted);
  else context.store.takeFiles([...(event.clipboardData?.files ?? [])], name);
}

/** @type {(context: Context, name: BoxName) => void} */
const type = ({ store }, name) => take(store, name, { text: byId(name).value });

/** @type {(store: Context['store'], name: BoxName, content: Partial<Box>) => void} */
function take(store, name, content) {
  const isNew = isReplacing || !isFilled(store.input.boxes[name]);
  isReplacing = false;
  store.set((isNew ? withNewData : withEdit)(store.input, name, content));
}

/**
 * Files, or a text that is too long to show.
 * @param {Context} context
 * @param {BoxName} name
 * @param {boolean} isInvalid
 */
function held({ store, language }, name, isInvalid) {
  const words = WORDS[language];
  const { text, files, isFolded } = store.input.boxes[name];
  /** @param {Input} next */
  const release = (next) => {
    store.set(next);
    requestAnimationFrame(() => byId(name).focus());
  };
  const [title, detail] = isFolded
    ? [words.pasted(showCount(text.length)), text.slice(0, PREVIEW_LENGTH).replaceAll('\n', ' ↵ ')]
    : [
        files.map((file) => file.name).join(', '),
        words.files(files.length, showBytes(files.reduce((sum, { size }) => sum + size, 0))),
      ];
  return html`<div class="held ${isInvalid ? 'invalid' : ''}">
    <div><b title=${title}>${title}</b><span class="small muted">${detail}</span></div>
    <button ?hidden=${!isFolded || text.length > MOST_CHARACTERS_EDITED}
      @click=${() => release(withEdit(store.input, name, { isFolded: false }))}>${words.edit}</button>
    <button id="${name}-remove" @click=${() => release(withEmptied(store.input, name))}>${words.remove}</button>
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

// A question from the reader: each way to read the input is a button.
import { html } from 'lit';
import { wordChoice, wordQuestion } from '../words/messages.js';
import { withFreshOptions, withOptions } from './state.js';

/** @import { Fault } from '../../worker/fault.js' */
/** @import { BoxName } from '../../worker/types.js' */
/** @import { Context } from '../controls.js' */

/** @param {Fault | undefined} fault */
export const isQuestion = (fault) => fault?.details.choices?.length > 0;

/**
 * @param {Context} context
 * @param {Fault} fault
 */
export function question({ store, language }, fault) {
  const { input } = store;
  /** @param {{ options?: object, unused?: BoxName }} choice It sets options, or a box aside. */
  const answer = ({ options = {}, unused }) => {
    const beforeAnswer = input.beforeAnswer ?? input.options;
    store.set(
      unused
        ? { ...withFreshOptions(input), unused }
        : { ...withOptions(input, options), beforeAnswer },
    );
  };
  return html`<div class="question" role="group" aria-labelledby="fault">
    <p id="fault" role="alert" data-code=${fault.code}>${wordQuestion(fault, language)}</p>
    <div class="choices">${fault.details.choices.map(
      (/** @type {any} */ choice) =>
        html`<button @click=${() => answer(choice)}>${wordChoice(choice, language)}</button>`,
    )}</div>
  </div>`;
}

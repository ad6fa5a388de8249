import { html, nothing } from 'lit';
import { define } from '../../web/element.js';
import { rich } from '../../web/lesson/text.js';
import { PageElement } from '../shell/shell.js';
import { answers } from './answers.js';
import { WORDS } from './words/page.js';

/** @import { Quiz } from './words/basics.js' */

/** `<lesson-choice>`: a question in which every choice has its own reply. */
class Choice extends PageElement {
  static properties = { chapter: {}, quiz: {}, right: {} };

  constructor() {
    super();
    this.chapter = '';
    /** @type {Quiz | undefined} */
    this.quiz = undefined;
    this.right = 0;
  }

  render() {
    if (!this.quiz) return nothing;
    const { question, choices } = this.quiz;
    const words = WORDS[this.language];
    const chosen = Number(answers.get(this.chapter)?.text ?? -1);
    const look = chosen === this.right ? 'right' : 'wrong';
    const reply = choices[chosen]?.[1];
    return html`<p>${rich(question)}</p>
      <div class="choices ${look}" role="group" aria-label=${question}>${choices.map(
        ([choice], i) =>
          html`<button aria-pressed=${i === chosen} @click=${() => {
            answers.set(this.chapter, { text: String(i), isHandedIn: true });
            this.requestUpdate();
          }}>${choice}</button>`,
      )}</div>
      <div class="reply ${look}" role="status">${reply ? html`<p><b>${words[look]}</b>${rich(reply)}</p>` : nothing}</div>`;
  }
}

define('lesson-choice', Choice);

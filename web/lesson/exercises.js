import { css, html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { controlOf, define } from '../element.js';
import './exercises/exercise.js';
import { DEFAULT_SEED, exercisesOf, plainSeed } from './exercises/generate.js';
import { Widget } from './widget.js';
import { EXERCISES } from './words/exercises.js';

/** @import { Answer } from './exercises/exercise.js' */

const styles = css`
  .seed { width: 8rem; font-size: 1rem; }
  ol { margin: 0; padding: 0; list-style: none; }
  li { padding-top: 1.125rem; border-top: 1px solid var(--line); }
`;

/** `<f1-lesson-exercises seed="…">`: a set of exercises. Sends `f1-seed` `{ seed }` for another set. */
export class ExercisesWidget extends Widget {
  static styles = [Widget.styles, styles];
  static properties = { seed: {}, answers: { attribute: false } };

  constructor() {
    super();
    this.seed = DEFAULT_SEED;
    /** @type {Map<string, Answer>} */
    this.answers = new Map();
  }

  /** @param {string | number} seed */
  #choose(seed) {
    this.seed = plainSeed(seed);
    this.emit('f1-seed', { seed: this.seed });
  }

  render() {
    const words = EXERCISES[this.language];
    const seed = plainSeed(this.seed);
    return html`<div class="stack">
      <div class="stack tight">
        <div class="row">
          <label class="row">${words.seed}<input class="seed" autocomplete="off" spellcheck="false" .value=${seed}
            @change=${(/** @type {Event} */ event) => this.#choose(controlOf(event).value)}></label>
          <button @click=${() => this.#choose(10_000 + Math.floor(Math.random() * 90_000))}>${words.another}</button>
        </div>
        <p class="small muted">${words.howToAnswer}</p>
      </div>
      ${keyed(
        seed,
        html`<ol class="stack">${exercisesOf(seed).map(
          (exercise, i) => html`<li class="stack tight">
            <p class="heading">${i + 1}. ${words.titles[exercise.kind]}</p>
            <f1-lesson-exercise .exercise=${exercise} .answers=${this.answers}></f1-lesson-exercise></li>`,
        )}</ol>`,
      )}
    </div>`;
  }
}

define('f1-lesson-exercises', ExercisesWidget);

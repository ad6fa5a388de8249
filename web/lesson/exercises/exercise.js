import { css, html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { controlOf, define, F1Element } from '../../element.js';
import { theme } from '../../theme.js';
import { styles as shared } from '../styles.js';
import { fill, rich } from '../text.js';
import { EXERCISES } from '../words/exercises.js';
import { mark } from './mark.js';
import { showGiven, showTask, showWorking, styles as taskStyles } from './show.js';
import { questionsOf } from './solve.js';

/** @import { Exercise } from './generate.js' */
/** @import { Question } from './solve.js' */

/** @typedef {{ text: string, isHandedIn: boolean }} Answer */

const styles = css`
  :host { padding: 0; border: 0; border-radius: 0; background: none; font-size: inherit; line-height: inherit; }
  .question { display: grid; grid-template-columns: 6rem minmax(4rem, 9rem) 1fr; align-items: center; gap: 0 0.5rem; font-size: 0.9375rem; }
  input { width: 100%; min-height: 2.25rem; font-size: 1rem; }
  .question button { justify-self: start; min-height: 2.25rem; white-space: nowrap; }
  .pair { gap: 0.75rem 2rem; align-items: start; }
  .right input { border-color: var(--tn); box-shadow: 0 0 0 1px var(--tn); }
  [role=status] { grid-column: 1 / -1; font-size: 0.875rem; }
  [role=status] span { display: block; padding-top: 0.25rem; }
  .right [role=status] { color: var(--tn); font-weight: 600; }
  summary { width: fit-content; padding-block: 0.125rem; color: var(--accent); font-size: 0.875rem; }
  details > div { margin-top: 0.5rem; padding-left: 0.75rem; border-left: 2px solid var(--line); font-size: 0.9375rem; }
`;

/** `<f1-lesson-exercise>`: one exercise, with its answers marked at once. */
class ExerciseElement extends F1Element {
  static styles = [theme, shared, taskStyles, styles];
  static properties = {
    exercise: { attribute: false },
    only: { attribute: false },
    answers: { attribute: false },
  };

  constructor() {
    super();
    /** @type {Exercise | undefined} */
    this.exercise = undefined;
    /** The indexes of the questions to ask, if not all. @type {number[] | undefined} */
    this.only = undefined;
    /** Where answers are kept, by the exercise's numbers. A page may lend its own. @type {Map<string, Answer>} */
    this.answers = new Map();
  }

  render() {
    const { exercise, language } = this;
    if (!exercise) return nothing;
    const questions = questionsOf(exercise, language).filter(
      (_, i) => this.only?.includes(i) ?? true,
    );
    const given = showGiven(exercise, language);
    return html`<div class="stack tight">
      ${showTask(exercise, language)}
      <div class=${given === nothing ? '' : 'pair'}>
        ${given}<div class="stack tight">${questions.map((question, i) => this.#question(question, i))}</div>
      </div>
      <details><summary>${EXERCISES[language].working}</summary>
        <div class="stack tight">${showWorking(questions)}</div></details>
    </div>`;
  }

  /**
   * @param {Question} question
   * @param {number} index
   */
  #question(question, index) {
    const words = EXERCISES[this.language];
    const id = JSON.stringify([this.exercise, index]);
    const { text = '', isHandedIn = false } = this.answers.get(id) ?? {};
    const result = isHandedIn ? mark(text, question) : undefined;
    const isRight = result?.verdict === 'right';
    const reply =
      result && (result.slip ? words.slips[result.slip] : words.verdicts[result.verdict]);
    /** @param {Answer} answer */
    const keep = (answer) => {
      this.answers.set(id, answer);
      this.requestUpdate();
    };
    const check = () => keep({ text, isHandedIn: true });
    return html`<div class="question ${isRight ? 'right' : ''}">
      <label for="answer-${index}">${rich(question.name)}</label>
      <input id="answer-${index}" autocomplete="off" spellcheck="false" enterkeyhint="done" .value=${live(text)}
        aria-invalid=${Boolean(result) && !isRight} aria-describedby="reply-${index}"
        @input=${(/** @type {Event} */ event) => keep({ text: controlOf(event).value, isHandedIn: false })}
        @keydown=${(/** @type {KeyboardEvent} */ event) => event.key === 'Enter' && !event.isComposing && check()}>
      <button aria-label=${fill(words.checkOne, { name: question.name })} @click=${check}>${words.check}</button>
      <p id="reply-${index}" role="status">${reply ? html`<span>${rich(reply)}</span>` : nothing}</p>
    </div>`;
  }
}

define('f1-lesson-exercise', ExerciseElement);

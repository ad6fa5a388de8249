import { css, html, nothing } from 'lit';
import { define } from '../element.js';
import { choicesOf, segments } from '../segments.js';
import { DEFAULT_SEED, exercisesOf, plainSeed } from './exercises/generate.js';
import { rightAnswers } from './exercises/mark.js';
import { showGiven, showTask, showWorking, styles as taskStyles } from './exercises/show.js';
import { questionsOf } from './exercises/solve.js';
import { fill } from './text.js';
import { Widget } from './widget.js';
import { EXERCISES } from './words/exercises.js';

/** @import { Exercise } from './exercises/generate.js' */
/** @import { Question } from './exercises/solve.js' */

const styles = css`
  :host { print-color-adjust: exact; }
  .tools { justify-content: space-between; }
  section { margin-top: 2rem; }
  h2 { margin: 0; font-size: 1.25rem; font-weight: 600; }
  h3 { margin: 0; font-size: 1em; font-weight: 600; }
  .top { align-items: baseline; justify-content: space-between; margin-bottom: 0.5rem; padding-bottom: 0.375rem; border-bottom: 2px solid var(--ink); overflow-wrap: anywhere; }
  .task { padding-block: 0.625rem; border-top: 1px solid var(--line); break-inside: avoid; }
  .blanks { display: flex; flex-wrap: wrap; gap: 0.75rem 1rem; margin-block: 0.5rem 0.25rem; }
  .blank { white-space: nowrap; }
  .blank::after { content: ''; display: inline-block; width: 3rem; margin-left: 0.375rem; border-bottom: 1px solid var(--muted); }
  .who { margin-block: 1rem 0.625rem; }
  .how { margin-bottom: 0.625rem; }
  .who .blank::after { width: 8rem; }
  .beside { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.5rem 1.5rem; }
  .beside:has(.given) .blanks { display: grid; grid-template-columns: auto auto; justify-content: start; justify-items: end; }
  .key-sheet .task { border-top: 0; }
  .answers { display: flex; flex-wrap: wrap; gap: 0 1.25rem; padding: 0.25rem 0.5rem; border-radius: 4px; background: var(--wash); }
  .working { display: flex; flex-wrap: wrap; align-items: baseline; gap: 0.25rem 2rem; font-size: 0.8125rem; }
  .working p { width: 100%; }
  .working:not(:has(f1-formula)) p { width: auto; }
  .working f1-formula { max-width: 100%; margin: 0; font-size: 0.8125rem; }
  @container (min-width: 38rem) {
    .beside:has(.given) { grid-template-columns: minmax(0, 1fr) 18rem; }
  }
  @media print {
    :host { padding: 0; border: 0; background: none; color-scheme: light; font-size: 0.8125rem; line-height: 1.45; }
    .tools { display: none; }
    section { margin: 0; }
    section + section { break-before: page; }
    .stack.tight { gap: 0.25rem; }
    .given f1-matrix { width: 14.5rem; margin: auto; zoom: 0.85; }
    .key-sheet .task { padding-block: 0.125rem; }
    .working { row-gap: 0.125rem; }
    .task { padding-block: 0.6875rem; }
    .working, .working f1-formula { font-size: 0.6875rem; }
  }
`;

/**
 * @param {Question} question
 * @param {string} or
 */
function showAnswer(question, or) {
  const { exact, decimals, isRounded } = rightAnswers(question);
  return html`<span>${question.name} = <b>${exact}</b>${
    decimals.length > 0 ? html` ${isRounded ? '≈' : '='} <b>${decimals.join(or)}</b>` : nothing
  }</span>`;
}

/** `<f1-lesson-worksheet seed="…">`: the same exercises for paper, with the key on a page of its own. */
export class WorksheetWidget extends Widget {
  static styles = [Widget.styles, taskStyles, styles];
  static properties = { seed: {}, pages: { state: true } };

  constructor() {
    super();
    this.seed = DEFAULT_SEED;
    /** @type {keyof typeof EXERCISES.en.pages} */
    this.pages = 'both';
  }

  render() {
    const words = EXERCISES[this.language];
    const exercises = exercisesOf(this.seed);
    return html`<div class="tools row">
        ${segments(words.whatToPrint, choicesOf(words.pages), this.pages, (pages) => {
          this.pages = pages;
        })}
        <button class="primary" @click=${() => print()}>${words.print}</button>
      </div>
      ${this.pages === 'key' ? nothing : this.#sheet(exercises)}
      ${this.pages === 'sheet' ? nothing : this.#key(exercises)}`;
  }

  /** @param {string} title */
  #top(title) {
    const set = fill(EXERCISES[this.language].set, { seed: plainSeed(this.seed) });
    return html`<div class="top row"><h2>${title}</h2><span class="muted">${set}</span></div>`;
  }

  /** @param {Exercise[]} exercises */
  #sheet(exercises) {
    const { language } = this;
    const words = EXERCISES[language];
    /** @param {string} name */
    const blank = (name) => html`<span class="blank">${name}</span>`;
    return html`<section>
      ${this.#top(words.sheetTitle)}
      <p class="blanks who">${words.who.map(blank)}</p>
      <p class="how muted">${words.howToWrite}</p>
      ${exercises.map(
        (exercise, i) => html`<div class="task beside">
          <div class="stack tight">
            <h3>${i + 1}. ${words.titles[exercise.kind]}</h3>${showTask(exercise, language)}
            <p class="blanks">${questionsOf(exercise, language).map(({ name }) => blank(`${name} =`))}</p>
          </div>
          ${showGiven(exercise, language)}
        </div>`,
      )}
    </section>`;
  }

  /** @param {Exercise[]} exercises */
  #key(exercises) {
    const words = EXERCISES[this.language];
    return html`<section class="key-sheet">
      ${this.#top(words.keyTitle)}
      <p class="muted">${words.howToMark}</p>
      ${exercises.map((exercise, i) => {
        const questions = questionsOf(exercise, this.language);
        return html`<div class="task stack tight">
          <div class="answers"><h3>${i + 1}. ${words.titles[exercise.kind]}</h3>
            ${questions.map((question) => showAnswer(question, words.or))}</div>
          <div class="working">${showWorking(questions)}</div>
        </div>`;
      })}
    </section>`;
  }
}

define('f1-lesson-worksheet', WorksheetWidget);

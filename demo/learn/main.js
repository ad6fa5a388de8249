// The lesson page: the whole course, or with `?widget=NAME` that widget alone.
import { html, nothing } from 'lit';
import { define } from '../../web/element.js';
import { plainSeed } from '../../web/lesson/exercises/generate.js';
import { showFormula } from '../../web/lesson/formulas.js';
import '../../web/lesson/index.js';
import { fill, rich } from '../../web/lesson/text.js';
import { linkTo, PageElement } from '../shell/shell.js';
import { addressOf, goToSeed, parameter } from './address.js';
import { answers } from './answers.js';
import { reportHeight } from './frame.js';
import './choice.js';
import {
  CHAPTER_IDS,
  CHAPTERS,
  RIGHT_CHOICES,
  SECOND_WIDGETS,
  SHORT_CUT,
  SUMS,
  WIDGET_IDS,
} from './course.js';
import './teachers.js';
import { WORDS } from './words/page.js';

/** @import { ChapterId } from './course.js' */

/** @param {string[]} texts */
const paragraphs = (texts) => texts.map((text) => html`<p>${rich(text)}</p>`);

class LessonPage extends PageElement {
  static properties = { seed: { state: true }, inSight: { state: true } };

  #alone = parameter('widget');
  /** @type {Map<string, HTMLElement>} */
  #widgets = new Map();

  constructor() {
    super();
    this.seed = plainSeed(parameter('seed'));
    this.inSight = '';
    if (this.#alone !== null) document.querySelector('site-header')?.remove();
    if (this.#alone !== null && parent !== window) reportHeight();
    this.addEventListener('f1-seed', (event) => {
      goToSeed(/** @type {CustomEvent} */ (event).detail.seed);
      this.#followAddress();
    });
    addEventListener('popstate', () => this.#followAddress());
  }

  /** The address alone says which set is in sight. The header's links carry it too. */
  #followAddress() {
    this.seed = plainSeed(parameter('seed'));
    /** @type {PageElement | null} */ (document.querySelector('site-header'))?.requestUpdate();
  }

  firstUpdated() {
    const watcher = new IntersectionObserver(
      (entries) => {
        this.inSight = entries.find((entry) => entry.isIntersecting)?.target.id ?? this.inSight;
      },
      { rootMargin: '-30% 0px -69%' },
    );
    for (const section of this.querySelectorAll('section')) watcher.observe(section);
    // The browser looked for the chapter before it was drawn.
    requestAnimationFrame(() => document.getElementById(location.hash.slice(1))?.scrollIntoView());
  }

  /**
   * Each widget is made once, so that it keeps its state when the language changes.
   * @param {string} id
   */
  #widget(id) {
    const widget = this.#widgets.get(id) ?? document.createElement(`f1-lesson-${id}`);
    const counts = parameter('counts');
    if (!this.#widgets.has(id) && this.#alone && counts) widget.setAttribute('counts', counts);
    this.#widgets.set(id, widget);
    widget.setAttribute('workbench', linkTo('index'));
    widget.setAttribute('seed', this.seed);
    return id === 'exercises' ? Object.assign(widget, { answers }) : widget;
  }

  render() {
    const words = WORDS[this.language];
    document.title = `${words.title} · f1-metrics`;
    if (this.#alone === null) return this.#course();
    return html`<main class="alone"><h1 class="unseen">${words.title}</h1>${
      WIDGET_IDS.includes(this.#alone)
        ? this.#widget(this.#alone)
        : html`<p class="card" role="alert">${fill(words.noWidget, { names: WIDGET_IDS.join(', ') })}
            <a href=${addressOf({})}>${words.wholeLesson}</a></p>`
    }</main>`;
  }

  #course() {
    const words = WORDS[this.language];
    /** @type {(id: string, name: string, number?: number) => unknown} */
    const entry = (id, name, number) =>
      html`<li><a href="#${id}" aria-current=${id === this.inSight ? 'location' : nothing}><span>${number}</span> ${name}</a></li>`;
    /** @type {(id: 'exercises' | 'teachers') => unknown} */
    const heading = (id) => html`<h2><a href="#${id}">${words[id]}</a></h2>`;
    return html`<main class="page course">
      <header class="opening">
        <h1>${words.title}</h1>
        <p>${words.opening}</p>
        <p class="small muted">${words.needs}</p>
      </header>
      <nav class="contents" aria-label=${words.contents}><ol>
        ${CHAPTER_IDS.map((id, i) => entry(id, CHAPTERS[this.language][id].name, i + 1))}
        ${entry('exercises', words.exercises)}${entry('teachers', words.teachers)}
      </ol></nav>
      <div class="chapters">
        ${CHAPTER_IDS.map((id, i) => this.#chapter(id, i + 1))}
        <section id="exercises">${heading('exercises')}<p>${words.exercisesOpening}</p>
          <div class="widget">${this.#widget('exercises')}</div>
          <p>${words.ownData} <a href=${linkTo('index')}>${words.toWorkbench}</a></p></section>
        <section id="teachers">${heading('teachers')}<lesson-teachers .seed=${this.seed}></lesson-teachers></section>
      </div>
    </main>`;
  }

  /**
   * @param {ChapterId} id
   * @param {number} number
   */
  #chapter(id, number) {
    const words = WORDS[this.language];
    const { title, before, play, after, second, quiz } = CHAPTERS[this.language][id];
    const sum = SUMS[id];
    return html`<section id=${id}>
      <p class="number">${fill(words.chapter, { number })}</p>
      <h2><a href="#${id}">${title}</a></h2>
      ${paragraphs(before)}
      ${this.#play(id, play)}
      ${paragraphs(after)}
      ${second ? [this.#play(SECOND_WIDGETS[id], second.play), paragraphs(second.after)] : nothing}
      ${id === 'f1' ? showFormula(SHORT_CUT) : nothing}
      <div class="quiz"><h3>${words.yourTurn}</h3>${
        sum
          ? html`<f1-lesson-exercise .exercise=${sum.exercise} .only=${sum.only} .answers=${answers}></f1-lesson-exercise>`
          : html`<lesson-choice .chapter=${id} .quiz=${quiz} .right=${RIGHT_CHOICES[id]}></lesson-choice>`
      }</div>
      ${id === 'sampling' ? this.#guide() : nothing}
    </section>`;
  }

  /**
   * @param {string} widget
   * @param {string} task What to do with it.
   */
  #play(widget, task) {
    const words = WORDS[this.language];
    return html`<div class="widget">
      <p class="play"><b>${words.play}</b>${rich(task)}</p>
      ${this.#widget(widget)}
      <a class="apart" target="_blank" href=${addressOf({ widget })}>${words.showAlone}</a>
    </div>`;
  }

  #guide() {
    const words = WORDS[this.language];
    return html`<h3 class="guide-title">${words.guideTitle}</h3>
      <dl class="guide">${words.guide.map(
        ([when, what]) => html`<div><dt>${when}</dt><dd>${rich(what)}</dd></div>`,
      )}</dl>
      <p>${rich(words.always)}</p>`;
  }
}

define('lesson-page', LessonPage);

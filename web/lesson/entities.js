import { css, html } from 'lit';
import { confusionMatrix, entityReport } from '../../js/index.js';
import { controlOf, define } from '../element.js';
import { addTables, f1Formula, showFormula } from './formulas.js';
import { figure } from './parts.js';
import { fill, rich } from './text.js';
import { Widget } from './widget.js';
import { ENTITIES } from './words/beyond-rows.js';

/** @import { Entity } from '../../js/index.js' */
/** @typedef {'start' | 'end'} Edge */

/** Each sentence has this many tokens and one entity, in the same place in both languages. */
const LENGTH = 6;
/** @type {Entity[]} */
const TRUTH = [
  { label: 'person', start: 1, end: 4 },
  { label: 'place', start: 2, end: 5 },
  { label: 'organisation', start: 0, end: 4 },
];
const TYPES = TRUTH.map(({ label }) => label);
const EDGES = /** @type {const} */ (['start', 'end']);
/** @type {Record<string, number>} */
const KEY_STEPS = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
  Home: -LENGTH,
  End: LENGTH,
};

const styles = css`
  .line { display: grid; grid-template-columns: minmax(0, 30rem); justify-content: center; gap: 0.25rem 1.5rem; }
  .sentence { display: grid; grid-template-columns: repeat(${LENGTH}, auto); margin-inline: 0.375rem; user-select: none; -webkit-user-select: none; }
  .word, .marked, .grip { grid-row: 1; }
  .word { z-index: 1; padding-block: 0.5rem; font-size: clamp(0.8125rem, 4.6cqw, 1.125rem); text-align: center; cursor: pointer; }
  .marked { border: 2px solid var(--region); border-radius: 6px; }
  .grip { z-index: 2; display: grid; place-items: center; width: 2rem; margin: -0.25rem -1rem; border-radius: 6px; outline-offset: -4px; cursor: ew-resize; touch-action: pan-y; }
  .grip.end { justify-self: end; }
  .grip::before { content: ''; width: 0.5rem; height: 1.5rem; border-radius: 0.25rem; background: var(--region); forced-color-adjust: none; }
  .truth { grid-row: 2; margin-top: 0.25rem; border-top: 3px solid var(--ink); color: var(--muted); font-size: 0.75rem; text-align: center; white-space: nowrap; }
  .verdict { font-size: 0.875rem; text-align: center; }
  .line + .line { padding-top: 1.125rem; border-top: 1px solid var(--line); }
  .figures { display: grid; grid-template-columns: 1fr 1fr; gap: clamp(0.5rem, 5cqw - 0.5rem, 2rem); }
  .figure { flex-wrap: wrap; gap: 0 0.375rem; padding-inline: 0.5rem; font-size: 0.875rem; }
  f1-formula { font-size: 0.8125rem; }
  .key i { width: 1.25rem; }
  .key .marked { height: 0.875rem; border-radius: 3px; }
  .key .truth { margin: 0; }
  @container (min-width: 38rem) {
    .line { grid-template-columns: minmax(0, 30rem) 11rem; }
    .line + .line { padding-top: 0; border: 0; }
    .verdict { padding-top: 0.6875rem; text-align: start; }
  }
`;

/** The type of every token of every sentence. @param {Entity[]} entities */
const tokenTypes = (entities) =>
  entities.flatMap(({ label, start, end }) =>
    Array.from({ length: LENGTH }, (_, i) => (start <= i && i < end ? label : 'none')),
  );

/** @param {Entity[]} entities */
const oneASentence = (entities) => entities.map((entity) => [entity]);

/** @type {(start: number, end: number) => string} */
const columns = (start, end) => `grid-column: ${start + 1} / ${end + 1}`;

/** `<f1-lesson-entities>`: boundaries to drag, scored token by token and entity by entity. */
export class EntitiesWidget extends Widget {
  static styles = [Widget.styles, styles];
  static properties = { marked: { state: true } };

  constructor() {
    super();
    this.marked = TRUTH;
  }

  render() {
    const { marked } = this;
    const words = ENTITIES[this.language];
    const tokens = confusionMatrix(tokenTypes(TRUTH), tokenTypes(marked)).report({ labels: TYPES });
    const entities = entityReport(oneASentence(TRUTH), oneASentence(marked));
    const found = entities.classes.filter(({ tp }) => tp > 0).map(({ label }) => label);
    const reports = /** @type {const} */ ([
      [words.tokenF1, tokens],
      [words.entityF1, entities],
    ]);
    return html`<div class="stack">
        ${TYPES.map((type, i) => this.#line(i, found.includes(type)))}
        <p class="row centred small muted">
          <span class="key"><i class="marked tint in-tp"></i>${words.marked}</span>
          <span class="key"><i class="truth"></i>${words.truth}</span>
        </p>
        <div class="figures">${reports.map(([name, { micro }]) => figure(name, micro.f1))}</div>
        <div class="pair">${reports.map(([name, { classes, micro }]) => showFormula(f1Formula(name, { ...addTables(classes), f1: micro.f1 })))}</div>
        <p class="says" role="status">${fill(words.reading, {
          tokens: addTables(tokens.classes).tp,
          allTokens: tokens.micro.support,
          entities: found.length,
          allEntities: entities.total,
        })}</p>
      </div>
      ${this.foot()}`;
  }

  /**
   * @param {number} index
   * @param {boolean} isRight
   */
  #line(index, isRight) {
    const words = ENTITIES[this.language];
    const tokens = words.sentences[index].split(' ');
    const { start, end } = this.marked[index];
    const truth = TRUTH[index];
    return html`<div class="line">
      <div class="sentence ${isRight ? 'in-tp' : 'in-fp'}">
        <i class="marked tint" .style=${columns(start, end)}></i>
        ${tokens.map(
          (token, i) =>
            html`<span class="word" .style=${columns(i, i + 1)} @click=${() => this.#toggle(index, i)}>${token}</span>`,
        )}
        ${EDGES.map((edge) => this.#grip(index, edge, tokens.slice(start, end).join(' ')))}
        <span class="truth" .style=${columns(truth.start, truth.end)}>${words.types[index]}</span>
      </div>
      <p class="verdict">${rich(isRight ? words.right : words.wrong)}</p>
    </div>`;
  }

  /**
   * @param {number} index
   * @param {Edge} edge
   * @param {string} name What is marked.
   */
  #grip(index, edge, name) {
    const words = ENTITIES[this.language];
    const at = this.marked[index][edge];
    const token = edge === 'start' ? at : at - 1;
    return html`<div class="grip ${edge}" role="slider" tabindex="0" .style=${columns(token, token + 1)}
      aria-label=${fill(words.edges[edge], { type: words.types[index] })}
      aria-valuemin="0" aria-valuemax=${LENGTH} aria-valuenow=${at} aria-valuetext=${name}
      @keydown=${(/** @type {KeyboardEvent} */ event) => {
        if (!(event.key in KEY_STEPS)) return;
        event.preventDefault();
        this.#move(index, edge, at + KEY_STEPS[event.key]);
      }}
      @pointerdown=${(/** @type {PointerEvent} */ event) => controlOf(event).setPointerCapture(event.pointerId)}
      @pointermove=${(/** @type {PointerEvent} */ event) => this.#drag(index, edge, event)}></div>`;
  }

  /**
   * @param {number} index
   * @param {Edge} edge
   * @param {PointerEvent} event
   */
  #drag(index, edge, event) {
    if (!controlOf(event).hasPointerCapture(event.pointerId)) return;
    const tokens = this.renderRoot.querySelectorAll('.sentence')[index].querySelectorAll('.word');
    const passed = [...tokens]
      .map((token) => token.getBoundingClientRect())
      .filter(({ x, width }) => x + width / 2 < event.clientX);
    this.#move(index, edge, passed.length);
  }

  /**
   * Takes a token into the marked entity or out of it, by moving the nearer edge.
   * @param {number} index
   * @param {number} token
   */
  #toggle(index, token) {
    const { start, end } = this.marked[index];
    if (token < start) this.#move(index, 'start', token);
    else if (token >= end) this.#move(index, 'end', token + 1);
    else if (token - start < end - 1 - token) this.#move(index, 'start', token + 1);
    else this.#move(index, 'end', token);
  }

  /**
   * An entity stays within its sentence, and keeps at least one token.
   * @param {number} index
   * @param {Edge} edge
   * @param {number} to
   */
  #move(index, edge, to) {
    const { start, end } = this.marked[index];
    const [low, high] = edge === 'start' ? [0, end - 1] : [start + 1, LENGTH];
    const moved = { ...this.marked[index], [edge]: Math.min(high, Math.max(low, to)) };
    this.marked = this.marked.map((entity, i) => (i === index ? moved : entity));
  }
}

define('f1-lesson-entities', EntitiesWidget);

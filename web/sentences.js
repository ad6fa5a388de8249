import { css, html, nothing } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { define, F1Element } from './element.js';
import { piecesOf } from './sentences/pieces.js';
import { theme } from './theme.js';
import { WORDS } from './words/sentences.js';

/** @import { MarkedSpan, Piece } from './sentences/pieces.js' */

/**
 * @typedef {object} MarkedSentence
 * @property {readonly string[] | string} words Tokens, or text whose characters the spans count.
 * @property {MarkedSpan[]} truth
 * @property {MarkedSpan[]} predicted
 * @property {string} [caption]
 */

const styles = css`
  ol { margin: 0; padding: 0; list-style: none; }
  li { padding-block: 0.625rem; border-top: 1px solid var(--line); }
  dl { display: grid; grid-template-columns: auto minmax(0, 1fr); gap: 0.125rem 0.75rem; align-items: baseline; margin: 0; }
  dt, p { margin: 0; color: var(--muted); font-size: 0.75rem; }
  dd { margin: 0; font-size: 0.9375rem; line-height: 1.9; overflow-wrap: anywhere; }
  mark { padding-block: 0.125rem; border-bottom: 2px solid var(--tp); background: var(--right-1); color: inherit; }
  mark.wrong { border-bottom: 2px dashed var(--fp); background: var(--wrong-2); }
  mark.faint { border-bottom: 1px solid var(--edge); background: none; }
  mark.nested { border-bottom-style: double; border-bottom-width: 4px; }
  mark.first { padding-inline-start: 0.1875rem; border-start-start-radius: 4px; }
  mark.last { margin-inline-end: 1px; padding-inline-end: 0.1875rem; border-start-end-radius: 4px; }
  small { margin-inline-start: 0.3125rem; font-size: 0.6875rem; font-weight: 600; }
  small.faint { color: var(--muted); font-weight: 400; }
`;

/** `<f1-sentences>`: each sentence twice, with its true and with its predicted entities marked. */
export class SentencesElement extends F1Element {
  static styles = [theme, styles];
  static properties = { sentences: { type: Array } };

  constructor() {
    super();
    /** @type {MarkedSentence[]} */
    this.sentences = [];
  }

  render() {
    const names = WORDS[this.language];
    return html`<ol>${this.sentences?.map(
      ({ words, truth, predicted, caption }) => html`<li>
        ${caption ? html`<p>${caption}</p>` : nothing}
        <dl>
          <dt>${names.truth}</dt>${this.#side(words, truth, predicted)}
          <dt>${names.predicted}</dt>${this.#side(words, predicted, truth)}
        </dl></li>`,
    )}</ol>`;
  }

  /**
   * @param {MarkedSentence['words']} words
   * @param {MarkedSpan[]} spans
   * @param {MarkedSpan[]} others The other side's.
   */
  #side(words, spans, others) {
    const judged = spans.map((span) => ({
      isWrong: !others.some((other) => isSame(span, other)),
      ...span,
    }));
    return html`<dd dir="auto">${piecesOf(words, judged).map((piece) => this.#piece(piece))}</dd>`;
  }

  /** @param {Piece} piece */
  #piece({ gap, text, covering, ending, continues }) {
    if (covering.length === 0) return gap + text;
    const shown = covering.filter(({ isFaint }) => !isFaint);
    const looks = classMap({
      faint: shown.length === 0,
      wrong: shown.some(({ isWrong }) => isWrong),
      nested: covering.length > 1,
      first: !continues,
      last: ending.length === covering.length,
    });
    const wrong = html`<span class="unseen"> (${WORDS[this.language].wrong})</span>`;
    const labels = ending.map(
      ({ label, isWrong, isFaint }) =>
        html`<small class=${isFaint ? 'faint' : ''}><bdi>${label}</bdi>${isWrong ? wrong : nothing}</small>`,
    );
    const [outside, inside] = continues ? ['', gap] : [gap, ''];
    return html`${outside}<mark class=${looks}>${inside}${text}${labels}</mark>`;
  }
}

/** @type {(a: MarkedSpan, b: MarkedSpan) => boolean} */
const isSame = (a, b) => a.start === b.start && a.end === b.end && a.label === b.label;

define('f1-sentences', SentencesElement);

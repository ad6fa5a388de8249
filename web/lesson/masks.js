import { css, html } from 'lit';
import { outcomeOf } from '../../js/format/matrix/grid.js';
import { confusionMatrix } from '../../js/index.js';
import { define } from '../element.js';
import { accuracyFormula, diceFormula, f1Formula, iouFormula, showFormula } from './formulas.js';
import { dots } from './parts.js';
import { fill, rich } from './text.js';
import { Widget } from './widget.js';
import { MASKS } from './words/beyond-rows.js';

/** `o` is the pond, `x` is paint, and `#` is both. */
const PICTURE = [
  '..........',
  '..........',
  '...ooo....',
  '..ooooo...',
  '..o####...',
  '..o####...',
  '...x##x...',
  '...xxxx...',
  '..........',
  '..........',
].map((row) => [...row]);
const SIZE = PICTURE.length;
/** @param {string} signs */
const maskOf = (signs) => PICTURE.flat().map((sign) => signs.includes(sign));
const POND = maskOf('o#');
/** @type {Record<string, [down: number, right: number]>} */
const KEY_STEPS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

const styles = css`
  .easel { justify-items: center; text-align: center; }
  [role=grid] { display: grid; gap: 1px; width: min(100%, 19rem); cursor: crosshair; touch-action: none; user-select: none; -webkit-user-select: none; }
  [role=row] { display: grid; grid-template-columns: repeat(${SIZE}, 1fr); gap: 1px; }
  .pixel { display: grid; place-items: center; aspect-ratio: 1; border-radius: 3px; background: var(--wash); forced-color-adjust: none; --dot: 40%; }
  .pixel:focus-visible { z-index: 1; outline: 2px solid var(--ink); outline-offset: 0; }
  .pixel.in-tp { background: var(--right-3); }
  .pixel.in-fp { background: var(--wrong-5); }
  .pixel.in-tp .dot { --region: var(--ink); }
  .key .pixel { flex: none; width: 1.125rem; }
  .legend { display: grid; grid-template-columns: auto auto; gap: 0.25rem 1rem; text-align: start; }
  f1-formula { font-size: 0.875rem; }
`;

/** `<f1-lesson-masks>`: a mask to paint, with its Dice, F1 and IoU. */
export class MasksWidget extends Widget {
  static styles = [Widget.styles, styles];
  static properties = { painted: { state: true }, cursor: { state: true } };

  /** A stroke paints or rubs out, as its first pixel decides. @type {{ isPaint: boolean, last: DOMPoint } | undefined} */
  #stroke;

  constructor() {
    super();
    this.painted = maskOf('x#');
    /** The pixel that has the keyboard. */
    this.cursor = 0;
  }

  render() {
    const { terms } = this;
    const words = MASKS[this.language];
    /** @param {boolean[]} mask */
    const labelsOf = (mask) => mask.map((isPond) => words.classes[isPond ? 0 : 1]);
    const matrix = confusionMatrix(labelsOf(POND), labelsOf(this.painted), {
      labels: words.classes,
    });
    const report = matrix.report();
    const [pond] = report.classes;
    const { tp, fp, fn } = pond;
    return html`<div class="stack">
        <div class="pair middle">
          <div class="easel stack tight">
            ${this.#picture()}
            <p class="legend small muted">${
              /** @type {const} */ (['tp', 'fn', 'fp', 'tn']).map(
                (
                  outcome,
                ) => html`<span class="key"><i class="pixel in-${outcome}">${dots(Number(outcome === 'tp' || outcome === 'fn'), true)}</i>
                  <span>${rich(words.outcomes[outcome])}</span></span>`,
              )
            }</p>
            <button @click=${() => {
              this.painted = POND.map(() => false);
            }}>${words.clear}</button>
          </div>
          <div class="stack tight">${[
            diceFormula(words.areas, pond),
            f1Formula('F1', pond),
            iouFormula(pond),
            accuracyFormula(terms, report),
          ].map(showFormula)}</div>
        </div>
        <p class="says" role="status">${fill(words.reading, { pond: tp + fn, painted: tp + fp, tp })}</p>
        <p id="how" class="small muted">${words.how}</p>
      </div>
      ${this.foot(matrix, { positive: words.classes[0] })}`;
  }

  #picture() {
    const words = MASKS[this.language];
    /** @param {number} pixel */
    const cell = (pixel) => {
      const [isPond, isPainted] = [POND[pixel], this.painted[pixel]];
      const outcome = outcomeOf({ truth: Number(isPond), predicted: Number(isPainted) }, 1);
      return html`<div role="gridcell" class="pixel in-${outcome}" tabindex=${pixel === this.cursor ? 0 : -1}
        aria-selected=${isPainted} aria-label=${words.outcomes[outcome]}
        @focus=${() => {
          this.cursor = pixel;
        }}>${dots(Number(isPond), true)}</div>`;
    };
    return html`<div role="grid" aria-multiselectable="true" aria-label=${words.picture} aria-describedby="how"
      @keydown=${this.#press} @pointerdown=${this.#startStroke} @pointermove=${this.#continueStroke}>
      ${PICTURE.map((row, y) => html`<div role="row">${row.map((_, x) => cell(y * SIZE + x))}</div>`)}
    </div>`;
  }

  get #grid() {
    return /** @type {HTMLElement} */ (this.renderRoot.querySelector('[role=grid]'));
  }

  /**
   * @param {number[]} pixels
   * @param {boolean} isPaint
   */
  #paint(pixels, isPaint) {
    this.painted = this.painted.map((was, pixel) => (pixels.includes(pixel) ? isPaint : was));
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const { cursor } = this;
    if (event.key === ' ' || event.key === 'Enter') this.#paint([cursor], !this.painted[cursor]);
    else if (event.key in KEY_STEPS) {
      const [down, right] = KEY_STEPS[event.key];
      const next = pixelAt({ x: (cursor % SIZE) + right, y: Math.floor(cursor / SIZE) + down });
      if (next === undefined) return event.preventDefault();
      if (event.shiftKey) this.#paint([next], this.painted[cursor]);
      /** @type {HTMLElement} */ (this.#grid.querySelectorAll('.pixel')[next]).focus();
    } else return;
    event.preventDefault();
  }

  /** Where the pointer is, in pixels of the picture. @param {PointerEvent} event */
  #placeOf({ clientX, clientY }) {
    const { x, y, width, height } = this.#grid.getBoundingClientRect();
    return new DOMPoint(((clientX - x) / width) * SIZE, ((clientY - y) / height) * SIZE);
  }

  /** @param {PointerEvent} event */
  #startStroke(event) {
    const last = this.#placeOf(event);
    const pixel = pixelAt(last);
    if (event.button !== 0 || !event.isPrimary || pixel === undefined) return;
    this.#grid.setPointerCapture(event.pointerId);
    this.#stroke = { isPaint: !this.painted[pixel], last };
    this.#continueStroke(event);
  }

  /** @param {PointerEvent} event */
  #continueStroke(event) {
    if (!this.#stroke || !this.#grid.hasPointerCapture(event.pointerId)) return;
    const place = this.#placeOf(event);
    this.#paint(pixelsBetween(this.#stroke.last, place), this.#stroke.isPaint);
    this.#stroke.last = place;
  }
}

/** @param {{ x: number, y: number }} place */
const pixelAt = ({ x, y }) =>
  [x, y].every((one) => one >= 0 && one < SIZE) ? Math.floor(y) * SIZE + Math.floor(x) : undefined;

/**
 * A quick hand passes several pixels between two events.
 * @param {DOMPoint} from
 * @param {DOMPoint} to
 */
function pixelsBetween(from, to) {
  const steps = 2 * SIZE;
  return Array.from({ length: steps + 1 }, (_, i) => i / steps).flatMap(
    (part) =>
      pixelAt({ x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part }) ?? [],
  );
}

define('f1-lesson-masks', MasksWidget);

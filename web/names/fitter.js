// Names that overflow their place are drawn shortened. Their text stays whole, for screen readers,
// search and copying.
import { css } from 'lit';
import { shorten } from './shorten.js';

/** @import { LitElement } from 'lit' */

export const nameStyles = css`
  .fitted { position: relative; overflow: hidden; white-space: nowrap; }
  .fitted[data-short] { -webkit-text-fill-color: transparent; }
  .fitted[data-short]::after {
    content: attr(data-short); content: attr(data-short) / '';
    position: absolute; inset: 0; padding: inherit; -webkit-text-fill-color: currentColor;
  }
`;

/** @type {CanvasRenderingContext2D | null | undefined} */
let ruler;

/** Looks after an element's `.fitted` names, whenever it is drawn or resized. */
export class NameFitter {
  #host;
  #names;
  #frame = 0;
  #resizing = new ResizeObserver(() => this.hostUpdated());

  /**
   * @param {LitElement} host
   * @param {() => string[]} names All that a name must be told from.
   */
  constructor(host, names) {
    this.#host = host;
    this.#names = names;
    host.addController(this);
  }

  hostConnected() {
    this.#resizing.observe(this.#host);
  }

  hostDisconnected() {
    this.#resizing.disconnect();
  }

  hostUpdated() {
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(() => this.#fit());
  }

  #fit() {
    const places = [...this.#host.renderRoot.querySelectorAll('.fitted')];
    /** @type {string[] | undefined} */
    let names;
    // All is measured before anything is changed, so that the page is laid out once.
    const texts = places.map((place) => {
      const fits = testOfFit(place);
      if (!fits) return undefined;
      names ??= this.#names();
      return shorten(place.textContent ?? '', names, fits);
    });
    for (const [i, text] of texts.entries()) {
      if (text === undefined) places[i].removeAttribute('data-short');
      else places[i].setAttribute('data-short', text);
    }
  }
}

/**
 * @param {Element} place
 * @returns {((text: string) => boolean) | undefined} Nothing, if its own text fits.
 */
function testOfFit(place) {
  const style = getComputedStyle(place);
  const side = style.writingMode.startsWith('vertical') ? 'height' : 'width';
  const padding = parseFloat(style.paddingInlineStart) + parseFloat(style.paddingInlineEnd);
  // `scrollWidth` and `clientWidth` are rounded, and may differ for a name that just fits.
  const room = place.getBoundingClientRect()[side] - padding;
  const whole = document.createRange();
  whole.selectNodeContents(place);
  if (whole.getBoundingClientRect()[side] < room + 1) return undefined;
  ruler ??= document.createElement('canvas').getContext('2d');
  if (!ruler) return undefined;
  const context = ruler;
  context.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
  return (text) => context.measureText(text).width <= room;
}

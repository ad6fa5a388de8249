import { css, html, mathml, nothing } from 'lit';
import { define, F1Element } from './element.js';
import { showCount, showScore } from './numbers.js';
import { theme } from './theme.js';

/** @typedef {Record<string, number | string>} Values */

const TOKEN = /\[[^[\]]*\]|\d[\d,.]*|[\p{L}_][\p{L}\p{N}_]*|\S/gu;
const OUTCOME = /^(TP|FP|FN|TN)(?:_|$)/;

const styles = css`
  :host { font-size: 1rem; }
  div { display: flex; flex-wrap: wrap; align-items: baseline; gap: 0.625rem 0; padding-block: 0.25rem; }
  math { flex: none; font-family: inherit; font-variant-numeric: tabular-nums; math-style: normal; }
  mfrac { padding-inline: 0.125em; }
  mfrac > * { math-depth: 0; font-size: 1em; }
  .result, .name { font-weight: 600; }
`;

/**
 * `<f1-formula>`: a formula as symbols, then with numbers, then as its result. It computes nothing.
 *
 * In an expression, `{a}/{b}` is a fraction, `F1_cat` has a subscript, `[two words]` is one name,
 * and TP, FP, FN and TN take their colours.
 */
export class FormulaElement extends F1Element {
  static styles = [theme, styles];
  static properties = {
    name: {},
    symbols: {},
    values: { type: Object },
    filled: {},
    result: { type: Number },
    digits: { type: Number },
  };

  constructor() {
    super();
    /** What stands left of the first equals sign. */
    this.name = '';
    this.symbols = '';
    /** What takes each name's place in the second step. @type {Values | undefined} */
    this.values = undefined;
    /** The second step's expression, where it differs from `symbols`. */
    this.filled = '';
    /** @type {number | undefined} */
    this.result = undefined;
    this.digits = 4;
  }

  render() {
    const { name, symbols, values, filled, result } = this;
    const steps = [
      name && mathml`<mtext class="name">${name}</mtext>`,
      symbols && typeset(symbols),
      (filled || values) && typeset(filled || symbols, values),
      result !== undefined && mathml`<mn class="result">${showScore(result, this.digits)}</mn>`,
    ].filter(Boolean);
    // A step a line, where the space is narrow.
    return html`<div class="scrolls">${steps.map(
      (step, i) =>
        html`<math>${i > 0 ? mathml`<mo lspace="0.45em" rspace="0.45em">=</mo>` : nothing}${step}</math>`,
    )}</div>`;
  }

  updated() {
    const box = /** @type {HTMLElement} */ (this.renderRoot.querySelector('div'));
    requestAnimationFrame(() => {
      if (box.scrollWidth > box.clientWidth) box.tabIndex = 0;
      else box.removeAttribute('tabindex');
    });
  }
}

/**
 * @param {string} expression
 * @param {Values} [values]
 */
function typeset(expression, values = {}) {
  const tokens = (expression.match(TOKEN) ?? []).reverse();
  /** @returns {unknown} */
  const term = () => {
    const token = tokens.pop() ?? '';
    return token === '{' ? row() : atom(token, values);
  };
  const row = () => {
    /** @type {unknown[]} */
    const parts = [];
    while (tokens.length > 0 && tokens.at(-1) !== '}') {
      const isFraction = tokens.at(-1) === '/' && tokens.pop();
      parts.push(isFraction ? fraction(parts.pop(), term()) : term());
    }
    tokens.pop();
    return mathml`<mrow>${parts}</mrow>`;
  };
  return row();
}

/**
 * The room around the bar is MathML's own, since Firefox ignores CSS padding there.
 * @param {unknown} above
 * @param {unknown} below
 */
const fraction = (above, below) =>
  mathml`<mfrac><mpadded depth="0.42em">${above}</mpadded><mpadded height="1.05em">${below}</mpadded></mfrac>`;

/**
 * @param {string} token
 * @param {Values} values
 */
function atom(token, values) {
  const name = token.replace(/^\[(.*)\]$/s, '$1');
  const colour = OUTCOME.exec(name)?.[1].toLowerCase() ?? '';
  if (Object.hasOwn(values, name)) {
    const value = values[name];
    return mathml`<mn class=${colour}>${typeof value === 'number' ? showCount(value) : value}</mn>`;
  }
  if (/^\d/.test(token)) return mathml`<mn>${token}</mn>`;
  if (token === 'Σ') return mathml`<mo lspace="0" rspace="0.2em">Σ</mo>`;
  if (!/^[\p{L}[]/u.test(token)) return mathml`<mo stretchy="false">${token}</mo>`;
  const [, base, subscript] = /^([^_]*)_?(.*)$/s.exec(name) ?? [];
  return subscript
    ? mathml`<msub class=${colour}><mi mathvariant="normal">${base}</mi><mtext>${subscript}</mtext></msub>`
    : mathml`<mi class=${colour} mathvariant="normal">${base}</mi>`;
}

define('f1-formula', FormulaElement);

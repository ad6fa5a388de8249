import { css, html, nothing } from 'lit';
import { define } from './element.js';
import { figureTitle } from './figures.js';
import { quoteLabels } from './labels.js';
import { showCount, showScore } from './numbers.js';
import { SummaryElement } from './summary-element.js';
import { theme } from './theme.js';
import { pythonCall, seqevalCall } from './variants/python.js';
import { explain } from './variants/why.js';
import { working } from './variants/working.js';
import { NAMES, VARIANTS, WORDS } from './words/scores.js';

/** @import { Language } from './language.js' */
/** @import { Summary, Variant } from './summary.js' */

const styles = css`
  /* A container has no width of its own, and would collapse in a flex row. */
  :host { container-type: inline-size; width: 100%; }
  details { border-top: 1px solid var(--line); }
  summary, .head {
    display: grid; grid-template-columns: 0.625rem minmax(0, 1fr) 5.75rem; align-items: center; gap: 0 0.625rem;
  }
  summary { padding: 0.4375rem 0; list-style: none; line-height: 1.35; }
  summary::-webkit-details-marker { display: none; }
  summary::before {
    content: ''; width: 0.375rem; height: 0.375rem; rotate: -45deg; transition: rotate 0.15s;
    border: solid var(--muted); border-width: 0 1.5px 1.5px 0;
  }
  [open] > summary::before { rotate: 45deg; }
  summary:hover b { color: var(--accent); }
  b { display: block; font-size: 0.875rem; font-weight: 600; }
  small, .head { color: var(--muted); font-size: 0.75rem; }
  small { display: block; overflow-wrap: anywhere; }
  .head { padding-bottom: 0.25rem; }
  .head > :first-child { grid-column: 1 / 3; }
  .figures { text-align: end; font-variant-numeric: tabular-nums; white-space: nowrap; }
  .figures b { font-size: 1.125rem; }
  .range, .ends { display: none; }
  @container (min-width: 24rem) {
    summary, .head { grid-template-columns: 0.625rem 12rem minmax(0, 1fr) 5.25rem; }
    .range { display: block; width: 100%; height: 0.75rem; overflow: visible; }
    .ends { display: flex; justify-content: space-between; }
  }
  .range line { stroke: var(--line); stroke-linecap: round; }
  .range .interval { stroke: color-mix(in srgb, var(--accent) 45%, var(--surface)); stroke-width: 5; }
  .range circle { fill: var(--accent); stroke: var(--surface); stroke-width: 1.5; }
  .working { padding: 0.25rem 0 0.875rem 1.25rem; }
  f1-formula { font-size: 0.875rem; }
  p { margin: 0.5rem 0 0; }
  pre {
    max-height: 9rem; margin: 0.25rem 0 0; padding: 0.5rem 0.75rem; overflow: auto; border-radius: var(--radius);
    background: var(--wash); font-size: 0.75rem; white-space: pre-wrap; overflow-wrap: anywhere;
  }
  .why { margin: 0; padding: 0.75rem 0; border-block: 1px solid var(--line); font-size: 0.875rem; text-wrap: pretty; }
  dl { display: grid; grid-template-columns: repeat(auto-fill, minmax(8.5rem, 1fr)); align-items: end; gap: 0.5rem 0.75rem; margin: 0.75rem 0 0; }
  dt { color: var(--muted); font-size: 0.75rem; overflow-wrap: anywhere; }
  dd small { display: inline-block; margin-left: 0.375rem; font-weight: 400; }
  dd { margin: 0; font-size: 0.875rem; font-weight: 600; font-variant-numeric: tabular-nums; }
`;

/** `<f1-variants>`: the F1 variants with their intervals, their working, and why they differ. */
export class VariantsElement extends SummaryElement {
  static styles = [theme, styles];

  /** A row's working is drawn only once it has been opened. @type {Set<string>} */
  #opened = new Set();

  render() {
    const { summary, language } = this;
    if (!summary) return nothing;
    const words = WORDS[language];
    const ends = summary.variants
      .flatMap(({ value, low = value, high = value }) => [value, low, high])
      .filter(Number.isFinite);
    const step = Math.max(...ends) - Math.min(...ends) < 0.05 ? 0.01 : 0.1;
    const low = Math.min(1 - step, Math.floor(Math.min(...ends) / step) * step);
    const high = Math.max(low + step, Math.ceil(Math.max(...ends) / step) * step);
    const hasIntervals = summary.variants.some(({ low }) => low !== undefined);
    let hint = summary.beta === 1 ? words.openHint : words.noIntervalForBeta;
    if (!summary.isCounted) hint = words.noIntervalForWeights;
    /** @param {number} value */
    const place = (value) => `${(100 * (value - low)) / (high - low) || 0}%`;
    // Each variant has a slot of its own, so that an open row stays open when another comes or goes.
    const rows = Object.keys(VARIANTS.en).map((name) => {
      const variant = summary.variants.find((one) => one.name === name);
      return variant ? this.#row(variant, summary, place) : nothing;
    });
    return html`
      <div class="head">
        <span>${hint}</span>
        <span class="ends" aria-hidden="true"><span>${showCount(low)}</span><span>${showCount(high)}</span></span>
        <span class="figures">${hasIntervals ? words.interval : nothing}</span>
      </div>
      ${rows}
      <p class="why">${explain(summary, language)}</p>
      <dl>${otherScores(summary, language).map(
        (one) =>
          html`<div><dt>${one.title}</dt><dd>${showScore(one.value)}${intervalOf(one, language)}</dd></div>`,
      )}</dl>`;
  }

  /**
   * @param {Variant} variant
   * @param {Summary} summary
   * @param {(value: number) => string} place
   */
  #row(variant, summary, place) {
    const { language } = this;
    const words = WORDS[language];
    const { name, value, low = value, high = value } = variant;
    const meaning =
      name === 'binary'
        ? words.binary(quoteLabels([summary.positive?.label ?? null], language))
        : words[name];
    const open = () => {
      this.#opened.add(name);
      this.requestUpdate();
    };
    return html`<details data-variant=${name} @toggle=${open}>
      <summary @click=${open}>
        <span><b>${VARIANTS[language][name](summary.f)}</b><small>${meaning}</small></span>
        <svg class="range" aria-hidden="true" visibility=${Number.isNaN(value) ? 'hidden' : 'inherit'}>
          <line x2="100%" y1="6" y2="6" />
          <line class="interval" x1=${place(low)} x2=${place(high)} y1="6" y2="6" />
          <circle cx=${place(value)} cy="6" r="5" />
        </svg>
        <span class="figures"><b>${showScore(value)}</b>
          ${intervalOf(variant, language)}
        </span>
      </summary>
      ${
        this.#opened.has(name)
          ? html`<div class="working">
        ${working(variant, summary, language)}
        ${sameInPython(name, summary, language)}
      </div>`
          : nothing
      }
    </details>`;
  }
}

/** @type {(name: Variant['name'], summary: Summary, language: Language) => unknown} */
function sameInPython(name, summary, language) {
  const words = WORDS[language];
  const [title, call] =
    'match' in summary.report
      ? [words.sameInSeqeval, seqevalCall(name, summary)]
      : [words.sameInPython, pythonCall(name, summary, language)];
  return call
    ? html`<p class="small muted">${title}</p><pre tabindex="0"><code>${call}</code></pre>`
    : nothing;
}

/**
 * @param {{ low?: number, high?: number }} figure
 * @param {Language} language
 */
function intervalOf({ low, high }, language) {
  if (low === undefined || high === undefined) return nothing;
  const dash = low < 0 ? ' – ' : '–';
  return html`<small><span class="unseen">${WORDS[language].interval} </span>${showScore(low, 3)}${dash}${showScore(high, 3)}</small>`;
}

/**
 * The figures that are no variant of F1. Without a positive class, macro precision and recall lead.
 * @param {Summary} summary
 * @param {Language} language
 * @returns {{ title: string, value: number, low?: number, high?: number }[]}
 */
function otherScores({ report, positive, others }, language) {
  /** @type {Record<string, string>} */
  const names = NAMES[language];
  const macro = [
    { title: names.macroPrecision, value: report.macro.precision },
    { title: names.macroRecall, value: report.macro.recall },
  ];
  const figures = others.map((one) => ({
    ...one,
    title: names[one.id] ?? figureTitle(one, language),
  }));
  return positive || 'match' in report ? figures : [...macro, ...figures];
}

define('f1-variants', VariantsElement);

import { css } from 'lit';

/** What the widgets share. Each is a card that lays itself out by its own width. */
export const styles = css`
  :host {
    box-sizing: border-box; padding: clamp(0.875rem, 2.5vw, 1.5rem);
    border: 1px solid var(--line); border-radius: 12px; background: var(--surface);
    font-size: 0.9375rem; line-height: 1.55; font-variant-numeric: tabular-nums;
  }
  /* A container has no width of its own. Where the page gives none, as in a flex row, this strut asks for one. */
  :host::before { content: ''; display: grid; grid-template-columns: minmax(0, 46rem); }
  :host > * { container-type: inline-size; }
  p { margin: 0; }
  b, strong { font-weight: 600; }
  .stack { display: grid; grid-template-columns: minmax(0, 1fr); gap: 1.125rem; align-content: start; }
  .stack.tight { gap: 0.5rem; }
  .pair { display: grid; grid-template-columns: minmax(0, 1fr); gap: 1.25rem 2rem; }
  .middle { align-items: center; }
  .row { display: flex; flex-wrap: wrap; align-items: center; gap: 0.5rem 0.75rem; }
  .centred { justify-content: center; text-align: center; }
  .heading { font-weight: 600; }
  .says { padding: 0.625rem 0.875rem; border-radius: 8px; background: var(--wash); }
  .fault { color: var(--danger); }
  .segments button { flex: auto; min-height: 1.875rem; font-size: 0.875rem; }
  .foot {
    display: flex; flex-wrap: wrap; align-items: center; justify-content: space-between; gap: 0.25rem 1rem;
    margin-top: 1.125rem; padding-top: 0.625rem; border-top: 1px solid var(--line); font-size: 0.8125rem;
  }
  .foot a { text-decoration: none; }
  .foot a:hover { text-decoration: underline; }
  .figure { display: flex; align-items: baseline; justify-content: space-between; gap: 0.75rem; padding: 0.25rem 0.75rem; border: 1px solid var(--line); border-radius: 8px; }
  .figure b { color: var(--accent); font-size: 1.375rem; }
  .sliders { display: flex; flex-wrap: wrap; gap: 0.25rem clamp(1rem, 4cqw, 2rem); }
  .sliders > * { flex: 1 1 11rem; }
  .slider { display: grid; grid-template-columns: 1fr auto; gap: 0 1rem; align-content: end; }
  .slider input { grid-column: 1 / -1; width: 100%; height: 1.75rem; margin: 0; cursor: pointer; touch-action: pan-y; }
  f1-formula { font-size: 0.9375rem; }
  .tight > f1-formula + f1-formula { margin-top: 0.375rem; }
  .tint { background: color-mix(in srgb, var(--region) 9%, var(--surface)); }
  .dot {
    display: inline-block; flex: none; width: var(--dot, 0.625rem); aspect-ratio: 1; border-radius: 50%;
    border: 1.5px solid var(--region, var(--muted)); forced-color-adjust: none;
  }
  .dot.positive { background: var(--region, var(--muted)); }
  .key { display: inline-flex; align-items: center; gap: 0.375rem; }
  .lists { border-spacing: 3px; }
  .lists th { padding: 0 0.5rem 0 0; color: var(--muted); font-size: 0.8125rem; font-weight: 400; text-align: start; white-space: nowrap; }
  .lists td { width: 2rem; height: 2rem; padding: 0; border-radius: var(--radius); background: var(--wash); text-align: center; }
  @container (min-width: 38rem) {
    .pair { grid-template-columns: repeat(2, minmax(0, 1fr)); }
  }
`;

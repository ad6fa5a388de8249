import { css, unsafeCSS } from 'lit';
import { FIRST_DARK_STEP, RAMPS } from '../../js/format/colours.js';

const heat = Object.entries(RAMPS).flatMap(([ramp, [colours]]) =>
  colours.map((_, step) => {
    const ink = ramp === 'right' && step >= FIRST_DARK_STEP ? '#fff' : 'var(--ink)';
    return `.${ramp}-${step} { background: var(--${ramp}-${step}); color: ${ink}; }`;
  }),
);

// As lengths, these are worked out once for a table. As text, each cell would parse them again.
for (const name of ['--f1-cell-width', '--f1-cell-height']) {
  try {
    CSS.registerProperty({ name, syntax: '<length>', inherits: true, initialValue: '0px' });
  } catch {
    // The browser is older, or another copy of this package has done it.
  }
}

/**
 * Column names that stand on end.
 * @param {string} table A selector.
 */
const upright = (table) =>
  unsafeCSS(`
  ${table} [scope=col] .name {
    width: auto; min-width: 0; max-height: 9rem; margin: auto; padding: 0.375rem 0.25rem;
    writing-mode: vertical-rl; text-orientation: sideways; rotate: 180deg;
  }
  ${table} [scope=col] .name:lang(zh) { text-orientation: mixed; rotate: none; }`);

export const styles = css`
  /* A container has no width of its own, and would collapse in a flex row. */
  :host { container-type: inline-size; width: 100%; }
  table {
    --names: min(var(--letters) * 0.5rem + 1rem, clamp(4rem, 22cqw, 14rem));
    --free: calc(100cqw - max(var(--names), 2.5rem) - var(--margins));
    --margins: max(5.25rem, 3.5rem + var(--digits) * 0.45rem);
    --f1-cell-width: clamp(var(--narrowest, 2.5rem), var(--free) / var(--columns) - 3px, var(--widest));
    --widest: var(--f1-cell-size, 7.5rem);
    --f1-cell-height: max(2.375rem, var(--f1-cell-width) * 0.75);
    margin-inline: auto; border-spacing: 3px; font-variant-numeric: tabular-nums;
  }
  :host([bare]) table { --margins: 2.5rem; }
  th, td { padding: 0; font-weight: 400; text-align: center; }
  th { font-size: 0.875rem; }
  button, button:hover { border: 0; background: none; }
  .axis { color: var(--muted); font-size: 0.75rem; letter-spacing: 0.02em; }
  .axis.down span { display: inline-block; writing-mode: vertical-rl; rotate: 180deg; white-space: nowrap; }
  /* Firefox needs a lang attribute inside the shadow root for this. */
  .axis.down span:lang(zh) { rotate: none; letter-spacing: 0.2em; }
  .name {
    display: block; min-height: 1.75rem; padding: 0.25rem 0.375rem;
    font-weight: 500; line-height: 1.25rem;
  }
  button.name:hover { background: var(--wash); }
  button.name[aria-pressed=true] { background: var(--right-1); box-shadow: inset 0 0 0 1px var(--accent); }
  [scope=col] .name { width: var(--f1-cell-width); min-width: 100%; padding-inline: 0.125rem; }
  [scope=row] .name { max-width: clamp(4rem, 22cqw, 14rem); margin-left: auto; text-align: end; }
  [scope=col] { vertical-align: bottom; }
  .wordy [scope=col] .name { padding-inline: 0; font-size: 0.75rem; line-height: 1rem; }
  @container (min-width: 25.01rem) {
    .wrapped:not(.upright) [scope=col] .name:not([data-short]) { white-space: normal; }
  }
  ${upright('.upright')}
  @container (max-width: 25rem) {
    table { --narrowest: 2.25rem; }
    .name { font-size: 0.75rem; }
    table .face { padding-inline: 0.125rem; }
    table .face small { font-size: 0.6875rem; }
    ${upright('.wordy')}
  }
  .cell { position: relative; height: var(--f1-cell-height); border-radius: 5px; transition: background 0.15s; }
  .face {
    display: grid; place-content: center; width: 100%; min-width: var(--f1-cell-width); height: var(--f1-cell-height);
    padding: 0 0.25rem; line-height: 1.25;
  }
  button.face:hover { box-shadow: inset 0 0 0 1.5px currentColor; }
  .face:focus-visible { outline-offset: 0; }
  .face b { font-size: clamp(0.8125rem, var(--f1-cell-width) * 0.2, 1.375rem); font-weight: 600; }
  .face small { font-size: 0.75rem; }
  .tagged:not(.dense) { --f1-cell-height: max(3.625rem, var(--f1-cell-width) * 0.75); }
  .tagged:not(.dense) .face:not(input) { padding-top: 0.25rem; }
  .dense { --narrowest: 1.75rem; --widest: 3.25rem; --f1-cell-height: max(1.75rem, var(--f1-cell-width) * 0.8); border-spacing: 2px; }
  .dense [scope=row] { position: sticky; left: 0; z-index: 1; background: var(--surface); }
  .dense .cell { border-radius: 3px; }
  .dense .sum { padding-inline: 0.125rem; font-size: 0.6875rem; }
  .dense .face small, .dense .in-tn .tag { display: none; }
  .dense th { font-size: 0.75rem; }
  .dense .face { min-height: 0; padding: 0 0.125rem; }
  .dense .face b { font-size: 0.75rem; font-weight: 500; }
  .zero { color: var(--muted); box-shadow: inset 0 0 0 1px var(--line); }
  table :is(.zero, .empty) .face b { font-weight: 400; }
  ${unsafeCSS(heat.join(''))}
  .tag {
    position: absolute; top: 0.25rem; left: 0.375rem; pointer-events: none;
    font-size: 0.6875rem; font-weight: 600; letter-spacing: 0.04em; line-height: 1;
  }
  .dense .tag { top: 1px; left: 2px; font-size: 0.5rem; }
  .region { background: color-mix(in srgb, var(--region) 26%, var(--surface)); }
  .region.in-tn { background: color-mix(in srgb, var(--region) 10%, var(--surface)); }
  .in-tn.empty { color: var(--muted); }
  .lit { box-shadow: inset 0 0 0 2px var(--region); }
  .unlit { background: var(--wash); color: var(--muted); }
  input.face {
    width: var(--f1-cell-width); border: 0; text-align: center;
    font-size: clamp(1rem, var(--f1-cell-width) * 0.2, 1.375rem); font-weight: 600;
    background: linear-gradient(currentColor, currentColor) 50% calc(50% + 0.75em) / 45% 1px no-repeat;
  }
  input.face[aria-invalid=true] { box-shadow: inset 0 0 0 2px var(--danger); }
  .sum { padding: 0.25rem 0.375rem; color: var(--muted); font-size: 0.8125rem; white-space: nowrap; }
  [scope=row].sum { text-align: end; }
  .key {
    display: flex; flex-wrap: wrap; justify-content: center; gap: 0.25rem 1.25rem;
    margin: 0.625rem 0 0; color: var(--muted); font-size: 0.75rem;
  }
  .key.regions { display: grid; grid-template-columns: auto auto; }
  .key bdi { grid-column: 1 / -1; color: var(--ink); font-weight: 600; text-align: center; overflow-wrap: anywhere; }
  .key span { display: inline-flex; align-items: center; gap: 0.375rem; }
  .key b { color: var(--ink); font-weight: 600; }
  .key i { width: 0.75rem; height: 0.75rem; border-radius: 3px; box-shadow: inset 0 0 0 1px var(--region); }
  .key .right, .key .wrong { width: 2.5rem; height: 0.5rem; box-shadow: none; }
  .key .right { background: linear-gradient(90deg, var(--right-0), var(--right-6)); }
  .key .wrong { background: linear-gradient(90deg, var(--wrong-0), var(--wrong-6)); }
  .caption { margin: 1.25rem 0 0.5rem; }
  [role=alert] { margin: 0.5rem 0 0; color: var(--danger); font-size: 0.875rem; text-align: center; }
`;

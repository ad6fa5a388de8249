// Colours and type. A page overrides any of them with the same name after `--f1-`.
import { css, unsafeCSS } from 'lit';
import { COLOURS, RAMPS } from '../js/format/colours.js';

const palette = Object.entries(COLOURS).concat(
  Object.entries(RAMPS).flatMap(([name, [light, dark]]) =>
    light.map((colour, step) => [`${name}-${step}`, [colour, dark[step]]]),
  ),
);

/** @param {(light: string, dark: string) => string} pick */
const declarations = (pick) =>
  unsafeCSS(
    palette
      .map(([name, [light, dark]]) => `--${name}: var(--f1-${name}, ${pick(light, dark)});`)
      .join(''),
  );

/** The custom properties. Light or dark follows the `color-scheme` of the page around. */
export const tokens = css`
  :host, :root {
    ${declarations((light) => light)}
    --faces: Inter, -apple-system, BlinkMacSystemFont, 'Segoe UI', Roboto,
      'Helvetica Neue', Arial, 'PingFang SC', 'Microsoft YaHei', 'Noto Sans CJK SC', sans-serif;
    --font: var(--f1-font, var(--faces));
    --mono: var(--f1-mono, ui-monospace, 'SF Mono', Menlo, Consolas, 'DejaVu Sans Mono',
      'PingFang SC', 'Microsoft YaHei', 'Noto Sans CJK SC', monospace);
    --radius: var(--f1-radius, 6px);
  }
  @supports (color: light-dark(red, red)) {
    :host, :root { ${declarations((light, dark) => `light-dark(${light}, ${dark})`)} }
  }
`;

/** Plain controls and a few helper classes, for shadow roots and pages alike. */
export const controls = css`
  *, ::before, ::after { box-sizing: border-box; }
  [hidden] { display: none !important; }
  :focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }
  :where(a) { color: var(--accent); text-underline-offset: 0.2em; }
  :where(code, pre) { font-family: var(--mono); font-size: 0.8125rem; }
  :where(button, input, select, textarea) { font: inherit; color: inherit; accent-color: var(--accent); }
  :where(button, select, textarea, input:not([type=range], [type=checkbox], [type=radio])) {
    min-height: 2rem; max-width: 100%; padding: 0.25rem 0.625rem;
    border: 1px solid var(--edge); border-radius: var(--radius); background: var(--surface);
  }
  :where(select) {
    appearance: none; padding-right: 1.625rem; text-overflow: ellipsis;
    background:
      linear-gradient(45deg, transparent 50%, var(--muted) 50%) calc(100% - 14px) 52% / 4px 4px no-repeat,
      linear-gradient(135deg, var(--muted) 50%, transparent 50%) calc(100% - 10px) 52% / 4px 4px no-repeat var(--surface);
  }
  :where(button, summary) { cursor: pointer; }
  :where(button:enabled:hover) { background: var(--wash); }
  :where(button:disabled) { opacity: 0.5; cursor: default; }
  ::placeholder { color: var(--muted); opacity: 1; }
  [aria-invalid=true] { border-color: var(--danger); outline-color: var(--danger); }
  .primary, .primary:hover { border-color: var(--accent); background: var(--accent); color: var(--surface); }
  .link { min-height: 1.5rem; padding: 0; border: 0; background: none; color: var(--accent); }
  .link:hover { text-decoration: underline; text-underline-offset: 0.2em; }
  .segments { display: inline-flex; flex-wrap: wrap; padding: 2px; border-radius: 8px; background: var(--wash); }
  .segments button {
    min-height: 1.625rem; padding: 0 0.625rem; border: 0; background: none;
    color: var(--muted); font-size: 0.8125rem;
  }
  .segments [aria-pressed=true] { background: var(--surface); color: var(--ink); box-shadow: 0 0 0 1px var(--line); }
  .save { display: flex; justify-content: end; gap: 0.5rem; margin-left: auto; font-size: 0.75rem; }
  .save .link { min-width: 1.5rem; }
  @media print { .save { display: none; } }
  .muted { color: var(--muted); }
  .small { font-size: 0.8125rem; }
  .scrolls { position: relative; overflow-x: auto; }
  .scrolls::-webkit-scrollbar { width: 6px; height: 6px; }
  .scrolls::-webkit-scrollbar-thumb { border-radius: 3px; background: var(--edge); }
  .tp { color: var(--tp); }
  .fp { color: var(--fp); }
  .fn { color: var(--fn); }
  .tn { color: var(--tn); }
  .in-tp { --region: var(--tp); }
  .in-fp { --region: var(--fp); }
  .in-fn { --region: var(--fn); }
  .in-tn { --region: var(--tn); }
  .unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); white-space: nowrap; }
  @media (prefers-reduced-motion: reduce) {
    *, ::before, ::after { transition: none !important; animation: none !important; }
  }
  @media (forced-colors: active) {
    select { appearance: auto; }
    [aria-pressed=true] { text-decoration: underline; }
  }
`;

/** What an element's `styles` start with. */
export const theme = [
  tokens,
  controls,
  css`:host { display: block; min-width: 0; color: var(--ink); font-family: var(--font); }`,
];

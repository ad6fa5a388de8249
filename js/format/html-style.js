// The look of the HTML report, in the workbench's colours.
import { COLOURS } from './colours.js';

/** @param {0 | 1} scheme */
const colours = (scheme) =>
  Object.entries(COLOURS)
    .map(([name, pair]) => `--${name}: ${pair[scheme]};`)
    .join(' ');

export const CSS = `
:root { color-scheme: light dark; ${colours(0)} }
@media screen and (prefers-color-scheme: dark) { :root { ${colours(1)} } }
body {
  margin: 0 auto; max-width: 70rem; padding: 2rem 1rem; overflow-wrap: anywhere;
  background: var(--paper); color: var(--ink); font: 15px/1.5 system-ui, sans-serif;
}
h1 { margin: 0; font-size: 1.6rem; line-height: 1.25; }
h2 { display: inline; margin: 0; font-size: 1.1rem; }
header p, footer { margin: 0.4rem 0 0; color: var(--muted); }
header .check { color: var(--ink); }
.Passed { color: var(--tn); }
.Failed { color: var(--danger); }
section, details {
  margin: 1rem 0; padding: 1rem; background: var(--surface);
  border: 1px solid var(--line); border-radius: 10px;
}
summary { cursor: pointer; }
ul { margin: 0.5rem 0 0; padding-left: 1.2rem; }
.table { margin-top: 1rem; overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: 0.35rem 0.6rem; text-align: right; font-weight: normal; }
td { white-space: nowrap; }
.words { text-align: left; white-space: normal; }
.words span { display: block; width: max-content; max-width: min(28em, 38vw); }
thead th { white-space: nowrap; color: var(--muted); font-size: 0.85rem; vertical-align: bottom; overflow-wrap: normal; }
tbody { border-top: 1px solid var(--edge); }
tbody tr + tr { border-top: 1px solid var(--line); }
td svg { display: block; width: 9rem; height: 12px; margin-left: auto; overflow: visible; }
.track { stroke: var(--line); }
.range { stroke: var(--accent); stroke-width: 5; stroke-linecap: round; opacity: 0.4; }
circle { fill: var(--accent); }
figure { margin: 1rem 0 0; text-align: center; }
figure svg { max-width: 100%; height: auto; border-radius: 6px; }
@media (max-width: 40rem) {
  body { padding: 1rem 0.5rem; font-size: 13px; }
  section, details { padding: 0.6rem; }
  th, td { padding: 0.35rem 0.3rem; }
  thead th { font-size: 12px; }
  .plot { display: none; }
}
`;

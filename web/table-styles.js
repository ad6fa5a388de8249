import { css } from 'lit';

/** A table of figures, with a name at the start of each row. */
export const tableStyles = css`
  table { width: 100%; border-collapse: collapse; font-size: 0.875rem; font-variant-numeric: tabular-nums; }
  th, td { padding: 0.375rem 0.5rem; border-bottom: 1px solid var(--line); text-align: end; white-space: nowrap; }
  th { font-weight: 500; }
  thead th { color: var(--muted); font-size: 0.75rem; }
  tr > :first-child { padding-left: 0; text-align: start; }
  tr > :last-child { padding-right: 0; }
`;

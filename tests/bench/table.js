// Rows of the benchmark's Markdown table.
import assert from 'node:assert/strict';

export const HEADER = [
  '| Work | Engine | Ours | Peer | Peer’s time | Ratio | Target |',
  '|---|---|--:|---|--:|--:|---|',
];

export const figure = (value) => value.toLocaleString('en-US', { maximumSignificantDigits: 3 });
export const line = (...cells) => `| ${cells.join(' | ')} |`;
const verdict = (isMet) => (isMet ? 'met' : '**missed**');

/** A peer that gives a number must give ours. */
export function assertAgree(peer, value, ours) {
  if (typeof value !== 'number') return;
  assert.ok(Math.abs(value - ours) < 1e-9, `${peer}: ${value}, ours: ${ours}`);
}

/** A row for each peer in the results of a race. */
export function* compare(work, engine, results, targets = {}) {
  if (!results) return yield line(work, engine, 'not installed', '', '', '', '');
  const { ours, ...peers } = results;
  for (const [peer, { ms, value }] of Object.entries(peers)) {
    assertAgree(peer, value, ours.value);
    const ratio = ms / ours.ms;
    const target = peer in targets ? `${targets[peer]}×, ${verdict(ratio >= targets[peer])}` : '';
    const times = [`${figure(ours.ms)} ms`, peer, `${figure(ms)} ms`];
    yield line(work, engine, ...times, `${figure(ratio)}×`, target);
  }
  for (const peer of Object.keys(targets).filter((name) => !(name in peers))) {
    yield line(work, engine, `${figure(ours.ms)} ms`, peer, 'not installed', '', '');
  }
}

export function budget(work, value, limit, unit) {
  const target = `${limit} ${unit}, ${verdict(value <= limit)}`;
  return line(work, '', `${figure(value)} ${unit}`, '', '', '', target);
}

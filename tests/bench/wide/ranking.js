// A table of cases, worst first by their ratio to the fastest peer.
import { assertAgree, figure, line } from '../table.js';

export const SIZES = [100, 100_000, 1_000_000, 10_000_000];
export const SHOWN_SIZES = [100, 100_000, 10_000_000];

/** The fastest peer at one size. */
function rivalIn({ ours, ...peers } = {}) {
  const rivals = Object.entries(peers).map(([peer, { ms, value }]) => {
    assertAgree(peer, value, ours.value);
    return { ratio: ms / ours.ms, peer };
  });
  return rivals.toSorted((a, b) => a.ratio - b.ratio)[0];
}

export const timesOf = (races = {}) =>
  SHOWN_SIZES.map((rows) => (races[rows] ? figure(races[rows].ours.ms) : '–')).join(' / ');

/** `cases` are `{ name, races, others }`, where `others` fills the columns named by `otherTitles`. */
export function printRanking(cases, otherTitles) {
  const titles = ['Case', 'Node', ...otherTitles, 'Last tenfold', 'Lead', 'Closest peer'];
  console.log(line(...titles));
  console.log(line(...titles.map(() => '---')));
  const ranked = cases.map((one) => {
    const rivals = SHOWN_SIZES.map((rows) => rivalIn(one.races[rows]));
    const [closest] = rivals.filter(Boolean).sort((a, b) => a.ratio - b.ratio);
    return { ...one, rivals, closest };
  });
  ranked.sort((a, b) => a.closest?.ratio - b.closest?.ratio);
  for (const { name, races, others, rivals, closest } of ranked) {
    const [before, last] = Object.values(races)
      .slice(-2)
      .map(({ ours }) => ours.ms);
    const leads = rivals.map((rival) => (rival ? `${figure(rival.ratio)}×` : '–')).join(' / ');
    const lead = [leads, closest?.peer ?? 'no peer installed'];
    console.log(line(name, timesOf(races), ...others, `${(last / before).toFixed(1)}×`, ...lead));
  }
}

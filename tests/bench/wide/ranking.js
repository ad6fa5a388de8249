// A table of cases, worst first by their ratio to the fastest peer.
import { assertAgree, figure, line } from '../table.js';

export const SIZES = [100, 100_000, 1_000_000, 10_000_000];
export const SHOWN_SIZES = [100, 100_000, 10_000_000];

/** The peer and size at which we lead least. `races` has the results of a race for each size. */
function closestRival(races) {
  const rivals = Object.entries(races).flatMap(([rows, { ours, ...peers }]) =>
    Object.entries(peers).map(([peer, { ms, value }]) => {
      assertAgree(peer, value, ours.value);
      return { ratio: ms / ours.ms, peer, rows: Number(rows) };
    }),
  );
  return rivals.toSorted((a, b) => a.ratio - b.ratio)[0];
}

/** Milliseconds at each shown size that was measured. */
export const timesOf = (races = {}) =>
  SHOWN_SIZES.map((rows) => (races[rows] ? figure(races[rows].ours.ms) : '–')).join(' / ');

/** `cases` are `{ name, races, others }`, where `others` fills the columns named by `otherTitles`. */
export function printRanking(cases, otherTitles) {
  const titles = ['Case', 'Node', ...otherTitles, 'Last tenfold', 'Smallest lead', 'Over'];
  console.log(line(...titles));
  console.log(line(...titles.map(() => '---')));
  const ranked = cases.map((one) => ({ ...one, rival: closestRival(one.races) }));
  for (const { name, races, others, rival } of ranked.sort(
    (a, b) => a.rival?.ratio - b.rival?.ratio,
  )) {
    const [before, last] = Object.values(races)
      .slice(-2)
      .map(({ ours }) => ours.ms);
    const lead = rival
      ? [`${figure(rival.ratio)}×`, `${rival.peer}, ${rival.rows.toLocaleString('en-US')} rows`]
      : ['', 'no peer installed'];
    console.log(line(name, timesOf(races), ...others, `${(last / before).toFixed(1)}×`, ...lead));
  }
}

// node tests/slow/measure-coverage.js [RUNS]: prints the table in docs/statistics.md.
import { simulateComparisons, simulateIntervals } from './simulation.js';

const runs = Number(process.argv[2] ?? 1000);
const intervals = [...simulateIntervals({ runs, seed: 2 })];
const comparisons = [...simulateComparisons({ runs, resamples: 100, seed: 2 })];
const percent = (share) => `${(share * 100).toFixed(1)}%`;

console.log(
  '| Metric | Lowest coverage | Greatest width | Difference: lowest coverage | Most false alarms |',
);
console.log('|---|--:|--:|--:|--:|');
for (const group of new Set(intervals.map((one) => one.group))) {
  const figures = (results, key) =>
    results.flatMap((one) => (one.group === group ? (one[key] ?? []) : []));
  const cells = [
    group.replace(/^./, (first) => first.toUpperCase()),
    percent(Math.min(...figures(intervals, 'coverage'))),
    Math.max(...figures(intervals, 'width')).toFixed(2),
    percent(Math.min(...figures(comparisons, 'coverage'))),
    percent(Math.max(...figures(comparisons, 'falseAlarms'))),
  ];
  console.log(`| ${cells.join(' | ')} |`);
}

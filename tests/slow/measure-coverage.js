// node tests/slow/measure-coverage.js [STUDY...]: prints the figures of docs/statistics.md.
import { runStudy, STUDIES } from './studies.js';

const percent = (share) => `${(share * 100).toFixed(1)}%`;
const COLUMNS = {
  coverage: ['Lowest coverage', (values) => percent(Math.min(...values))],
  width: ['Greatest width', (values) => Math.max(...values).toFixed(2)],
  differenceCoverage: ['Difference: lowest coverage', (values) => percent(Math.min(...values))],
  falseAlarms: ['Most false alarms', (values) => percent(Math.max(...values))],
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(STUDIES);
for (const name of names) {
  const results = runStudy(name);
  const columns = Object.entries(COLUMNS).filter(([key]) => results.some((one) => key in one));
  console.log(`\n| ${[name, ...columns.map(([, [title]]) => title)].join(' | ')} |`);
  console.log(`|---|${'--:|'.repeat(columns.length)}`);
  for (const group of new Set(results.map((one) => one.group))) {
    const own = results.filter((one) => one.group === group);
    const cells = columns.map(([key, [, worst]]) => worst(own.flatMap((one) => one[key] ?? [])));
    console.log(`| ${[group, ...cells].join(' | ')} |`);
  }
}

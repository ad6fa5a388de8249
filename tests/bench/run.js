// npm run bench [-- SUITE ...]: runs the files in suites/, and prints their rows as Markdown.
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { HEADER } from './table.js';

const suites = readdirSync(new URL('suites', import.meta.url)).map((file) => file.slice(0, -3));
const wanted = process.argv.length > 2 ? process.argv.slice(2) : suites;
const unknown = wanted.find((name) => !suites.includes(name));
if (unknown) throw new Error(`No suite is called ${unknown}. Choose from: ${suites.join(', ')}.`);

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}\n`);
console.log(HEADER.join('\n'));
for (const name of wanted) {
  const { default: suite } = await import(`./suites/${name}.js`);
  for await (const row of suite()) console.log(row);
}

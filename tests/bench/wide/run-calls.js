// npm run bench:calls [-- PATTERN]: times the cases of calls.js whose name matches.
import { inChromium, inNode, inPython, pythonHas } from '../engines.js';
import { INPUTS, JOBS } from './calls.js';
import { printRanking, SHOWN_SIZES, SIZES, timesOf } from './ranking.js';

const CALLS = new URL('calls.js', import.meta.url);
const PEERS = new URL('../peers/wide_calls.py', import.meta.url);
const hasPython = pythonHas('sklearn');

function scikitLearn(job, rows) {
  const { names, ...columns } = INPUTS[job.input](rows);
  const arrays = {};
  const types = {};
  for (const [name, column] of Object.entries(columns)) {
    arrays[name] = names ? Int32Array.from(column, (label) => names.indexOf(label)) : column;
    types[name] = arrays[name].constructor.name.replace(/^Big|Array$/g, '').toLowerCase();
  }
  return inPython(PEERS, arrays, JSON.stringify({ ...job, types, names }));
}

const cases = [];
for (const job of JOBS) {
  const name = `${job.call}, ${job.input}`;
  if (!new RegExp(process.argv[2] ?? '').test(name)) continue;
  console.error(name);
  const races = inNode(CALLS, { ...job, sizes: SIZES, withPeers: true });
  for (const rows of hasPython ? SHOWN_SIZES : [])
    Object.assign(races[rows], scikitLearn(job, rows));
  cases.push({
    name,
    races,
    others: [timesOf(await inChromium(CALLS, { ...job, sizes: SHOWN_SIZES }))],
  });
}
printRanking(cases, ['Chromium']);

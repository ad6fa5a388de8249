import { execFileSync } from 'node:child_process';
import { appendFileSync, mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from '../../../scripts/lib/run.js';
import { writeFiles } from '../cases/reading.js';
import { inNode, inPython, pythonHas } from '../engines.js';
import { race } from '../measure.js';
import { budget, compare } from '../table.js';

const CASES = new URL('../cases/reading.js', import.meta.url);
const PEERS = new URL('../peers/reading.py', import.meta.url);
const COMMAND = join(ROOT, 'js', 'cli', 'main.js');
const UDSV = 'uDSV and a Map';
const USUAL = { layout: 'plain', rows: 5e6, classes: 10, names: 'short', peer: UDSV };

const JOBS = [
  { work: 'CSV, 5M rows', targets: { [UDSV]: 6, polars: 3 }, isHeadline: true },
  {
    work: 'CSV by 40 groups',
    layout: 'groups',
    by: 'lang',
    peer: undefined,
    targets: { polars: 3 },
  },
  { work: 'CSV with quoted text', layout: 'quoted', rows: 1.5e6 },
  { work: 'CSV, long labels', names: 'long', rows: 1e6 },
  { work: 'CSV, Chinese labels', names: 'chinese', rows: 2e6 },
  { work: 'CSV, 1,000 classes', names: 'many', classes: 1000, rows: 4e6 },
  { work: 'CSV of scores', layout: 'scores', names: 'numbers', classes: 2, rows: 4e6 },
  {
    work: 'JSON Lines, 2M rows',
    layout: 'records',
    rows: 2e6,
    peer: 'readline, JSON.parse and a Map',
  },
  { work: 'Two lists, 5M lines each', layout: 'lists', peer: 'split and a Map' },
  { work: 'Two .npy, 5M int64 each', layout: 'npy', peer: undefined },
];

function pythonPeers({ layout }, paths) {
  if (layout === 'lists' || !pythonHas(layout === 'npy' ? 'sklearn' : 'polars')) return {};
  return inPython(PEERS, {}, layout, ...paths);
}

const node = (...args) => execFileSync(process.execPath, args, { maxBuffer: 2 ** 30 });

/** Whole processes, start-up included on both sides. */
function raceCommands(paths, job) {
  const peer = `const { PEERS } = await import(${JSON.stringify(CASES)});
    console.log(await PEERS[${JSON.stringify(job.peer)}](${JSON.stringify(paths)}, ${JSON.stringify(job)}));`;
  const ours = () =>
    JSON.parse(node(COMMAND, ...paths, '--format', 'json')).models[0].report.accuracy;
  const theirs = () => Number(node('--input-type=module', '--eval', peer));
  return race({ ours, [job.peer]: theirs }, { rounds: 5 });
}

/** Grows the file to 2 GB, and gives the command's peak memory in MB. */
function peakMemory(path) {
  const bytes = readFileSync(path);
  const rows = bytes.subarray(bytes.indexOf('\n') + 1);
  while (statSync(path).size < 2e9) appendFileSync(path, rows);
  const report = 'process.on("exit", () => console.log(process.resourceUsage().maxRSS))';
  const args = ['--import', `data:text/javascript,${report}`, COMMAND, path, '--format', 'json'];
  // A process starts with its parent's peak, so a small one stands in between.
  const starter = `child_process.execFileSync(process.execPath, ${JSON.stringify(args)}, { stdio: 'inherit' })`;
  const output = node('--eval', starter);
  return Number(String(output).trimEnd().split('\n').at(-1)) / 1000;
}

export default async function* reading() {
  const folder = mkdtempSync(join(tmpdir(), 'f1-reading-'));
  try {
    for (const job of JOBS.map((one) => ({ ...USUAL, ...one }))) {
      const paths = writeFiles(folder, job);
      const bytes = paths.reduce((sum, path) => sum + statSync(path).size, 0);
      const work = `${job.work}, ${Math.round(bytes / 1e6)} MB`;
      const targets = job.targets ?? (job.peer === UDSV ? { [UDSV]: 2, polars: 2 } : {});
      const results = { ...inNode(CASES, { ...job, paths }), ...pythonPeers(job, paths) };
      yield* compare(work, 'Node', results, targets);
      if (!job.isHeadline) continue;
      yield* compare(work, 'Command', await raceCommands(paths, job));
      yield budget('Peak memory of the command on a 2 GB CSV', peakMemory(paths[0]), 200, 'MB');
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}

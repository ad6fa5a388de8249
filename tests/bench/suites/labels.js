import { labelsOf } from '../cases/labels.js';
import { inChromium, inNode, inPython, pythonHas } from '../engines.js';
import { budget, compare } from '../table.js';

const CASES = new URL('../cases/labels.js', import.meta.url);
const PEERS = new URL('../peers/labels.py', import.meta.url);
const USUAL = { rows: 10_000_000, classes: 10, container: 'int32', average: 'macro', calls: 1 };

const JOBS = [
  {
    work: 'Macro F1, 10M Int32, 10 classes',
    peers: ['JS loop', 'ml-confusion-matrix', 'bare copy'],
    // 0.77 times as fast as the copy is 1.3 times as long.
    node: { 'bare copy': 0.77, 'JS loop': 2, 'NumPy bincount': 3, 'scikit-learn': 60 },
    chromium: { 'JS loop': 2 },
  },
  {
    work: 'F1, 10M Uint8, binary',
    classes: 2,
    container: 'uint8',
    average: 'binary',
    peers: ['JS loop'],
    node: { 'JS loop': 8 },
    chromium: { 'JS loop': 8 },
  },
  {
    work: 'Macro F1, 10M Int32, 1,000 classes',
    classes: 1000,
    peers: ['JS loop'],
    node: { 'JS loop': 2 },
    chromium: { 'JS loop': 1 },
  },
  {
    work: 'Macro F1, 10M plain numbers',
    container: 'numbers',
    peers: ['ml-confusion-matrix'],
    node: { 'ml-confusion-matrix': 15 },
  },
  {
    work: 'Macro F1, 5M strings',
    rows: 5_000_000,
    container: 'strings',
    peers: ['ml-confusion-matrix'],
    node: { 'ml-confusion-matrix': 3 },
  },
  {
    work: 'One call on 100 rows',
    rows: 100,
    calls: 2000,
    peers: ['ml-confusion-matrix'],
    node: { 'scikit-learn': 200 },
  },
];

function pythonPeers(job) {
  const { container, classes, average, calls } = job;
  if (!['int32', 'uint8'].includes(container) || !pythonHas('sklearn')) return {};
  return inPython(PEERS, labelsOf(job), container, classes, average, Math.min(calls, 50));
}

export default async function* labels() {
  for (const job of JOBS.map((one) => ({ ...USUAL, ...one }))) {
    yield* compare(job.work, 'Node', { ...inNode(CASES, job), ...pythonPeers(job) }, job.node);
    yield* compare(job.work, 'Chromium', await inChromium(CASES, job), job.chromium);
  }
  const [few, many] = [500_000, 5_000_000].map(
    (classes) => inNode(CASES, { ...USUAL, rows: 2 * classes, classes, peers: [] }).ours.ms,
  );
  yield budget('Macro F1, 5M class ids against 0.5M', many / few, 12, 'times as long');
}

import { arraysOf } from '../cases/statistics.js';
import { inNode, inPython, pythonHas } from '../engines.js';
import { compare } from '../table.js';

const CASES = new URL('../cases/statistics.js', import.meta.url);
const PEERS = new URL('../peers/statistics_peers.py', import.meta.url);

const AUC = { data: 'scoreRows', call: 'rocAucScore', rows: 1_000_000 };
const MATRIX = { ...AUC, data: 'scoreMatrix', average: 'macro' };
const FLAGS = { data: 'flagRows', rows: 100_000, columns: 100, average: 'macro' };
const MODELS = { data: 'twoModels', rows: 10_000, columns: 10, average: 'macro' };

/** Without a target of its own, a row must be twice as fast as its peer. */
const JOBS = {
  'ROC AUC, 10M Float32': { ...AUC, rows: 10_000_000, target: 15 },
  'ROC AUC, 1M Float64': { ...AUC, type: 'float64' },
  'ROC AUC, 1M Float32 tied on 100 values': { ...AUC, levels: 100 },
  'ROC AUC, 1M Float32 with weights': { ...AUC, weighted: true },
  'ROC AUC, 100 rows': { ...AUC, rows: 100, calls: 2000 },
  'Average precision, 1M Float32': { ...AUC, call: 'averagePrecisionScore' },
  'ROC curve, 1M Float32': { ...AUC, call: 'rocCurve' },
  'Precision-recall curve, 1M Float32': { ...AUC, call: 'precisionRecallCurve' },
  'Macro ROC AUC, 100,000 × 10': { ...MATRIX, rows: 100_000, columns: 10 },
  'Micro ROC AUC, 100,000 × 10': { ...MATRIX, rows: 100_000, columns: 10, average: 'micro' },
  'Macro ROC AUC, 10,000 × 500': { ...MATRIX, rows: 10_000, columns: 500 },
  'Multi-label macro F1, 100,000 × 100': { ...FLAGS, target: 20 },
  'Multi-label samples F1, 100,000 × 100': { ...FLAGS, average: 'samples', target: 20 },
  'Multi-label macro F1, the same as nested arrays': { ...FLAGS, form: 'rows' },
  'Multi-label macro F1, the same as Sets': { ...FLAGS, form: 'sets' },
  'Multi-label macro F1, 100 × 5': { ...FLAGS, rows: 100, columns: 5, calls: 2000 },
  'Two models compared, 10,000 rows (the peer resamples 1,000 times)': { ...MODELS, target: 100 },
  'Two models compared, 100 rows (the peer resamples 1,000 times)': {
    ...MODELS,
    rows: 100,
    columns: 3,
    calls: 1,
  },
};

export default async function* statistics() {
  const hasPeers = pythonHas('sklearn');
  for (const [work, { target = 2, ...given }] of Object.entries(JOBS)) {
    const job = { calls: 1, ...given };
    const peers = hasPeers ? inPython(PEERS, arraysOf(job), JSON.stringify(job)) : {};
    const peer = job.data === 'twoModels' ? 'SciPy bootstrap' : 'scikit-learn';
    yield* compare(work, 'Node', { ...inNode(CASES, job), ...peers }, { [peer]: target });
  }
}

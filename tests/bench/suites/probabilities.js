import { arraysOf } from '../cases/probabilities.js';
import { inNode, inPython, pythonHas } from '../engines.js';
import { compare } from '../table.js';

const CASES = new URL('../cases/probabilities.js', import.meta.url);
const PEERS = new URL('../peers/probabilities.py', import.meta.url);

const MATRIX = { rows: 1_000_000, columns: 10 };
const VECTOR = { rows: 1_000_000, columns: 1 };
const AUC = { call: 'rocAucScore', columns: 10 };

const JOBS = {
  'argmax, 21 × 512 × 512 Float32': {
    call: 'argmax',
    rows: 512 * 512,
    columns: 21,
    dims: [21, 512, 512],
    options: { axis: 0 },
  },
  'argmax, 1M × 10 Float32': { ...MATRIX, call: 'argmax' },
  'Log loss, 1M × 10 Float32': { ...MATRIX, call: 'logLoss' },
  'Log loss, 1M × 10 Float64': { ...MATRIX, call: 'logLoss', type: 'float64' },
  'Log loss, 1M × 10 Float32 logits': { ...MATRIX, call: 'logLoss', options: { logits: true } },
  'Log loss, 100 × 10': { ...MATRIX, call: 'logLoss', rows: 100, calls: 2000 },
  'Brier score, 1M × 10 Float32': { ...MATRIX, call: 'brierScoreLoss' },
  'Brier score, 1M Float64': { ...VECTOR, call: 'brierScoreLoss', type: 'float64' },
  'Top-2 accuracy, 1M × 10 Float32': { ...MATRIX, call: 'topKAccuracyScore' },
  'Top-2 accuracy, 10,000 × 1,000 Float32': {
    call: 'topKAccuracyScore',
    rows: 10_000,
    columns: 1000,
  },
  'Calibration, 1M Float32': { ...VECTOR, call: 'calibration' },
  'One-against-one ROC AUC, 100,000 × 10': {
    ...AUC,
    rows: 100_000,
    options: { multiClass: 'ovo' },
  },
  'Samples ROC AUC, 1,000 × 10': { ...AUC, rows: 1000, options: { average: 'samples' } },
  'Partial ROC AUC, 1M Float32': { ...AUC, ...VECTOR, options: { maxFpr: 0.1 } },
  'Most recall at a precision, 1M Float32': {
    ...VECTOR,
    call: 'bestThreshold',
    options: { minPrecision: 0.8 },
  },
};

export default async function* probabilities() {
  const hasPeers = pythonHas('sklearn');
  for (const [work, given] of Object.entries(JOBS)) {
    const job = { calls: 1, ...given };
    const peers = hasPeers ? inPython(PEERS, arraysOf(job), JSON.stringify(job)) : {};
    const target = job.call === 'argmax' ? { NumPy: 4 } : { 'scikit-learn': 10 };
    yield* compare(work, 'Node', { ...inNode(CASES, job), ...peers }, target);
  }
}

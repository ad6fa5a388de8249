// Runs in Node and in the browser.
import { f1Score } from 'f1-metrics';
import { ConfusionMatrix as MlConfusionMatrix } from 'ml-confusion-matrix';
import { randomLabels } from '../../helpers/random.js';
import { race } from '../measure.js';

const CONTAINERS = {
  int32: (codes) => codes,
  uint8: (codes) => Uint8Array.from(codes),
  numbers: (codes) => Array.from(codes),
  strings: (codes, classes) => {
    const names = Array.from({ length: classes }, (_, code) => `class_${code}`);
    return Array.from(codes, (code) => names[code]);
  },
};

export function labelsOf({ rows, classes, container }) {
  const { yTrue, yPred } = randomLabels({ rows, classes });
  const wrap = CONTAINERS[container];
  return { yTrue: wrap(yTrue, classes), yPred: wrap(yPred, classes) };
}

/** The fastest rival in a browser: it knows the classes, checks nothing and only counts. */
function bareLoop(yTrue, yPred, classes) {
  const cells = new Uint32Array(classes * classes);
  for (let row = 0; row < yTrue.length; row++) cells[yTrue[row] * classes + yPred[row]]++;
  return cells;
}

/** What any WebAssembly library must do first: copy both sides in, here through a cached window. */
function bareCopy(sides, window) {
  for (let start = 0; start < sides[0].length; start += window.length) {
    for (const side of sides) window.set(side.subarray(start, start + window.length));
  }
}

function mlMacroF1(yTrue, yPred) {
  const matrix = MlConfusionMatrix.fromLabels(yTrue, yPred);
  const labels = matrix.getLabels();
  return labels.reduce((sum, label) => sum + matrix.getF1Score(label), 0) / labels.length;
}

export function measure(job) {
  const { yTrue, yPred } = labelsOf(job);
  const window = new Int32Array(new WebAssembly.Memory({ initial: 1 }).buffer);
  const peers = {
    'bare copy': () => bareCopy([yTrue, yPred], window),
    'JS loop': () => void bareLoop(yTrue, yPred, job.classes),
    'ml-confusion-matrix': () => mlMacroF1(yTrue, yPred),
  };
  const contenders = { ours: () => f1Score(yTrue, yPred, { average: job.average }) };
  for (const name of job.peers) contenders[name] = peers[name];
  return race(contenders, { calls: job.calls });
}

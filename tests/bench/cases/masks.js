// Runs in Node and in the browser.
import { jaccardScore } from 'f1-metrics';
import { seededRandom } from '../../helpers/random.js';
import { race } from '../measure.js';

const VOID = 255;

/** Pixels in runs, of which some are void, some wholly wrong, and the rest speckled by `noise`. */
export function masksOf({ pixels, classes, run, noise }) {
  const random = seededRandom(1);
  const [yTrue, yPred] = [new Uint8Array(pixels), new Uint8Array(pixels)];
  for (let start = 0, end; start < pixels; start = end) {
    end = start + Math.ceil(random() * 2 * run);
    const label = Math.floor(random() * classes);
    yTrue.fill(random() < 0.05 ? VOID : label, start, end);
    yPred.fill(random() < 0.85 ? label : random() * classes, start, end);
  }
  for (let i = 0; i < pixels * noise; i++)
    yPred[Math.floor(random() * pixels)] = random() * classes;
  return { yTrue, yPred };
}

export function measure(job) {
  const { yTrue, yPred } = masksOf(job);
  return race({ ours: () => jaccardScore(yTrue, yPred, { average: 'macro', ignore: VOID }) });
}

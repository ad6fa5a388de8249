import { masksOf } from '../cases/masks.js';
import { inChromium, inNode, inPython, pythonHas } from '../engines.js';
import { compare } from '../table.js';

const CASES = new URL('../cases/masks.js', import.meta.url);
const PEERS = new URL('../peers/masks.py', import.meta.url);
const USUAL = { pixels: 10_000_000, classes: 21, run: 100, noise: 0 };

const JOBS = {
  'Mean IoU, 10M pixels in runs, with ignore': USUAL,
  'The same, with 5% speckled': { ...USUAL, noise: 0.05 },
  'The same, with 150 classes': { ...USUAL, classes: 150 },
  'Mean IoU, one 512×512 mask': { ...USUAL, pixels: 512 * 512 },
};

export default async function* masks() {
  for (const [work, job] of Object.entries(JOBS)) {
    const peers = pythonHas('numpy') ? inPython(PEERS, masksOf(job), job.classes) : {};
    const target = { 'NumPy bincount': job === USUAL ? 5 : 2 };
    yield* compare(work, 'Node', { ...inNode(CASES, job), ...peers }, target);
    const browser = job === USUAL && (await inChromium(CASES, job));
    if (browser) yield* compare(work, 'Chromium', { ...browser, ...peers }, target);
  }
}

// The worker's end of the line: it holds the data, and answers one request at a time.

import { Desk } from './desk.js';
import { faultOf } from './fault.js';

/** @typedef {{ id: number, method: keyof Desk, args: unknown[] }} Request */

/** The page draws itself again for each report, on a core that the reading may need. */
const PROGRESS_MS = 100;
const REHEARSAL_MS = 200;

let reportedAt = 0;
const desk = new Desk((progress) => {
  if (Date.now() - reportedAt < PROGRESS_MS) return;
  reportedAt = Date.now();
  postMessage({ progress });
});
let queue = Promise.resolve();

/** @param {Request} request */
async function answer({ id, method, args }) {
  try {
    postMessage({ id, value: await Reflect.apply(desk[method], desk, args) });
  } catch (error) {
    postMessage({ id, fault: faultOf(error) });
  }
}

/** Reads a table while the user still looks at the example, so that theirs finds the code compiled. */
async function rehearse() {
  const yTrue = `true,pred\n${'ab,ab\nbc,cd\n'.repeat(200)}`;
  await new Desk(() => {}).load({ sources: { yTrue }, options: {}, latest: 'yTrue' });
}

if (typeof document === 'undefined') {
  addEventListener('message', ({ data }) => {
    queue = queue.then(() => answer(data));
  });
  setTimeout(() => {
    queue = queue.then(rehearse);
  }, REHEARSAL_MS);
  // biome-ignore lint/correctness/noUndeclaredVariables: the build replaces the call.
  leaveProgram();
}

// The worker's end of the line: it holds the data, and answers one request at a time.

import { Desk } from './desk.js';
import { faultOf } from './fault.js';

/** @typedef {{ id: number, method: keyof Desk, args: unknown[] }} Request */

const desk = new Desk((progress) => postMessage({ progress }));
let queue = Promise.resolve();

/** @param {Request} request */
async function answer({ id, method, args }) {
  try {
    postMessage({ id, value: await Reflect.apply(desk[method], desk, args) });
  } catch (error) {
    postMessage({ id, fault: faultOf(error) });
  }
}

if (typeof document === 'undefined') {
  addEventListener('message', ({ data }) => {
    queue = queue.then(() => answer(data));
  });
  // biome-ignore lint/correctness/noUndeclaredVariables: the build replaces the call.
  leaveProgram();
}

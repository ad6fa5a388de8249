// Calls to the worker, which can be stopped in the middle of one.
import { proxy, wrap } from 'comlink';
import { ownMessage } from './words/messages.js';

/** @import { Remote } from 'comlink' */
/** @import { Progress } from '../../js/read/types.js' */
/** @import { Workspace } from '../worker/workspace.js' */
/** @import { Fault } from '../worker/fault.js' */
/** @import { WorkerApi } from '../worker/main.js' */

// A hosted page names the worker's file, and a single-file page holds its text. Either way it starts
// from a blob, because only then does the page's Content-Security-Policy bind it too.
const { src, text } = /** @type {HTMLScriptElement} */ (document.getElementById('worker'));
const SCRIPT = URL.createObjectURL(
  new Blob([src ? `import ${JSON.stringify(src)};` : text], { type: 'text/javascript' }),
);

export class WorkerClient {
  #onProgress;
  #running;
  /** Rejects each call that has no answer yet. @type {Set<(fault: Fault) => void>} */
  #waiting = new Set();

  /** @param {(progress: Progress) => void} onProgress */
  constructor(onProgress) {
    this.#onProgress = onProgress;
    this.#running = this.#start();
  }

  /**
   * Rejects with a `Fault`.
   * @template {keyof Workspace} Name
   * @param {Name} name
   * @param {Parameters<Workspace[Name]>} args
   * @returns {Promise<Awaited<ReturnType<Workspace[Name]>>>}
   */
  call(name, ...args) {
    if (this.#running.hasFailed) this.restart();
    return new Promise((resolve, reject) => {
      this.#waiting.add(reject);
      this.#running.api
        .call(name, args)
        .then(resolve, reject)
        .finally(() => this.#waiting.delete(reject));
    });
  }

  /** Stops whatever the worker is doing, at once, and forgets its data. */
  restart() {
    this.#running.worker.terminate();
    this.#running = this.#start();
    this.#rejectAll(ownMessage('cancelled'));
  }

  /** @param {Fault} fault */
  #rejectAll(fault) {
    for (const reject of this.#waiting) reject(fault);
    this.#waiting.clear();
  }

  #start() {
    const worker = new Worker(SCRIPT, { type: src ? 'module' : 'classic' });
    /** @type {Remote<WorkerApi>} */
    const api = wrap(worker);
    const running = { worker, api, hasFailed: false };
    worker.addEventListener('error', () => {
      running.hasFailed = true;
      this.#rejectAll(ownMessage('worker-failed'));
    });
    api.watchProgress(proxy(this.#onProgress));
    return running;
  }
}

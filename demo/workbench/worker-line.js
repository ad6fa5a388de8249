// The page's end of the line to its worker.
import { faultOf } from '../worker/fault.js';
import { ownMessage } from './words/messages.js';

/** @import { Progress } from '../../js/read/types.js' */
/** @import { Desk } from '../worker/desk.js' */
/** @import { Fault } from '../worker/fault.js' */

// biome-ignore lint/correctness/noUndeclaredVariables: the build wraps the page's script in it.
const PROGRAM = `(${pageProgram})()`;

export class WorkerLine {
  #url = URL.createObjectURL(new Blob([PROGRAM], { type: 'text/javascript' }));
  #onProgress;
  #worker;
  /** @type {Map<number, { resolve(value: any): void, reject(fault: unknown): void }>} */
  #waiting = new Map();
  #lastId = 0;

  /** @param {(progress: Progress) => void} onProgress */
  constructor(onProgress) {
    this.#onProgress = onProgress;
    this.#worker = this.#start();
  }

  /**
   * Rejects with a `Fault`.
   * @template {keyof Desk} M
   * @param {M} method
   * @param {Parameters<Desk[M]>} args
   * @returns {Promise<Awaited<ReturnType<Desk[M]>>>}
   */
  ask(method, ...args) {
    const id = ++this.#lastId;
    this.#worker.postMessage({ id, method, args });
    return new Promise((resolve, reject) => this.#waiting.set(id, { resolve, reject }));
  }

  /** Stops whatever the worker is doing, at once, and forgets its data. */
  restart() {
    this.#worker.terminate();
    this.#worker = this.#start();
    this.#rejectAll(ownMessage('cancelled'));
  }

  /** @param {Fault} fault */
  #rejectAll(fault) {
    for (const { reject } of this.#waiting.values()) reject(fault);
    this.#waiting.clear();
  }

  #start() {
    const worker = new Worker(this.#url);
    worker.onerror = ({ message }) => this.#rejectAll(faultOf(message));
    worker.onmessage = ({ data: { id, value, fault, progress } }) => {
      if (progress) return this.#onProgress(progress);
      if (fault) this.#waiting.get(id)?.reject(fault);
      else this.#waiting.get(id)?.resolve(value);
      this.#waiting.delete(id);
    };
    return worker;
  }
}

// The workbench's worker. It holds the data, and answers one call at a time.
import { expose } from 'comlink';
import { faultOf } from './fault.js';
import { Workspace } from './workspace.js';

/** @import { Progress } from '../../js/read/types.js' */

/** The page draws itself again for each report, on a core that the reading may need. */
const PROGRESS_MS = 100;

/** @type {(progress: Progress) => void} */
let onProgress = () => {};
let reportedAt = 0;
const workspace = new Workspace((progress) => {
  if (Date.now() - reportedAt < PROGRESS_MS) return;
  reportedAt = Date.now();
  onProgress(progress);
});
/** @type {Promise<unknown>} */
let lastCall = Promise.resolve();

const api = {
  /** @param {typeof onProgress} listener */
  watchProgress(listener) {
    onProgress = listener;
  },

  /**
   * @param {keyof Workspace} name
   * @param {unknown[]} args
   */
  async call(name, args) {
    const answer = lastCall.then(() => Reflect.apply(workspace[name], workspace, args));
    lastCall = answer.catch(() => {});
    // Comlink would keep only an error's message, and the page words it from its code and details.
    return answer.catch((error) => Promise.reject(faultOf(error)));
  },
};

/** @typedef {typeof api} WorkerApi */

expose(api);

// The results that the page shows, kept in step with the input and the view.
import { WorkerClient } from './worker-client.js';

/** @import { Evaluation, Settings } from '../../js/evaluate/types.js' */
/** @import { Progress } from '../../js/read/types.js' */
/** @import { CALLS } from '../worker/calls.js' */
/** @import { Fault } from '../worker/fault.js' */
/** @import { Request, View } from '../worker/types.js' */
/** @import { Parts, Workspace } from '../worker/workspace.js' */

/** @typedef {Awaited<ReturnType<Workspace['load']>>} Loaded */
/** @typedef {Partial<Parts> & { evaluation: Evaluation<null>, view: View }} Shown `view` is the one that it was made for. */

/**
 * A request, and who hears how its reading ended. `onLoaded` gives the view to show it in.
 * @typedef {{ request: Request, onLoaded(loaded: Loaded): View, onFault(fault: Fault): void }} Job
 */

/** Work that takes longer hides the old results, shows its progress, and can be cancelled. */
const SLOW_MS = 150;
const HUGE_TEXT = 2_000_000;
/** The parts of a view that change no figure. */
const DRAWING_ONLY = ['selected', 'shares', 'order'];

/** @param {Request} request */
const isHuge = (request) =>
  'boxes' in request && Object.values(request.boxes).some(({ length }) => length > HUGE_TEXT);

export class Results {
  /** @type {'empty' | 'ready' | 'slow' | 'failed'} */
  status = 'empty';
  /** Whether what is shown is about to be replaced. */
  isBusy = false;
  /** Whether only the comparisons are. */
  isComparing = false;
  /** @type {Fault | undefined} */
  fault;
  /** @type {Progress | undefined} */
  progress;
  /** @type {View} */
  view = { settings: {} };
  /** @type {Loaded | undefined} */
  loaded;
  /** @type {Shown | undefined} */
  shown;
  /** They follow the rest. @type {ReturnType<typeof CALLS.comparisons> | undefined} */
  compared;

  #onChange;
  #worker = new WorkerClient((progress) => {
    this.progress = progress;
    if (this.status === 'slow') this.#onChange();
  });
  /** Counts the inputs, so that an answer about an earlier one is known as such. */
  #turn = 0;
  /** @type {Job | undefined} */
  #unread;
  #isStale = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #slowTimer;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** @param {Job} job */
  load(job) {
    this.#drop();
    this.#unread = job;
    this.#slowTimer = setTimeout(() => {
      // The worker has not even started on it, being busy with data that is no longer wanted.
      if (this.#unread) this.#worker.restart();
      this.#settle('slow');
    }, SLOW_MS);
    this.#refresh();
  }

  /**
   * Shows no results, and maybe why.
   * @param {Fault} [fault]
   */
  clear(fault) {
    this.#drop();
    this.#settle(fault ? 'failed' : 'empty', fault);
  }

  /** @param {Partial<View>} change */
  look(change) {
    this.view = { ...this.view, ...change };
    const isDrawing = Object.keys(change).every((name) => DRAWING_ONLY.includes(name));
    if (!isDrawing && this.status === 'ready') this.#refresh();
    this.#onChange();
  }

  /** @param {Settings} change */
  set(change) {
    this.look({ settings: { ...this.view.settings, ...change } });
  }

  /**
   * Asks the worker about what is in view. Rejects with a `Fault`.
   * @template {keyof typeof CALLS} Name
   * @param {Name} name
   * @param {Parameters<(typeof CALLS)[Name]> extends [unknown, ...infer Rest] ? Rest : never} args
   * @returns {Promise<Awaited<ReturnType<(typeof CALLS)[Name]>>>}
   */
  call(name, ...args) {
    return this.#worker.call('call', name, { ...this.view, order: this.order }, args);
  }

  /** A finished matrix keeps the order that it came in, and entity types keep "none" last. */
  get order() {
    const kind = this.loaded?.reading?.kind ?? 'matrix';
    return this.view.order ?? (kind === 'matrix' || kind === 'entities' ? 'given' : 'name');
  }

  /** Gives up on the current input. */
  #drop() {
    this.#turn++;
    this.#unread = undefined;
    this.#isStale = false;
    this.progress = undefined;
    clearTimeout(this.#slowTimer);
    if (this.status === 'slow') this.#worker.restart();
  }

  /**
   * @param {Results['status']} status
   * @param {Fault} [fault]
   */
  #settle(status, fault) {
    clearTimeout(this.#slowTimer);
    this.status = status;
    this.fault = fault;
    this.#onChange();
  }

  /** Changes that come while the worker is busy are answered together, afterwards. */
  async #refresh() {
    this.#isStale = true;
    if (this.isBusy) return;
    this.isBusy = true;
    this.#onChange();
    while (this.#isStale) {
      this.#isStale = false;
      const [turn, job] = [this.#turn, this.#unread];
      try {
        await this.#fetch(job, () => turn === this.#turn);
      } catch (error) {
        if (turn !== this.#turn) continue;
        const fault = /** @type {Fault} */ (error);
        job?.onFault(fault);
        this.#isStale = false;
        this.#settle('failed', fault);
      }
    }
    this.isBusy = false;
    this.#onChange();
  }

  /**
   * @param {Job | undefined} job
   * @param {() => boolean} isCurrent
   */
  async #fetch(job, isCurrent) {
    // The browser has just spent a long task on the clipboard; copying to the worker gets its own.
    if (job && isHuge(job.request)) await new Promise((resolve) => setTimeout(resolve));
    if (!isCurrent()) return;
    this.#unread = undefined;
    const loaded = job ? await this.#worker.call('load', job.request) : this.loaded;
    if (!isCurrent() || !loaded) return;
    if (job) this.view = job.onLoaded(loaded);
    const { view } = this;
    const changed = await this.#worker.call('show', view);
    if (!isCurrent()) return;
    this.loaded = loaded;
    this.shown = { ...(!job && this.shown), ...changed, view };
    if (job) this.compared = undefined;
    this.#settle('ready');
    if (loaded.models < 2 || this.#isStale) return;
    this.isComparing = true;
    const compared = await this.call('comparisons').finally(() => {
      this.isComparing = false;
    });
    if (isCurrent()) this.compared = compared;
  }
}

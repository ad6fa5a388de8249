// The results that the page shows, kept in step with the input and the view.
import { WorkerClient } from './worker-client.js';

/** @import { Progress } from '../../js/read/types.js' */
/** @import { Table } from '../../web/curves/table.js' */
/** @import { Cell } from '../../js/format/matrix/grid.js' */
/** @import { PackedMatrix } from '../../js/format/matrix/packed.js' */
/** @import { Input } from '../worker/dataset.js' */
/** @import { Evaluator, Question } from '../worker/evaluator.js' */
/** @import { Fault } from '../worker/fault.js' */

/**
 * @template {keyof Evaluator} M
 * @typedef {Awaited<ReturnType<Evaluator[M]>>} Answer
 */

/** Work that takes longer hides the old results, shows its progress, and can be cancelled. */
const SLOW_MS = 150;
const HUGE_TEXT = 2_000_000;

/** @param {Input | undefined} input */
const isHuge = (input) =>
  input &&
  'sources' in input &&
  Object.values(input.sources).some(
    (source) => typeof source === 'string' && source.length > HUGE_TEXT,
  );

export class Results {
  /** @type {'empty' | 'ready' | 'slow' | 'failed'} */
  status = 'empty';
  /** Whether what is shown is about to be replaced. */
  isBusy = false;
  /** Whether only the comparison is. */
  isComparing = false;
  /** Whether the rows behind a cell are being looked for. */
  isOpening = false;
  /** @type {Fault | undefined} */
  fault;
  /** @type {Progress | undefined} */
  progress;
  /** @type {Question} */
  view = {};
  /** @type {Answer<'load'> | undefined} */
  loaded;
  /** @type {(Answer<'evaluate'> & { matrix?: PackedMatrix, table?: Table }) | undefined} */
  shown;
  /** @type {Answer<'compare'> | undefined} */
  comparison;
  /** @type {(Answer<'rowsBehind'> & { cell: Cell }) | undefined} */
  opened;
  /** A number from another tool, and what would give it. */
  elsewhere = '';
  /** @type {Answer<'account'>} */
  account;

  #onChange;
  #worker = new WorkerClient((progress) => {
    this.progress = progress;
    if (this.status === 'slow') this.#onChange();
  });
  /** Counts the inputs, so that an answer about an earlier one is known as such. */
  #turn = 0;
  /** @type {Input | undefined} */
  #unread;
  #isStale = false;
  #comparedFor = '';
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #slowTimer;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** @param {Input} input */
  load(input) {
    this.#drop();
    this.#unread = input;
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

  /** @param {Question} change */
  look(change) {
    this.view = { ...this.view, ...change };
    if (Object.keys(change).every((name) => ['selected', 'shares', 'order'].includes(name))) {
      this.#onChange();
      return;
    }
    this.opened = undefined;
    if (this.status === 'ready') this.#refresh();
  }

  /** @param {string} text */
  accountFor(text) {
    this.elsewhere = text;
    this.#refresh();
  }

  /** @param {Cell} [cell] */
  async open(cell) {
    const turn = this.#turn;
    this.isOpening = cell !== undefined;
    this.#onChange();
    try {
      const opened = cell && {
        ...(await this.#worker.call('rowsBehind', this.#question, cell)),
        cell,
      };
      if (turn === this.#turn) this.opened = opened;
    } catch (fault) {
      if (turn === this.#turn) this.clear(/** @type {Fault} */ (fault));
    }
    this.isOpening = false;
    this.#onChange();
  }

  /** @param {Parameters<Evaluator['exportReport']>[1]} format */
  exportReport(format) {
    return this.#worker.call('exportReport', this.#question, format);
  }

  link() {
    return this.#worker.call('link', this.#question);
  }

  get order() {
    return this.#question.order;
  }

  get #question() {
    return questionOf(this.view, this.loaded);
  }

  /** Gives up on the current input. */
  #drop() {
    this.#turn++;
    this.#unread = undefined;
    this.#isStale = false;
    this.opened = undefined;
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
      const turn = this.#turn;
      try {
        await this.#fetch(() => turn === this.#turn);
      } catch (fault) {
        if (turn === this.#turn) this.#settle('failed', /** @type {Fault} */ (fault));
      }
    }
    this.isBusy = false;
    this.#onChange();
  }

  /** @param {() => boolean} isCurrent */
  async #fetch(isCurrent) {
    // The browser has just spent a long task on the clipboard; copying to the worker gets its own.
    if (isHuge(this.#unread)) await new Promise((resolve) => setTimeout(resolve));
    if (!isCurrent()) return;
    const input = this.#unread;
    this.#unread = undefined;
    const loaded = input ? await this.#worker.call('load', input) : this.loaded;
    if (!isCurrent() || !loaded) return;
    if (input) this.view = viewAfterLoading(this.view, loaded);
    const question = questionOf(this.view, loaded);
    const shown = await this.#worker.call('evaluate', question);
    const account = this.elsewhere
      ? await this.#worker.call('account', question, this.elsewhere)
      : undefined;
    if (!isCurrent()) return;
    Object.assign(this, { loaded, account, shown: input ? shown : { ...this.shown, ...shown } });
    const { positive, excluded, zeroDivision, pair, compared } = question;
    const key = JSON.stringify([this.#turn, positive, excluded, zeroDivision, pair, compared]);
    if (input) this.comparison = undefined;
    this.#settle('ready');
    if (loaded.names.length < 2 || key === this.#comparedFor) return;
    this.isComparing = true;
    const comparison = await this.#worker.call('compare', question).finally(() => {
      this.isComparing = false;
    });
    if (!isCurrent()) return;
    this.comparison = comparison;
    this.#comparedFor = key;
  }
}

/**
 * What the user chose, over what the input suggests.
 * @param {Question} view
 * @param {Answer<'load'> | undefined} loaded
 * @returns {Question}
 */
function questionOf(view, loaded) {
  const kind = loaded?.reading?.kind ?? 'matrix';
  return {
    ...view,
    positive: view.positive ?? loaded?.positive?.toString(),
    order: view.order ?? (kind === 'matrix' ? 'given' : 'name'),
  };
}

/**
 * @param {Question} view
 * @param {Answer<'load'>} loaded
 * @returns {Question}
 */
function viewAfterLoading(view, loaded) {
  const { model = 0, pair, threshold: _, ...rest } = /** @type {Question} */ (loaded.view ?? view);
  /** @param {number} index */
  const exists = (index) => index < loaded.names.length;
  return {
    ...rest,
    model: exists(model) ? model : 0,
    pair: pair?.every(exists) ? pair : undefined,
  };
}

// The one owner of the input. Every change passes through here, to the results and the history.
import { isShareLink } from '../../../web/share-link.js';
import { PageHistory } from '../history.js';
import { ownMessage } from '../words/messages.js';
import { BOXES, boxesInUse, NO_INPUT, otherBox, withExample, withFiles } from './state.js';
import { tablesOf, tablesOfFault } from './tables.js';
import { scoredPart } from './typed-grid.js';
import { viewForNewData } from './view.js';

/** @import { ReadOptions } from '../../../js/read/types.js' */
/** @import { BoxName, Request, View } from '../../worker/types.js' */
/** @import { Loaded, Results } from '../results.js' */
/** @import { Input } from './state.js' */
/** @import { Table } from './tables.js' */
/** @import { Origin } from './view.js' */

export class InputStore {
  /** @type {Input} */
  input = NO_INPUT;
  /** Whether Adjust is open. */
  isAdjusting = false;
  showsAllExamples = false;

  #results;
  #onChange;
  #isReading = false;
  #history = new PageHistory(() => this.#arrive());
  /** Of the data that was shown last. @type {Origin | undefined} */
  #origin;
  /** The roles that the user has just given. They stay in sight if the reader refuses them. @type {Table[] | undefined} */
  #assigned;

  /**
   * @param {Results} results
   * @param {() => void} onChange
   */
  constructor(results, onChange) {
    this.#results = results;
    this.#onChange = onChange;
    this.#arrive();
  }

  /**
   * @param {Input} next
   * @param {{ tables?: Table[], view?: Partial<View> }} [along] The roles that led to it, and
   *   what to look at once it is read.
   */
  set(next, { tables, view } = {}) {
    const { mode, boxes } = this.input;
    const hasOwnData = boxesInUse(this.input).some((name) => !boxes[name].isExample);
    // The address must not go on naming a link's counts, and Back undoes an example that replaced data.
    if (mode === 'link' || (next.example && hasOwnData)) this.#history.push();
    this.input = mode === 'link' ? { ...next, link: undefined } : next;
    this.#assigned = tables;
    this.#read((before) => ({ ...before, ...view }));
    this.#onChange();
  }

  /**
   * @param {File[]} files
   * @param {BoxName} [box]
   */
  takeFiles(files, box) {
    const { fault, status, loaded } = this.#results;
    // An array that was scored alone may still be one side: a square mask passes for a matrix.
    const isArray = status === 'ready' && loaded?.reading?.inputs[0].form === 'npy';
    // A file that could not be read at all is replaced; one that has columns may be one side.
    const expectsOtherSide =
      isArray ||
      status === 'slow' ||
      fault?.code === 'one-list' ||
      fault?.details.columns !== undefined;
    if (files.length > 0) this.set(withFiles(this.input, files, box, expectsOtherSide));
  }

  /** The tables that Adjust shows. While a reading fails, they have the roles given so far. */
  get tables() {
    const { status, loaded, fault } = this.#results;
    if (status === 'ready') return tablesOf(loaded?.reading?.inputs ?? []);
    return this.#assigned ?? tablesOfFault(fault);
  }

  /** @param {boolean} isOpen */
  adjust(isOpen) {
    this.isAdjusting = isOpen;
    this.#onChange();
  }

  showAllExamples() {
    this.showsAllExamples = true;
    this.#onChange();
  }

  /** Keeps what is on the screen with the tab's history entry. */
  remember() {
    // The view of an input that is still being read belongs to the one before it.
    const view =
      this.#results.status === 'ready' && !this.#isReading ? this.#results.view : undefined;
    this.#history.keep({ input: this.input, view });
  }

  #arrive() {
    const { input, view } = this.#history.arrive() ?? {};
    const link = isShareLink(location.hash) ? location.hash : undefined;
    this.input =
      input ?? (link ? { ...NO_INPUT, mode: 'link', link } : withExample(NO_INPUT, 'binary'));
    this.#assigned = undefined;
    const { mode, boxes, unused } = this.input;
    const lost = BOXES.find((name) => boxes[name].lost && name !== unused);
    if (mode === 'boxes' && lost) {
      this.#results.clear(ownMessage('not-kept', { input: lost }));
    } else {
      this.#read((fresh) => view ?? fresh);
    }
    this.#onChange();
  }

  /** @param {(view: View) => View} adjust */
  #read(adjust) {
    const request = requestOf(this.input);
    this.#isReading = request !== undefined;
    if (!request) {
      this.#results.clear();
      return;
    }
    this.#results.load({
      request,
      onLoaded: (loaded) => {
        this.#isReading = false;
        if (loaded.used.length === 1) this.#useOnly(loaded.used[0], loaded.options);
        const origin = originOf(this.input, loaded);
        const view = loaded.view ?? viewForNewData(this.#results.view, this.#origin, origin);
        this.#origin = origin;
        const { model = 0, settings, ...looks } = adjust(view);
        const { classes } = this.input.mode === 'boxes' ? this.input.options : {};
        return {
          ...looks,
          model: Math.min(model, loaded.models - 1),
          settings: { ...settings, classes },
        };
      },
      onFault: ({ onlyBox }) => onlyBox && this.#useOnly(onlyBox, {}),
    });
  }

  /**
   * @param {BoxName} name A box that turned out to hold both sides.
   * @param {ReadOptions} options
   */
  #useOnly(name, options) {
    if (this.input.mode !== 'boxes' || boxesInUse(this.input).length < 2) return;
    this.input = { ...this.input, options, unused: otherBox(name) };
  }
}

/**
 * @param {Input} input
 * @returns {Request | undefined} Nothing, if there is nothing to read.
 */
function requestOf(input) {
  const { mode, boxes, newest, grid, link = '' } = input;
  // The classes are a setting of the evaluation, and go with the view.
  const { classes, ...options } = input.options;
  if (mode === 'link') return { link };
  if (mode === 'grid' && grid) {
    const { names, rows } = scoredPart(grid);
    if (!rows.flat().some(Boolean)) return undefined;
    // As text, it gets the checks and notes that a pasted matrix does.
    const yTrue = JSON.stringify(rows);
    return { boxes: { yTrue }, options: { matrix: 'truth-in-rows', labels: names } };
  }
  const used = boxesInUse(input).map((name) => {
    const { files, text } = boxes[name];
    return [name, files.length > 0 ? files : text];
  });
  return used.length > 0 ? { boxes: Object.fromEntries(used), options, newest } : undefined;
}

/**
 * @param {Input} input
 * @param {Loaded} loaded
 * @returns {Origin}
 */
function originOf({ mode, boxes, options }, { used, labels = [], reading }) {
  const classes = labels.map(String);
  if (mode !== 'boxes') return { mode, truth: mode, classes };
  const { id, isExample } = boxes[used[0]];
  const column = reading?.inputs[0].columns.find(({ role }) => role === 'true');
  return { mode, truth: [id, options.sheet, column?.position].join(), classes, isExample };
}

// What the user has put in: two boxes, a typed matrix or a link.

import { ConfusionMatrix } from '../../js/index.js';
import { findLabel } from '../../web/labels.js';
import { EXAMPLES } from './examples.js';
import { ownMessage } from './words/messages.js';

/** @import { Column, InputName, ReadOptions } from '../../js/read/types.js' */
/** @import { Results } from './results.js' */

/**
 * A box holds text that is being edited, or something too large for that: a file or a long paste.
 * @typedef {{ text: string, held?: File | string }} Box
 */

export const BOXES = /** @type {const} */ (['yTrue', 'yPred']);

const SOUNDS_PREDICTED = /pred|hat|score|prob|output|submi|预测/i;
const SOUNDS_TRUE = /true|truth|gold|actual|target|label|answer|真实|实际|标注/i;

export class Inputs {
  /** @type {'boxes' | 'grid' | 'link'} */
  mode = 'boxes';
  /** @type {Record<InputName, Box>} */
  boxes = { yTrue: { text: '' }, yPred: { text: '' } };
  /** @type {ReadOptions} */
  options = {};
  /** The example that the boxes hold, until they are changed. @type {keyof typeof EXAMPLES | undefined} */
  example;
  showsControls = false;
  grid = new ConfusionMatrix({ labels: [1, 0] });
  /** @type {InputName} */
  #latest = 'yTrue';
  /** The roles that the user has given the columns. @type {Column[] | undefined} */
  #assigned;
  #results;
  #onChange;

  /**
   * @param {Results} results
   * @param {() => void} onChange
   */
  constructor(results, onChange) {
    this.#results = results;
    this.#onChange = onChange;
  }

  /**
   * The columns as they were read. While they cannot be, the roles given so far, or the error's.
   * @returns {Column[]}
   */
  get columns() {
    const { status, loaded, fault } = this.#results;
    if (status === 'ready') return loaded?.reading?.inputs.flatMap(({ columns }) => columns) ?? [];
    return this.#assigned ?? (Array.isArray(fault?.details.columns) ? fault.details.columns : []);
  }

  /**
   * @param {Column[]} columns
   * @param {ReadOptions} options The same roles, as the reader takes them.
   */
  assignColumns(columns, options) {
    this.#assigned = columns;
    this.choose(options);
  }

  toggleControls() {
    this.showsControls = !this.showsControls;
    this.#onChange();
  }

  /** @param {keyof typeof EXAMPLES} name */
  showExample(name) {
    const { yTrue, yPred = '' } = /** @type {{ yTrue: string, yPred?: string }} */ (
      EXAMPLES[name]()
    );
    this.#replace({ text: yTrue }, { text: yPred });
    this.example = name;
  }

  clear() {
    this.#replace({ text: '' }, { text: '' });
  }

  swap() {
    this.#replace(this.boxes.yPred, this.boxes.yTrue);
  }

  /**
   * @param {InputName} name
   * @param {Box} box
   */
  edit(name, box) {
    this.example = undefined;
    this.#latest = name;
    this.boxes = { ...this.boxes, [name]: box };
    this.readBoxes();
  }

  /** New data is on its way into a box: choices that were made for the old data no longer hold. */
  expectNewData() {
    if (this.example) this.boxes = { yTrue: { text: '' }, yPred: { text: '' } };
    this.#forgetChoices();
  }

  /**
   * Two files take a box each, by their names. One takes the given box, or else both.
   * @param {File[]} files
   * @param {InputName} [name]
   */
  takeFiles(files, name) {
    /** @param {File} file */
    const side = (file) =>
      SOUNDS_PREDICTED.test(file.name) ? 1 : -Number(SOUNDS_TRUE.test(file.name));
    if (files.length > 2) {
      this.#results.clear(ownMessage('too-many-files'));
    } else if (files.length === 2) {
      const [first, second] = files.toSorted((a, b) => side(a) - side(b));
      this.#replace({ text: '', held: first }, { text: '', held: second });
    } else if (files.length === 1) {
      this.expectNewData();
      const isSecondOfTwo =
        this.boxes.yTrue.held && this.#results.status === 'failed' && side(files[0]) > 0;
      this.edit(name ?? (isSecondOfTwo ? 'yPred' : 'yTrue'), { text: '', held: files[0] });
    }
  }

  /** @param {ReadOptions} change */
  choose(change) {
    this.showsControls = true;
    this.options = { ...this.options, ...change };
    this.readBoxes();
  }

  readBoxes() {
    this.#enter('boxes');
    const entries = BOXES.map((name) => [name, this.boxes[name].held ?? this.boxes[name].text]);
    const given = entries.filter(([, source]) => typeof source !== 'string' || /\S/.test(source));
    if (given.length > 0) {
      this.#results.load({
        sources: Object.fromEntries(given),
        options: this.options,
        latest: this.#latest,
      });
    } else {
      this.#forgetChoices();
      this.#results.clear();
    }
  }

  /** @param {ConfusionMatrix} matrix */
  typeMatrix(matrix) {
    this.#enter('grid');
    this.grid = matrix;
    // Were the positive class guessed from the counts, the grid would turn round under the caret.
    const { view } = this.#results;
    const positive = String(findLabel(matrix.labels, view.positive) ?? matrix.labels[0]);
    this.#results.view = { ...view, positive: matrix.labels.length === 2 ? positive : undefined };
    const json = matrix.toJSON();
    if (json.cells.length > 0) this.#results.load({ matrix: json });
    else this.#results.clear();
  }

  /** @param {string} link */
  openLink(link) {
    this.expectNewData();
    this.example = undefined;
    this.mode = 'link';
    this.#results.load({ link });
  }

  /** @param {'boxes' | 'grid'} mode */
  #enter(mode) {
    // The address must not go on naming counts that are no longer shown.
    if (this.mode === 'link') history.replaceState(null, '', location.pathname + location.search);
    this.mode = mode;
  }

  /**
   * @param {Box} yTrue
   * @param {Box} yPred
   */
  #replace(yTrue, yPred) {
    this.#forgetChoices();
    this.example = undefined;
    this.showsControls = false;
    this.boxes = { yTrue, yPred };
    this.readBoxes();
  }

  #forgetChoices() {
    const { shares, beta, zeroDivision } = this.#results.view;
    this.#results.view = { shares, beta, zeroDivision };
    this.options = {};
    this.#assigned = undefined;
  }
}

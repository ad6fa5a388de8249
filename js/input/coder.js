// Labels of any kind, text and huge integers among them, as small numbers that C can count.
import { checkSameKind, MAX_CLASSES, placeOf, toLabel, tooManyClasses } from './labels.js';

/** @import { Feed } from '../wasm/counter.js' */
/** @import { Column } from './columns.js' */

/** Numbers classes in order of arrival. */
export class Coder {
  /** @type {(number | bigint | string)[]} */
  labels = [];
  /**
   * The index in `labels` of each value seen, in any spelling.
   * @type {Map<unknown, number>}
   */
  codes = new Map();
  #firstPlace;

  /** @param {string} firstPlace What errors call the first label. */
  constructor(firstPlace) {
    this.#firstPlace = firstPlace;
  }

  /**
   * The code of a value that `codes` lacks. It throws at what is no label.
   * @param {unknown} value
   * @param {string} argument
   * @param {number} row
   */
  enter(value, argument, row) {
    const { labels, codes } = this;
    const label = toLabel(value, argument, row);
    if (labels.length > 0 && typeof label !== typeof labels[0]) {
      checkSameKind(label, placeOf(argument, row), labels[0], this.#firstPlace);
    }
    let code = label === value ? undefined : codes.get(label);
    if (code === undefined) {
      if (labels.length === MAX_CLASSES) throw tooManyClasses();
      code = labels.push(label) - 1;
      codes.set(label, code);
    }
    if (label !== value) codes.set(value, code);
    return code;
  }
}

/**
 * Feeds of codes. The coder grows as the rows go by.
 * @param {Column} yTrue
 * @param {Column} yPred
 * @param {string} predictedName
 * @returns {{ truth: Feed, predicted: Feed, coder: Coder }}
 */
export function codedFeeds(yTrue, yPred, predictedName) {
  const coder = new Coder('yTrue[0]');
  const { codes } = coder;
  /** @type {Int32Array} */
  let truthCodes;

  /** @type {Feed['fill']} */
  const fillTruth = (window, start, end) => {
    truthCodes = window;
    for (let row = start; row < end; row++) {
      const value = yTrue[row];
      window[row - start] = codes.get(value) ?? coder.enter(value, 'yTrue', row);
    }
  };

  /** @type {Feed['fill']} */
  const fillPredicted = (window, start, end) => {
    for (let row = start; row < end; row++) {
      const value = yPred[row];
      // Most predictions are right, and comparing is cheaper than looking up.
      window[row - start] =
        value === yTrue[row]
          ? truthCodes[row - start]
          : (codes.get(value) ?? coder.enter(value, predictedName, row));
    }
  };

  return {
    truth: { type: Int32Array, fill: fillTruth },
    predicted: { type: Int32Array, fill: fillPredicted },
    coder,
  };
}

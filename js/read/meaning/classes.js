// What the labels mean: which are missing, and which spellings are one class.
import { compareLabels } from '../../input/labels.js';
import { asDigit, isInteger, isMissingWord, isNumber, loosely, spell } from '../cells.js';
import { note } from '../messages.js';
import { SET_SEPARATORS } from '../sets.js';

/** @import { Label, Note } from '../../types.js' */

const MOST_IN_A_NOTE = 20;

/** Classes are text until all are known, since one word among numbers makes them all text. */
export class Classes {
  /** @type {Set<string>} */
  #truths = new Set();
  /** @type {Set<string>} */
  #predicted = new Set();
  /** @type {Map<string, string[]>} The true classes, by their loose spelling. */
  #byLoose = new Map();
  /** @type {Map<string, number>} Rows, by spelling. */
  #merged = new Map();
  /** @type {Map<string, number>} */
  #missingWords = new Map();
  #isNumeric;
  #isBinary;
  #isText = false;

  /** @param {[text: string, rows: number][]} truths From `spell`. */
  constructor(truths) {
    const texts = truths.map(([text]) => text).filter((text) => text && !isMissingWord(text));
    this.#isBinary = texts.length > 0 && texts.every((text) => /^[01]$/.test(asDigit(text)));
    this.#isNumeric = this.#isBinary || (texts.length > 0 && texts.every(isNumber));
    for (const [text, rows] of truths) {
      const name = this.ofTruth(text);
      if (name === null) continue;
      this.#noteWord(name, rows);
      if (this.#truths.has(name)) continue;
      this.#truths.add(name);
      this.#isText ||= !isInteger(name);
      const key = loosely(name);
      if (!this.#byLoose.get(key)?.push(name)) this.#byLoose.set(key, [name]);
    }
  }

  get trueClasses() {
    return [...this.#truths];
  }

  /**
   * @param {string} text
   * @returns {string | null} `null` if it is missing.
   */
  ofTruth(text) {
    if (text === '' || (this.#isNumeric && isMissingWord(text))) return null;
    return this.#isBinary ? asDigit(text) : text;
  }

  /**
   * @param {string} text
   * @param {number} rows How many counted rows have it.
   */
  ofPrediction(text, rows) {
    const own = this.ofTruth(text);
    if (own === null) return null;
    const name = this.#nearest(own);
    if (rows === 0) return name;
    if (name !== own) this.#merged.set(text, (this.#merged.get(text) ?? 0) + rows);
    this.#noteWord(name, rows);
    this.#predicted.add(name);
    return name;
  }

  /** @param {unknown} label As an option gives it. */
  ofOption(label) {
    const text = spell(label);
    return this.#nearest(this.#isBinary ? asDigit(text) : text);
  }

  /**
   * Settles whether the labels are numbers or text.
   * @param {Iterable<string>} names Classes besides the true ones.
   */
  include(names) {
    for (const name of names) this.#isText ||= !isInteger(name);
  }

  /**
   * @param {string | null} name
   * @returns {Label}
   */
  labelOf(name) {
    if (name === null || this.#isText || !isInteger(name)) return name;
    return Number.isSafeInteger(Number(name)) ? Number(name) : BigInt(name);
  }

  /** @param {Iterable<string>} names */
  labelsOf(names) {
    return Array.from(names, (name) => this.labelOf(name)).sort(compareLabels);
  }

  /** @returns {Note[]} */
  notes() {
    const notes = [];
    const sum = (/** @type {Map<string, number>} */ rows) =>
      [...rows.values()].reduce((a, b) => a + b, 0);
    if (this.#merged.size > 0) {
      const spellings = [...this.#merged.keys()].slice(0, MOST_IN_A_NOTE);
      notes.push(note('merged-spellings', { spellings, rows: sum(this.#merged) }));
    }
    const similar = [...this.#byLoose.values()].filter((names) => names.length > 1).flat();
    if (similar.length > 0)
      notes.push(note('similar-labels', { labels: similar.slice(0, MOST_IN_A_NOTE) }));
    if (this.#missingWords.size > 0) {
      const labels = [...this.#missingWords.keys()];
      notes.push(note('missing-word-as-class', { labels, rows: sum(this.#missingWords) }));
    }
    const isClass = (/** @type {string} */ part) =>
      this.#truths.has(part.trim()) || this.#predicted.has(part.trim());
    const value = this.trueClasses.find(
      (name) => SET_SEPARATORS.test(name) && name.split(SET_SEPARATORS).some(isClass),
    );
    if (value) notes.push(note('maybe-multilabel', { value }));
    return notes;
  }

  /** @param {string} name */
  #nearest(name) {
    if (this.#truths.has(name)) return name;
    const near = this.#byLoose.get(loosely(name));
    return near?.length === 1 ? near[0] : name;
  }

  /** @type {(name: string, rows: number) => void} */
  #noteWord(name, rows) {
    if (/\w/.test(name) && isMissingWord(name)) {
      this.#missingWords.set(name, (this.#missingWords.get(name) ?? 0) + rows);
    }
  }
}

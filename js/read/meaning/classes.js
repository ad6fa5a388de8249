// What the labels mean: which are missing, and which spellings are one class.
import { compareLabels } from '../../input/labels.js';
import { asDigit, isInteger, isMissingWord, isNumber, loosely, spell } from '../cells.js';
import { ask, note } from '../messages.js';
import { SET_SEPARATORS } from '../sets.js';

/** @import { Label, Note } from '../../types.js' */
/** @import { ReadOptions } from '../types.js' */

/** @typedef {(visit: (truth: string, predicted: string, rows: number) => void) => void} EachPair */

export const MOST_IN_A_NOTE = 20;
/** What programs write for a missing value, and people hardly choose for a class. */
const MARK = /^(?:(?:\w+\.)?na[nt]|#n\/a|null|undefined|\\n)$/i;
/** Codes this short, such as `AA` and `Aa`, differ by case on purpose. */
const LONGEST_CODE = 2;

/** Classes are text until all are known, since one word among numbers makes them all text. */
export class Classes {
  /** @type {Set<string>} */
  #truths = new Set();
  /** @type {Map<string, string[]>} The true classes, by their loose spelling. */
  #byLoose = new Map();
  /** @type {Set<string>} Words such as `None` that are classes. */
  #wordClasses;
  /** @type {Set<string>} */
  #predicted = new Set();
  /** @type {Map<string, number>} Rows, by spelling. */
  #merged = new Map();
  /** @type {Map<string, number>} */
  #missingWords = new Map();
  #isNumeric;
  #isBinary;
  #isText = false;

  /**
   * @param {Map<string, number>} truths The rows of each true label, as `spell` gives it.
   * @param {EachPair} eachPair Walks the counts, for the few labels whose use decides what they are.
   * @param {ReadOptions} options
   */
  constructor(truths, eachPair, options) {
    const texts = [...truths.keys()].filter((text) => text !== '');
    const plain = texts.filter((text) => !isMissingWord(text));
    this.#isBinary = plain.length > 0 && plain.every((text) => /^[01]$/.test(asDigit(text)));
    this.#isNumeric = this.#isBinary || (plain.length > 0 && plain.every(isNumber));
    const doubtful = texts.filter((text) => isMissingWord(text) && this.#looksMissing(text));
    this.#wordClasses = new Set(doubtful.filter((word) => isUsedAsClass(word, eachPair, options)));

    for (const name of new Set(texts.flatMap((text) => this.#read(text) ?? []))) {
      if (!this.#byLoose.get(loosely(name))?.push(name)) this.#byLoose.set(loosely(name), [name]);
    }
    const alike = [...this.#byLoose].filter(([, names]) => names.length > 1);
    const toldApart = alike.length > 0 ? spellingsToldApart(eachPair) : new Set();
    for (const [key, names] of alike) {
      const isApart = key.length <= LONGEST_CODE && !/[.。]/.test(names.join('')) && key !== 'no';
      if (isApart || names.filter((name) => toldApart.has(name)).length > 1) continue;
      const commonest = names.reduce((a, b) =>
        (truths.get(b) ?? 0) > (truths.get(a) ?? 0) ? b : a,
      );
      this.#byLoose.set(key, [commonest]);
    }
    for (const name of [...this.#byLoose.values()].flat()) this.#truths.add(name);
    this.include(this.#truths);
  }

  get trueClasses() {
    return [...this.#truths];
  }

  /**
   * @param {string} text
   * @param {number} rows How many counted rows have it.
   * @returns {string | null} `null` if it is missing.
   */
  classOf(text, rows) {
    const own = this.#read(text);
    if (own === null) return null;
    const name = this.#nearest(own);
    if (rows === 0) return name;
    if (name !== own) add(this.#merged, text, rows);
    if (/\w/.test(name) && isMissingWord(name)) add(this.#missingWords, name, rows);
    if (!this.#truths.has(name)) this.#predicted.add(name);
    return name;
  }

  /** @param {unknown} label As an option gives it. */
  ofOption(label) {
    const text = this.#truths.has(String(label)) ? String(label) : spell(label);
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
    if (this.#merged.size > 0) {
      const spellings = [...this.#merged.keys()].slice(0, MOST_IN_A_NOTE);
      notes.push(note('merged-spellings', { spellings, rows: total(this.#merged) }));
    }
    const similar = [...this.#byLoose.values()].filter((names) => names.length > 1).flat();
    if (similar.length > 0)
      notes.push(note('similar-labels', { labels: similar.slice(0, MOST_IN_A_NOTE) }));
    if (this.#missingWords.size > 0) {
      const labels = [...this.#missingWords.keys()];
      notes.push(note('missing-word-as-class', { labels, rows: total(this.#missingWords) }));
    }
    const isClass = (/** @type {string} */ part) =>
      this.#truths.has(part.trim()) || this.#predicted.has(part.trim());
    const value = this.trueClasses.find(
      (name) => SET_SEPARATORS.test(name) && name.split(SET_SEPARATORS).some(isClass),
    );
    if (value) notes.push(note('maybe-multilabel', { value }));
    return notes;
  }

  /** @param {string} text */
  #looksMissing(text) {
    return this.#isNumeric ? isMissingWord(text) : MARK.test(text);
  }

  /** @param {string} text */
  #read(text) {
    if (text === '' || (this.#looksMissing(text) && !this.#wordClasses.has(text))) return null;
    return this.#isBinary ? asDigit(text) : text;
  }

  /** @param {string} name */
  #nearest(name) {
    if (this.#truths.has(name)) return name;
    const near = this.#byLoose.get(loosely(name));
    return near?.length === 1 ? near[0] : name;
  }
}

/** @type {(rows: Map<string, number>, key: string, count: number) => unknown} */
export const add = (rows, key, count) => rows.set(key, (rows.get(key) ?? 0) + count);

/** @param {Map<string, number>} rows */
const total = (rows) => [...rows.values()].reduce((a, b) => a + b, 0);

/**
 * A class is mostly predicted rightly, and is mistaken both ways. Missing values are neither.
 * @type {(word: string, eachPair: EachPair, options: ReadOptions) => boolean}
 */
function isUsedAsClass(word, eachPair, { labels, missing }) {
  if (labels?.includes(word)) return true;
  if (missing !== undefined || /na[nt]$/i.test(word)) return false;
  let [hits, misses, falseAlarms] = [0, 0, 0];
  eachPair((truth, predicted, rows) => {
    if (truth === word && predicted === word) hits += rows;
    else if (truth === word) misses += rows;
    else if (predicted === word) falseAlarms += rows;
  });
  if (hits < 2 || 2 * hits < Math.max(misses, falseAlarms)) return false;
  if (misses > 0 && falseAlarms > 0) return true;
  if (!/^none$/i.test(word)) return false;
  throw ask('unclear-missing', { value: word }, [
    {
      code: 'word-is-class',
      details: { value: word },
      options: { labels: [...(labels ?? []), word] },
    },
    { code: 'blanks-are-missing', options: { missing: 'wrong' } },
  ]);
}

/**
 * The true spellings that the predictions mostly keep to, where they have the class at all.
 * @param {EachPair} eachPair
 */
function spellingsToldApart(eachPair) {
  /** @type {Map<string, number>} Rows with the same spelling, less those with another. */
  const balance = new Map();
  eachPair((truth, predicted, rows) => {
    if (loosely(truth) === loosely(predicted))
      add(balance, truth, truth === predicted ? rows : -rows);
  });
  return new Set([...balance].filter(([, rows]) => rows > 0).map(([spelling]) => spelling));
}

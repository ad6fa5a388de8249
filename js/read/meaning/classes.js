// What the labels mean: which are missing, and which spellings are one class.
import { compareLabels } from '../../input/labels.js';
import { asDigit, clean, isInteger, isMissingWord, isNumber, loosely } from '../cells.js';
import { ask, note } from '../messages.js';
import { addTo, sum } from '../sums.js';

/** @import { Label, Note } from '../../types.js' */
/** @import { ReadOptions } from '../types.js' */

/** @typedef {(visit: (truth: string, predicted: string, rows: number) => void) => void} EachPair */

export const MOST_IN_A_NOTE = 20;
/** The missing words that programs write, and people hardly choose for a class. */
const MARK = /^(?:(?:\w+\.)?na[nt]|#.+|null|undefined|\\n)$/i;
/** What R writes for a missing value, and people also choose for a class. */
const NOT_AVAILABLE = /^n\/?a$/i;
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
  /** @type {Map<string, number>} Rows, by spelling. */
  #merged = new Map();
  /** @type {Map<string, number>} */
  #missingWords = new Map();
  #isNumeric;
  #isBinary;
  #isPrinted;
  #isText = false;

  /**
   * @param {Map<string, number>} truths The rows of each true label, as `clean` gives it.
   * @param {EachPair} eachPair Walks the counts, for the few labels whose use decides what they are.
   * @param {ReadOptions} options
   * @param {boolean} [isPrinted] pandas prints a missing word as `None`.
   */
  constructor(truths, eachPair, options, isPrinted = false) {
    this.#isPrinted = isPrinted;
    const texts = [...truths.keys()].filter((text) => text !== '');
    const plain = texts.filter((text) => !isMissingWord(text));
    this.#isBinary = plain.length > 0 && plain.every((text) => /^[01]$/.test(asDigit(text)));
    this.#isNumeric = this.#isBinary || (plain.length > 0 && plain.every(isNumber));
    const isClass = (/** @type {string} */ word) =>
      options.labels?.includes(word) ||
      (this.#isNumeric || MARK.test(word) ? isUsedAsClass : isClassAmongWords)(
        word,
        eachPair,
        options,
      );
    const doubtful = texts.filter((text) => this.#looksMissing(text));
    this.#wordClasses = new Set(doubtful.filter(isClass).map(loosely));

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
    if (name !== own) addTo(this.#merged, text, rows);
    if (/\w/.test(name) && isMissingWord(name)) addTo(this.#missingWords, name, rows);
    return name;
  }

  /** @param {unknown} label As an option gives it. */
  ofOption(label) {
    const text = this.#truths.has(String(label)) ? String(label) : clean(label);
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
      notes.push(note('merged-spellings', { spellings, rows: sum(this.#merged.values()) }));
    }
    const similar = [...this.#byLoose.values()].filter((names) => names.length > 1).flat();
    if (similar.length > 0)
      notes.push(note('similar-labels', { labels: similar.slice(0, MOST_IN_A_NOTE) }));
    if (this.#missingWords.size > 0) {
      const labels = [...this.#missingWords.keys()];
      notes.push(note('missing-word-as-class', { labels, rows: sum(this.#missingWords.values()) }));
    }
    return notes;
  }

  /** @param {string} text */
  #looksMissing(text) {
    if (this.#isPrinted && text === 'None') return true;
    return isMissingWord(text) && (this.#isNumeric || MARK.test(text) || NOT_AVAILABLE.test(text));
  }

  /** @param {string} text */
  #read(text) {
    if (text === '' || (this.#looksMissing(text) && !this.#wordClasses.has(loosely(text))))
      return null;
    return this.#isBinary ? asDigit(text) : text;
  }

  /** @param {string} name */
  #nearest(name) {
    if (this.#truths.has(name)) return name;
    const near = this.#byLoose.get(loosely(name));
    return near?.length === 1 ? near[0] : name;
  }
}

/**
 * How the two sides use a word. A class is mostly predicted rightly, and a missing value is not.
 * @type {(word: string, eachPair: EachPair) => { isMostlyRight: boolean, hits: number, misses: number, falseAlarms: number }}
 */
function useOf(word, eachPair) {
  let [hits, misses, falseAlarms] = [0, 0, 0];
  eachPair((truth, predicted, rows) => {
    if (truth === word && predicted === word) hits += rows;
    else if (truth === word) misses += rows;
    else if (predicted === word) falseAlarms += rows;
  });
  return { isMostlyRight: 2 * hits >= Math.max(misses, falseAlarms), hits, misses, falseAlarms };
}

/**
 * For a word that most likely marks a missing value: a class is also mistaken both ways.
 * @type {(word: string, eachPair: EachPair, options: ReadOptions) => boolean}
 */
function isUsedAsClass(word, eachPair, options) {
  if (options.missing !== undefined || /na[nt]$/i.test(word)) return false;
  const { isMostlyRight, hits, misses, falseAlarms } = useOf(word, eachPair);
  if (hits < 2 || !isMostlyRight) return false;
  if (misses > 0 && falseAlarms > 0) return true;
  if (misses + falseAlarms > 0 || /^none$/i.test(word)) throw askIfMissing(word, options);
  return false;
}

/** @type {(word: string, eachPair: EachPair, options: ReadOptions) => boolean} */
function isClassAmongWords(word, eachPair, options) {
  if (useOf(word, eachPair).isMostlyRight) return true;
  if (options.missing === undefined) throw askIfMissing(word, options);
  return false;
}

/** @type {(value: string, options: ReadOptions) => Error} */
const askIfMissing = (value, { labels = [] }) =>
  ask('unclear-missing', { value }, [
    { code: 'word-is-class', details: { value }, options: { labels: [...labels, value] } },
    { code: 'blanks-are-missing', options: { missing: 'wrong' } },
  ]);

/**
 * The true spellings that the predictions mostly keep to, where they have the class at all.
 * @param {EachPair} eachPair
 */
function spellingsToldApart(eachPair) {
  /** @type {Map<string, number>} Rows with the same spelling, less those with another. */
  const balance = new Map();
  eachPair((truth, predicted, rows) => {
    if (loosely(truth) !== loosely(predicted)) return;
    for (const spelling of [truth, predicted])
      addTo(balance, spelling, truth === predicted ? rows : -rows);
  });
  return new Set([...balance].filter(([, rows]) => rows > 0).map(([spelling]) => spelling));
}

// Keeps the sentences themselves, for a page to show.
import { spell } from '../cells.js';
import { tokensIn } from './columns.js';
import { codeLists } from './marks.js';

/** @import { Cell } from '../stages.js' */
/** @import { KeptSentences } from '../types.js' */
/** @import { Marked, MarkReader } from './marks.js' */
/** @import { SentenceBatch } from './sentences.js' */

export class SentenceKeeper {
  /** @type {KeptSentences} */
  kept;
  #readers;
  #words;
  #ignored;

  /**
   * @param {MarkReader[]} readers The truth's first.
   * @param {{ place: number, spellings: Cell[] } | undefined} words Their column, if there is one.
   * @param {string} [ignored] The true tag of tokens that are left out.
   */
  constructor(readers, words, ignored) {
    this.#readers = readers;
    this.#words = words;
    this.#ignored = ignored;
    this.kept = { truth: [], predictions: readers.slice(1).map(() => []), words: [], lines: [] };
  }

  /** @type {(batch: SentenceBatch, sides: Marked[]) => void} */
  add(batch, sides) {
    const { truth, predictions, words, lines } = this.kept;
    const listers = sides.map((marked, side) => {
      if ('spans' in marked) return (/** @type {number} */ sentence) => marked.spans[sentence];
      const [codesOf, { tags }] = [codeLists(marked), this.#readers[side]];
      return (/** @type {number} */ sentence) =>
        Array.from(codesOf(sentence), (code) => tags[code]);
    });
    for (let sentence = 0; sentence < batch.starts.length; sentence++) {
      const lists = listers.map((listOf) => listOf(sentence));
      const [own, ...others] = lists.map((list) => this.#withoutIgnored(list, lists[0]));
      const trueTags = 'codes' in sides[0] ? /** @type {string[]} */ (lists[0]) : undefined;
      const shown = this.#wordsOf(batch, sentence) ?? trueTags;
      truth.push(own);
      for (const [model, list] of others.entries()) predictions[model].push(list);
      words.push(Array.isArray(shown) ? this.#withoutIgnored(shown, lists[0]) : shown);
      lines.push(batch.lines[batch.starts[sentence]]);
    }
  }

  /** @type {<T extends unknown[]>(items: T, truth: unknown[]) => T} */
  #withoutIgnored(items, truth) {
    const ignored = this.#ignored;
    if (ignored === undefined) return items;
    const left = items.filter((item, i) => typeof item === 'object' || truth[i] !== ignored);
    return /** @type {any} */ (left.map((item) => (item === ignored ? 'O' : item)));
  }

  /** @type {(batch: SentenceBatch, sentence: number) => string[] | string | undefined} */
  #wordsOf({ columns, starts }, sentence) {
    if (!this.#words) return undefined;
    const { place, spellings } = this.#words;
    const { cell } = this.#readers[0].column;
    /** @param {number} code */
    const textOf = (code) =>
      typeof spellings[code] === 'string' ? spellings[code] : spell(spellings[code]);
    const codes = columns[place].subarray(starts[sentence], starts[sentence + 1]);
    if (cell === 'token') return Array.from(codes, textOf);
    return tokensIn(spellings[codes[0]], cell) ?? textOf(codes[0]);
  }
}

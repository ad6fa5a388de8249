// One side's column, read as the tags or the spans of some sentences.
import { flatSide, toSide } from '../../entities/sides.js';
import { faultOfSpan, partsOf } from '../../entities/spans.js';
import { parseTag } from '../../input/tags.js';
import { isEmpty, isInteger, isMissingWord, spell } from '../cells.js';
import { fault } from '../messages.js';
import { Codebook } from '../tables/codebook.js';
import { sentenceIn, tagNamesOf } from './columns.js';
import { spanIn } from './spans.js';

/** @import { Side } from '../../entities/sides.js' */
/** @import { Tagset } from '../../entities/tagset.js' */
/** @import { Entity } from '../../entities/types.js' */
/** @import { Cell } from '../stages.js' */
/** @import { SourceName, ReadOptions } from '../types.js' */
/** @import { Marks } from './columns.js' */
/** @import { SentenceBatch } from './sentences.js' */

/**
 * Some sentences of one side: their spans, or their tags as codes that follow one another.
 * @typedef {{ spans: Entity[][] } | { codes: Uint32Array, lengths: Uint32Array }} Marked
 */

/**
 * @typedef {object} MarkColumn
 * @property {SourceName} input
 * @property {Marks['cell']} cell
 * @property {number} place Among a batch's columns.
 * @property {number} linePlace That of its input's line numbers.
 * @property {Cell[]} spellings
 * @property {boolean} isTruth
 */

export class MarkReader {
  /** @type {string[]} The tag that each code stands for. */
  tags = [];
  /** The sentences whose cell is empty. Such a prediction has no entities. */
  unmarked = 0;
  #book = new Codebook('labels');
  #names;
  #renamed;

  /**
   * @param {MarkColumn} column
   * @param {ReadOptions} options
   */
  constructor(column, options) {
    this.column = column;
    this.#names = tagNamesOf(options);
    const { rename, recode } = options;
    this.#renamed = new Map(Object.entries({ ...rename, ...(!column.isTruth && recode) }));
  }

  /**
   * @param {SentenceBatch} batch
   * @param {Marked} [truth] The same sentences' other side.
   * @returns {Marked}
   */
  read({ columns, starts }, truth) {
    const { cell, place, linePlace, spellings } = this.column;
    const codes = /** @type {Uint32Array} */ (columns[place]);
    if (cell === 'token') {
      this.#learn(spellings);
      const lengths = new Uint32Array(starts.length);
      for (let i = 0; i < starts.length; i++)
        lengths[i] = (starts[i + 1] ?? codes.length) - starts[i];
      return { codes, lengths };
    }
    const lines = /** @type {Uint32Array} */ (columns[linePlace]);
    const trueLengths = truth && 'lengths' in truth && cell === 'tags' ? truth.lengths : undefined;
    const lists = Array.from(codes, (code, row) =>
      this.#listIn(spellings[code], lines[row], trueLengths?.[row]),
    );
    if (cell === 'spans') {
      return {
        spans: lists.map((spans, row) => spans.map((span) => this.#spanOf(span, lines[row]))),
      };
    }
    const lengths = Uint32Array.from(lists, ({ length }) => length);
    const flat = new Uint32Array(lengths.reduce((sum, length) => sum + length, 0));
    for (let row = 0, at = 0; row < lists.length; row++) {
      const lineOf = () => lines[row];
      for (const item of lists[row]) flat[at++] = this.#book.codeOf(item, lineOf);
    }
    this.#learn(this.#book.spellings);
    return { codes: flat, lengths };
  }

  /** @type {(marked: Marked, tagset: Tagset) => Side} */
  sideOf(marked, tagset) {
    const argument = this.column.isTruth ? 'yTrue' : 'yPred';
    if ('spans' in marked) return toSide(marked.spans, argument, tagset);
    const table = Uint32Array.from(this.tags, (tag) => tagset.tagOf(tag));
    return flatSide(marked.codes, marked.lengths, argument, tagset, table);
  }

  /** @param {Cell[]} spellings */
  #learn(spellings) {
    for (const cell of spellings.slice(this.tags.length)) {
      const text = spell(cell);
      const name = (isInteger(text) && this.#names?.[Number(text)]) || text;
      const tag = parseTag(name);
      const type = tag && this.#renamed.get(tag.type);
      this.tags.push(String(this.#renamed.get(name) ?? (type ? `${tag.letter}-${type}` : name)));
    }
  }

  /** @type {(cell: Cell, line: number, length?: number) => Cell[]} */
  #listIn(cell, line, length = 0) {
    const { input, isTruth, cell: kind } = this.column;
    const items = sentenceIn(cell);
    if (items) return items;
    const isMissing = isEmpty(cell) || isMissingWord(spell(cell));
    // A sentence of one token has no space to show that it is a list.
    if (!isMissing && kind === 'tags') return [cell];
    if (!isMissing || (isTruth && cell !== ''))
      throw fault('bad-span', { reason: 'no-list', line, input });
    if (!isTruth) this.unmarked++;
    return Array(length).fill('O');
  }

  /** @type {(span: Cell, line: number) => Entity} */
  #spanOf(span, line) {
    const parts = spanIn(span) ?? partsOf(span);
    const [start, end, type] = parts;
    const reason = faultOfSpan(parts);
    if (reason) throw fault('bad-span', { reason, start, end, line, input: this.column.input });
    return { start, end, label: String(this.#renamed.get(String(type)) ?? type) };
  }
}

/**
 * Some of the sentences.
 * @type {(marked: Marked, sentences: number[]) => Marked}
 */
export function pickSentences(marked, sentences) {
  if ('spans' in marked) return { spans: sentences.map((sentence) => marked.spans[sentence]) };
  const lists = codeLists(marked);
  const lengths = Uint32Array.from(sentences, (sentence) => marked.lengths[sentence]);
  return {
    codes: Uint32Array.from(sentences.flatMap((sentence) => [...lists(sentence)])),
    lengths,
  };
}

/** @type {WeakMap<Marked, number[]>} */
const knownEnds = new WeakMap();

/**
 * Gives the codes of any one sentence.
 * @param {Extract<Marked, { codes: unknown }>} marked
 */
export function codeLists(marked) {
  const { codes, lengths } = marked;
  let total = 0;
  const ends = knownEnds.get(marked) ?? Array.from(lengths, (length) => (total += length));
  knownEnds.set(marked, ends);
  return (/** @type {number} */ sentence) =>
    codes.subarray(ends[sentence] - lengths[sentence], ends[sentence]);
}

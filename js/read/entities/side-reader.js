// One side's column, read as the tags or the spans of some sentences.
import { flatSide, toSide } from '../../entities/sides.js';
import { parseTag } from '../../input/tags.js';
import { clean, isEmpty, isInteger, isMissingWord } from '../cells.js';
import { fault } from '../messages.js';
import { Codebook } from '../tables/codebook.js';
import { tagNamesOf } from './columns.js';
import { spanIn } from './spans.js';
import { capitalised, sentenceIn } from './tag-profile.js';

/** @import { Side } from '../../entities/sides.js' */
/** @import { Tagset } from '../../entities/tagset.js' */
/** @import { Entity } from '../../entities/types.js' */
/** @import { Profile } from '../columns/profile.js' */
/** @import { Stream } from '../counts/streams.js' */
/** @import { Cell } from '../stages.js' */
/** @import { ReadOptions } from '../types.js' */
/** @import { TagProfile } from './tag-profile.js' */
/** @import { Sentences } from './sentences.js' */

/**
 * Some sentences of one side: their spans, or their tags as codes that follow one another.
 * @typedef {{ spans: Entity[][] } | { codes: Uint32Array, lengths: Uint32Array }} Annotations
 */

export class SideReader {
  /** @type {string[]} The tag that each code stands for. */
  tags = [];
  /** @type {Set<number>} The lines whose cell is empty. Such a prediction has no entities. */
  unmarked = new Set();
  #book = new Codebook('labels');
  #place;
  #spellings;
  #isTruth;
  #names;
  #renamed;

  /**
   * @param {Stream} stream
   * @param {{ column: Profile, cell: TagProfile['cell'], isTruth: boolean }} side
   * @param {ReadOptions} options
   */
  constructor(stream, { column, cell, isTruth }, options) {
    this.input = column.input;
    this.cell = cell;
    this.#place = stream.columns.indexOf(column);
    this.#spellings = stream.spellings[this.#place] ?? [];
    /** Where a batch has the line numbers of this side's input. */
    this.linePlace = stream.spellings.indexOf(undefined, this.#place);
    this.#isTruth = isTruth;
    this.#names = tagNamesOf(options);
    this.#renamed = new Map(Object.entries({ ...options.rename, ...(!isTruth && options.recode) }));
  }

  /**
   * @param {Sentences} batch
   * @param {Annotations} [truth] The same sentences' other side.
   * @returns {Annotations}
   */
  read({ columns, lines, lengths }, truth) {
    const codes = /** @type {Uint32Array} */ (columns[this.#place]);
    if (this.cell === 'token') {
      this.#learn(this.#spellings);
      return { codes, lengths };
    }
    const lists = Array.from(codes, (code, row) => {
      const items = this.#listIn(this.#spellings[code], columns[this.linePlace][row]);
      if (items) return items;
      this.unmarked.add(lines[row]);
      const hasTags = truth && 'lengths' in truth && this.cell === 'tags';
      return Array(hasTags ? truth.lengths[row] : 0).fill('O');
    });
    if (this.cell === 'spans')
      return { spans: lists.map((spans) => spans.map(this.#spanOf, this)) };
    const flat = lists.flatMap((tags, row) =>
      tags.map((tag) => this.#book.codeOf(tag, lines[row])),
    );
    this.#learn(this.#book.spellings);
    return {
      codes: Uint32Array.from(flat),
      lengths: Uint32Array.from(lists, ({ length }) => length),
    };
  }

  /** @type {(marked: Annotations, tagset: Tagset) => Side} */
  sideOf(marked, tagset) {
    const argument = this.#isTruth ? 'yTrue' : 'yPred';
    if ('spans' in marked) return toSide(marked.spans, argument, tagset);
    const table = Uint32Array.from(this.tags, (tag) => tagset.tagOf(tag));
    return flatSide(marked.codes, marked.lengths, argument, tagset, table);
  }

  /** @param {Cell[]} spellings */
  #learn(spellings) {
    for (const text of spellings.slice(this.tags.length).map(clean)) {
      const name = (isInteger(text) && this.#names?.[Number(text)]) || capitalised(text);
      const tag = parseTag(name);
      const type = tag && this.#renamed.get(tag.type);
      this.tags.push(String(this.#renamed.get(name) ?? (type ? `${tag.letter}-${type}` : name)));
    }
  }

  /** @type {(cell: Cell, line: number) => Cell[] | undefined} Nothing for a missing prediction. */
  #listIn(cell, line) {
    const items = sentenceIn(cell);
    if (items) return items;
    const isMissing = isEmpty(cell) || isMissingWord(clean(cell));
    if (isMissing && !this.#isTruth) return undefined;
    if (cell === '') return [];
    // A sentence of one token has no space to show that it is a list.
    if (!isMissing && this.cell === 'tags') return [cell];
    throw fault('bad-span', { reason: 'no-list', line, input: this.input });
  }

  /** @type {(item: Cell) => Entity} The counting refuses one that is unsound. */
  #spanOf(item) {
    const span = spanIn(item);
    return span
      ? { ...span, label: String(this.#renamed.get(span.label) ?? span.label) }
      : Object(item);
  }
}

// One model's entities and tags, counted against the truth's.
import { ConfusionMatrix } from '../../count/confusion-matrix.js';
import { EntityTally } from '../../entities/tally.js';
import { sortLabels } from '../../input/labels.js';
import { unitsOfRows } from '../../stats/unit-entries.js';
import { ENTRY_LENGTH } from '../../wasm/units.js';
import { GrowingArray } from '../growing-array.js';

/** @import { CountedModel, ReadOptions } from '../types.js' */
/** @import { Annotations, SideReader } from './side-reader.js' */

/** One for each type in each sentence. Past this many, memory stays flat and there are no intervals. */
export const MOST_ENTRIES = 4_000_000;

export class ModelCounter {
  #readers;
  #tally;
  /** Its classes are each side's own codes. */
  #tokens = new ConfusionMatrix();
  /** @type {GrowingArray<Uint32Array> | undefined} Each sentence's outcomes, for intervals. */
  #entries = new GrowingArray(Uint32Array);

  /**
   * @param {SideReader[]} readers The truth's and the model's.
   * @param {ReadOptions} options
   */
  constructor(readers, { scheme, match, ignore }) {
    this.#readers = readers;
    this.#tally = new EntityTally({ scheme, match, ignore: ignore?.toString() });
  }

  /**
   * @param {Annotations[]} sides
   * @param {ArrayLike<number>} units What each sentence is one draw with.
   */
  add([truth, predicted], units) {
    const [own, other] = [truth, predicted].map((marked, i) =>
      this.#readers[i].sideOf(marked, this.#tally.tagset),
    );
    this.#tally.add(own, other, ({ sentences, truth, predicted }, first) => {
      if (!this.#entries) return;
      const drawn = new Uint32Array(sentences.length);
      for (let row = 0; row < drawn.length; row++) drawn[row] = units[first + sentences[row]];
      this.#entries.push(
        unitsOfRows({ labels: this.#labels, truth, predicted, units: drawn }).entries,
      );
      if (this.#entries.length > MOST_ENTRIES * ENTRY_LENGTH) this.#entries = undefined;
    });
    if ('codes' in truth && 'codes' in predicted && truth.codes.length > 0) {
      this.#tokens.update(truth.codes, predicted.codes);
    }
  }

  /** @type {(name: string) => CountedModel} */
  finish(name) {
    const tally = this.#tally;
    const units = this.#entries && { labels: this.#labels, entries: this.#entries.values };
    return { name, matrix: tally.matrix(), entities: tally.facts(), tokens: this.#tags(), units };
  }

  /** What the tally's numbers stand for. */
  get #labels() {
    return [null, ...this.#tally.tagset.types];
  }

  #tags() {
    const { ignore } = this.#tally.tagset;
    const [truth, predicted] = this.#readers;
    const coded = this.#tokens.toJSON();
    const codes = coded.labels.map(Number);
    const cells = coded.cells
      .map(([row, column, count]) => ({
        tags: [truth.tags[codes[row]], predicted.tags[codes[column]]],
        count,
      }))
      .filter(({ tags }) => tags[0] !== ignore)
      .map(({ tags, count }) => ({ tags: tags.map((tag) => (tag === ignore ? 'O' : tag)), count }));
    if (cells.length === 0) return undefined;
    const labels = sortLabels([...new Set(cells.flatMap(({ tags }) => tags))]);
    const indexOf = new Map(labels.map((label, index) => [label, index]));
    const named = cells.map(({ tags, count }) => [...tags.map((tag) => indexOf.get(tag)), count]);
    return ConfusionMatrix.fromJSON({ ...coded, labels, cells: named });
  }
}

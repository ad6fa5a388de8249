// Sentences in, counts out: the matrix of types, and how many pairs got each verdict.
import { ConfusionMatrix } from '../count/confusion-matrix.js';
import { sortLabels } from '../input/labels.js';
import { checkChoice } from '../input/options.js';
import { MATCHES, pairEntities, rowsOfPairs, VERDICTS } from '../wasm/entities.js';
import { decodeSides } from './decode.js';
import { checkSameSentences } from './sides.js';
import { Tagset } from './tagset.js';

/** @import { Side } from './sides.js' */
/** @import { EntityFacts, Match, TagOptions } from './types.js' */

/** @typedef {ReturnType<typeof rowsOfPairs>} Rows */

export class EntityTally {
  sentences = 0;
  /** Its classes are the tagset's numbers, and 0 for none. */
  #matrix = new ConfusionMatrix();
  #verdicts = VERDICTS.map(() => 0);
  #hasTags = false;

  /** @param {TagOptions & { match?: Match }} options */
  constructor(options) {
    this.tagset = new Tagset(options);
    this.match = checkChoice('match', options.match ?? 'exact', MATCHES);
  }

  /**
   * Adds all of the sentences, or throws and adds none.
   * @param {Side} truth
   * @param {Side} predicted
   * @param {(rows: Rows, first: number) => void} [visit] Sees the rows, whose sentences count from
   *   `first`, before they are gone.
   */
  add(truth, predicted, visit) {
    checkSameSentences(truth, predicted);
    const matrix = new ConfusionMatrix();
    const verdicts = this.#verdicts.slice();
    decodeSides([truth, predicted], this.tagset, (wasm, found, first) => {
      const rows = rowsOfPairs(wasm, pairEntities(wasm, found[0], found[1], this.match));
      if (rows.truth.length > 0) matrix.update(rows.truth, rows.predicted);
      for (const [i, verdict] of VERDICTS.entries()) verdicts[i] += rows.verdicts[verdict];
      visit?.(rows, first);
    });
    this.#matrix.merge(matrix);
    this.#verdicts = verdicts;
    this.sentences += truth.lengths.length;
    this.#hasTags ||= [truth, predicted].some(
      ({ holds, lengths }) => holds === 'tags' && lengths.some((length) => length > 0),
    );
  }

  /** It has a class for each type, and then one for "none". */
  matrix() {
    const numbered = this.#matrix.toJSON();
    const names = numbered.labels.map((number) => this.tagset.types[Number(number) - 1]);
    const types = sortLabels(names.filter((name) => name !== undefined));
    const indexOf = new Map(types.map((type, index) => [type, index]));
    const indexes = names.map((name) => indexOf.get(name) ?? types.length);
    let none = 'none';
    while (indexOf.has(none)) none = `(${none})`;
    return ConfusionMatrix.fromJSON({
      ...numbered,
      labels: [...types, none],
      cells: numbered.cells.map(([truth, pred, count]) => [indexes[truth], indexes[pred], count]),
    });
  }

  /** @returns {EntityFacts} */
  facts() {
    const [, wrongType, wrongBoundary, both, missed, spurious] = this.#verdicts;
    return {
      sentences: this.sentences,
      scheme: this.#hasTags ? (this.tagset.scheme ?? 'lenient') : 'spans',
      match: this.match,
      mistakes: { wrongType, wrongBoundary, both, missed, spurious },
    };
  }
}

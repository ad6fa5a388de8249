// The public functions of entities.
import { F1Error } from '../errors.js';
import { checkOptions } from '../input/options.js';
import { ENTITY_LENGTH, wordsAt } from '../wasm/entities.js';
import { decodeSides, entityAt } from './decode.js';
import { reportOfEntities } from './report.js';
import { toSide } from './sides.js';
import { Tagset } from './tagset.js';
import { EntityTally } from './tally.js';

/** @import { ReportOptions } from '../metrics/report.js' */
/** @import { Entity, EntityReport, Match, Sentences, TagOptions, Tags } from './types.js' */

const TAG_OPTIONS = ['scheme', 'names', 'ignore'];
const REPORT_OPTIONS = ['labels', 'zeroDivision', 'beta'];

/**
 * The entities in the tags of one sentence. Ignored tags take up no position.
 *
 * @example
 * entitiesOf(['B-PER', 'I-PER', 'O']); // [{ label: 'PER', start: 0, end: 2 }]
 * @param {Tags} tags
 * @param {TagOptions} [options]
 * @returns {Entity[]}
 */
export function entitiesOf(tags, options) {
  const tagset = new Tagset(checkOptions(options, TAG_OPTIONS));
  const side = toSide(tags, 'tags', tagset);
  if (side.holds === 'spans' || side.lengths.length > 1) {
    const message = 'entitiesOf takes the tags of one sentence. Call it for each sentence.';
    throw new F1Error('bad-input', message, { argument: 'tags' });
  }
  /** @type {Entity[]} */
  const found = [];
  decodeSides([side], tagset, (wasm, [{ pointer, count }]) => {
    const words = wordsAt(wasm, pointer, count * ENTITY_LENGTH);
    for (let at = 0; at < words.length; at += ENTITY_LENGTH) {
      found.push(entityAt(words, at, tagset));
    }
  });
  return found;
}

/**
 * Counts entities a batch at a time. It holds plain JavaScript state: there is nothing to free.
 *
 * @example
 * const counter = new EntityCounter();
 * counter.update([['B-PER', 'O']], [['B-PER', 'O']]).update([['B-LOC']], [['O']]);
 * counter.report().micro.recall; // 0.5
 */
export class EntityCounter {
  #tally;

  /** @param {TagOptions & { match?: Match }} [options] */
  constructor(options) {
    this.#tally = new EntityTally(checkOptions(options, [...TAG_OPTIONS, 'match']));
  }

  /**
   * Adds whole sentences. A batch that is refused changes nothing.
   * @param {Sentences} yTrue
   * @param {Sentences} yPred
   * @param {{ lengths?: ArrayLike<number | bigint> }} [options] `lengths` cuts flat lists into
   *   sentences.
   */
  update(yTrue, yPred, options) {
    const { lengths } = checkOptions(options, ['lengths']);
    const { tagset } = this.#tally;
    this.#tally.add(
      toSide(yTrue, 'yTrue', tagset, lengths),
      toSide(yPred, 'yPred', tagset, lengths),
    );
    return this;
  }

  /**
   * True types against predicted ones, with "none" as the last class. A wrong boundary counts in
   * both its row and its column, so only right answers are on the diagonal.
   */
  matrix() {
    return this.#tally.matrix();
  }

  /**
   * @param {ReportOptions} [options] `labels` picks the types to list and average.
   * @returns {EntityReport}
   */
  report(options) {
    const given = checkOptions(options, REPORT_OPTIONS);
    if (this.#tally.sentences === 0) {
      throw new F1Error('no-rows', 'There are no sentences. Give at least one.');
    }
    return reportOfEntities(this.#tally.matrix(), this.#tally.facts(), given);
  }
}

/**
 * Precision, recall and F1 of whole entities, for each type and on average, with the kinds of
 * mistake. `micro.f1` is the entity F1 that seqeval and conlleval report.
 *
 * @example
 * entityReport([['B-PER', 'I-PER', 'B-LOC']], [['B-PER', 'O', 'B-LOC']]).micro.f1; // 0.5
 * @param {Sentences} yTrue
 * @param {Sentences} yPred
 * @param {TagOptions & ReportOptions & { match?: Match, lengths?: ArrayLike<number | bigint> }} [options]
 * @returns {EntityReport}
 */
export function entityReport(yTrue, yPred, options) {
  const known = [...TAG_OPTIONS, 'match', 'lengths', ...REPORT_OPTIONS];
  const { scheme, names, ignore, match, lengths, labels, zeroDivision, beta } = checkOptions(
    options,
    known,
  );
  return new EntityCounter({ scheme, names, ignore, match })
    .update(yTrue, yPred, { lengths })
    .report({ labels, zeroDivision, beta });
}

// A plan whose sides mark entities, carried out: sentences are gathered, checked and counted.
import { F1Error } from '../../errors.js';
import { sortLabels } from '../../input/labels.js';
import { parseTag } from '../../input/tags.js';
import { valueReader } from '../counts/streams.js';
import { describeInputs } from '../describe.js';
import { limitOf, pastLimit } from '../limits.js';
import { fault, note } from '../messages.js';
import { wordsColumn } from './columns.js';
import { SentenceKeeper } from './keeper.js';
import { pickSentences } from './marks.js';
import { MOST_ENTRIES, ModelCounter } from './model-counter.js';
import { openSentences } from './open.js';

/** @import { Plan } from '../readings/plan.js' */
/** @import { Context } from '../stages.js' */
/** @import { Dataset, ReadOptions } from '../types.js' */
/** @import { Marked, MarkReader } from './marks.js' */
/** @import { SentenceBatch } from './sentences.js' */

/** One list of this many tags is hardly one sentence. */
const LONG_SENTENCE = 200;

/**
 * @param {Plan} plan
 * @param {Context} context
 * @returns {Promise<Omit<Dataset, 'notes'>>}
 */
export async function readEntities(plan, context) {
  const { options, notes } = context;
  const words = options.keepRows && context.keepsPlainRows ? wordsColumn(plan) : undefined;
  const { stream, models, readers, cutting, batches } = await openSentences(plan, words, context);
  const place = words ? stream.columns.indexOf(words) : -1;
  const keeper =
    options.keepRows && context.keepsPlainRows
      ? new SentenceKeeper(
          readers,
          words && { place, spellings: stream.spellings[place] ?? [] },
          options.ignore?.toString(),
        )
      : undefined;
  const counters = readers
    .slice(1)
    .map((reader) => new GroupCounters([readers[0], reader], options));
  const groupOf = plan.by.map((column) => valueReader(stream, [column]));
  const unitPlace = plan.unit ? stream.columns.indexOf(plan.unit) : -1;

  let [rows, sentences] = [0, 0];
  for await (const batch of batches) {
    const starts = Array.from(batch.starts);
    const truth = readers[0].read(batch);
    const sides = [truth, ...readers.slice(1).map((reader) => reader.read(batch, truth))];
    const units = starts.map((row, i) =>
      plan.unit ? batch.columns[unitPlace][row] : sentences + i,
    );
    const groups =
      plan.by.length > 0
        ? starts.map((row) => groupOf.map((read) => read(batch, row)).join(' / '))
        : [];
    for (const [i, counter] of counters.entries()) {
      try {
        counter.add([truth, sides[i + 1]], units, groups);
      } catch (error) {
        throw located(error, batch, [readers[0], readers[i + 1]], sentences, options);
      }
    }
    keeper?.add(batch, sides);
    rows += batch.lines.length;
    sentences += starts.length;
  }
  if (rows === 0) throw fault('no-rows', { reason: 'empty' });

  const counted = counters.map((counter, i) =>
    counter.finish(models[i].name || (i > 0 ? `model ${i + 1}` : 'model')),
  );
  for (const [i, { name, units }] of counted.entries()) {
    const { unmarked } = readers[i + 1];
    if (unmarked > 0) notes.push(note('unmarked-sentences', { sentences: unmarked, model: name }));
    if (!units) notes.push(note('sentences-not-kept', { limit: MOST_ENTRIES }));
  }
  if (sentences === 1 && rows > LONG_SENTENCE) notes.push(note('one-sentence', { rows }));
  const isLong = models.length > plan.models.length;
  const roles = {
    ...plan,
    weight: undefined,
    unit: plan.unit ?? cutting[0].at(-1),
    long: isLong ? plan.long : undefined,
  };
  return {
    models: counted,
    labels: sortLabels([
      ...new Set(counted.flatMap(({ matrix }) => matrix?.labels.slice(0, -1) ?? [])),
    ]),
    reading: {
      kind: 'entities',
      inputs: describeInputs(plan.tables, roles),
      rowsRead: rows,
      rowsUsed: rows,
      ...(plan.by.length > 0 && { by: plan.by.map(({ choice }) => String(choice)) }),
    },
    ...(keeper && { sentences: keeper.kept }),
  };
}

/** A model's counts, of all sentences and of each group's. */
class GroupCounters {
  #newCounter;
  #all;
  /** @type {Map<string, ModelCounter>} */
  #groups = new Map();

  /**
   * @param {MarkReader[]} readers The truth's and the model's.
   * @param {ReadOptions} options
   */
  constructor(readers, options) {
    this.#newCounter = () => new ModelCounter(readers, options);
    this.#all = this.#newCounter();
  }

  /** @type {(sides: Marked[], units: number[], groups: string[]) => void} */
  add(sides, units, groups) {
    this.#all.add(sides, units);
    /** @type {Map<string, number[]>} */
    const members = new Map();
    for (const [sentence, name] of groups.entries()) {
      if (!members.get(name)?.push(sentence)) members.set(name, [sentence]);
    }
    for (const [name, sentences] of members) {
      const counter = this.#groups.get(name) ?? this.#newCounter();
      if (this.#groups.set(name, counter).size > limitOf('groups')) throw pastLimit('groups');
      counter.add(
        sides.map((marked) => pickSentences(marked, sentences)),
        sentences.map((sentence) => units[sentence]),
      );
    }
  }

  /** @param {string} name */
  finish(name) {
    const { compare } = new Intl.Collator('en', { numeric: true });
    const groups = [...this.#groups]
      .sort(([a], [b]) => compare(a, b))
      .map(([group, counter]) => counter.finish(group));
    return { ...this.#all.finish(name), ...(groups.length > 0 && { groups }) };
  }
}

/**
 * The library names a place in its arguments, where a reader of the input needs a line.
 * @type {(error: unknown, batch: SentenceBatch, readers: MarkReader[], before: number, options: ReadOptions) => unknown}
 */
function located(error, { columns, starts }, readers, before, { scheme }) {
  if (!(error instanceof F1Error) || typeof error.details.sentence !== 'number') return error;
  const {
    argument,
    sentence,
    position = 0,
    value: code,
    lengths,
    reason,
  } = /** @type {any} */ (error.details);
  const { column, tags } = readers[Number(argument === 'yPred')];
  const { input, cell, linePlace } = column;
  const line = columns[linePlace][starts[sentence] + (cell === 'token' ? position : 0)];
  if (error.code === 'bad-span') return fault('bad-span', { reason, line, input });
  if (error.code === 'unequal-lengths') {
    const [yTrue, yPred] = lengths;
    return fault('unequal-sentences', {
      reason: 'tags',
      sentence: before + sentence + 1,
      line,
      yTrue,
      yPred,
      input,
    });
  }
  const value = tags[code];
  const why = value === '' ? 'missing' : parseTag(value) ? 'scheme' : 'other';
  return fault('unknown-tag', { reason: why, value, scheme, line, input });
}

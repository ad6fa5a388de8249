// A plan whose sides mark entities, carried out: sentences are gathered, checked and counted.

import { F1Error } from '../../errors.js';
import { sortLabels } from '../../input/labels.js';
import { parseTag } from '../../input/tags.js';
import { sortGroups } from '../counts/groups.js';
import { pickRows, valueReader } from '../counts/streams.js';
import { describePlan } from '../describe.js';
import { limitOf, pastLimit } from '../limits.js';
import { fault, note } from '../messages.js';
import { sentenceKeeper } from './keeper.js';
import { MOST_ENTRIES, ModelCounter } from './model-counter.js';
import { openSentences } from './open.js';
import { sentencesAt } from './sentences.js';

/** @import { Profile } from '../columns/profile.js' */
/** @import { Stream } from '../counts/streams.js' */
/** @import { Plan } from '../readings/plan.js' */
/** @import { Context, BareDataset } from '../stages.js' */
/** @import { ReadOptions } from '../types.js' */
/** @import { Sentences } from './sentences.js' */
/** @import { SideReader } from './side-reader.js' */

/** One list of this many tags is hardly one sentence. */
const LONG_SENTENCE = 200;

/** @type {(plan: Plan, context: Context) => Promise<BareDataset>} */
export async function readEntities(plan, context) {
  const { options, notes } = context;
  const keeps = Boolean(options.keepRows && context.keepsPlainRows);
  const { stream, models, readers, words, unit, batches } = await openSentences(
    plan,
    keeps,
    context,
  );
  const keeper = keeps && sentenceKeeper(stream, readers, words, options.ignore?.toString());
  const [truth, ...predictions] = readers;
  const newCounters = () => predictions.map((reader) => new ModelCounter([truth, reader], options));
  const all = newCounters();
  /** @type {Map<string, ModelCounter[]>} */
  const groups = new Map();
  const unitPlace = plan.unit && stream.columns.indexOf(plan.unit);
  const groupsIn = grouper(stream, plan.by);
  let [rows, sentences] = [0, 0];

  /** @type {(counters: ModelCounter[], batch: Sentences) => import('./side-reader.js').Annotations[]} */
  function count(counters, batch) {
    const own = truth.read(batch);
    const others = predictions.map((reader) => reader.read(batch, own));
    const units = batch.starts.map((row, i) =>
      unitPlace === undefined ? sentences + i : batch.columns[unitPlace][row],
    );
    for (const [i, counter] of counters.entries()) {
      try {
        counter.add([own, others[i]], units);
      } catch (error) {
        throw located(error, batch, [truth, predictions[i]], sentences, options);
      }
    }
    return [own, ...others];
  }

  for await (const batch of batches) {
    const sides = count(all, batch);
    if (keeper) keeper.add(batch, sides);
    for (const [name, part] of groupsIn(batch)) {
      const counters = groups.get(name) ?? newCounters();
      if (groups.set(name, counters).size > limitOf('groups')) throw pastLimit('groups');
      count(counters, part);
    }
    rows += batch.lines.length;
    sentences += batch.starts.length;
  }
  if (rows === 0) throw fault('no-rows', { reason: 'empty' });

  const groupNames = groups.size > 0 ? sortGroups(groups.keys()) : undefined;
  const counted = all.map((counter, i) => {
    const model = counter.finish(models[i].name || (i > 0 ? `model ${i + 1}` : 'model'));
    const { size } = predictions[i].unmarked;
    if (size > 0) notes.push(note('unmarked-sentences', { sentences: size, model: model.name }));
    if (groupNames)
      model.groups = groupNames.flatMap((name) => groups.get(name)?.[i].finish(name) ?? []);
    return model;
  });
  if (counted.some(({ units }) => !units))
    notes.push(note('sentences-not-kept', { limit: MOST_ENTRIES }));
  if (sentences === 1 && rows > LONG_SENTENCE) notes.push(note('one-sentence', { rows }));
  if (options.ignore !== undefined && !truth.tags.includes(String(options.ignore))) {
    notes.push(note('unused-option', { option: 'ignore' }));
  }
  const types = counted.flatMap(({ matrix }) => matrix?.labels.slice(0, -1) ?? []);
  return {
    models: counted,
    labels: sortLabels([...new Set(types)]),
    reading: {
      kind: 'entities',
      ...describePlan({ ...plan, weight: undefined, unit }, models.length),
      rowsRead: rows,
      rowsUsed: rows,
    },
    ...(keeper && { sentences: keeper.kept }),
  };
}

/**
 * Gives the sentences of each group. A sentence is in the group of its first row.
 * @type {(stream: Stream, by: Profile[]) => (batch: Sentences) => [string, Sentences][]}
 */
function grouper(stream, by) {
  const readers = by.map((column) => valueReader(stream, [column]));
  return (batch) => {
    /** @type {Map<string, { rows: number[], starts: number[] }>} */
    const members = new Map();
    for (const [sentence, start] of by.length > 0 ? batch.starts.entries() : []) {
      const name = readers.map((read) => read(batch, start)).join(' / ');
      const { rows, starts } = members.get(name) ?? { rows: [], starts: [] };
      members.set(name, { rows, starts });
      starts.push(rows.length);
      for (let i = 0; i < batch.lengths[sentence]; i++) rows.push(start + i);
    }
    return [...members].map(([name, { rows, starts }]) => [
      name,
      sentencesAt(pickRows(stream, batch, rows), starts),
    ]);
  };
}

/**
 * The library names a place in its arguments, where a reader of the input needs a line.
 * @type {(error: unknown, batch: Sentences, readers: SideReader[], before: number, options: ReadOptions) => unknown}
 */
function located(error, { columns, starts }, readers, before, { scheme }) {
  if (!(error instanceof F1Error) || typeof error.details.sentence !== 'number') return error;
  const {
    argument,
    sentence,
    position = 0,
    lengths,
    ...about
  } = /** @type {any} */ (error.details);
  const { input, cell, linePlace, tags } = readers[Number(argument === 'yPred')];
  const line = columns[linePlace][starts[sentence] + (cell === 'token' ? position : 0)];
  const place = { line, input, sentence: before + sentence + 1 };
  if (error.code === 'bad-span') return fault('bad-span', { ...about, ...place });
  if (lengths)
    return fault('unequal-sentences', {
      reason: 'tags',
      yTrue: lengths[0],
      yPred: lengths[1],
      ...place,
    });
  const value = tags[about.value];
  const reason = value === '' ? 'missing' : parseTag(value) ? 'scheme' : 'other';
  return fault('unknown-tag', { reason, value, scheme, ...place });
}

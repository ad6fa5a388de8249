// Which columns hold scores, and which class each belongs to.
import { clean, isInteger } from '../cells.js';
import { holdsScores } from '../forms/fields.js';
import { ask, fault } from '../messages.js';
import { isConfidenceName, isScoreName, roleOf, sideOf, wordsOf } from '../names.js';
import { keyOf } from './profile.js';
import { asProbabilities, isOutsideUnit, scaleOf, shareAddingUp } from './score-scale.js';

/** @import { Label } from '../../types.js' */
/** @import { Classes } from '../meaning/classes.js' */
/** @import { Profile } from './profile.js' */
/** @import { ReadOptions } from '../types.js' */

/**
 * One model's scores: one column, or one for each class.
 * @typedef {object} ScoreSet
 * @property {string} name
 * @property {Profile[]} columns
 * @property {string[]} [headers] The part of each column's name that names its class.
 * @property {boolean} isNamed A name or an option says that these are scores.
 * @property {boolean} isGiven
 * @property {boolean} isProbability In the head.
 * @property {import('./score-scale.js').Scale} scale
 */

const LONGEST_NAME = 120;

/**
 * Names of classes compare without letter case and punctuation, but for a minus.
 * @param {string} text
 */
const slug = (text) => keyOf(text).replace(/(?!^-\d)[^\p{L}\p{N}]/gu, '');

/** @param {string} affix */
const isAffix = (affix) =>
  affix === '' || isScoreName(affix) || ['pred', 'label'].includes(roleOf(affix) ?? '');

/**
 * Finds a class in a name such as `prob_cat`, `P(cat)` or `cat_score`.
 * @param {string} name
 * @param {Set<string>} slugs The classes'.
 * @returns {{ before: string, after: string, header: string } | undefined}
 */
function classInName(name, slugs) {
  if (name === '' || name.length > LONGEST_NAME) return undefined;
  const cuts = [...name.matchAll(/(?<=[^a-z\d])|(?=[^a-z\d])|(?<=[a-z])(?=\d)/g)].map(
    ({ index }) => index,
  );
  const closer = /[)\]]$/.test(name) ? name.length - 1 : name.length;
  const spans = [
    [0, name.length],
    ...cuts.map((cut) => [cut, closer]),
    ...cuts.toReversed().map((cut) => [0, cut]),
  ];
  for (const [start, end] of spans) {
    const [before, header, after] = [name.slice(0, start), name.slice(start, end), name.slice(end)];
    const isTrimmed =
      header === name || /^(?:-\d+|[\p{L}\p{N}](?:.*[\p{L}\p{N}+])?)$/u.test(header);
    const isDash = /^-\d/.test(header) && /[a-z]$/i.test(before);
    if (isTrimmed && !isDash && slugs.has(slug(header)) && isAffix(before || after))
      return { before, after, header };
  }
  return undefined;
}

/** @param {string} name */
const mayNameScores = (name) => isScoreName(name) || sideOf(name) === 'pred';

/** @param {Profile[]} columns */
const addUpToOne = (columns) => shareAddingUp(columns) === 1;

/** @type {(columns: Profile[], about: Pick<ScoreSet, 'name' | 'headers' | 'isNamed' | 'isGiven'>, options: ReadOptions) => ScoreSet} */
export const scoreSet = (columns, about, options) => ({
  ...about,
  columns,
  isProbability: !columns.some(({ numbers }) => numbers.some(isOutsideUnit)),
  scale: scaleOf(columns, options),
});

/**
 * @param {Profile} truth
 * @param {Profile[]} given By the option.
 * @param {Profile[]} pool
 * @param {ReadOptions} options
 * @returns {ScoreSet[]}
 */
export function findScoreSets(truth, given, pool, options) {
  const isPair = pool.some(({ input }) => input !== truth.input);
  const isGiven = given.length > 0;
  const slugs = new Set([...truth.labels.keys(), ...(options.labels ?? []).map(clean)].map(slug));
  // In `p_true`, the word may be a class.
  const numeric = pool.filter(
    (one) =>
      one.isNumeric &&
      (one.namedRole !== 'true' || (one.isScoreBeside(truth) && classInName(one.name, slugs))),
  );
  const isMatrix =
    isPair &&
    numeric.length > 1 &&
    numeric.length === pool.length &&
    (addUpToOne(numeric) ||
      (numeric.every(({ name }) => name === '') &&
        holdsScores(numeric.map(({ cells }) => cells)) &&
        !numeric.some(({ hasFractions }) => hasFractions)));
  const isCandidate = (/** @type {Profile} */ one) =>
    isMatrix ||
    one.isScoreBeside(truth) ||
    (one.namedRole === 'score' && (truth.labels.size <= 2 || one.overlap(truth) < 0.5));
  let left = isGiven ? given : numeric.filter(isCandidate);
  // A column for a class that the model rules out holds only zeros.
  const family = isGiven ? given : numeric.filter((one) => isCandidate(one) || one.isBinary);

  /** @type {ScoreSet[]} */
  const sets = [];
  /** @type {(columns: Profile[], name: string, headers?: string[]) => void} */
  const add = (columns, name, headers) => {
    const isNamed = isGiven || Boolean(headers) || mayNameScores(name);
    sets.push(scoreSet(columns, { name, headers, isNamed, isGiven }, options));
    left = left.filter((one) => !columns.includes(one));
  };

  for (const one of [...left]) {
    const found = left.includes(one) && classInName(one.name, slugs);
    if (!found) continue;
    const { before, after } = found;
    const headerOf = (/** @type {Profile} */ { name }) =>
      name.slice(before.length, name.length - after.length);
    let columns = family.filter(
      (other) =>
        other.name.startsWith(before) && other.name.endsWith(after) && headerOf(other) !== '',
    );
    // `.pred_class` beside `.pred_0` and `.pred_1` is the prediction.
    columns = columns.filter(
      (other) =>
        isGiven || isCandidate(other) || slugs.has(slug(headerOf(other))) || !other.labels.has('1'),
    );
    if (before + after === '' && !isGiven) {
      const matched = columns.filter(({ name }) => slugs.has(slug(name)));
      const wider = columns.filter(
        (other) => matched.includes(other) || (other.hasFractions && !other.namedRole),
      );
      columns = addUpToOne(matched) || !addUpToOne(wider) ? matched : wider;
    }
    add(columns, columns.length > 1 ? wordsOf(before + after) : one.name, columns.map(headerOf));
  }

  const arrayOf = (/** @type {Profile} */ { name }) => /^(.*)\[\d+\]$/.exec(name)?.[1];
  for (const name of new Set(left.map(arrayOf))) {
    const items = family.filter((one) => name !== undefined && arrayOf(one) === name);
    if (items.length > 1) add(items, name ?? '');
  }

  const unnamed = family.filter((one) => one.name === '' && isPair);
  const whole = left.length > 0 && unnamed.length > left.length ? unnamed : left;
  const isOneSet =
    whole.length > 1 &&
    (addUpToOne(whole) ||
      (isPair && whole.every(({ name }) => name === '')) ||
      (truth.labels.size > 2 &&
        whole.length >= truth.labels.size &&
        (isGiven || whole.every(({ name }) => isScoreName(name)))));
  if (isOneSet) add(whole, '');
  const named = left.filter((one) => isGiven || mayNameScores(one.name));
  const isLone = sets.length === 0 && named.length === 0 && left.length === 1;
  for (const one of isLone ? left : named) add([one], one.name);
  return sets;
}

/**
 * Whether one threshold sets the marked rows above all others.
 * @type {(scores: ArrayLike<number>, isMarked: (row: number) => boolean | undefined) => boolean}
 */
export function isSeparated(scores, isMarked) {
  let [lowestMarked, highestOther] = [Infinity, -Infinity];
  for (let row = 0; row < scores.length; row++) {
    const marked = isMarked(row);
    if (marked && scores[row] < lowestMarked) lowestMarked = scores[row];
    if (marked === false && scores[row] > highestOther) highestOther = scores[row];
  }
  return highestOther <= lowestMarked;
}

/**
 * Whether the reader can predict by the option `threshold`. More than two columns, and what may be
 * a confidence in the predicted label, take the rows: the evaluation cuts those.
 * @type {(set: ScoreSet, options: ReadOptions) => boolean}
 */
export function isCutOnReading({ name, columns, headers }, { threshold, positive, confidence }) {
  if (threshold === undefined) return false;
  if (columns.length > 1 || headers) return columns.length <= 2 || positive === undefined;
  const chances = asProbabilities(Float64Array.from(columns[0].numbers));
  const low = chances.filter((chance) => chance < 0.5).length / chances.length;
  return !(confidence ?? (low === 0 || (isConfidenceName(name) && low < 0.5)));
}

/**
 * The column that a threshold cuts, out of two: the positive class's.
 * @param {ScoreSet} set
 * @param {ReadOptions} options
 */
export function columnToCut({ columns, headers }, { positive, labels }) {
  if (columns.length === 1) return 0;
  const names = (headers ?? labels)?.map((name) => slug(clean(name)));
  const index = names ? names.indexOf(slug(clean(positive ?? 1))) : keyOf(positive) === '0' ? 0 : 1;
  if (columns.length > 2 || index < 0) throw fault('unclear-classes', { reason: 'threshold' });
  return index;
}

/**
 * The class of each column, once all true classes are known. A lone column gives its own class and
 * then the other one.
 * @param {ScoreSet} set
 * @param {Classes} classes
 * @param {ReadOptions} options
 * @returns {string[] | Error}
 */
export function classesOfScores({ columns, headers }, classes, options) {
  const truths = classes.trueClasses;
  const listed = options.labels?.map((label) => classes.ofOption(label));
  const positive = options.positive === undefined ? undefined : classes.ofOption(options.positive);
  const known = [...new Set([...truths, ...(listed ?? [])])];
  const bySlug = new Map(known.map((text) => [slug(text), text]));
  /** @param {string} header */
  const classOf = (header) =>
    known.includes(clean(header)) ? clean(header) : (bySlug.get(slug(header)) ?? clean(header));
  const usual = [
    ['0', '1'],
    ['-1', '1'],
  ].find((pair) => truths.every((text) => pair.includes(text)));
  const labels = classes.labelsOf(truths);
  /** @type {(reason: string, choices?: Parameters<typeof ask>[2]) => Error} */
  const unclear = (reason, choices = []) =>
    ask('unclear-classes', { reason, labels, count: columns.length }, choices);
  /** @param {string} own */
  const otherThan = (own) =>
    [...truths, ...(listed ?? []), ...(usual ?? [])].find((text) => text !== own) ?? `not ${own}`;

  if (columns.length === 1) {
    const { name } = columns[0];
    const header = classInName(name, new Set([...bySlug.keys(), ...(usual ?? [])]))?.header;
    const isNegative = /\b(?:neg|negative|no|not)\b|负/.test(wordsOf(name));
    const fallback = listed?.length === 2 ? listed[1] : isNegative ? undefined : usual?.[1];
    const own = header === undefined ? (positive ?? fallback) : classOf(header);
    if (truths.length > 2) return unclear('many-classes');
    if (own === undefined) {
      const choices = labels.toReversed().map((label) => ({
        code: 'positive',
        details: { label },
        options: { positive: label ?? '' },
      }));
      return unclear('which-class', choices);
    }
    if (truths.length === 2 && !truths.includes(own)) {
      return fault('unknown-label', { option: 'positive', value: own, labels });
    }
    return [own, otherThan(own)];
  }
  const count = columns.length;
  const named = headers?.map(classOf);
  const isNumbered = truths.every((text) => isInteger(text) && +text >= 0 && +text < count);
  const choices = [
    named,
    listed?.length === count ? listed : undefined,
    !headers && isNumbered ? columns.map((_, i) => String(i)) : undefined,
    !headers && count === 2
      ? (usual ?? (positive === undefined ? undefined : [otherThan(positive), positive]))
      : undefined,
  ];
  const covers = (/** @type {string[] | undefined} */ choice) => {
    const distinct = new Set(choice);
    return distinct.size === count && truths.every((text) => distinct.has(text));
  };
  return choices.find(covers) ?? askForColumns(labels, count, labels.length === count);
}

/**
 * Which class does each column of scores belong to?
 * @type {(labels: Label[], count: number, mayBeSorted: boolean) => Error}
 */
export function askForColumns(labels, count, mayBeSorted) {
  const options = { labels: labels.map((label) => label ?? '') };
  const choices = mayBeSorted ? [{ code: 'sorted-columns', details: { labels }, options }] : [];
  return ask('unclear-classes', { reason: 'which-columns', labels, count }, choices);
}

// Says what each code of a tally stands for, once the whole input has been seen.
import { forEachCell } from '../../count/cell-log.js';
import { isFraction, isNumber, spell } from '../cells.js';
import { classesOfScores, columnToCut } from '../columns/score-columns.js';
import { BELOW_CUT, FIRST_COLUMN, NO_SCORE, TIE } from '../counts/coders.js';
import { countedPairs, rowsByCode } from '../counts/pairs.js';
import { fault, note } from '../messages.js';
import { isConfidenceName } from '../names.js';
import { readSets, singleLabels } from '../sets.js';
import { Classes } from './classes.js';

/** @import { Coder } from '../counts/coders.js' */
/** @import { Coded, Meaning } from './models.js' */
/** @import { Pairs } from '../counts/pairs.js' */
/** @import { Profile } from '../columns/profile.js' */
/** @import { Plan, Side } from '../columns/roles.js' */
/** @import { ScoreSet } from '../columns/score-columns.js' */
/** @import { Context, Layout, Table } from '../stages.js' */
/** @import { Tally } from '../counts/tally.js' */

/** Fewer rows than this may well all have different labels. */
const LEAST_ROWS_OF_IDS = 20;

/**
 * @param {Tally} tally
 * @param {Plan} plan
 * @param {{ tables: Table[], layouts: Layout[] }} inputs
 * @param {Context} context
 * @returns {{ coded: Coded, classes: Classes, isMultilabel: boolean }}
 */
export function interpret(tally, plan, { tables, layouts }, context) {
  const { options } = context;
  const sides = [plan.truth, ...plan.models];
  const spellings = tally.coders.map((coder) => coder.spellings);
  const pairs = tally.pairs.map(({ rows, weights }) => (plan.count && weights) || rows);
  const headerCode = repeatedHeader(tally, sides, layouts);
  const cells = spellings.map((side, i) =>
    headerCode < 0 ? side : side.map((cell) => (cell === sides[i].columns[0].name ? null : cell)),
  );
  const found = readSets(cells, options);
  if (found && plan.models.some(({ scores }) => scores)) throw fault('needs-multilabel');
  /** @type {(string[] | string | null)[][]} */
  const texts = found?.sets ?? cells.map(singleLabels);

  const trueRows = rowsByCode(pairs[0], 0, texts[0].length);
  const always = plan.truth.bits ?? found?.all ?? [];
  /** @type {[string, number][]} */
  const truths = texts[0].flatMap((text, code) =>
    trueRows[code] > 0
      ? [text ?? []].flat().map((one) => /** @type {[string, number]} */ ([one, trueRows[code]]))
      : [],
  );
  const classes = new Classes([
    ...truths,
    ...always.map((text) => /** @type {[string, number]} */ ([text, 0])),
  ]);
  /** @type {(text: string[] | string | null, classOf: (text: string) => string | null) => Meaning} */
  const meaningOf = (text, classOf) =>
    Array.isArray(text)
      ? text.flatMap((one) => classOf(one) ?? [])
      : text === null
        ? null
        : classOf(text);
  const truth = texts[0].map((text, code) =>
    code === headerCode ? undefined : meaningOf(text, (one) => classes.ofTruth(one)),
  );
  for (const [code, error] of tally.badWeights) if (truth[code] != null) throw error;
  if (classes.trueClasses.length === 0 && !found)
    throw fault('no-rows', { reason: 'all-left-out', rows: tally.rows });

  const models = plan.models.map((side, i) => {
    const [coder, own] = [tally.coders[i + 1], texts[i + 1]];
    const rows = rowsByCode(countedPairs(pairs[i], truth), 1, own.length);
    const meanings = side.scores
      ? predictionsFrom(side.scores, coder, pairs[i], classes, context)
      : own.map((text, code) => meaningOf(text, (one) => classes.ofPrediction(one, rows[code])));
    if (side.bits && side.columns.some(({ role }) => role === 'score')) {
      checkRange(coder, side.columns[0], context);
      context.notes.push(
        note('cut-scores', { reason: 'each', threshold: options.threshold ?? 0.5 }),
      );
    }
    if (!side.scores && !found && !options.labels) {
      checkAreLabels(plan.truth.columns[0], truth, meanings, tally.rows);
      checkAreLabels(side.columns[0], meanings, truth, tally.rows);
    }
    const name = side.name || (i === 0 ? 'model' : `model ${i + 1}`);
    const weights = tally.pairs[i].weights ?? pairs[i];
    return { name, classes: meanings, pairs: pairs[i], weights, input: side.columns[0].input };
  });
  for (const [i, { columns }] of sides.entries()) {
    const rows = rowsByCode(pairs[Math.max(0, i - 1)], Math.sign(i), texts[i].length);
    checkNotCut(texts[i], rows, tables[columns[0].side], columns[0]);
  }
  return { coded: { truth, models, always }, classes, isMultilabel: Boolean(found) };
}

/**
 * Files that were joined end to end repeat their header. A guessed header must not come again.
 * @type {(tally: Tally, sides: Side[], layouts: Layout[]) => number} The truth's code for it, or -1.
 */
function repeatedHeader({ coders, pairs }, sides, layouts) {
  const codes = sides.map(({ columns: [{ name }] }, i) =>
    name && !isNumber(name) ? coders[i].spellings.indexOf(name) : -1,
  );
  const beside = sides[1].scores ? NO_SCORE : codes[1];
  let isRepeat = codes[0] >= 0 && sides[0].name !== sides[1].name;
  if (isRepeat) {
    forEachCell(pairs[0].rows, (truth, predicted) => {
      isRepeat &&= (truth === codes[0]) === (predicted === beside);
    });
  }
  const side = sides.find(
    ({ columns: [{ side }] }, i) => codes[i] >= 0 && layouts[side].header === 'guessed',
  );
  if (side && !isRepeat)
    throw fault('unclear-header', {
      reason: 'again',
      value: side.name,
      input: side.columns[0].input,
    });
  return isRepeat ? codes[0] : -1;
}

/**
 * A lone `...` stands for rows that were left out, and a printout may cut long labels short.
 * @type {(texts: unknown[], rows: Float64Array, table: Table, column: Profile) => void}
 */
function checkNotCut(texts, rows, { about: { form } }, { input }) {
  const isPrinted = ['aligned', 'ruled', 'printout'].includes(form);
  const isCut = texts.some((text, code) => {
    if (typeof text !== 'string' || !/(?:\.\.\.|…|⋮)$|^\.\.\. \d+ more/.test(text)) return false;
    const isGap =
      /^(?:\.\.\.|…|⋮)/.test(text) && rows[code] === 1 && ['list', 'delimited'].includes(form);
    return isGap || (isPrinted && text.length > 3);
  });
  if (isCut) throw fault('shortened', { input });
  // Lines of a printed list, with something around them that hid its form.
  const value =
    form === 'list' &&
    texts.find((text) => /', +'|^\[[^\]]*$|^[A-Za-z.]+\([^)]*$|^[^{]*\{[^}]*$/.test(String(text)));
  if (value) throw fault('bad-label', { reason: 'piece', value, input });
}

/**
 * Refuses ids, free text and scores that were taken for labels.
 * @type {(profile: Profile, own: Meaning[], other: Meaning[], rows: number) => void}
 */
function checkAreLabels({ column, input }, own, other, rows) {
  const others = new Set(other);
  const names = [...new Set(own)].filter((name) => typeof name === 'string');
  const strays = names.filter((name) => !others.has(name));
  const fractions = strays.filter(isFraction);
  const isScores =
    fractions.length > 0 &&
    fractions.length * 2 > names.filter(isFraction).length &&
    names.every(isNumber);
  if (isScores)
    throw fault('not-labels', { reason: 'scores', column, input, value: spell(fractions[0]) });
  if (rows >= LEAST_ROWS_OF_IDS && names.length > 0.9 * rows && strays.length * 2 > names.length) {
    throw fault('not-labels', { reason: 'ids', column, input, rows, distinct: names.length });
  }
}

/** @type {(coder: Coder, profile: Profile, context: Context) => void} */
function checkRange({ range: { low, high } }, { input }, { options }) {
  if (options.threshold === undefined && (low < 0 || high > 1)) {
    throw fault('needs-threshold', { low, high, input });
  }
}

/**
 * The class that each code of a model made from scores stands for.
 * @type {(set: ScoreSet, coder: Coder, pairs: Pairs, classes: Classes, context: Context) => Meaning[]}
 */
function predictionsFrom(set, coder, pairs, classes, context) {
  const { options, notes } = context;
  const { input } = set.columns[0];
  const names = classesOfScores(set, classes, options);
  if (names instanceof Error) throw names;
  checkRange(coder, set.columns[0], context);
  const isConfidence =
    set.columns.length === 1 && isConfidenceName(set.name) && coder.range.low >= 0.5;
  if (isConfidence && !set.isGiven && options.threshold === undefined) {
    throw fault('unclear-classes', { reason: 'confidence', column: set.columns[0].column, input });
  }
  /** @type {Meaning[]} */
  const meanings = [null, null, null, ...names];
  const { threshold, positive } = options;
  const isCut = set.columns.length === 1 || threshold !== undefined;
  const rowsWhere = (/** @type {(code: number) => boolean} */ test) =>
    rowsByCode(pairs, 1, meanings.length).reduce(
      (sum, rows, code) => sum + (test(code) ? rows : 0),
      0,
    );
  if (isCut) {
    const index = columnToCut(set, options);
    meanings[BELOW_CUT] = names[1 - index];
    const details = {
      label: classes.labelOf(names[index]),
      rows: rowsWhere((code) => code >= FIRST_COLUMN),
      input,
    };
    notes.push(
      note('cut-scores', {
        reason: threshold === undefined ? 'half' : 'threshold',
        threshold: threshold ?? 0.5,
        ...details,
      }),
    );
  } else {
    meanings[TIE] = names[Number(names[0] === classes.ofOption(positive ?? 1))];
    notes.push(
      note('cut-scores', {
        reason: 'highest',
        rows: rowsWhere((code) => code !== NO_SCORE),
        input,
      }),
    );
  }
  return meanings;
}

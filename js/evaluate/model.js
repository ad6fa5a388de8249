// One model, or one group of its rows, put through the table of figures.
import { F1Error } from '../errors.js';
import { classesInTruth, reportOf } from './counts.js';
import { DETAILS, FIGURES } from './figures.js';
import { intervalsOf } from './intervals.js';

/** @import { ConfusionMatrix } from '../count/confusion-matrix.js' */
/** @import { Rows, Scores } from '../read/types.js' */
/** @import { Interval } from '../stats/intervals.js' */
/** @import { Note } from '../types.js' */
/** @import { Subject } from './figures.js' */
/** @import { FigureId } from './names.js' */
/** @import { Task } from './task.js' */
/** @import { Counts, Figure, ModelEvaluation } from './types.js' */

/**
 * Does work that the data may not allow. A refusal becomes a note.
 * @template T
 * @param {string} what
 * @param {Note[]} notes
 * @param {() => T} work
 */
export function ifAllowed(what, notes, work) {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof F1Error)) throw error;
    const { code, message, details } = error;
    notes.push({ code, message: `No ${what}. ${message}`, details });
    return undefined;
  }
}

/**
 * @param {Counts} counts
 * @param {Task} task
 * @param {{ rows?: Rows, scores?: Scores | null, confidences?: Float64Array, predictions?: Int32Array }} [kept]
 * @returns {{ model: ModelEvaluation<ConfusionMatrix>, notes: Note[] }}
 */
export function evaluateModel(counts, task, kept) {
  const { name, matrix, sets, entities, tokens, invalid = { rows: 0, examples: [] } } = counts;
  const { whole, report, trueReport, scope } = reportsOf(counts, task);
  /** @type {Note[]} */
  const notes = [];
  const subject = /** @type {Subject} */ ({
    task,
    beta: task.settings.beta ?? 1,
    report,
    trueReport,
    positive: positiveOf(counts, task),
    matrix,
    sets,
    entities,
    tokens,
    masks: counts.masks,
    ...kept,
    notes,
    details: {},
  });
  for (const [field, { needs, what, compute }] of Object.entries(DETAILS)) {
    const value = subject[needs] ? ifAllowed(what, notes, () => compute(subject)) : undefined;
    if (value !== undefined) Object.assign(subject.details, { [field]: value });
  }
  const figures = figuresOf(subject);
  const intervals = ifAllowed('intervals', notes, () => intervalsOf(counts, figures, scope, task));
  // Figures share their classes, so one note on those with few rows serves them all.
  const caveats = intervals?.[task.headline]?.notes ?? [];
  notes.push(...caveats);
  const shown = caveats.some(({ code }) => code === 'too-few-units') ? undefined : intervals;
  const { support, ...trueClasses } = trueReport.macro;
  return {
    model: {
      name,
      matrix,
      report,
      ...(whole !== report && { allClasses: whole }),
      trueClasses,
      invalid,
      figures: figures.map((figure) => withEnds(figure, shown?.[figure.id])),
      intervals: shown,
      .../** @type {object} */ (subject.details),
    },
    notes,
  };
}

/**
 * The reports of every class, of the averaged ones, and of those in the truth. Where two have the
 * same classes, they are one object.
 * @param {Counts} counts
 * @param {Task} task
 */
function reportsOf(counts, { settings, excluded, positive }) {
  const whole = reportOf(counts, settings);
  const all = whole.classes.map(({ label }) => label);
  const kept = all.filter((label) => !excluded.has(label));
  const averaged = kept.length > 0 ? kept : all;
  const report = averaged.length < all.length ? reportOf(counts, settings, averaged) : whole;
  const seen = classesInTruth(report);
  const inTruth = seen.length > 0 ? seen : averaged;
  const trueReport =
    inTruth.length < averaged.length ? reportOf(counts, settings, inTruth) : report;
  return { whole, report, trueReport, scope: { positive, averaged, inTruth } };
}

/**
 * A group may have no row of the positive class, and still has its figures.
 * @param {Counts} counts
 * @param {Task} task
 */
function positiveOf(counts, { positive, settings }) {
  if (positive === undefined) return undefined;
  const listed = reportOf(counts, settings).classes.find(({ label }) => label === positive);
  return listed ?? reportOf(counts, settings, [positive]).classes[0];
}

/**
 * @param {Subject} subject
 * @returns {Figure[]}
 */
function figuresOf(subject) {
  return Object.entries(FIGURES).flatMap(([id, { needs, value }]) => {
    const values = !needs || subject[needs] ? [value(subject)].flat() : [];
    return values
      .filter((one) => one !== undefined)
      .map((one) => ({
        id: /** @type {FigureId} */ (id),
        ...(typeof one === 'number' ? { value: one } : one),
        ...(subject.masks && /f1/i.test(id) && { isDice: true }),
      }));
  });
}

/** @type {(figure: Figure, interval?: Interval) => Figure} */
const withEnds = (figure, interval) =>
  interval ? { ...figure, low: interval.low, high: interval.high } : figure;

/**
 * A model's figure. Macro F1 over the true classes is listed only where it is not macro F1.
 * @param {Pick<ModelEvaluation, 'figures'>} model
 * @param {FigureId} id
 * @returns {Figure | undefined}
 */
export function findFigure(model, id) {
  const figure = model.figures.find((one) => one.id === id);
  const same = !figure && id === 'trueClassesF1' ? findFigure(model, 'macroF1') : undefined;
  return same ? { ...same, id } : figure;
}

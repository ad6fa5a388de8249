// The intervals of a model's figures: from its units where it has them, else from its matrix.
import { F1Error } from '../errors.js';
import { unitInterval } from '../stats/units.js';
import { FIGURES } from './figures.js';

/** @import { Interval, IntervalOptions } from '../stats/intervals.js' */
/** @import { Entry, Scope } from './figures.js' */
/** @import { FigureId } from './names.js' */
/** @import { Task } from './task.js' */
/** @import { Counts, Figure } from './types.js' */

/**
 * F-beta has none.
 * @param {Counts} counts
 * @param {Figure[]} figures
 * @param {Scope} scope
 * @param {Task} task
 * @returns {Partial<Record<FigureId, Interval>> | undefined}
 */
export function intervalsOf({ matrix, entities, sets, units }, figures, scope, { settings }) {
  if (units === null) {
    const message = 'The rows were not kept, so it is not known which of them share a unit.';
    throw new F1Error('units-not-kept', message);
  }
  // Weighted sets have no units, and the entities of a sentence are not independent.
  if (!units && (entities || sets || !matrix)) return undefined;
  const { zeroDivision } = settings;
  /** @type {(entry: Entry) => Interval | undefined} */
  const intervalOf = ({ question, agreement }) => {
    if (agreement) return units ? undefined : matrix?.interval(agreement, { zeroDivision });
    if (!question) return undefined;
    const { metric, ...asked } = question(scope);
    const options = { ...asked, zeroDivision };
    if (!units) return matrix?.interval(metric, /** @type {IntervalOptions<'macro'>} */ (options));
    // A mean over rows cannot be had from units of several rows.
    if (asked.average === 'samples' && !units.repeats) return undefined;
    return unitInterval(units, metric, options);
  };
  // Where every row is in the average once, micro F1 is accuracy, and gets the same interval.
  const isAccuracy = !entities && scope.averaged.length === matrix?.labels.length;
  /** @param {FigureId} id */
  const entryOf = (id) => FIGURES[isAccuracy && id === 'microF1' ? 'accuracy' : id];
  return Object.fromEntries(
    figures
      .map(({ id, beta }) => [id, beta === undefined ? intervalOf(entryOf(id)) : undefined])
      .filter(([, interval]) => interval),
  );
}

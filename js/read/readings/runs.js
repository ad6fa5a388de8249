// Several inputs are a truth with its predictions, or runs that each hold both sides.
import { F1Error } from '../../errors.js';
import { entityFacts } from '../entities/columns.js';
import { limitOf, pastLimit } from '../limits.js';
import { blame } from '../messages.js';
import { choose } from './choose.js';
import { namesOnly, offerRows, offerTogether } from './offer.js';
import { contenders } from './weigh.js';

/** @import { Listed } from '../sources.js' */
/** @import { ReadOptions } from '../types.js' */
/** @import { DataFrame } from './offer.js' */
/** @import { Chosen } from './plan.js' */

/**
 * @param {Listed[]} sources Two or more.
 * @param {DataFrame[][]} tables Those that each could be.
 * @param {ReadOptions} options
 * @returns {Chosen[]} A reading for each run.
 */
export function chooseRuns(sources, tables, options) {
  if (sources.length - 1 > limitOf('runs')) throw pastLimit('runs');
  // Groups and units are those of the first run's rows.
  const ungrouped = { ...options, by: undefined, unit: undefined };
  /** @param {number} i */
  const readAlone = (i) => {
    try {
      const offers = tables[i].flatMap((table) =>
        offerRows([table], i === 0 ? options : ungrouped),
      );
      return /** @type {Chosen} */ ({
        ...choose(offers),
        run: sources[i].name ?? `model ${i + 1}`,
      });
    } catch (error) {
      throw blame(error, sources[i].input);
    }
  };
  const isFirstARun = sources[0].isRun || holdsBothSides(tables[0], ungrouped);
  const areAllRuns =
    sources[0].isRun ||
    (isFirstARun && tables.slice(1).every((own) => holdsBothSides(own, ungrouped)));
  if (areAllRuns) return [...sources.keys()].map(readAlone);

  // What is given as `yTrue` is only the truth, but the predictions in a first file are a run too.
  const runs = isFirstARun && sources[0].name !== undefined ? [readAlone(0)] : [];
  const isTruthLater =
    sources.length > 2 && sources[0].name !== undefined && namesOnly('pred', tables[0][0]);
  const truthAt = isTruthLater
    ? Math.max(
        0,
        tables.findIndex(([table]) => namesOnly('true', table)),
      )
    : 0;
  for (const [i, { name, isRun }] of sources.entries()) {
    if (i === truthAt) continue;
    // The first run settles how the truth is read.
    const [first] = runs;
    const truth = first &&
      !first.sides.truth.multiHot && { true: first.sides.truth.columns[0].choice };
    const offers = offerTogether(first?.tables.slice(0, 1) ?? tables[truthAt], tables[i], {
      ...options,
      ...truth,
    });
    const run = isRun || first || sources.length > 2 ? name : undefined;
    runs.push(/** @type {Chosen} */ ({ ...choose(offers), run }));
  }
  return runs;
}

/**
 * Whether names or options point to both sides, and the values bear that out.
 * @type {(tables: DataFrame[], options: ReadOptions) => boolean}
 */
function holdsBothSides(tables, options) {
  const wide = tables.filter(({ columns }) => columns.length > 1);
  const [{ sides, refusal } = { sides: undefined }] = contenders(
    wide.flatMap((table) => offerRows([table], options)),
  );
  if (!sides)
    return (
      refusal instanceof F1Error &&
      refusal.code === 'needs-multilabel' &&
      wide[0].layout.header === 'known'
    );
  const [[truth], [prediction]] = [sides.truth.columns, sides.models[0].columns];
  if (entityFacts(truth, prediction, false)['entities on both sides']) return true;
  const isBorneOut = sides.models[0].scores
    ? truth.namedRole === 'true'
    : truth.overlap(prediction) > 0.5;
  return !sides.isGuess && isBorneOut && wide[0].layout.header !== 'none';
}

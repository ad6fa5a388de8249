// Several inputs are a truth with its predictions, or runs that each hold both sides.
import { F1Error } from '../../errors.js';
import { entityFacts } from '../entities/columns.js';
import { limitOf, pastLimit } from '../limits.js';
import { blame } from '../messages.js';
import { choose } from './choose.js';
import { offerRows, offerTogether } from './offer.js';
import { contenders } from './weigh.js';

/** @import { Listed } from '../sources.js' */
/** @import { ReadOptions } from '../types.js' */
/** @import { Framed } from './offer.js' */
/** @import { Chosen } from './plan.js' */

/**
 * @param {Listed[]} sources Two or more.
 * @param {Framed[][]} tables Those that each could be.
 * @param {ReadOptions} options
 * @returns {Chosen[]} A reading for each run.
 */
export function chooseRuns(sources, tables, options) {
  if (sources.length - 1 > limitOf('runs')) throw pastLimit('runs');
  if (sources[0].isRun || tables.every((own) => holdsBothSides(own, options))) {
    return sources.map(({ name, input }, i) => {
      try {
        const chosen = choose(tables[i].flatMap((table) => offerRows([table], options)));
        return /** @type {Chosen} */ ({ ...chosen, run: name ?? `model ${i + 1}` });
      } catch (error) {
        throw blame(error, input);
      }
    });
  }
  /** @type {Chosen[]} */
  const runs = [];
  for (const [i, { name, isRun }] of sources.slice(1).entries()) {
    // The first run settles how the truth is read.
    const [first] = runs;
    const truth = first && !first.sides.truth.bits && { true: first.sides.truth.columns[0].choice };
    const offers = offerTogether(first?.tables.slice(0, 1) ?? tables[0], tables[i + 1], {
      ...options,
      ...truth,
    });
    const run = isRun || sources.length > 2 ? name : undefined;
    runs.push(/** @type {Chosen} */ ({ ...choose(offers), run }));
  }
  return runs;
}

/**
 * Whether names or options point to both sides, and the values bear that out.
 * @type {(tables: Framed[], options: ReadOptions) => boolean}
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
    ? truth.proposed === 'true'
    : truth.overlap(prediction) > 0.5;
  return !sides.isGuess && isBorneOut && wide[0].layout.header !== 'none';
}

// The other ways in which people score a tagger, for "Got a different number elsewhere?".
import { confusionMatrix } from '../count/confusion-matrix.js';
import { entityReport } from '../entities/counter.js';
import { schemeFor, strictSchemeOf } from '../entities/schemes.js';
import { parseTag } from '../input/tags.js';

/** @import { ConfusionMatrix } from '../count/confusion-matrix.js' */
/** @import { EntityFacts, Match, Scheme } from '../entities/types.js' */
/** @import { KeptSentences } from '../read/types.js' */
/** @import { AnyReport } from './types.js' */

/** @typedef {'tokensWithO' | 'tokensWithoutO' | 'lettersDropped' | 'lenient' | 'strict' | Match} EntityDeparture */
/** @typedef {[AnyReport, EntityDeparture[]]} Variant */

/**
 * Token by token, with O as a class and without, by whole tags and by their types alone.
 * @param {ConfusionMatrix} tokens
 * @returns {Variant[]}
 */
export function tokenReports(tokens) {
  const { labels, cells } = tokens.toJSON();
  const types = labels.map((tag) => parseTag(tag)?.type ?? 'O');
  const [truth, predicted] = [0, 1].map((side) => cells.map((cell) => types[cell[side]]));
  const byType = confusionMatrix(truth, predicted, { sampleWeight: cells.map((cell) => cell[2]) });
  return [tokens, byType].flatMap((matrix) => {
    /** @type {EntityDeparture[]} */
    const also = matrix === byType ? ['lettersDropped'] : [];
    const inside = matrix.labels.filter((label) => label !== 'O');
    /** @type {Variant[]} */
    const variants = [[matrix.report(), ['tokensWithO', ...also]]];
    if (inside.length > 0)
      variants.push([matrix.report({ labels: inside }), ['tokensWithoutO', ...also]]);
    return variants;
  });
}

/**
 * The same sentences under each other reading of their tags, and each other rule of matching.
 * @param {KeptSentences} sentences
 * @param {number} model
 * @param {EntityFacts} used
 * @param {ConfusionMatrix} [tokens]
 * @returns {Variant[]}
 */
export function otherRules({ truth, predictions }, model, used, tokens) {
  /** @type {(scheme: Scheme | undefined, match: Match) => AnyReport} */
  const report = (scheme, match) => entityReport(truth, predictions[model], { scheme, match });
  const own = strictSchemeOf(used);
  const strict = schemeFor(tokens?.labels ?? []);
  const schemes = [undefined, ...(strict ? [strict] : [])].filter((scheme) => !scheme !== !own);
  /** @type {Match[]} */
  const matches = ['exact', 'overlap', 'boundary'];
  return [
    ...schemes.map(
      (scheme) =>
        /** @type {Variant} */ ([report(scheme, used.match), [scheme ? 'strict' : 'lenient']]),
    ),
    ...matches
      .filter((match) => match !== used.match)
      .map((match) => /** @type {Variant} */ ([report(own, match), [match]])),
  ];
}

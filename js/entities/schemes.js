// The strict schemes, and which of them some tags could follow.
import { badOption } from '../input/options.js';
import { parseTag } from '../input/tags.js';

/** @import { EntityFacts, Scheme } from './types.js' */

/**
 * The letters of each, and whether an entity's first tag must open it and its last must close it.
 * @type {Record<Scheme, { letters: string, opens: boolean, closes: boolean }>}
 */
const SCHEMES = {
  IOB2: { letters: 'BI', opens: true, closes: false },
  IOE2: { letters: 'IE', opens: false, closes: true },
  IOBES: { letters: 'BIES', opens: true, closes: true },
  BILOU: { letters: 'BILU', opens: true, closes: true },
  BMES: { letters: 'BMES', opens: true, closes: true },
};
const LENIENT = { letters: 'BIMELSU', opens: false, closes: false };

/** @param {unknown} scheme */
export function checkScheme(scheme) {
  if (scheme == null) return LENIENT;
  if (typeof scheme === 'string' && Object.hasOwn(SCHEMES, scheme)) {
    return SCHEMES[/** @type {Scheme} */ (scheme)];
  }
  const wanted =
    'IOB2 (also called BIO), IOE2, IOBES (BIOES), BILOU or BMES, or none to read tags leniently, as IOB1 needs';
  throw badOption('scheme', scheme, wanted);
}

/**
 * The scheme with the fewest letters that has all of these tags', if any has.
 * @param {readonly unknown[]} tags
 */
export function schemeFor(tags) {
  const used = tags.flatMap((tag) => parseTag(tag)?.letter ?? []);
  const names = /** @type {Scheme[]} */ (used.length > 0 ? Object.keys(SCHEMES) : []);
  return names.find((name) => used.every((letter) => SCHEMES[name].letters.includes(letter)));
}

/**
 * The option `scheme` that a report was made with.
 * @param {Pick<EntityFacts, 'scheme'>} facts
 */
export const strictSchemeOf = ({ scheme }) =>
  scheme === 'lenient' || scheme === 'spans' ? undefined : scheme;

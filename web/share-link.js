// The fragment of a link that opens counts in the workbench. It is a stored format: every later
// release reads what this one writes. It holds counts and a view, and never the rows.
// docs/workbench.md has the format. Version 1 is written wherever it can hold everything.
import { tooLarge } from '../js/errors.js';
import { F1Error } from '../js/index.js';
import { readCounts, readPaired, storeCounts, storePaired } from './share-link/counts.js';

/** @import { CountedModel } from '../js/read/types.js' */
/** @import { PairedCounts } from './share-link/counts.js' */

/**
 * How the counts are looked at. Classes are named by their labels as text.
 * @typedef {object} View
 * @property {number} [model] The index of the model in sight.
 * @property {string} [positive]
 * @property {string} [selected]
 * @property {string[]} [excluded] Classes that are left out of the averages.
 * @property {'all' | 'true' | 'pred'} [shares]
 * @property {'given' | 'name' | 'size' | 'fixed'} [order]
 * @property {number} [beta]
 * @property {'0' | '1' | 'nan'} [zeroDivision]
 * @property {string} [compared] The id of the figure that models are compared by.
 * @property {number} [baseline] The index of the model that the others are compared with.
 */

/** @typedef {(typeof LACKS)[number]} Lack */

/**
 * @typedef {object} About
 * @property {number} [threshold] Where the sender's scores were cut.
 * @property {Lack[]} [lacks] What the sender had, and the link does not.
 */

/** @typedef {{ models: CountedModel[], view: View, paired?: PairedCounts, about?: About }} Shared */

export const MAX_LINK_LENGTH = 500_000;
const NEWEST_VERSION = 2;
const PREFIX = /^#v(\d+)=/;
const LACKS = /** @type {const} */ (['scores', 'paired', 'units']);

/** @param {unknown} value */
const isText = (value) => typeof value === 'string';
/** @param {any} value */
const isIndex = (value) => Number.isInteger(value) && value >= 0;
/** @param {unknown[]} choices */
const isOneOf = (choices) => (/** @type {unknown} */ value) => choices.includes(value);

/** @type {Record<keyof View, (value: any) => boolean>} */
const VIEW_CHECKS = {
  model: isIndex,
  positive: isText,
  selected: isText,
  excluded: (value) => Array.isArray(value) && value.every(isText),
  shares: isOneOf(['all', 'true', 'pred']),
  order: isOneOf(['given', 'name', 'size', 'fixed']),
  beta: (value) => Number.isFinite(value) && value > 0,
  zeroDivision: isOneOf(['0', '1', 'nan']),
  compared: isText,
  baseline: isIndex,
};

/**
 * Only the settings that this release knows, so that a later one may add some.
 * @param {Record<string, unknown>} view
 * @returns {View}
 */
const knownSettings = (view) =>
  Object.fromEntries(
    Object.entries(VIEW_CHECKS)
      .filter(([name, isValid]) => isValid(view[name]))
      .map(([name]) => [name, view[name]]),
  );

function tooLong() {
  const error = tooLarge(
    'characters in a link',
    MAX_LINK_LENGTH,
    'Export the counts as JSON instead.',
  );
  error.details.reason = 'link';
  return error;
}

/**
 * @param {Partial<Omit<Shared, 'models'>> & { models: Partial<CountedModel>[] }} shared
 * @returns {string} A fragment, with its `#`.
 */
export function encodeLink({ models, view = {}, paired, about }) {
  const hasAbout = about?.threshold !== undefined || Boolean(about?.lacks?.length);
  const json = JSON.stringify({
    models: models.map(storeCounts),
    view: knownSettings(view),
    paired: paired && storePaired(paired),
    about: hasAbout ? about : undefined,
  });
  const needsMore =
    paired || hasAbout || models.some((one) => one.sets || one.entities || one.masks || one.groups);
  const prefix = `#v${needsMore ? 2 : 1}=`;
  const bytes = new TextEncoder().encode(json);
  if (prefix.length + Math.ceil((bytes.length * 4) / 3) > MAX_LINK_LENGTH) throw tooLong();
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return prefix + base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** @param {string} fragment */
export const isShareLink = (fragment) => PREFIX.test(fragment);

/**
 * @param {string} fragment With its `#`.
 * @returns {Shared | undefined} Nothing, if the fragment is not a share link at all.
 */
export function decodeLink(fragment) {
  const [prefix, version] = PREFIX.exec(fragment) ?? [];
  if (!prefix) return undefined;
  if (Number(version) > NEWEST_VERSION) {
    throw new F1Error('newer-link', 'This link was made by a later release of the workbench.');
  }
  if (fragment.length > MAX_LINK_LENGTH) throw tooLong();
  try {
    const binary = atob(fragment.slice(prefix.length).replaceAll('-', '+').replaceAll('_', '/'));
    const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    const { models, view, paired, about } = JSON.parse(
      new TextDecoder('utf-8', { fatal: true }).decode(bytes),
    );
    if (!(models.length > 0)) throw new RangeError('No model.');
    return {
      models: models.map(readCounts),
      view: knownSettings(view),
      ...(paired && { paired: readPaired(paired, models.length) }),
      ...(about && {
        about: {
          threshold: Number.isFinite(about.threshold) ? about.threshold : undefined,
          lacks: LACKS.filter((lack) => about.lacks?.includes(lack)),
        },
      }),
    };
  } catch {
    throw new F1Error(
      'bad-link',
      'This link is damaged or cut short. Ask for it to be sent again.',
    );
  }
}

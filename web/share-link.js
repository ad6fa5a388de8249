// The fragment of a link that opens counts in the workbench. It is a stored format: every later
// release reads what this one writes. It holds counts and a view, and never the rows.
// docs/workbench.md has the format. Version 1 is written wherever it can hold everything.
import { tooLarge } from '../js/errors.js';
import { F1Error } from '../js/index.js';
import { readCounts, storeCounts } from './share-link/counts.js';
import { readPaired, storePaired } from './share-link/paired.js';
import {
  addUnits,
  entryCountOf,
  MOST_ENTRIES,
  storeUnits,
  withholdUnits,
} from './share-link/units.js';

/** @import { Counts } from '../js/evaluate/types.js' */
/** @import { Rows } from '../js/read/types.js' */

/**
 * How the counts are looked at. Classes are named by their labels as text.
 * @typedef {object} View
 * @property {number} [model] The index of the model in sight.
 * @property {string} [group] The name of the group in sight.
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

/**
 * Of `rows`, a link keeps only how often each combination of labels occurs.
 * @typedef {{ models: Counts[], view: View, rows?: Rows, about?: About }} Shared
 */

export const MAX_LINK_LENGTH = 500_000;
const NEWEST_VERSION = 2;
const PREFIX = /^#v(\d+)=/;
const LACKS = /** @type {const} */ (['scores', 'answers', 'paired', 'units', 'weights']);

/** @param {unknown} value */
const isText = (value) => typeof value === 'string';
/** @param {any} value */
const isIndex = (value) => Number.isInteger(value) && value >= 0;
/** @param {unknown[]} choices */
const isOneOf = (choices) => (/** @type {unknown} */ value) => choices.includes(value);

/** @type {Record<keyof View, (value: any) => boolean>} */
const VIEW_CHECKS = {
  model: isIndex,
  group: isText,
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
 * @param {Partial<Omit<Shared, 'models'>> & { models: Partial<Counts>[] }} shared
 * @returns {string} A fragment, with its `#`.
 */
export function encodeLink({ models, view = {}, rows, about }) {
  if (entryCountOf(models) > MOST_ENTRIES) throw tooLong();
  const hasAbout = about?.threshold !== undefined || Boolean(about?.lacks?.length);
  const sinceVersion2 = {
    paired: rows && storePaired(rows, models),
    units: models[0]?.units ? storeUnits(models) : undefined,
    about: hasAbout ? about : undefined,
  };
  const json = JSON.stringify({
    models: models.map(storeCounts),
    view: knownSettings(view),
    ...sinceVersion2,
  });
  const needsMore =
    Object.values(sinceVersion2).some(Boolean) ||
    models.some((one) => !one.matrix || one.entities || one.masks || one.groups);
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
    return readShared(JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes)));
  } catch {
    throw new F1Error(
      'bad-link',
      'This link is damaged or cut short. Ask for it to be sent again.',
    );
  }
}

/**
 * @param {any} stored
 * @returns {Shared}
 */
function readShared({ models: stored, view, paired, units, about }) {
  if (!(stored.length > 0)) throw new RangeError('No model.');
  const models = stored.map(readCounts);
  const lacks = LACKS.filter((lack) => about?.lacks?.includes(lack));
  if (units) addUnits(models, units);
  else if (lacks.includes('units') || models[0].masks) withholdUnits(models);
  const threshold = Number.isFinite(about?.threshold) ? about.threshold : undefined;
  return {
    models,
    view: knownSettings(view),
    ...(paired && { rows: readPaired(paired, models.length) }),
    ...(about && { about: { threshold, lacks } }),
  };
}

// The fragment of a link that opens counts in the workbench. It is a stored format: every later
// release reads what this one writes. It holds counts and a view, and never the rows.
//
// `#v1=` is followed by the base64url of UTF-8 JSON: `{ models: [{ name, matrix }], view }`.
// A matrix is what `toJSON` gives, but for its cells, which are one flat list: in reading order, the
// number of empty cells before each non-zero one, then its count.
import { tooLarge } from '../js/errors.js';
import { ConfusionMatrix, F1Error } from '../js/index.js';

/** @import { MatrixJSON } from '../js/index.js' */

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
 */

/** @typedef {{ models: { name: string, matrix: ConfusionMatrix }[], view: View }} Shared */

export const MAX_LINK_LENGTH = 500_000;
const PREFIX = '#v1=';

/** @param {unknown} value */
const isText = (value) => typeof value === 'string';
/** @param {unknown[]} choices */
const isOneOf = (choices) => (/** @type {unknown} */ value) => choices.includes(value);

/** @type {Record<keyof View, (value: any) => boolean>} */
const VIEW_CHECKS = {
  model: (value) => Number.isInteger(value) && value >= 0,
  positive: isText,
  selected: isText,
  excluded: (value) => Array.isArray(value) && value.every(isText),
  shares: isOneOf(['all', 'true', 'pred']),
  order: isOneOf(['given', 'name', 'size', 'fixed']),
  beta: (value) => Number.isFinite(value) && value > 0,
  zeroDivision: isOneOf(['0', '1', 'nan']),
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
 * @param {{ models: { name?: string, matrix: ConfusionMatrix }[], view?: View }} shared
 * @returns {string} A fragment, with its `#`.
 */
export function encodeLink({ models, view = {} }) {
  const json = JSON.stringify({
    models: models.map(({ name = '', matrix }) => ({ name, matrix: flatten(matrix.toJSON()) })),
    view: knownSettings(view),
  });
  const bytes = new TextEncoder().encode(json);
  if (PREFIX.length + Math.ceil((bytes.length * 4) / 3) > MAX_LINK_LENGTH) throw tooLong();
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return PREFIX + base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** @param {string} fragment */
export const isShareLink = (fragment) => /^#v\d+=/.test(fragment);

/**
 * @param {string} fragment With its `#`.
 * @returns {Shared | undefined} Nothing, if the fragment is not a share link at all.
 */
export function decodeLink(fragment) {
  if (!isShareLink(fragment)) return undefined;
  if (!fragment.startsWith(PREFIX)) {
    throw new F1Error('newer-link', 'This link was made by a later release of the workbench.');
  }
  if (fragment.length > MAX_LINK_LENGTH) throw tooLong();
  try {
    const binary = atob(fragment.slice(PREFIX.length).replaceAll('-', '+').replaceAll('_', '/'));
    const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    const { models, view } = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
    if (!(models.length > 0)) throw new RangeError('No model.');
    return {
      models: models.map((/** @type {any} */ { name, matrix }) => ({
        name: String(name),
        matrix: ConfusionMatrix.fromJSON(unflatten(matrix)),
      })),
      view: knownSettings(view),
    };
  } catch {
    throw new F1Error(
      'bad-link',
      'This link is damaged or cut short. Ask for it to be sent again.',
    );
  }
}

/** @param {MatrixJSON} matrix */
function flatten(matrix) {
  let next = 0;
  const cells = matrix.cells.flatMap(([row, column, count]) => {
    const gap = row * matrix.labels.length + column - next;
    next += gap + 1;
    return [gap, count];
  });
  return { ...matrix, cells };
}

/** @param {ReturnType<typeof flatten>} matrix */
function unflatten(matrix) {
  const size = matrix.labels.length;
  if (!matrix.cells.every((value) => value >= 0)) throw new RangeError('A bad cell.');
  const cells = [];
  for (let i = 0, place = -1; i < matrix.cells.length; i += 2) {
    place += matrix.cells[i] + 1;
    cells.push([Math.floor(place / size), place % size, matrix.cells[i + 1]]);
  }
  return { ...matrix, cells };
}

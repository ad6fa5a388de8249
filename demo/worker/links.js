// Share links, to and from what the worker holds.
import { cutAt } from '../../js/evaluate/threshold.js';
import { decodeLink, encodeLink } from '../../web/share-link.js';

/** @import { Loaded, Scene } from './types.js' */

/** @param {Scene} scene */
export function makeLink({ dataset, evaluation, view }) {
  const { exclude, beta, zeroDivision } = view.settings;
  const { models } = cutAt(dataset, view.settings);
  return encodeLink({
    models: models.flatMap(({ name, matrix }) => (matrix ? { name, matrix } : [])),
    view: {
      ...view,
      positive: evaluation.positive?.toString(),
      excluded: exclude?.map(String),
      beta,
      zeroDivision: /** @type {'0'} */ (String(zeroDivision).toLowerCase()),
    },
  });
}

/**
 * @param {string} link
 * @returns {Pick<Loaded, 'dataset' | 'view'>}
 */
export function openLink(link) {
  const { models = [], view = {} } = decodeLink(link) ?? {};
  const { positive, excluded: exclude, beta, zeroDivision = '0', ...looks } = view;
  const settings = { positive, exclude, beta, zeroDivision: Number(zeroDivision) };
  return { dataset: { models }, view: { ...looks, settings } };
}

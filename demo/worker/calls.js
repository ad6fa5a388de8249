// What the page asks for once, on a click. Each is given the scene, and then the page's arguments.
import { makeLink } from './links.js';

/** @import { Scene } from './types.js' */

export const CALLS = {
  /** @param {Scene} scene */
  comparisons: ({ evaluation: { comparisons, notes } }) => ({ comparisons, notes }),

  /**
   * @param {Scene} scene
   * @param {'csv' | 'markdown' | 'latex' | 'json' | 'html'} format
   */
  async report({ evaluation, view }, format) {
    const { formatEvaluation } = await import('../../js/format/evaluation.js');
    const order = view.order === 'fixed' ? 'given' : view.order;
    return formatEvaluation(evaluation, { format, order, digits: 4 });
  },

  link: makeLink,
};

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
  async report(scene, format) {
    const { writeReport } = await import('./report.js');
    return writeReport(scene, format);
  },

  link: makeLink,
};

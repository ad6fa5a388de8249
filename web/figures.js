// Figures of an evaluation, as the elements name them.
import { printable } from '../js/errors.js';
import { figureName } from '../js/evaluate/names.js';

/** @import { Figure } from '../js/evaluate/types.js' */
/** @import { Language } from './language.js' */

/**
 * A figure's name, to stand by itself.
 * @param {Omit<Figure, 'value'>} figure
 * @param {Language} language
 */
export function figureTitle(figure, language) {
  const label = figure.label === undefined ? undefined : `“${figure.label}”`;
  const name = printable(figureName({ ...figure, label }, language));
  return language === 'en'
    ? name.replace(/^./, (first) => first.toUpperCase())
    : name.replace('” ', '”');
}

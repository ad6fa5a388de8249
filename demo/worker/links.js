// Share links, to and from what the worker holds.
import { foldInvalid } from '../../js/evaluate/invalid.js';
import { cutAt } from '../../js/evaluate/threshold.js';
import { hasColumn, withUnits } from '../../js/evaluate/units.js';
import { F1Error } from '../../js/index.js';
import { decodeLink, encodeLink } from '../../web/share-link.js';

/** @import { Lack } from '../../web/share-link.js' */
/** @import { Loaded, Scene } from './types.js' */

/**
 * A link to the counts as they are shown: cut at the threshold, and without the text of invalid
 * answers. It names what it has to leave out.
 * @param {Scene} scene
 */
export function makeLink({ dataset, evaluation, view, about: before }) {
  const { exclude, beta, zeroDivision = 0, compared, baseline } = view.settings;
  const cut = foldInvalid(cutAt(dataset, view.settings), view.settings);
  const { models, rows, reading } = withUnits(cut);
  const { units, entities, masks } = models[0];
  // The units of multi-label rows are their sets, which a link holds anyway.
  const isBunched = Boolean(entities ?? masks) || (units !== undefined && !units?.repeats);
  const isCompared = evaluation.comparisons.length > 0;
  // Units do not say which rows both models answered.
  const canPair = isBunched ? !rows?.dropped : rows !== undefined;

  /** @param {boolean} isWhole Whether to carry what intervals and tests need. */
  function link(isWhole) {
    const hasUnits = isWhole && isBunched && Boolean(units);
    const hasPairs = isWhole && canPair && (hasUnits || !isBunched);
    /** @type {Record<Lack, boolean>} */
    const isLacking = {
      scores: evaluation.models.some(({ scores }) => scores),
      answers: evaluation.models.some(({ invalid }) => invalid.rows > 0),
      paired: isCompared && !hasPairs,
      units: isBunched && !hasUnits,
      // Unlike a matrix, label sets do not tell whole-number weights from counts.
      weights: models[0].sets !== undefined && hasColumn(dataset, 'weight'),
    };
    const lacks = /** @type {Lack[]} */ (Object.keys(isLacking)).filter(
      (lack) => isLacking[lack] || before?.lacks?.includes(lack),
    );
    return encodeLink({
      models: hasUnits ? models : models.map((model) => ({ ...model, units: undefined })),
      rows: isCompared && hasPairs && !isBunched ? rows : undefined,
      view: {
        ...view,
        positive: evaluation.positive?.toString(),
        excluded: exclude?.map(String),
        beta,
        zeroDivision: /** @type {'0'} */ (String(zeroDivision).toLowerCase()),
        compared,
        baseline: Number(baseline),
      },
      about: { threshold: reading?.threshold ?? before?.threshold, lacks },
    });
  }

  try {
    return link(true);
  } catch (error) {
    if (!(error instanceof F1Error)) throw error;
    return link(false);
  }
}

/**
 * @param {string} link
 * @returns {Pick<Loaded, 'dataset' | 'view' | 'about'>}
 */
export function openLink(link) {
  const { models = [], rows, view = {}, about } = decodeLink(link) ?? {};
  const { positive, excluded, beta, zeroDivision = '0', compared, baseline, ...looks } = view;
  const settings = {
    positive,
    exclude: excluded,
    beta,
    zeroDivision: Number(zeroDivision),
    compare: !about?.lacks?.includes('paired'),
    compared,
    baseline,
  };
  const isWeighted = about?.lacks?.includes('weights');
  return { dataset: { models, rows, isWeighted }, view: { ...looks, settings }, about };
}

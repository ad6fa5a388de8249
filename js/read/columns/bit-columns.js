// Multi-label data with a 0/1 column for each label.
import { spell } from '../cells.js';
import { fault } from '../messages.js';
import { splitSide } from '../names.js';
import { namesOfBits } from '../sets.js';

/** @import { Profile } from './profile.js' */
/** @import { Plan } from './roles.js' */
/** @import { Context } from '../stages.js' */

/**
 * @param {Profile[]} first
 * @param {Profile[]} second
 * @param {Context} context
 * @returns {Pick<Plan, 'truth' | 'models'> | undefined}
 */
export function findBits(first, second, { options, isPair }) {
  const rest = (/** @type {Profile} */ one) => spell(splitSide(one.name)?.rest ?? one.name);
  const predicted = second.filter(
    (one) => (one.isBits || one.hasFractions) && (isPair || splitSide(one.name)?.side === 'pred'),
  );
  const wanted = new Set(predicted.map(rest));
  const truth = first.filter(
    (one) => one.isBits && (isPair || (!predicted.includes(one) && wanted.has(rest(one)))),
  );
  const isWide = truth.length > 1 && predicted.length > 1;
  if (!options.multilabel) {
    const isAllBits = isPair
      ? truth.length === first.length && (predicted.length > 1 || !truth[0]?.name)
      : truth.length === predicted.length && new Set(truth.map(rest)).size > 1;
    const isNamedSo = isPair && truth.some(({ proposed, name }) => proposed && !splitSide(name));
    if (truth.length > 1 && isAllBits && !isNamedSo && options.pred === undefined)
      throw fault('needs-multilabel');
    return undefined;
  }
  if (!isWide) return undefined;
  const isByName = truth.every((one) => one.name && wanted.has(rest(one)));
  const names = truth[0].name
    ? truth.map(rest)
    : predicted[0].name
      ? predicted.map(rest)
      : namesOfBits(truth.length, options.labels);
  const columns = isByName
    ? names.map((name) => /** @type {Profile} */ (predicted.find((one) => rest(one) === name)))
    : predicted;
  if (
    columns.length !== truth.length ||
    new Set(names).size < names.length ||
    (!isByName && truth[0].name && predicted[0].name)
  ) {
    throw fault('unclear-columns', {
      columns: [...new Set([...first, ...second])].map(({ column }) => column),
    });
  }
  for (const one of truth) one.role = 'true';
  for (const one of columns) one.role = one.hasFractions ? 'score' : 'pred';
  return {
    truth: { name: '', columns: truth, bits: names },
    models: [{ name: '', columns, bits: names }],
  };
}

// The curves of the model in sight, for one class against the rest.
import { curveClasses, curveOf } from '../../js/evaluate/curves.js';
import { memo } from '../../js/evaluate/memo.js';
import { operatingPoint } from '../../js/evaluate/operating-points.js';
import { inOwnType } from '../../js/evaluate/score-columns.js';
import { findClass } from '../../js/evaluate/task.js';
import { classToCut, thresholdBehind } from '../../js/evaluate/threshold.js';
import { checkGoal } from '../../js/metrics/best-threshold.js';
import { pointAt, thin } from '../../web/curves/table.js';

/** @import { Curve } from '../../js/evaluate/curves.js' */
/** @import { Scene } from './types.js' */

/** More lines than this cannot be told apart. */
const MOST_MODELS = 8;

/** @param {Scene} scene */
function scoredClass({ dataset, evaluation, model, view }) {
  const { rows } = dataset;
  const scores = rows?.scores[model];
  if (!rows || !scores || !evaluation.models[model].scores) return undefined;
  const choices = curveClasses(rows, scores);
  const isPair = scores.columns <= 2 && !rows.sets;
  const label =
    findClass(choices, isPair ? classToCut(dataset, view.settings) : view.scored) ?? choices[0];
  return { rows, choices, isPair, whole: curveOf(rows, scores, label, view.settings.beta) };
}

/** @param {Curve} whole */
const thinned = (whole) => memo(whole, 'thinned', [], () => thin(whole.table));

/**
 * `other` is the second class of a task that has two. `behind` is the threshold that gives the
 * predictions as they were read, if any does, and `start` is where the slider starts.
 * @param {Scene} scene
 */
export function curve(scene) {
  const scored = scoredClass(scene);
  if (!scored) return undefined;
  const { rows, choices, isPair, whole } = scored;
  const { label, values, table, options } = whole;
  return memo(whole, 'drawn', [scene.model], () => {
    const predictions = rows.predictions[scene.model];
    const isOwn =
      rows.sets?.map((set) => set.has(label)) ?? rows.labels.map((one) => one === label);
    const usual = scene.dataset.reading?.threshold ?? 0.5;
    const behind = thresholdBehind(values, (row) => isOwn[predictions[row]], usual);
    const isInside = table.thresholds[0] >= usual && Number(table.thresholds.at(-1)) < usual;
    const others = [...rows.scores.keys()].filter((i) => i !== scene.model);
    const drawn = [scene.model, ...others].flatMap((i) => {
      const scores = rows.scores[i];
      return scores && curveClasses(rows, scores).includes(label) ? [{ i, scores }] : [];
    });
    return {
      label,
      other: isPair ? choices.find((one) => one !== label) : undefined,
      choices,
      table: thinned(whole),
      behind,
      start: behind ?? (isInside ? usual : operatingPoint(whole, undefined).rounded),
      models: drawn
        .slice(0, MOST_MODELS)
        .sort((a, b) => a.i - b.i)
        .map(({ i, scores }) => ({
          name: scene.dataset.models[i].name,
          table: thinned(curveOf(rows, scores, label, options.beta)),
        })),
    };
  });
}

/**
 * The exact counts at the slider's threshold, and the point that the goal asks for.
 * @param {Scene} scene
 */
export function curvePoint(scene) {
  const { whole } = scoredClass(scene) ?? {};
  if (!whole) return undefined;
  const { settings } = scene.view;
  const threshold = settings.threshold ?? curve(scene)?.start ?? 0.5;
  return {
    point: pointAt(whole.table, inOwnType(whole.values, threshold)),
    target: operatingPoint(whole, checkGoal(settings)),
  };
}

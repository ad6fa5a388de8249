// "Got a different number elsewhere?": the number that each other convention gives.

import { ConfusionMatrix } from '../../js/index.js';
import { narrowed } from '../../web/typed-text.js';

/** @import { Label } from '../../js/index.js' */
/** @import { AnyReport, Scorable, VariantName } from '../../web/summary.js' */

/** @typedef {'swapped' | 'trueClassesOnly' | 'unpredictedDropped' | 'zeroIsOne' | 'zeroLeftOut'} Departure */

/**
 * @typedef {object} Convention
 * @property {number} value
 * @property {'f1' | 'precision' | 'recall' | 'accuracy' | 'balancedAccuracy' | 'mcc' | 'kappa'} metric
 * @property {VariantName} [average]
 * @property {Label} [label] The positive class of a binary score.
 * @property {Departure[]} departures From scikit-learn's defaults.
 */

const MOST_MATCHES = 6;
/** With more classes, some class's own score matches any number by chance. */
const MOST_CLASSES_ALONE = 10;

/**
 * A number as it was printed, and how far the value behind it may be.
 * @param {string} text Such as `0.667`, `0,667`, `66.7` or `66.7%`.
 */
export function parsePrinted(text) {
  const plain = narrowed(text).trim().replace(/[,。]/, '.').replace('−', '-');
  const [, digits, decimals = '', percent] = /^(-?\d*(?:\.(\d*))?) ?(%?)$/.exec(plain) ?? [];
  if (!/\d/.test(digits ?? '')) return undefined;
  const scale = percent || Math.abs(Number(digits)) > 1 ? 100 : 1;
  // "1" and "0" mean those numbers, not whatever rounds to them.
  const unit = Math.min(0.1, 10 ** -decimals.length / scale);
  return { value: Number(digits) / scale, unit: decimals || scale > 1 ? unit : 0.01 };
}

/**
 * The conventions that print as the given number, plainest first; or else the nearest.
 * @param {Convention[]} conventions
 * @param {{ value: number, unit: number }} printed
 */
export function matching(conventions, { value, unit }) {
  /** @param {Convention} one */
  const distance = (one) => Math.abs(one.value - value);
  const rounded = conventions.filter((one) => distance(one) <= unit / 2 + 1e-12);
  const cutShort = conventions.filter((one) => one.value > value && distance(one) < unit - 1e-12);
  const matches = (rounded.length > 0 ? rounded : cutShort).slice(0, MOST_MATCHES);
  const nearest = conventions.reduce((a, b) => (distance(b) < distance(a) ? b : a));
  return { matches, nearest };
}

/**
 * Each score under each convention that changes it.
 * @param {Scorable} source
 * @returns {Convention[]}
 */
export function conventionsOf(source) {
  const all = layoutsOf(source).flatMap(([layout, ofLayout]) => {
    const { classes } = layout.report();
    const labels = classes.filter(({ support }) => support > 0).map(({ label }) => label);
    /** @type {[Label[] | undefined, Departure[]][]} */
    const classSets = [[undefined, []]];
    if (labels.length > 0 && labels.length < classes.length)
      classSets.push([labels, ['trueClassesOnly']]);
    /** @type {[number, Departure[]][]} */
    const rules = [
      [0, []],
      [1, ['zeroIsOne']],
      [NaN, ['zeroLeftOut']],
    ];
    return classSets.flatMap(([labels, ofClasses]) =>
      rules.flatMap(([zeroDivision, ofRule]) =>
        scoresOf(layout.report({ labels, zeroDivision })).map((score) => ({
          ...score,
          departures: [...ofLayout, ...ofClasses, ...ofRule],
        })),
      ),
    );
  });
  const seen = new Set();
  /** @param {Convention} one */
  const oddness = ({ metric, departures }) => departures.length + (metric === 'f1' ? 0 : 0.5);
  return all
    .sort((a, b) => oddness(a) - oddness(b))
    .filter(({ metric, average, label, value }) => {
      const key = `${metric} ${average} ${label} ${value.toFixed(12)}`;
      return !Number.isNaN(value) && !seen.has(key) && seen.add(key);
    });
}

/**
 * The counts as they are, without the rows that have no prediction, and with the axes swapped.
 * @param {Scorable} source
 * @returns {[Scorable, Departure[]][]}
 */
function layoutsOf(source) {
  if (!(source instanceof ConfusionMatrix)) return [[source, []]];
  const json = source.toJSON();
  const cells = json.cells.filter(([, column]) => json.labels[column] !== null);
  if (cells.length === 0) return [[source, []]];
  /** @type {Departure[]} */
  const dropped = cells.length < json.cells.length ? ['unpredictedDropped'] : [];
  const swapped = cells.map(([row, column, count]) => [column, row, count]);
  return [
    [source, []],
    [ConfusionMatrix.fromJSON({ ...json, cells }), dropped],
    [ConfusionMatrix.fromJSON({ ...json, cells: swapped }), [...dropped, 'swapped']],
  ];
}

/**
 * @param {AnyReport} report
 * @returns {Omit<Convention, 'departures'>[]}
 */
function scoresOf(report) {
  const alone = report.classes.length <= MOST_CLASSES_ALONE ? report.classes : [];
  /** @type {Omit<Convention, 'departures'>[]} */
  const scores = [{ metric: 'accuracy', value: report.accuracy }];
  for (const metric of /** @type {const} */ (['f1', 'precision', 'recall'])) {
    for (const one of alone)
      scores.push({ metric, average: 'binary', label: one.label, value: one[metric] });
    for (const average of /** @type {const} */ (['micro', 'macro', 'weighted'])) {
      // These only repeat accuracy, under names that nobody asks for.
      const isEcho =
        metric !== 'f1' && report[average][metric] === report.accuracy && average !== 'macro';
      if (!isEcho) scores.push({ metric, average, value: report[average][metric] });
    }
    if (report.samples) scores.push({ metric, average: 'samples', value: report.samples[metric] });
  }
  scores.push({ metric: 'f1', average: 'ofMacroAverages', value: report.f1OfMacroAverages });
  if (report.samples) return scores;
  const others = /** @type {const} */ (['balancedAccuracy', 'mcc', 'kappa']);
  return [...scores, ...others.map((metric) => ({ metric, value: report[metric] }))];
}

import { evaluateDataset } from '../js/evaluate/dataset.js';
import { pack, toMatrix } from '../js/format/matrix/packed.js';
import { F1Element } from './element.js';
import { summarise } from './summary.js';

/** @import { PropertyValues } from 'lit' */
/** @import { Label } from '../js/index.js' */
/** @import { MatrixInput } from '../js/format/matrix/packed.js' */
/** @import { Summary } from './summary.js' */

const INPUTS = {
  matrix: { type: Array },
  labels: { type: Array },
  positive: {},
  excluded: { type: Array },
  beta: { type: Number },
};

/** An element that shows scores: of its `matrix`, or from a `summary` that was made elsewhere. */
export class SummaryElement extends F1Element {
  /** @type {typeof F1Element.properties} */
  static properties = { ...INPUTS, summary: { attribute: false } };

  constructor() {
    super();
    /** @type {MatrixInput | undefined} */
    this.matrix = undefined;
    /** Class names, when `matrix` is nested arrays. @type {Label[] | undefined} */
    this.labels = undefined;
    /** @type {Label | undefined} */
    this.positive = undefined;
    /** Classes to leave out of the averages. @type {Label[]} */
    this.excluded = [];
    this.beta = 1;
    /** @type {Summary | undefined} */
    this.summary = undefined;
  }

  /** @param {PropertyValues} changed */
  willUpdate(changed) {
    if (!this.matrix || !Object.keys(INPUTS).some((name) => changed.has(name))) return;
    const matrix = toMatrix(this.matrix, this.labels);
    const packed = pack(matrix);
    this.summary = undefined;
    if (packed.counts.length === 0) return;
    const settings = {
      positive: this.positive?.toString(),
      exclude: this.excluded.map(String),
      beta: this.beta,
    };
    const evaluation = evaluateDataset({ models: [{ name: '', matrix }] }, settings);
    this.summary = summarise(evaluation, evaluation.models[0], settings, packed);
  }
}

// The data that the worker holds, and what the page can ask of it. All answers are plain data.
import { evaluateDataset } from '../../js/evaluate/dataset.js';
import { CALLS } from './calls.js';
import { load } from './load.js';
import { PARTS } from './parts.js';

/** @import { Evaluation, LiveEvaluation } from '../../js/evaluate/types.js' */
/** @import { Progress } from '../../js/read/types.js' */
/** @import { BoxName, Loaded, Request, Scene, View } from './types.js' */

/** @typedef {{ [Name in keyof typeof PARTS]: Awaited<ReturnType<(typeof PARTS)[Name]>> }} Parts */

export class Workspace {
  #onProgress;
  /** @type {Loaded | undefined} */
  #loaded;
  /** What the page has been sent already. @type {Record<string, unknown>} */
  #sent = {};

  /** @param {(progress: Progress) => void} [onProgress] */
  constructor(onProgress = () => {}) {
    this.#onProgress = onProgress;
  }

  /** @param {Request} request */
  async load(request) {
    this.#loaded = undefined;
    this.#sent = {};
    this.#loaded = await load(request, this.#onProgress);
    const { dataset, boxes, options, allRows, allSentences, view, about } = this.#loaded;
    const { reading, models, labels } = dataset;
    const used = /** @type {BoxName[]} */ (Object.keys(boxes));
    return {
      reading,
      labels,
      models: models.length,
      used,
      options,
      view,
      about,
      hasRows: Boolean(allRows),
      hasSentences: Boolean(allSentences),
    };
  }

  /**
   * The evaluation without its paired tests, which take longer, and the parts that have changed.
   * @param {View} view
   */
  async show(view) {
    const scene = this.#scene({ ...view, settings: { ...view.settings, compare: false } });
    /** @type {Record<string, unknown>} */
    const parts = {};
    for (const [name, make] of Object.entries(PARTS)) parts[name] = await make(scene);
    const changed = Object.entries(parts).filter(([name, part]) => part !== this.#sent[name]);
    this.#sent = parts;
    return {
      .../** @type {Partial<Parts>} */ (Object.fromEntries(changed)),
      evaluation: withoutMatrices(scene.evaluation),
    };
  }

  /**
   * @param {keyof typeof CALLS} name
   * @param {View} view
   * @param {unknown[]} [args]
   */
  call(name, view, args = []) {
    return Reflect.apply(CALLS[name], undefined, [this.#scene(view), ...args]);
  }

  /**
   * @param {View} view
   * @returns {Scene}
   */
  #scene(view) {
    if (!this.#loaded) throw new Error('Nothing has been read.');
    const evaluation = evaluateDataset(this.#loaded.dataset, view.settings);
    return { ...this.#loaded, view, model: view.model ?? 0, evaluation };
  }
}

/**
 * Only the matrix in sight is worth sending, and a part does that.
 * @param {LiveEvaluation} evaluation
 * @returns {Evaluation<null>}
 */
function withoutMatrices(evaluation) {
  const models = evaluation.models.map((model) => ({
    ...model,
    matrix: null,
    groups: model.groups?.map((group) => ({ ...group, matrix: null, groups: undefined })),
  }));
  return { ...evaluation, models };
}

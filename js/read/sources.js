// The ways in which sources can be given, as one list.
import { show } from '../errors.js';
import { checkOptions } from '../input/options.js';
import { fromTensor } from '../input/tensors.js';
import { isSource } from './bytes/source.js';
import { fault } from './messages.js';

/** @import { SourceName } from './types.js' */

/**
 * @typedef {object} Listed
 * @property {SourceName} input
 * @property {unknown} source
 * @property {string} [name] What its run is called, if it is one.
 * @property {boolean} [isRun] It is one for sure.
 */

/**
 * @param {any} sources
 * @returns {Listed[]}
 */
export function listSources(sources) {
  if (isSource(sources) || Array.isArray(sources)) return [{ input: 'yTrue', source: sources }];
  if (Object(sources) !== sources)
    throw fault('bad-source', { reason: 'type', found: show(sources) });
  const {
    yTrue,
    yPred,
    runs = {},
    files = {},
  } = checkOptions(sources, ['yTrue', 'yPred', 'runs', 'files']);
  for (const named of [runs, files]) {
    if (Object(named) !== named || Array.isArray(named) || isSource(named)) {
      throw fault('bad-source', { reason: 'runs', found: show(named) });
    }
  }
  const isTwoFiles = Object.keys(files).length <= 2;
  const listed = [
    { input: 'yTrue', source: yTrue },
    { input: 'yPred', source: yPred },
    ...Object.entries(runs).map(([name, source]) => ({ input: name, source, name, isRun: true })),
    ...Object.entries(files).map(([name, source], i) => ({
      input: isTwoFiles ? ['yTrue', 'yPred'][i] : name,
      source,
      name,
    })),
  ].filter(({ source }) => source != null && !(typeof source === 'string' && !/\S/.test(source)));
  if (listed.length === 0) throw fault('no-rows', { reason: 'empty' });
  return listed.map((one) => ({ ...one, source: fromTensor(one.source) }));
}

/**
 * What the model in one input is called, where the first holds the truth.
 * @type {(inputs: Listed[], index: number) => string}
 */
export const modelNameOf = (inputs, index) =>
  ((inputs.length > 2 || inputs[index].isRun) && inputs[index].name) || 'model';

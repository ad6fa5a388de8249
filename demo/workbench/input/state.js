// All that the user has put in, as one value. Each function gives the value that follows an action.
import { EXAMPLES } from './examples.js';
import { sideOf } from './file-names.js';

/** @import { Settings } from '../../../js/evaluate/types.js' */
/** @import { ReadOptions } from '../../../js/read/types.js' */
/** @import { BoxName } from '../../worker/types.js' */
/** @import { TypedGrid } from './typed-grid.js' */

/** @typedef {ReadOptions & Pick<Settings, 'classes'>} Options */

/**
 * A box holds text or files.
 * @typedef {object} Box
 * @property {string} text
 * @property {File[]} files Several are several runs.
 * @property {number} [id] New data gets a new one, and an edit keeps it.
 * @property {boolean} [isFolded] The text is too long to show.
 * @property {boolean} [isExample] It came from an example, even if it has been edited since.
 * @property {string[]} [lost] What it held before a reload: files' names, or none for a long text.
 */

/**
 * @typedef {object} Input
 * @property {'boxes' | 'grid' | 'link'} mode Which of them is scored.
 * @property {Record<BoxName, Box>} boxes
 * @property {Options} options How the boxes are read.
 * @property {BoxName} [newest] The box that has just changed, and may now hold both sides.
 * @property {BoxName} [unused] The box that is set aside, since the other holds both sides.
 * @property {Options} [beforeAnswer] The options as they were when the reader last asked.
 * @property {keyof typeof EXAMPLES} [example] The example that the boxes hold, until they change.
 * @property {TypedGrid} [grid]
 * @property {string} [link]
 */

export const BOXES = /** @type {const} */ (['yTrue', 'yPred']);
/** @type {Box} */
export const EMPTY_BOX = { text: '', files: [] };
/** @type {Input} */
export const NO_INPUT = {
  mode: 'boxes',
  boxes: { yTrue: EMPTY_BOX, yPred: EMPTY_BOX },
  options: {},
};

/** These still hold when only the predictions are new. */
const OPTIONS_OF_TRUTH = ['true', 'labels', 'classes', 'positive', 'missing', 'ignore', 'rename'];

/** Ids outlive a reload, so they count on from the clock. */
let lastId = Date.now();

/** @type {(name: BoxName) => BoxName} */
export const otherBox = (name) => (name === 'yTrue' ? 'yPred' : 'yTrue');

/** @param {Box} box */
export const isFilled = ({ text, files }) => files.length > 0 || /\S/.test(text);

/**
 * The boxes that are read.
 * @param {Input} input
 */
export const boxesInUse = ({ boxes, unused }) =>
  BOXES.filter((name) => name !== unused && isFilled(boxes[name]));

/**
 * @param {Input} input
 * @param {Partial<Record<BoxName, Partial<Box>>>} contents
 * @returns {Input}
 */
export function withOnly({ grid }, { yTrue, yPred }) {
  const empty = { ...EMPTY_BOX, id: ++lastId };
  const boxes = { yTrue: { ...empty, ...yTrue }, yPred: { ...empty, ...yPred } };
  return { ...NO_INPUT, boxes, grid };
}

/**
 * @param {Input} input
 * @param {keyof typeof EXAMPLES} example
 * @param {import('../../../web/language.js').Language} [language]
 * @returns {Input}
 */
export function withExample(input, example, language = 'en') {
  /** @type {{ yTrue: string, yPred?: string, options?: ReadOptions }} */
  const { yTrue, yPred = '', options = {} } = EXAMPLES[example](language);
  const contents = {
    yTrue: { text: yTrue, isExample: true },
    yPred: { text: yPred, isExample: true },
  };
  return { ...withOnly(input, contents), options, example };
}

/**
 * New data in one box. What is left of an example goes, and so do the choices made for the old data.
 * @param {Input} input
 * @param {BoxName} name
 * @param {Partial<Box>} content
 * @returns {Input}
 */
export function withNewData(input, name, content) {
  const other = input.boxes[otherBox(name)];
  const isGone = other.isExample || !isFilled(other);
  if (isGone) return withOnly(input, { [name]: content });
  const { encoding } = input.options;
  const ofTruth = Object.entries(input.options).filter(([option]) =>
    OPTIONS_OF_TRUTH.includes(option),
  );
  const keepsTruth = name === 'yPred' && input.unused !== 'yTrue';
  const options = {
    ...(other.files.length > 0 && { encoding }),
    ...(keepsTruth && Object.fromEntries(ofTruth)),
  };
  const next = withOnly(input, { [name]: content, [otherBox(name)]: other });
  return { ...next, options, newest: name };
}

/**
 * @param {Input} input
 * @param {BoxName} name
 * @param {Partial<Box>} change
 * @returns {Input}
 */
export function withEdit(input, name, change) {
  const box = { ...input.boxes[name], ...change };
  if (!isFilled(box)) return withEmptied(input, name);
  const edited = { ...input, boxes: { ...input.boxes, [name]: box }, example: undefined };
  // To edit a box that was set aside is to want it.
  if (input.unused === name) return { ...withBothBoxes(edited), mode: 'boxes', newest: name };
  return { ...edited, mode: 'boxes', newest: name };
}

/**
 * @param {Input} input
 * @param {BoxName} name
 * @returns {Input}
 */
export function withEmptied(input, name) {
  const other = input.boxes[otherBox(name)];
  const next = withOnly(input, { [otherBox(name)]: other });
  if (!isFilled(other)) return next;
  const { encoding } = input.options;
  return { ...next, options: input.unused === name ? input.options : { encoding } };
}

/**
 * Files that come together replace everything, unless they are runs for the box of predictions.
 * One file goes where it was put, or else where its name or the state of the boxes suggests.
 * @param {Input} input
 * @param {File[]} files
 * @param {BoxName | undefined} target
 * @param {boolean} expectsOtherSide Whether what is in is one side alone.
 * @returns {Input}
 */
export function withFiles(input, files, target, expectsOtherSide) {
  if (files.length === 0) return input;
  /** @param {File} file */
  const rank = (file) => ['yTrue', undefined, 'yPred'].indexOf(sideOf(file.name));
  const [first, ...rest] = files.toSorted((a, b) => rank(a) - rank(b));
  const own = boxesInUse(input).filter((name) => !input.boxes[name].isExample);
  if (rest.length > 0) {
    const areRuns = target === 'yPred' && own.includes('yTrue') && sideOf(first.name) !== 'yTrue';
    if (areRuns) return withNewData(input, 'yPred', { files });
    return withOnly(input, { yTrue: { files: [first] }, yPred: { files: rest } });
  }
  const named = target ?? sideOf(first.name);
  if (own.length === 2) return withNewData(input, named ?? 'yPred', { files });
  if (own.length === 0 || !expectsOtherSide) {
    const isBeside = own.length === 1 && target === otherBox(own[0]);
    return (isBeside ? withNewData : withNewDataAlone)(input, named ?? 'yTrue', { files });
  }
  return withNewData(input, named ?? otherBox(own[0]), { files });
}

/** @type {typeof withNewData} */
const withNewDataAlone = (input, name, content) => withOnly(input, { [name]: content });

/**
 * @param {Input} input
 * @param {Options} change
 * @returns {Input}
 */
export function withOptions(input, change) {
  return { ...input, options: { ...input.options, ...change }, newest: undefined };
}

/**
 * The options that say where things are in a file do not hold for another sheet or another box.
 * @param {Input} input
 * @param {Options} [options]
 * @returns {Input}
 */
export function withFreshOptions(input, options) {
  const { encoding } = input.options;
  return {
    ...input,
    options: { encoding, ...options },
    newest: undefined,
    beforeAnswer: undefined,
  };
}

/** @type {(input: Input) => Input} */
export const withBothBoxes = (input) => ({ ...withFreshOptions(input), unused: undefined });

/** @type {(input: Input) => Input} */
export function withSwappedBoxes(input) {
  const { yTrue, yPred } = input.boxes;
  return { ...withBothBoxes(input), boxes: { yTrue: yPred, yPred: yTrue }, example: undefined };
}

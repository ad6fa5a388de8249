export { formatEvaluation } from '../format/evaluation.js';
export { figureName } from './names.js';
export { evaluate } from './sources.js';

/** @typedef {import('./types.js').Check} Check */
/** @typedef {import('./types.js').EvaluateOptions} EvaluateOptions */
/** @typedef {import('./types.js').Evaluation} Evaluation */
/** @typedef {import('./types.js').Figure} Figure */
/** @typedef {import('./types.js').ModelComparison} ModelComparison */
/** @typedef {import('./types.js').ModelEvaluation} ModelEvaluation */

// Importing this defines the custom elements. docs/embedding.md describes them.
export { ClassesElement } from './classes.js';
export { CurvesElement } from './curves.js';
export { FormulaElement } from './formula.js';
export * from './lesson/index.js';
export { MatrixElement } from './matrix.js';
export { PlotElement } from './plot.js';
export { SentencesElement } from './sentences.js';
export { decodeLink, encodeLink } from './share-link.js';
export { VariantsElement } from './variants.js';
